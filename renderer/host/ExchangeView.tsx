import type { ReactNode } from 'react';
import type { Exchange } from '../../app/host/exchange.ts';
import { JsonView } from '../ui/index.ts';
import { Facts } from './Facts.tsx';
import styles from './Host.module.css';

export function ExchangeView({
  title,
  exchange,
}: {
  title: string;
  exchange: Exchange;
}): ReactNode {
  const { url, headers, body, response, laterReply } = exchange;
  return (
    <details className={styles.exchange}>
      <summary>
        {title} <span className={styles.note}>{timingOf(exchange)}</span>
      </summary>
      <div className={styles.stack}>
        <Facts facts={{ POST: url, ...headers }} />
        <JsonView boxed text={body} maxLines={30} />
        {response && (
          <Facts
            facts={{
              Status: String(response.status),
              'Content-Type': response.contentType,
              Location: response.location,
            }}
          />
        )}
        {response?.body && <JsonView boxed text={response.body} maxLines={30} />}
        {laterReply !== undefined && (
          <>
            <p className={styles.note}>Posted to the reply URL</p>
            <JsonView boxed text={laterReply} maxLines={30} />
          </>
        )}
      </div>
    </details>
  );
}

export function timingOf({ response, laterReply, elapsedMs }: Exchange): string {
  if (!response) return `no response after ${elapsedMs} ms`;
  const answered = `${response.status} in ${response.elapsedMs} ms`;
  return laterReply === undefined ? answered : `${answered}, reply after ${elapsedMs} ms`;
}
