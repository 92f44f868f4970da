import { useState } from 'react';
import type { CallOutput } from '../../../app/api/table.ts';
import { useCall } from '../../api/hooks.ts';
import { compact } from '../json-text.ts';

/** The call that the integrator is writing. It is in memory alone, since it may hold secrets. */
export interface Draft {
  name: string | undefined;
  text: string;
  /** How it would be judged if it were sent now. */
  preview: CallOutput<'simulation.preview'> | undefined;
  change: (name: string, text?: string) => void;
}

export function useDraft(id: number): Draft {
  const [name, setName] = useState<string>();
  const [texts, setTexts] = useState<ReadonlyMap<string | undefined, string>>(new Map());
  const text = texts.get(name) ?? '{}';
  const { data: preview } = useCall(
    'simulation.preview',
    name === undefined ? undefined : { id, function: name, arguments: compact(text) },
    { refreshOn: ['simulation.changed', 'project.changed'], keepPrevious: true },
  );
  return {
    name,
    text,
    preview,
    change(nextName, nextText) {
      setName(nextName);
      if (nextText !== undefined) setTexts(new Map(texts).set(nextName, nextText));
    },
  };
}
