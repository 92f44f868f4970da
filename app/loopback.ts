/** Takes a `Host` header. Any port, since a tunnel may forward from another. Any other name may be DNS rebinding. */
export function isLoopbackHost(host: string): boolean {
  return /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i.test(host);
}
