import { memoised } from '../../contract/memo.ts';
import type { Comment, Declaration } from './model.ts';

const BLOCK_TAG =
  /^\s*@(?:author|date|deprecated|exception|param|return|see|serial\w*|since|throws|version)\b/m;
const INLINE_TAG = /\{@(?:code|link|linkplain|literal|value)\s+([^{}]*)\}/g;

/** The comments that describe a declaration: its Javadoc, else those that touch it. */
export function docCommentsOf({ comments, extent }: Declaration): Comment[] {
  const own = comments.filter(({ place }) => place !== 'previous');
  const javadoc = own.findLast(({ text, place }) => place !== 'after' && text.startsWith('/**'));
  if (javadoc) return [javadoc];
  const touching = own.filter(({ place }) => place !== 'before');
  let line = extent.line;
  for (const comment of own.filter(({ place }) => place === 'before').reverse()) {
    if (comment.location.endLine < line - 1) break;
    touching.unshift(comment);
    line = comment.location.line;
  }
  return touching;
}

/** The prose of a declaration's comment, without delimiters or block tags. */
export const descriptionOf: (declaration: Declaration) => string = memoised((declaration) => {
  const [prose = ''] = commentText(declaration).split(BLOCK_TAG, 1);
  return prose.trim();
});

/** What a `@param` tag says, which is how a record documents its components. */
export function parameterDescriptionOf(declaration: Declaration, name: string): string {
  for (const tag of commentText(declaration).split(/^\s*(?=@)/m)) {
    const [keyword, parameter, ...words] = tag.trim().split(/\s+/);
    if (keyword === '@param' && parameter === name) return words.join(' ');
  }
  return '';
}

function commentText(declaration: Declaration): string {
  return docCommentsOf(declaration).map(withoutDelimiters).join('\n').replace(INLINE_TAG, '$1');
}

function withoutDelimiters({ text }: Comment): string {
  if (text.startsWith('//')) return text.replace(/^\/+/, '').trim();
  return text
    .slice(2, -2)
    .replace(/(?<!\*)\*+$/, '')
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^\s*(?:\*+ ?)?/, '').trimEnd())
    .join('\n')
    .trim();
}
