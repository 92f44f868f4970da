import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { rendererFolder } from './paths.ts';

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  // Monaco and the pane layout write styles at run time.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Sent with every file of the page, in the window and in a browser alike. */
export const pageHeaders: Record<string, string> = {
  'Content-Security-Policy': contentSecurityPolicy,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

const contentTypes: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

/** Built names are plain, so nothing is decoded, and no segment may begin with a dot. */
const builtPath = /^(?:\/[\w-][\w.-]*)+$/;

export interface PageFile {
  bytes: Buffer<ArrayBuffer>;
  type: string;
}

/** The file of the built page at a URL's path, if there is one. */
export async function readPageFile(pathname: string): Promise<PageFile | undefined> {
  const path = pathname === '/' ? '/index.html' : pathname;
  const type = contentTypes[extname(path)];
  if (!type || !builtPath.test(path)) return undefined;
  const bytes = await readFile(join(rendererFolder, path)).catch(() => undefined);
  return bytes && { bytes, type };
}
