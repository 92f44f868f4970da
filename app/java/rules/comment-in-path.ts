import type { Rule } from './rule.ts';

const OPEN_COMMENT = /\/\*(?![^]*\*\/)/;

export const commentInPath: Rule = {
  id: 'comment-in-path',
  severity: 'warning',
  summary: 'A string between `@Confiqure.Tool` and `class` should not hold `/*`.',
  *check({ tools }) {
    for (const {
      declaration: { annotations, file },
    } of tools) {
      const following = annotations.slice(
        annotations.findIndex(({ name }) => name === 'Confiqure.Tool') + 1,
      );
      for (const { value } of following.flatMap((annotation) => annotation.arguments)) {
        if (!OPEN_COMMENT.test(value.text)) continue;
        if (!file.text.includes('*/', file.text.indexOf(value.text) + value.text.length)) continue;
        yield {
          at: value.location,
          message:
            "The vendor's push takes this /* for the start of a comment, loses the class, and stops. Make @Confiqure.Tool the last annotation.",
        };
      }
    }
  },
};
