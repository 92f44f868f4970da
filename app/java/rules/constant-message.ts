import type { Rule } from './rule.ts';
import { inliningFix, isLiteral, memberValuesOf, titleOf } from './support/literals.ts';

const VALIDATORS = [
  'Email',
  'NAPhoneNumber',
  'UKPhoneNumber',
  'WorldPhoneNumber',
  'USZipCode',
  'ValidatedBy',
  'VerifiedBy',
  'Verify',
];
const MESSAGES = {
  'Confiqure.Confirm': ['text'],
  ...Object.fromEntries(VALIDATORS.map((name) => [`Confiqure.${name}`, ['message']])),
};

export const constantMessage: Rule = {
  id: 'constant-message',
  severity: 'warning',
  summary: "A card's text and a validator's message should be string literals.",
  *check(project) {
    for (const each of memberValuesOf(project, MESSAGES)) {
      if (isLiteral(each.value)) continue;
      yield {
        at: each.value.location,
        message: `${titleOf(each)} is not a literal. The push lets it through, but the platform reads the source and may not find the text.`,
        fix: inliningFix(each, project),
      };
    }
  },
};
