import { ToggleGroup } from 'radix-ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { stringifyJson } from '../../app/json/value.ts';
import { Notice, Section, TextArea } from '../ui/index.ts';
import styles from './Arguments.module.css';
import { FormContext } from './form.ts';
import type { Form } from './form.ts';
import { rawViewOf, readArguments, textOfRawView, unwrapCall } from './raw-text.ts';
import type { PastedCall, RawView, TypedText } from './raw-text.ts';
import { RootControl } from './ValueField.tsx';

export interface ArgumentsEditorProps extends TypedText, Partial<Omit<Form, 'types'>> {
  title: string;
  onTextChange: (text: string) => void;
  /** A whole call was pasted. Without this, its arguments are taken and its name is dropped. */
  onCall?: (call: PastedCall) => void;
  /** Buttons beside the title. */
  actions?: ReactNode;
}

/** A section that edits JSON text of a known type, as a form or as it is. */
export function ArgumentsEditor(props: ArgumentsEditorProps): ReactNode {
  const [view, setView] = useState('Form');
  return (
    <Section
      title={props.title}
      actions={
        <>
          {props.actions}
          <ToggleGroup.Root
            type="single"
            className={styles.views}
            aria-label={`View of ${props.title}`}
            value={view}
            onValueChange={(chosen) => chosen && setView(chosen)}
          >
            <ToggleGroup.Item value="Form">Form</ToggleGroup.Item>
            <ToggleGroup.Item value="JSON">JSON</ToggleGroup.Item>
          </ToggleGroup.Root>
        </>
      }
    >
      {view === 'Form' ? <FormView {...props} /> : <JsonText {...props} />}
    </Section>
  );
}

function FormView(props: ArgumentsEditorProps): ReactNode {
  const { title, type, types, text, onTextChange, offeredFor, errorAt, isRecord } = props;
  const read = readArguments(text);
  if ('error' in read)
    return <Notice tone="warning">{read.error} Mend it in the JSON view.</Notice>;
  return (
    <FormContext value={{ types, offeredFor, errorAt, isRecord }}>
      <RootControl
        label={title}
        type={type}
        value={read.value}
        onChange={(value) => onTextChange(stringifyJson(value ?? {}))}
      />
    </FormContext>
  );
}

function JsonText(props: ArgumentsEditorProps): ReactNode {
  const { title, text, onTextChange, onCall } = props;
  // What is being typed stays as it is typed, for as long as it is the source of `text`.
  const [typing, setTyping] = useState<RawView>();
  const view = typing && textOfRawView(typing) === text ? typing : rawViewOf(props);
  const read = readArguments(view.shown);

  function change(shown: string): void {
    const next = { ...view, shown };
    const call = unwrapCall({ ...props, text: textOfRawView(next) });
    setTyping(call ? undefined : next);
    if (call && onCall) onCall(call);
    else onTextChange(call?.text ?? textOfRawView(next));
  }

  return (
    <TextArea
      mono
      hideLabel
      label={`${title} as JSON`}
      rows={Math.min(18, Math.max(5, view.shown.split('\n').length))}
      value={view.shown}
      error={'error' in read ? read.error : undefined}
      hint={!props.isRecord && 'A whole call can be pasted here too.'}
      onValueChange={change}
      onBlur={() => 'value' in read && setTyping(undefined)}
    />
  );
}
