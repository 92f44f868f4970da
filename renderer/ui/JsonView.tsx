import { Fragment, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { parseRounded } from '../../app/json/parse.ts';
import { Button } from './Button.tsx';
import { classNames } from './class-names.ts';
import { countOf } from './format.ts';
import styles from './JsonView.module.css';
import { excerptOf, jsonLines, plainLines } from './text-lines.ts';
import type { Line, TextRange, Token } from './text-lines.ts';

/** How much of one long string shows for each line that the view may take. */
const CHARACTERS_PER_LINE = 80;
const DENSE_WIDTH = 200;
/** An id or a date of up to this length does not wrap at its hyphens. */
const SHORT_TOKEN = 24;
const MAX_INDENT = 24;
const GROWTH = 5;

interface TextViewProps {
  text: string;
  /** Offsets in `text`. The view moves to show them, in a `<mark>`. */
  highlight?: TextRange;
  /** More than this comes on request. */
  maxLines?: number;
  className?: string;
}

interface JsonViewProps extends TextViewProps {
  /** On a surface of its own. */
  boxed?: boolean;
  /** Lets a small object wrap as one line, in place of a line for each property. */
  dense?: boolean;
}

function denseJsonLines(text: string): Iterable<Line> {
  return jsonLines(text, DENSE_WIDTH);
}

/** Pretty-prints JSON text without changing a token. Other text is shown as it is. */
export function JsonView({ text, boxed, dense, className, ...rest }: JsonViewProps): ReactNode {
  const layOutJson = dense ? denseJsonLines : jsonLines;
  const isJson = useMemo(() => parseRounded(text) !== undefined, [text]);
  return (
    <Lines
      text={text}
      layOut={isJson ? layOutJson : plainLines}
      className={classNames(styles.code, boxed && styles.boxed, className)}
      {...rest}
    />
  );
}

/** Prose of any length. */
export function TextView(props: TextViewProps): ReactNode {
  return <Lines layOut={plainLines} {...props} />;
}

function Lines({
  text,
  layOut,
  highlight,
  maxLines = 200,
  className,
}: TextViewProps & { layOut: (text: string) => Iterable<Line> }): ReactNode {
  const [zoom, setZoom] = useState(1);
  const size = maxLines * zoom;
  const focus = highlight?.start;
  const { lines, hasEarlier, hasLater } = useMemo(
    () => excerptOf(layOut(text), size, focus),
    [layOut, text, size, focus],
  );
  const showMore = (label: string): ReactNode => (
    <Button variant="link" className={styles.more} onClick={() => setZoom(zoom * GROWTH)}>
      {label}
    </Button>
  );

  function renderToken(token: Token, position: number): ReactNode {
    const staysWhole = position > 0 && token.end - token.start <= SHORT_TOKEN;
    const { start, end } = clip(token, size * CHARACTERS_PER_LINE, focus);
    return (
      <Fragment key={token.start}>
        {token.spaceBefore && <span className={styles[token.spaceBefore]}> </span>}
        <span className={classNames(styles[token.kind], staysWhole && styles.fixed)}>
          {start > token.start && showMore(`${countOf(start - token.start, 'character')} …`)}
          {marked(text, { start, end }, highlight)}
          {end < token.end && showMore(`… ${countOf(token.end - end, 'more character')}`)}
        </span>
      </Fragment>
    );
  }

  return (
    <div className={classNames(styles.view, className)}>
      {hasEarlier && showMore('Show earlier lines')}
      {lines.map(({ start, depth, tokens }) => (
        <div
          key={start}
          className={styles.line}
          style={{ marginLeft: `${Math.min(depth, MAX_INDENT) * 2}ch` }}
        >
          {tokens.map(renderToken)}
        </div>
      ))}
      {hasLater && showMore('Show more lines')}
    </div>
  );
}

/** At most `length` characters of a token, which take in `focus` if the token does. */
function clip(token: TextRange, length: number, focus: number = 0): TextRange {
  const isFarIn = focus < token.end && focus > token.start + length / 2;
  const isLong = token.end - token.start > length;
  const start = isLong && isFarIn ? focus - length / 2 : token.start;
  return { start, end: Math.min(token.end, start + length) };
}

function marked(text: string, { start, end }: TextRange, highlight?: TextRange): ReactNode {
  const from = Math.max(start, highlight?.start ?? end);
  const to = Math.min(end, highlight?.end ?? start);
  if (from >= to) return text.slice(start, end);
  return (
    <>
      {text.slice(start, from)}
      <mark>{text.slice(from, to)}</mark>
      {text.slice(to, end)}
    </>
  );
}
