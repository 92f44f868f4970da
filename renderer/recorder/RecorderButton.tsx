import { CircleDot } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/index.ts';
import { openRecorder } from './commands.ts';

export function RecorderButton(): ReactNode {
  return <IconButton icon={CircleDot} label="Record calls…" onClick={openRecorder} />;
}
