import type { ReactNode } from 'react';
import type { CallResult } from '../../app/conversation/conversation.ts';
import { Checkbox, TextArea } from '../ui/index.ts';
import { laidOut } from './json-text.ts';

export interface TypedResult {
  text: string;
  isError: boolean;
}

export function typedResultOf(result: CallResult | undefined): TypedResult {
  const isError = result?.kind === 'error';
  return { text: isError ? result.text : laidOut(result?.text ?? ''), isError };
}

interface ResultFieldProps {
  result: TypedResult;
  hint?: string;
  onChange: (result: TypedResult) => void;
}

export function ResultField({ result, hint, onChange }: ResultFieldProps): ReactNode {
  return (
    <>
      <TextArea
        mono
        label="Result"
        rows={10}
        hint={hint}
        value={result.text}
        onValueChange={(text) => onChange({ ...result, text })}
      />
      <Checkbox
        label="The tool fails with this text"
        checked={result.isError}
        onCheckedChange={(isError) => onChange({ ...result, isError })}
      />
    </>
  );
}
