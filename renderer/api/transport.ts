import type { DesktopBridge } from '../../app/api/bridge.ts';
import { SocketTransport } from './socket-transport.ts';

declare global {
  interface Window {
    /** Present only in the desktop window. */
    toolclass?: DesktopBridge;
  }
}

/** Carries JSON text. Calls reach the console in the order in which they were made. */
export type Transport = Pick<DesktopBridge, 'call' | 'onEvent'>;

export const transport: Transport = window.toolclass ?? new SocketTransport();
