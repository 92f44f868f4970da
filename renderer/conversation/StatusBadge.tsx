import type { ReactNode } from 'react';
import { Badge, StatusIcon } from '../ui/index.ts';
import type { Status } from './wording.ts';

export function StatusBadge({ label, tone }: Status): ReactNode {
  return (
    <Badge tone={tone}>
      <StatusIcon tone={tone} />
      {label}
    </Badge>
  );
}
