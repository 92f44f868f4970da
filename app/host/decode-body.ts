import { isUtf8 } from 'node:buffer';

const CHARSET = /;\s*charset\s*=\s*"?([\w.:-]+)/i;

/**
 * JSON should be UTF-8, but a servlet's writer sends ISO-8859-1 unless it is told otherwise. Servers
 * also put that label on UTF-8, which other text hardly ever is by chance.
 */
export function decodeBody(bytes: Buffer, contentType = ''): string {
  const charset = CHARSET.exec(contentType)?.[1]?.toLowerCase();
  const isOther = charset !== undefined && (!isUtf8(bytes) || bytes.includes(0));
  if (!isOther) return new TextDecoder().decode(bytes);
  // Java's plain UTF-16 is big-endian, and TextDecoder's is not.
  const isBigEndian = charset === 'utf-16' && (bytes[0] === 0xfe || bytes[0] === 0);
  return decoderFor(isBigEndian ? 'utf-16be' : charset).decode(bytes);
}

function decoderFor(charset: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(charset);
  } catch {
    return new TextDecoder();
  }
}
