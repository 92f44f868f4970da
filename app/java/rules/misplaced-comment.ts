import type { Declaration, JavaFile } from '../syntax/model.ts';
import type { Finding, Rule } from './rule.ts';
import { prefixEdit } from './support/fixes.ts';

export const misplacedComment: Rule = {
  id: 'misplaced-comment',
  severity: 'warning',
  summary:
    'The comment of a tool class or operation should come before its annotations, and be the only one there.',
  *check({ tools }) {
    for (const tool of tools) {
      for (const declaration of [tool.declaration, ...tool.operations.map(({ method }) => method)])
        yield* checkComments(declaration, tool.declaration.file);
    }
  },
};

function* checkComments(declaration: Declaration, file: JavaFile): Iterable<Finding> {
  for (const { place, text, location } of declaration.comments) {
    if (place === 'previous') {
      yield {
        at: location,
        message: `The vendor's push makes this comment part of the description of ${declaration.name}. Move it above what it describes.`,
      };
    } else if (place === 'inside' && text.startsWith('/**')) {
      yield {
        at: location,
        message: `The vendor's push loses a Javadoc that follows an annotation, so the model never reads this one.`,
        fix: {
          title: 'Move it above the annotations',
          edits: [prefixEdit(declaration, text, file), { ...location, text: '' }],
        },
      };
    }
  }
}
