import type { HttpRequest } from '../engine/trace.ts';
import { routeUrl } from './address.ts';
import { JSON_HEADERS } from './headers.ts';

const SPRING_DEFAULT_URL = 'http://localhost:8080';

/** The request as a command for a POSIX shell. Secrets stay references, and the user's own headers are left out. */
export function curlCommand(request: HttpRequest, hostUrl: string = SPRING_DEFAULT_URL): string {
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
