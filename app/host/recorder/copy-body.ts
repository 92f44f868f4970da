import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { decodeBody } from '../decode-body.ts';
import { MAX_REPLY_MEGABYTES } from '../exchange.ts';

const MAX_BYTES = MAX_REPLY_MEGABYTES * 1024 * 1024;

/** The text of a body that is on its way elsewhere. Rejects with the reason why it has none. */
export async function copyBody(message: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  message.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size <= MAX_BYTES) chunks.push(chunk);
  });
  await finished(message);
  if (size > MAX_BYTES) throw new Error(`it is larger than ${MAX_REPLY_MEGABYTES} MB`);
  const bytes = Buffer.concat(chunks);
  const encoding = message.headers['content-encoding'] ?? 'identity';
  const decompress = encoding === 'br' ? brotliDecompressSync : unzipSync;
  const isPlain = encoding === 'identity' || size === 0;
  return decodeBody(
    isPlain ? bytes : decompress(bytes, { maxOutputLength: MAX_BYTES }),
    message.headers['content-type'],
  );
}
