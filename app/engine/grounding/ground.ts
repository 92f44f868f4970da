import { policyFor } from '../../contract/grounding.ts';
import type { GroundingPolicy, Operation } from '../../contract/contract.ts';
import { isJsonNumber, numberText } from '../../json/value.ts';
import type { JsonValue } from '../../json/value.ts';
import type { Leaf } from '../conversion/walk.ts';
import { isSecretReference } from '../secret-reference.ts';
import type { Finding, Hint } from '../trace.ts';
import { didYouMean, quote } from '../wording.ts';
import type { ConversationEvidence } from './evidence.ts';
import { needleOf } from './match.ts';
import { isIdName, isIdShape, mustBeGrounded } from './rules.ts';

export interface GroundingScope {
  evidence: ConversationEvidence;
  /** The call's event index. */
  event: number;
  operation: Operation;
  policy: GroundingPolicy;
  /** Why a miss proves nothing in this conversation, if it does not. */
  uncertainty: string | undefined;
}

const EXPLANATIONS: Record<Hint, string> = {
  assistant_only: "is only in the assistant's own words, not in the user's or in a tool result",
  instructions_only: 'is only in the system prompt or a tool description',
  echo_only: 'is only in the result of a call that was itself passed it',
  unexpected_shape_only: 'is only in a reply with an unexpected shape, which the chat never saw',
  later: 'is first seen after this call',
  near_match: "is not in the user's words or in a tool result",
  nowhere: "is not in the user's words or in a tool result",
};

/** Fills in the leaf's row, and returns the finding for a miss. */
export function groundLeaf({ row, name, kept }: Leaf, scope: GroundingScope): Finding | undefined {
  if (!kept) return undefined;
  const { value, type } = kept;
  const text = searchableText(value);
  const isId =
    (!row.isKey && isIdName(name)) ||
    isIdShape(text) ||
    (row.isKey === true && type.kind === 'integer');
  const needle = needleOf(text, isId);
  row.grounding = 'exempt';
  if (needle.text === '') return undefined;
  row.evidence = scope.evidence.find(needle, scope.event);
  if (!mustBeGrounded(row.isKey ? 'id' : name, type)) return undefined;

  row.grounding = 'grounded';
  if (row.evidence) return undefined;
  const { path } = row;
  if (scope.uncertainty) {
    row.grounding = 'unknown';
    const message = `${quote(value)} was not found, but ${scope.uncertainty}, so its grounding is uncertain.`;
    return { severity: 'warning', code: 'not_recorded', path, message, step: 'grounding' };
  }
  row.grounding = 'ungrounded';
  const policy = policyFor(scope.operation, path, scope.policy);
  const miss = scope.evidence.explain(needle, scope.event);
  return {
    severity: policy === 'strict' || (policy === 'ids' && isId) ? 'error' : 'warning',
    code: 'ungrounded',
    path,
    message: `${quote(value)} ${EXPLANATIONS[miss.hint]}.${didYouMean(miss.suggestion)}`,
    step: 'grounding',
    ...miss,
  };
}

/** Empty for values whose origin would mean nothing. */
function searchableText(value: JsonValue): string {
  if (isJsonNumber(value)) return numberText(value);
  return typeof value === 'string' && !isSecretReference(value) ? value : '';
}
