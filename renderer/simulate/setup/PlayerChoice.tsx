import { Settings2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { PlayerKind } from '../../../app/api/simulation/open-simulation.ts';
import { IconButton, Select } from '../../ui/index.ts';
import styles from '../Simulate.module.css';
import { useSettings } from '../use-simulation.ts';
import { ModelDialog } from './ModelDialog.tsx';

interface PlayerChoiceProps {
  player: PlayerKind;
  onChange: (player: PlayerKind) => void;
}

export function PlayerChoice({ player, onChange }: PlayerChoiceProps): ReactNode {
  const settings = useSettings();
  const [isConfiguring, setConfiguring] = useState(false);
  return (
    <div className={styles.player}>
      <Select<PlayerKind>
        label="Who plays the model"
        value={player}
        options={[
          { value: 'hand', label: 'You, by hand' },
          { value: 'model', label: settings?.model || 'A real model…' },
        ]}
        onValueChange={(next) =>
          next === 'model' && !settings?.isReady ? setConfiguring(true) : onChange(next)
        }
      />
      <IconButton icon={Settings2} label="Model settings…" onClick={() => setConfiguring(true)} />
      {isConfiguring && settings && (
        <ModelDialog
          settings={settings}
          onSaved={() => onChange('model')}
          onClose={() => setConfiguring(false)}
        />
      )}
    </div>
  );
}
