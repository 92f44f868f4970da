import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { pageHeaders } from '../runtime/page-headers.ts';
import { rendererFolder } from '../runtime/paths.ts';

const scheme = 'toolclass';
export const pageUrl: string = `${scheme}://console/`;

const contentTypes: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

/** The console's page, at any fragment. */
export function isPageUrl(url: string | undefined): boolean {
  return url?.split('#')[0] === pageUrl;
}

/** A standard, secure scheme gives the page an origin, and with it storage, workers and the clipboard. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ]);
}

export function servePage(): void {
  protocol.handle(scheme, ({ url }) => readPageFile(url).catch(notFound));
}

async function readPageFile(url: string): Promise<Response> {
  // Parsing has removed every `..`, and nothing is decoded afterwards: built names need no escapes.
  const { href, pathname } = new URL(url);
  if (!href.startsWith(pageUrl) || pathname.includes('\\')) return notFound();
  const file = join(rendererFolder, pathname === '/' ? 'index.html' : pathname);
  const type = contentTypes[extname(file)] ?? 'application/octet-stream';
  return new Response(await readFile(file), { headers: { ...pageHeaders, 'Content-Type': type } });
}

function notFound(): Response {
  return new Response(null, { status: 404 });
}
