import { Plus } from 'lucide-react';
import { use, useState } from 'react';
import type { ReactNode } from 'react';
import type { DataType, ListType, MapType, ObjectType } from '../../app/contract/data-type.ts';
import { childPointer } from '../../app/json/pointer.ts';
import { getOwn, isJsonObject } from '../../app/json/value.ts';
import type { JsonObject } from '../../app/json/value.ts';
import { propertiesOn } from '../../app/schema/type-graph.ts';
import { Button, TextField } from '../ui/index.ts';
import styles from './Arguments.module.css';
import { FormContext } from './form.ts';
import type { ContainerProps, ControlProps } from './form.ts';
import { blankOf, objectFrom, withKey } from './values.ts';

const UNDECLARED: DataType = { kind: 'any', label: 'unknown' };

export function ObjectControl(props: ContainerProps<ObjectType>): ReactNode {
  const { type, value, onChange, label, Field } = props;
  const { isRecord } = use(FormContext);
  // An absent object shows no fields, which is also where a recursive type ends.
  if (!isJsonObject(value))
    return <Add text="Fill in" label={label} onClick={() => onChange({})} />;

  const properties = isRecord ? type.properties : propertiesOn('input', type);
  const otherKeys = Object.keys(value).filter(
    (key) => !properties.some(({ name }) => name === key),
  );
  const isOpen = type.additional !== undefined;
  return (
    <Group {...props}>
      {properties.map(({ name, type: declared, required, description, secret }) => (
        <Field
          key={name}
          {...member(props, value, name)}
          {...{ name, description }}
          type={declared}
          isRequired={required && !isRecord}
          isSecret={props.isSecret || secret !== undefined}
        />
      ))}
      <Entries
        {...props}
        type={type.additional ?? UNDECLARED}
        keys={otherKeys}
        canAdd={isOpen && properties.length === 0}
      />
      {!isOpen && properties.length + otherKeys.length === 0 && (
        <p className={styles.type}>No properties.</p>
      )}
    </Group>
  );
}

export function MapControl(props: ContainerProps<MapType>): ReactNode {
  const keys = isJsonObject(props.value) ? Object.keys(props.value) : [];
  return (
    <Group {...props}>
      <Entries {...props} type={props.type.value} keys={keys} canAdd />
    </Group>
  );
}

export function ListControl(props: ContainerProps<ListType>): ReactNode {
  const { type, value, onChange, pointer, label, isSecret, Field } = props;
  const { types } = use(FormContext);
  const items = Array.isArray(value) ? value : [];
  const typeAt = (index: number): DataType => type.leadingItems?.[index] ?? type.item;
  return (
    <Group {...props}>
      {items.map((item, index) => (
        <Field
          key={index}
          isRemovable
          isSecret={isSecret}
          name={index}
          label={`${label} ${index}`}
          pointer={childPointer(pointer, index)}
          type={typeAt(index)}
          value={item}
          onChange={(next) =>
            onChange(next === undefined ? items.toSpliced(index, 1) : items.with(index, next))
          }
        />
      ))}
      <Add
        text="Add to"
        label={label}
        onClick={() => onChange([...items, blankOf(typeAt(items.length), types)])}
      />
    </Group>
  );
}

/** Values under keys that the user chooses. */
function Entries(props: ContainerProps<DataType> & { keys: string[]; canAdd: boolean }): ReactNode {
  const { type, keys, canAdd, onChange, label, isSecret, Field } = props;
  const { types } = use(FormContext);
  const object = isJsonObject(props.value) ? props.value : {};

  function rename(from: string, to: string): void {
    if (Object.hasOwn(object, to)) return;
    onChange(
      objectFrom(Object.entries(object).map(([key, value]) => [key === from ? to : key, value])),
    );
  }
  function add(): void {
    let number = keys.length + 1;
    while (Object.hasOwn(object, `key${number}`)) number++;
    onChange(withKey(object, `key${number}`, blankOf(type, types)));
  }
  return (
    <>
      {keys.map((key, index) => (
        <Field
          key={index}
          isRemovable
          {...member(props, object, key)}
          {...{ type, isSecret }}
          name={
            <KeyBox
              label={`Key ${index + 1} of ${label}`}
              name={key}
              onRename={(to) => rename(key, to)}
            />
          }
        />
      ))}
      {canAdd && <Add text="Add to" label={label} onClick={add} />}
    </>
  );
}

interface KeyBoxProps {
  label: string;
  name: string;
  onRename: (name: string) => void;
}

/** Renames on leaving, since a key in mid-typing may be that of another entry. */
function KeyBox({ label, name, onRename }: KeyBoxProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  function finish(): void {
    if (typed !== undefined) onRename(typed);
    setTyped(undefined);
  }
  return (
    <TextField
      mono
      hideLabel
      label={label}
      value={typed ?? name}
      onValueChange={setTyped}
      onBlur={finish}
      onKeyDown={({ key }) => key === 'Enter' && finish()}
    />
  );
}

function member(
  { pointer, label, onChange }: ControlProps<unknown>,
  object: JsonObject,
  key: string,
): Omit<ControlProps, 'type'> {
  return {
    pointer: childPointer(pointer, key),
    label: pointer === '' ? key : `${label} ${key}`,
    value: getOwn(object, key),
    onChange: (value) => onChange(withKey(object, key, value)),
  };
}

function Group({
  pointer,
  label,
  children,
}: ControlProps<unknown> & { children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.group} data-nested={pointer !== ''}>
      {children}
    </div>
  );
}

function Add({
  text,
  label,
  onClick,
}: {
  text: string;
  label: string;
  onClick: () => void;
}): ReactNode {
  return (
    <Button variant="ghost" size="small" icon={Plus} className={styles.add} onClick={onClick}>
      {text} {label}
    </Button>
  );
}
