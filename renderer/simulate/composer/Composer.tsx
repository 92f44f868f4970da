import { useState } from 'react';
import type { ReactNode } from 'react';
import { Pane, Tabs } from '../../ui/index.ts';
import type { SimulationState } from '../use-simulation.ts';
import { CallForm } from './CallForm.tsx';
import { MessageForm } from './MessageForm.tsx';
import { RecordForm } from './RecordForm.tsx';
import type { Draft } from './use-draft.ts';

type Part = 'user' | 'call' | 'assistant' | 'record';

interface ComposerProps {
  state: SimulationState;
  draft: Draft;
  onInspectDraft: (isOn: boolean) => void;
}

export function Composer({ state, draft, onInspectDraft }: ComposerProps): ReactNode {
  const [chosen, setChosen] = useState<Part>('user');
  // Kept here, since a tab that is not on show forgets its state.
  const [words, setWords] = useState({ user: '', assistant: '' });
  const message = (speaker: 'user' | 'assistant'): ReactNode => (
    <MessageForm
      state={state}
      speaker={speaker}
      text={words[speaker]}
      onTextChange={(text) => setWords((all) => ({ ...all, [speaker]: text }))}
    />
  );
  const callForm = <CallForm state={state} draft={draft} onEdit={() => onInspectDraft(true)} />;
  const asModel = [
    { id: 'call' as const, label: 'Call', content: callForm },
    { id: 'assistant' as const, label: 'Assistant', content: message('assistant') },
  ];
  const tabs = [
    { id: 'user' as const, label: 'User', content: message('user') },
    ...(state.player === 'hand' ? asModel : []),
    { id: 'record' as const, label: 'Record', content: <RecordForm state={state} /> },
  ];

  return (
    <Pane label="Composer">
      <Tabs<Part>
        label="What to add"
        tabs={tabs.map((tab) => ({ ...tab, hasControls: true }))}
        value={tabs.some(({ id }) => id === chosen) ? chosen : 'user'}
        onValueChange={(part) => {
          setChosen(part);
          onInspectDraft(false);
        }}
      />
    </Pane>
  );
}
