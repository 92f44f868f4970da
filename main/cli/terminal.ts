import { once } from 'node:events';
import { styleText } from 'node:util';
import type { Diagnostic } from '../../app/contract/diagnostic.ts';

const HAS_COLOUR = process.stdout.isTTY && process.stdout.hasColors();

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return HAS_COLOUR ? styleText(style, text) : text;
}

/** One line in which text from a file cannot move the cursor or forge a line of output. */
export function printable(text: string): string {
  return text.replaceAll(
    /\p{Cc}/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function describeDiagnostic({ file, line, column, severity, message }: Diagnostic): string {
  return printable(`${file}:${line}:${column}: ${severity}: ${message}`);
}

const PIPE_BATCH_LENGTH = 1 << 16;

/** Standard output for long reports: at once on a terminal, in batches otherwise, and never faster than its reader. */
export class Output {
  #pending: string;

  constructor(opening = '') {
    this.#pending = opening;
  }

  async write(text: string): Promise<void> {
    this.#pending += text;
    if (process.stdout.isTTY || this.#pending.length >= PIPE_BATCH_LENGTH) await this.flush();
  }

  async flush(): Promise<void> {
    const text = this.#pending;
    this.#pending = '';
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  }
}
