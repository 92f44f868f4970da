import { LocateFixed } from 'lucide-react';
import { createContext, useContext } from 'react';
import type { ReactNode } from 'react';
import type { SourceLocation } from '../../app/contract/location.ts';
import type { Span } from '../../app/engine/trace.ts';
import { openSource } from '../shell/navigation.ts';
import { Button, Tooltip } from '../ui/index.ts';

/** Undefined where no transcript stands beside the inspector. */
export const ShowSpanContext = createContext<((span: Span) => void) | undefined>(undefined);

export const CanOpenSourceContext = createContext(true);

/** Lights a span in the transcript. */
export function SpanLink({ span, children }: { span: Span; children: ReactNode }): ReactNode {
  const showSpan = useContext(ShowSpanContext);
  if (!showSpan) return <span>{children}</span>;
  return (
    <Button variant="link" icon={LocateFixed} onClick={() => showSpan(span)}>
      {children}
    </Button>
  );
}

interface SourceLinkProps {
  location: SourceLocation | undefined;
  children: ReactNode;
}

/** Opens a declaration in the editor. */
export function SourceLink({ location, children }: SourceLinkProps): ReactNode {
  const canOpenSource = useContext(CanOpenSourceContext);
  if (!location || !canOpenSource) return children;
  return (
    <Tooltip text={`Open ${location.file.split('/').at(-1)}, line ${location.line}`}>
      <Button
        variant="link"
        onClick={(event) => {
          event.stopPropagation();
          openSource(location);
        }}
      >
        {children}
      </Button>
    </Tooltip>
  );
}
