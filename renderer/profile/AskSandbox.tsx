import { Box } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallTrace } from '../../app/engine/trace.ts';
import { useAction } from '../api/hooks.ts';
import { Button, JsonView, Notice, Section, toastError } from '../ui/index.ts';

/** Runs an accepted call of a profile tool in the sandbox. */
export function AskSandbox({ call }: { call: CallTrace }): ReactNode {
  const { mutate, data, variables, isPending } = useAction('sandbox.answer', {
    onError: toastError,
  });
  if (!call.profile || !call.request) return null;
  const { body } = call.request;
  const result = variables?.body === body ? data : undefined;
  const button = (
    <Button
      size="small"
      icon={Box}
      busy={isPending}
      onClick={() => mutate({ function: call.function, body })}
    >
      Run in the sandbox
    </Button>
  );
  return (
    <Section title="Sandbox" actions={button}>
      {result?.kind === 'error' && <Notice tone="danger">{result.text}</Notice>}
      {result?.kind === 'json' && <JsonView boxed text={result.text} maxLines={30} />}
    </Section>
  );
}
