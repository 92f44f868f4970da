import type { ReactNode } from 'react';
import type { AnswerChoice } from '../../../app/simulation/answers/plan.ts';
import { useAction, useCall } from '../../api/hooks.ts';
import { Facts } from '../../host/Facts.tsx';
import { ON_HOST_CHANGE, openHostSettings } from '../../host/use-host.ts';
import { Button } from '../../ui/index.ts';
import { FormDialog } from '../FormDialog.tsx';

interface LiveDialogProps {
  id: number;
  name: string;
  choice: AnswerChoice;
  onClose: () => void;
}

export function LiveDialog({ id, name, choice, onClose }: LiveDialogProps): ReactNode {
  const { data: agreed } = useCall('simulation.liveTarget', { id }, ON_HOST_CHANGE);
  const choose = useAction('simulation.choose', { onSuccess: onClose });
  return (
    <FormDialog
      title="Make real calls?"
      description="In this simulation, each accepted call of the operation is sent without asking again, whoever makes it. A card still needs your yes."
      submitLabel="Use the live host"
      action={choose}
      onSubmit={() =>
        choose.mutate({ id, function: name, choice: { ...choice, source: 'live' }, agreed })
      }
      onClose={onClose}
    >
      <Facts
        facts={{ Operation: name, Host: agreed?.url, 'End user': agreed?.endUser || '(none)' }}
      />
      <div>
        <Button variant="link" onClick={openHostSettings}>
          Host settings…
        </Button>
      </div>
    </FormDialog>
  );
}
