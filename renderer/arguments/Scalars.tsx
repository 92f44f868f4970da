import { use, useId, useState } from 'react';
import type { ReactNode } from 'react';
import type { DecimalType, IntegerType, StringType } from '../../app/contract/data-type.ts';
import { tryParseJson } from '../../app/json/parse.ts';
import { stringifyJson } from '../../app/json/value.ts';
import type { JsonValue } from '../../app/json/value.ts';
import { Select, TextArea, TextField } from '../ui/index.ts';
import { formatExampleOf } from './example.ts';
import { FormContext } from './form.ts';
import type { ControlProps } from './form.ts';
import { numberOrText, textOf } from './values.ts';

export function TextControl(
  props: ControlProps<StringType | IntegerType | DecimalType>,
): ReactNode {
  const { type, value, onChange, pointer, label, isSecret } = props;
  const listId = useId();
  const { offeredFor } = use(FormContext);
  const offered = (!isSecret && offeredFor?.(pointer)) || [];
  const box = {
    label,
    hideLabel: true,
    mono: true,
    value: textOf(value),
    placeholder: type.kind === 'string' ? formatExampleOf(type) : undefined,
    onValueChange: (text: string) => onChange(type.kind === 'string' ? text : numberOrText(text)),
  };

  // A one-line box would drop the line breaks.
  if (box.value.includes('\n') && !isSecret) return <TextArea {...box} />;
  return (
    <>
      <TextField
        {...box}
        type={isSecret ? 'password' : 'text'}
        list={offered.length > 0 ? listId : undefined}
      />
      {offered.length > 0 && (
        <datalist id={listId}>
          {offered.map((text) => (
            <option key={text}>{text}</option>
          ))}
        </datalist>
      )}
    </>
  );
}

export function ChoiceControl({
  choices,
  value,
  onChange,
  label,
}: ControlProps & { choices: (string | number | boolean)[] }): ReactNode {
  const index = choices.findIndex((choice) => choice === value);
  return (
    <Select
      hideLabel
      label={label}
      value={index === -1 ? undefined : String(index)}
      options={choices.map((choice, position) => ({
        value: String(position),
        label: String(choice),
      }))}
      onValueChange={(position) => onChange(choices[Number(position)])}
    />
  );
}

/** For a value of no known type, or one that its type's own control cannot show. */
export function JsonControl({ value, onChange, label, isSecret }: ControlProps): ReactNode {
  const [typed, setTyped] = useState('');
  const json = value === undefined ? '' : stringifyJson(value);
  return (
    <TextField
      mono
      hideLabel
      label={label}
      type={isSecret ? 'password' : 'text'}
      placeholder="JSON, or plain text"
      value={stringifyJson(jsonOrText(typed)) === json ? typed : json}
      onValueChange={(text) => {
        setTyped(text);
        onChange(jsonOrText(text));
      }}
    />
  );
}

function jsonOrText(text: string): JsonValue {
  const value = tryParseJson(text);
  return value === undefined ? text : value;
}
