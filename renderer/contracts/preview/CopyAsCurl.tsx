import { SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HttpRequest } from '../../../app/engine/trace.ts';
import { call } from '../../api/client.ts';
import { Button, toast, toastError } from '../../ui/index.ts';

export function CopyAsCurl({ request }: { request: HttpRequest }): ReactNode {
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(await call('host.curl', { request }));
    toast('The curl command is on the clipboard.');
  }
  return (
    <Button
      variant="ghost"
      size="small"
      icon={SquareTerminal}
      onClick={() => copy().catch(toastError)}
    >
      Copy as curl
    </Button>
  );
}
