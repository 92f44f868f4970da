import { ChevronDown, ChevronUp, OctagonAlert } from 'lucide-react';
import { VisuallyHidden } from 'radix-ui';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { isFault } from '../../app/engine/fault.ts';
import type { CallTrace, Trace } from '../../app/engine/trace.ts';
import { useCommand } from '../shell/command.ts';
import { CommandButton } from '../shell/CommandButton.tsx';
import { Button, countOf, Tooltip, VERDICTS } from '../ui/index.ts';
import { NEXT_CALL, NEXT_FAULT, PREVIOUS_CALL, PREVIOUS_FAULT } from './commands.ts';

interface CallStepperProps {
  trace: Trace;
  selectedEvent: number | undefined;
  onSelectCall: (event: number) => void;
}

/** The buttons and keys that step through calls and faults. Faults wrap around; calls do not. */
export function CallStepper({
  trace: { calls },
  selectedEvent = -1,
  onSelectCall,
}: CallStepperProps): ReactNode {
  const faults = useMemo(() => calls.filter(isFault), [calls]);
  const isAfter = ({ event }: CallTrace): boolean => event > selectedEvent;
  const isBefore = ({ event }: CallTrace): boolean => event < selectedEvent;
  const next = calls.find(isAfter);
  const previous = calls.findLast(isBefore);
  const goTo = (call: CallTrace | undefined): void => call && onSelectCall(call.event);
  const goToNextFault = (): void => goTo(faults.find(isAfter) ?? faults[0]);

  useCommand(NEXT_CALL.id, () => goTo(next));
  useCommand(PREVIOUS_CALL.id, () => goTo(previous));
  useCommand(NEXT_FAULT.id, goToNextFault);
  useCommand(PREVIOUS_FAULT.id, () => goTo(faults.findLast(isBefore) ?? faults.at(-1)));

  return (
    <>
      {faults.length > 0 && (
        <Tooltip text={NEXT_FAULT.title} shortcut={NEXT_FAULT.shortcut}>
          <Button variant="ghost" icon={OctagonAlert} onClick={goToNextFault}>
            {countOf(faults.length, 'fault')}
          </Button>
        </Tooltip>
      )}
      <Position calls={calls} selectedEvent={selectedEvent} />
      <CommandButton command={PREVIOUS_CALL} icon={ChevronUp} disabled={!previous} />
      <CommandButton command={NEXT_CALL} icon={ChevronDown} disabled={!next} />
    </>
  );
}

/** The keys leave the focus where it is, so a screen reader is told where they led. */
function Position({
  calls,
  selectedEvent,
}: {
  calls: CallTrace[];
  selectedEvent: number;
}): ReactNode {
  const index = calls.findIndex(({ event }) => event === selectedEvent);
  const call = calls[index];
  return (
    <VisuallyHidden.Root role="status">
      {call &&
        `Call ${index + 1} of ${calls.length}: ${call.function}, ${VERDICTS[call.verdict].label}`}
    </VisuallyHidden.Root>
  );
}
