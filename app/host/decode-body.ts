const CHARSET = /;\s*charset="?([\w.:-]+)/i;

/** JSON should be UTF-8, but a servlet's writer sends ISO-8859-1, and says so. Throws on an unknown charset. */
export function decodeBody(bytes: Buffer, contentType = ''): string {
  return new TextDecoder(CHARSET.exec(contentType)?.[1]).decode(bytes);
}
