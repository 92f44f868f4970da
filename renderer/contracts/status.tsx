import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall, useEvent } from '../api/hooks.ts';
import { showScreen } from '../shell/navigation.ts';
import { Button, countOf, toast } from '../ui/index.ts';
import { ON_PAUSE, useProblems } from './use-problems.ts';

/** Problems and unsaved files stay in sight on every screen. */
export default function ContractStatus(): ReactNode {
  const { data: problems = [] } = useProblems();
  const { data: unsaved = [] } = useCall('editor.unsaved', {}, ON_PAUSE);
  useEvent('project.problem', ({ message }) => toast(message, { tone: 'danger' }));

  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const counts = Object.entries({
    error: errors,
    warning: problems.length - errors,
    'unsaved file': unsaved.length,
  }).filter(([, count]) => count > 0);
  if (counts.length === 0) return null;

  const icon = errors > 0 ? CircleX : TriangleAlert;
  return (
    <Button
      variant="ghost"
      size="small"
      icon={problems.length > 0 ? icon : undefined}
      onClick={() => showScreen('contracts')}
    >
      {counts.map(([noun, count]) => countOf(count, noun)).join(', ')}
    </Button>
  );
}
