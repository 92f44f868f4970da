import type { DesktopBridge, TransportEvents } from '../../app/api/bridge.ts';

declare global {
  interface Window {
    /** Present only in the desktop window. */
    toolclass?: DesktopBridge;
  }
}

/** Carries JSON text. Calls reach the console in the order in which they were made. */
export type Transport = Pick<DesktopBridge, 'call' | 'onEvent'>;

export const transport: Transport = window.toolclass ?? httpTransport();

/** The addresses are relative, so they hold the token that the page's own path begins with. */
function httpTransport(): Transport {
  const events = new EventSource('api/events');
  // The first call waits for the stream, so that no event which it causes is missed.
  let lastSent = new Promise<unknown>((resolve) => {
    events.addEventListener('open', resolve);
    events.addEventListener('error', resolve);
  });

  return {
    async call(body) {
      const sent = lastSent.then(() => fetch('api/call', { method: 'POST', body }));
      lastSent = sent.catch(() => undefined);
      const response = await sent.catch(reportUnreachable);
      const text = await response.text().catch(reportUnreachable);
      if (!response.ok) throw new Error(text);
      return text;
    },
    onEvent(listener) {
      const announce = (event: keyof TransportEvents): void =>
        listener(JSON.stringify({ event, payload: {} }));
      let isLost = false;
      events.addEventListener('message', ({ data }: MessageEvent<string>) => listener(data));
      events.addEventListener('error', () => {
        if (!isLost) announce('console.disconnected');
        isLost = true;
      });
      events.addEventListener('open', () => {
        if (isLost) announce('console.reset');
        isLost = false;
      });
    },
  };
}

function reportUnreachable(): never {
  throw new Error('The console cannot be reached. Is `toolclass serve` still running?');
}
