import { UserError } from '../user-error.ts';

/** Reads a host's address as people type it. It may have a context path, and ends in no slash. */
export function parseHostUrl(text: string): string {
  return parseServerUrl(text, {
    subject: "The host's address",
    example: 'http://localhost:8080',
    credentialsAdvice: 'put credentials in a header',
  });
}

export function parseServerUrl(
  text: string,
  {
    subject,
    example,
    credentialsAdvice,
  }: Record<'subject' | 'example' | 'credentialsAdvice', string>,
): string {
  const typed = text.trim();
  const url = URL.parse(typed.includes('://') ? typed : `http://${typed}`);
  // The text is not repeated, since it may hold a password.
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new UserError(`${subject} must be an HTTP URL, such as ${example}.`);
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new UserError(
      `${subject} cannot hold a user name, password, query or fragment; ${credentialsAdvice}.`,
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
