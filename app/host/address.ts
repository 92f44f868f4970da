import { UserError } from '../user-error.ts';

/** Reads a host's address as people type it. It may have a context path, and ends in no slash. */
export function parseHostUrl(text: string): string {
  const typed = text.trim();
  const url = URL.parse(typed.includes('://') ? typed : `http://${typed}`);
  // The text is not repeated, since it may hold a password.
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new UserError("The host's address must be an HTTP URL, such as http://localhost:8080.");
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new UserError(
      "The host's address cannot hold a user name, password, query or fragment; put credentials in a header.",
    );
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

/** A route comes from project source, so it only ever sets the path. */
export function routeUrl(hostUrl: string, route: string): URL {
  const url = new URL(parseHostUrl(hostUrl));
  url.pathname = `${url.pathname.replace(/\/+$/, '')}/${route.replace(/^\/+/, '')}`;
  return url;
}
