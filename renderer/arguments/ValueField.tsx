import { ChevronDown, X } from 'lucide-react';
import { use, useState } from 'react';
import type { ReactNode } from 'react';
import { resolveType } from '../../app/contract/data-type.ts';
import type { ResolvedType, UnionType } from '../../app/contract/data-type.ts';
import { isJsonObject } from '../../app/json/value.ts';
import type { JsonValue } from '../../app/json/value.ts';
import { Button, IconButton, Menu, MenuItem, Select } from '../ui/index.ts';
import styles from './Arguments.module.css';
import { ListControl, MapControl, ObjectControl } from './Containers.tsx';
import { FormContext } from './form.ts';
import type { ControlProps, FieldProps } from './form.ts';
import { ChoiceControl, JsonControl, TextControl } from './Scalars.tsx';
import { blankOf, fits, likeness, optionsOf } from './values.ts';

type Presence = 'absent' | 'null' | 'empty' | 'set';

export function RootControl(props: Omit<ControlProps, 'pointer'>): ReactNode {
  return <Control {...props} pointer="" />;
}

/** One named value: its heading, whether it is there at all, and its control. */
function ValueField({
  name,
  isRequired,
  description,
  isRemovable,
  ...control
}: FieldProps): ReactNode {
  const { type, value, label, onChange } = control;
  const { types, errorAt } = use(FormContext);
  const error = errorAt?.(control.pointer);
  const empty = emptyOf(resolveType(type, types));
  const presence = presenceOf(value);
  const choices: [Presence, JsonValue | undefined][] = [
    ['absent', undefined],
    ['null', null],
    ['empty', empty],
  ];

  return (
    <div className={styles.field}>
      <div className={styles.heading}>
        <span className={styles.name} title={description}>
          {name}
        </span>
        <span className={styles.type}>
          {type.label}
          {isRequired && ', required'}
        </span>
        <Menu
          align="end"
          trigger={
            <Button
              variant="ghost"
              size="small"
              className={styles.presence}
              aria-label={`${label} is ${presence}`}
            >
              {presence}
              <ChevronDown />
            </Button>
          }
        >
          {choices.slice(isRemovable ? 1 : 0).map(([choice, chosen]) => (
            <MenuItem key={choice} checked={choice === presence} onSelect={() => onChange(chosen)}>
              {choice}
            </MenuItem>
          ))}
        </Menu>
        {isRemovable && (
          <IconButton
            size="small"
            icon={X}
            label={`Remove ${label}`}
            onClick={() => onChange(undefined)}
          />
        )}
      </div>
      <Control {...control} />
      {error && <p className={styles.error}>{error}</p>}
    </div>
  );
}

function Control(props: ControlProps): ReactNode {
  const type = resolveType(props.type, use(FormContext).types);
  const { value = null } = props;
  if (value !== null && !fits(value, type)) return <JsonControl {...props} />;
  switch (type.kind) {
    case 'object':
      return <ObjectControl {...props} type={type} Field={ValueField} />;
    case 'list':
      return <ListControl {...props} type={type} Field={ValueField} />;
    case 'map':
      return <MapControl {...props} type={type} Field={ValueField} />;
    case 'union':
      return <UnionControl {...props} type={type} />;
    case 'enum':
      return <ChoiceControl {...props} choices={type.values} />;
    case 'boolean':
      return <ChoiceControl {...props} choices={[true, false]} />;
    case 'any':
    case 'null':
      return <JsonControl {...props} />;
    default:
      return <TextControl {...props} type={type} />;
  }
}

function UnionControl({ type, ...control }: ControlProps<UnionType>): ReactNode {
  const { types } = use(FormContext);
  const { value = null, label, onChange } = control;
  const options = optionsOf(type, types);
  const [chosen, setChosen] = useState<number>();

  // The user's choice stands while the value allows it; a value from elsewhere finds its own option.
  const scores = options.map((option) => (value === null ? 0 : likeness(value, option, types)));
  const best = value === null ? undefined : scores.indexOf(Math.max(...scores));
  const index = chosen !== undefined && (scores[chosen] ?? -1) >= 0 ? chosen : best;
  const option = index === undefined ? undefined : options[index];

  function choose(position: number): void {
    setChosen(position);
    if (options[position]) onChange(blankOf(options[position], types, type.discriminator));
  }
  return (
    <>
      <Select
        hideLabel
        label={`Kind of ${label}`}
        placeholder="Choose a kind"
        value={index?.toString()}
        options={options.map((one, position) => ({ value: String(position), label: one.label }))}
        onValueChange={(position) => choose(Number(position))}
      />
      {option && <Control {...control} type={option} />}
    </>
  );
}

function presenceOf(value: JsonValue | undefined): Presence {
  if (value === undefined) return 'absent';
  if (value === null) return 'null';
  const isContainer = Array.isArray(value) || isJsonObject(value);
  return value === '' || (isContainer && Object.keys(value).length === 0) ? 'empty' : 'set';
}

function emptyOf({ kind }: ResolvedType): JsonValue {
  if (kind === 'list') return [];
  return kind === 'object' || kind === 'map' ? {} : '';
}
