import type { JsonObject } from '../../../json/value.ts';
import { invalidInput, SdkError } from '../../sdk-error.ts';
import { appRefusal, connectUrl } from '../access.ts';
import type { Context } from '../context.ts';
import { instantOf } from '../input.ts';
import { snippetOf } from '../matching.ts';
import { postToOutbox } from '../outbox.ts';
import type { RecordOf } from '../records.ts';
import { searchAmong } from './search.ts';

type Account = RecordOf<'accounts'>;

/** The accounts that the call selects and may use, of which there is at least one. */
function accountsOf(context: Context): { open: [Account, ...Account[]]; errors: JsonObject[] } {
  const { input, state, tool } = context;
  const provider = tool.app === 'gmail' ? 'gmail' : input.optional('provider');
  const wanted = input.optional('account')?.toLowerCase();
  const selected = state
    .all('accounts')
    .filter((account) => !provider || account.provider === provider)
    .filter(({ id, email }) => !wanted || [id, email].some((one) => one.toLowerCase() === wanted))
    .map((account) => ({ account, refusal: appRefusal(account.provider, context) }));
  const [first, ...rest] = selected.flatMap(({ account, refusal }) => (refusal ? [] : account));
  if (!first) {
    const message = `No such mail account is connected: ${connectUrl(provider)}`;
    throw selected[0]?.refusal ?? new SdkError('TOOL_NOT_CONNECTED', message);
  }
  const errors = selected.flatMap(({ account, refusal }) =>
    refusal ? { provider: account.provider, error: refusal.message } : [],
  );
  return { open: [first, ...rest], errors };
}

export function searchMail(context: Context): JsonObject {
  const { open, errors } = accountsOf(context);
  const messages = context.state
    .all('mail')
    .flatMap((mail) =>
      open.filter(({ id }) => id === mail.account).map((box) => ({ ...mail, box })),
    )
    .toSorted((a, b) => instantOf(b.date) - instantOf(a.date));
  const found = searchAmong(
    context,
    'emails',
    messages,
    ({ from, subject, body }) => `${from} ${subject} ${body}`,
    ({ subject, body, date, from, box: { id, email, provider } }) => ({
      subject,
      snippet: snippetOf(body),
      date,
      from,
      body,
      provider,
      account: { id, email },
    }),
  );
  return { ...found, accounts_searched: open, ...(errors.length > 0 && { partial: true, errors }) };
}

export function sendMail(context: Context): JsonObject {
  const { input } = context;
  const [account] = accountsOf(context).open;
  const [to, subject, body] = [input.text('to'), input.text('subject'), input.text('body')];
  if (!/[^\s@]@[^\s@]/.test(to)) throw invalidInput('to must hold an email address.', 'to');
  const id = postToOutbox(context, { from_account: account.email });
  return {
    sent: true,
    email: {
      to,
      subject,
      body_preview: snippetOf(body),
      delivery_status: 'accepted',
      provider_message_id: id,
      from_account: account.email,
    },
    message: 'The email was accepted.',
  };
}
