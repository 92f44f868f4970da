import { STATUS_CODES } from 'node:http';
import { tryParseJson } from '../json/parse.ts';
import { isJsonObject } from '../json/value.ts';
import { messageOf } from '../user-error.ts';
import { HostError } from './exchange.ts';
import type { HostFailure, HostResponse } from './exchange.ts';

export const MAY_HAVE_RUN = 'The operation may have run, so look before you send it again.';

const SEND_CREDENTIALS =
  "Add the header that your application's security expects, and exempt this route from its CSRF check.";
const READ_THE_LOG = "Look for the cause in the host's log.";
const PROXY_ADVICE =
  'A proxy could not reach the application: check that it is up, or call it directly.';
const ADVICE_BY_STATUS: Record<number, string> = {
  400: "The host could not bind or validate the body. Check that it runs the same build as this project's source, and look in its log.",
  401: SEND_CREDENTIALS,
  403: SEND_CREDENTIALS,
  404: "Unless the operation itself says so, the route is missing: check that the host runs this project's build, and that its address includes any context path.",
  405: 'Operations are always called by POST: map this one with @PostMapping.',
  406: 'The operation must produce application/json, and Jackson must be able to read its return type.',
  415: 'The operation must consume application/json, and Jackson must be able to build its @RequestBody type.',
  429: 'Wait, then send it again: the console never retries.',
  502: PROXY_ADVICE,
  503: PROXY_ADVICE,
  504: PROXY_ADVICE,
};

/** Undefined when the response is an operation's own answer. */
export function failureOfResponse(response: HostResponse): HostFailure | undefined {
  const { status, location } = response;
  const answered = `The host answered ${status} ${STATUS_CODES[status] ?? ''}`.trim();
  if (status >= 300 && status < 400) {
    return {
      message: `${answered}${location ? `, to ${location}` : ''}.`,
      advice:
        "Redirects are not followed. If it leads to a login page, add your auth header; otherwise correct the host's address.",
    };
  }
  if (isHtmlPage(response)) {
    return {
      message: `${answered}, with an HTML page in place of JSON.`,
      advice:
        ADVICE_BY_STATUS[status] ??
        (status < 300
          ? "A login page or a front end answered. Use the API's own address, with your auth header."
          : READ_THE_LOG),
    };
  }
  if (status < 300) return undefined;
  const reason = reasonIn(response.body);
  return {
    message: reason && reason !== STATUS_CODES[status] ? `${answered}: ${reason}` : `${answered}.`,
    advice: ADVICE_BY_STATUS[status] ?? READ_THE_LOG,
  };
}

function isHtmlPage({ contentType, body }: HostResponse): boolean {
  return /html/i.test(contentType) ? /^\s*</.test(body) : /^\s*<(!doctype html|html)/i.test(body);
}

const MAX_REASON_LENGTH = 300;

/** Spring's error body has `message`, and a problem detail has `detail`. */
function reasonIn(body: string): string {
  const parsed = tryParseJson(body);
  const reason = isJsonObject(parsed) ? (parsed.message ?? parsed.detail ?? parsed.error) : body;
  if (typeof reason !== 'string') return '';
  return reason.replace(/\s+/g, ' ').trim().slice(0, MAX_REASON_LENGTH);
}

export function failureOfError(error: unknown, { host }: URL): HostFailure {
  if (error instanceof HostError) return { message: error.message, advice: error.advice };
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const failed = (advice: string): HostFailure => ({
    message: `The call to ${host} failed: ${messageOf(error).trim() || code}.`,
    advice,
  });
  if (code === 'ECONNREFUSED') {
    return {
      message: `${host} refused the connection.`,
      advice: "Start the application, or correct the port in the host's address.",
    };
  }
  if (code === 'ECONNRESET' || code === 'EPIPE') {
    return {
      message: `${host} closed the connection before its reply was complete.`,
      advice: `${READ_THE_LOG} ${MAY_HAVE_RUN}`,
    };
  }
  if (code === 'ERR_INVALID_CHAR') {
    return failed("Take the line break or control character out of the end user's handle.");
  }
  if (code === 'ERR_ENCODING_NOT_SUPPORTED') {
    return failed(`Correct the charset in the reply's Content-Type. ${MAY_HAVE_RUN}`);
  }
  if (/CERT|SIGNATURE/.test(code)) {
    return failed('To trust your own certificate authority, name its file in NODE_EXTRA_CA_CERTS.');
  }
  return failed("Check the host's name, its port, and whether it speaks http or https.");
}
