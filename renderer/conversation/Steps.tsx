import {
  Check,
  CircleDashed,
  CircleHelp,
  CircleSlash,
  Minus,
  TriangleAlert,
  X,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { stepsOf } from '../../app/engine/steps.ts';
import type { StepStatus } from '../../app/engine/steps.ts';
import type { CallTrace, Step } from '../../app/engine/trace.ts';
import { classNames, StatusIcon, Tooltip } from '../ui/index.ts';
import styles from './Steps.module.css';
import type { Status } from './wording.ts';

const STEP_WORDING: Record<Step, { name: string; question: string }> = {
  lookup: { name: 'Lookup', question: 'Is the function declared and offered?' },
  json: { name: 'JSON', question: 'Are the arguments valid JSON?' },
  conversion: { name: 'Types', question: 'Does each value convert to its declared type?' },
  validators: { name: 'Validators', question: 'Does each value meet its constraints?' },
  grounding: { name: 'Grounding', question: 'Did each text and id come from the user or a tool?' },
  gates: { name: 'Gates', question: 'Do the records allow this operation?' },
  hostChecks: { name: 'Host checks', question: 'Does the host accept the values?' },
  confirmation: { name: 'Card', question: 'Did the user say yes?' },
  dispatch: { name: 'Dispatch', question: 'Is a request made?' },
  reply: { name: 'Reply', question: 'Does the reply fit the return type?' },
};

const STATUSES: Record<StepStatus, Status & { icon: LucideIcon }> = {
  passed: { label: 'Passed', tone: 'success', icon: Check },
  warned: { label: 'Passed with a warning', tone: 'warning', icon: TriangleAlert },
  failed: { label: 'Failed', tone: 'danger', icon: X },
  waiting: { label: 'No yes from the user', tone: 'warning', icon: CircleHelp },
  not_run: { label: 'Could not run here', tone: 'neutral', icon: CircleDashed },
  skipped: { label: 'Not reached', tone: 'neutral', icon: CircleSlash },
  none: { label: 'Nothing to check', tone: 'neutral', icon: Minus },
};

export function Steps({ call }: { call: CallTrace }): ReactNode {
  return (
    <div className={styles.frame}>
      <ol className={styles.steps} aria-label="Steps">
        {stepsOf(call).map(({ step, status }) => {
          const { name, question } = STEP_WORDING[step];
          const shown = STATUSES[status];
          return (
            <Tooltip key={step} text={`${question} ${shown.label}.`}>
              <li className={classNames(styles.step, styles[shown.tone])}>
                <StatusIcon {...shown} />
                {name}
              </li>
            </Tooltip>
          );
        })}
      </ol>
    </div>
  );
}
