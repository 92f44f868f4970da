import { protocol } from 'electron';
import { pageHeaders, readPageFile } from '../runtime/page-files.ts';

const scheme = 'toolclass';
export const pageUrl: string = `${scheme}://console/`;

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
  protocol.handle(scheme, async ({ url }) => {
    const file = url.startsWith(pageUrl) ? await readPageFile(new URL(url).pathname) : undefined;
    if (!file) return new Response(null, { status: 404 });
    return new Response(file.bytes, { headers: { ...pageHeaders, 'Content-Type': file.type } });
  });
}
