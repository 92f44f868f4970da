import { Box, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { showScreen } from '../shell/navigation.ts';
import { Button, countOf } from '../ui/index.ts';
import { useServer } from './use-server.ts';

export default function SandboxStatusItem(): ReactNode {
  const server = useServer();
  if (!server) return null;
  return (
    <Button
      variant="ghost"
      size="small"
      icon={server.problem ? TriangleAlert : Box}
      onClick={() => showScreen('profile')}
    >
      Sandbox served: {countOf(server.calls, 'call')}
      {server.problem && ', with a problem'}
    </Button>
  );
}
