import { InvalidArgumentError, Option } from 'commander';
import {
  DEFAULT_REPLY_PORT,
  DEFAULT_WINDOW_SECONDS,
  MAX_WINDOW_SECONDS,
} from '../../../app/host/defaults.ts';

export interface LiveOptions {
  host?: string;
  yes?: boolean;
  header?: string[];
  endUser?: string;
  window: number;
  replyPort: number;
}

export function liveOptions(): Option[] {
  return [
    new Option('--host <url>', 'make the calls to your running application, after asking'),
    new Option('--yes', 'send without asking; a confirmation card still needs a terminal'),
    new Option('--header <line>', 'your own header, as "Name: value"; may be repeated').argParser(
      (line, earlier: string[] | undefined) => [...(earlier ?? []), line],
    ),
    new Option('--end-user <handle>', "send as this end user, in place of each conversation's"),
    new Option('--window <seconds>', 'how long to wait for each reply')
      .argParser(parseWindow)
      .default(DEFAULT_WINDOW_SECONDS),
    new Option('--reply-port <port>', 'where to listen for async replies')
      .argParser(parseReplyPort)
      .default(DEFAULT_REPLY_PORT),
  ].map((option) => option.helpGroup('Live calls:'));
}

function parseWindow(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_WINDOW_SECONDS) return seconds;
  throw new InvalidArgumentError(
    `A window is more than 0 and at most ${MAX_WINDOW_SECONDS} seconds.`,
  );
}

function parseReplyPort(text: string): number {
  const port = Number(text);
  if (Number.isInteger(port) && port >= 1 && port <= 65_535) return port;
  throw new InvalidArgumentError('The host must know the port, so it is a number from 1 to 65535.');
}
