import { annotationOf } from '../syntax/queries.ts';
import type { Rule } from './rule.ts';
import { importEdits, prefixEdit } from './support/fixes.ts';
import { operationsOf, wordsOf } from './support/search.ts';

const VERBS = new Set(
  `delete remove destroy drop purge erase wipe clear reset cancel stop pause suspend
  terminate revoke disable deactivate archive discard refund void unpublish unsubscribe`.split(
    /\s+/,
  ),
);

export const destructiveWithoutConfirm: Rule = {
  id: 'destructive-without-confirm',
  severity: 'warning',
  summary: 'An operation that deletes, stops or cancels should say whether it needs a yes.',
  *check(project) {
    for (const { method, operation, tool } of operationsOf(project)) {
      if (
        !soundsDestructive(method.name) ||
        annotationOf(method, 'Confiqure.Confirm') ||
        operation.opensPage
      )
        continue;
      const { file } = tool.declaration;
      yield {
        at: method.location,
        message: `${method.name} sounds destructive, but runs without the user's yes. Add @Confiqure.Confirm, or @Confiqure.Confirm(false) if it needs none.`,
        fix: {
          title: 'Add @Confiqure.Confirm',
          edits: [
            ...importEdits('ai.confiqure.Confiqure', file),
            prefixEdit(method, '@Confiqure.Confirm', file),
          ],
        },
      };
    }
  },
};

/** `deleteListing` and `bulkDelete` do; `refundStatus` and `findCancelled` only read. */
function soundsDestructive(name: string): boolean {
  const words = wordsOf(name).replace(/^(bulk|batch|force|hard|soft) /, '');
  const [verb = ''] = words.split(' ', 1);
  return VERBS.has(verb) && !/ (status|history|preview|policy|quote|options|reasons)$/.test(words);
}
