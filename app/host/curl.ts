import type { HttpRequest } from '../engine/trace.ts';
import { routeUrl } from './address.ts';
import { DEFAULT_HOST_URL } from './defaults.ts';
import { JSON_HEADERS } from './headers.ts';

/** The request as a command for a POSIX shell. Secrets stay references, and the user's own headers are left out. */
export function curlCommand(request: HttpRequest, hostUrl: string = DEFAULT_HOST_URL): string {
  const headers = Object.entries({ ...JSON_HEADERS, ...request.headers });
  return [
    `curl --globoff ${quote(routeUrl(hostUrl, request.path).href)}`,
    // curl sends a header's line breaks as they are, which would start another header.
    ...headers.map(([name, value]) => `-H ${quote(`${name}: ${value.replace(/[\r\n]+/g, ' ')}`)}`),
    `--data-raw ${quote(request.body)}`,
  ].join(' \\\n  ');
}

function quote(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
