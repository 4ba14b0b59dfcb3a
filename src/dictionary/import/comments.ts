import type { Entry } from '../entry.ts';
import type { Comments } from '../format.ts';

/** Also in a spreadsheet's quotes. A lone # before a separator is the heading of a column of numbers. */
const COMMENT_LINE = /^\s*"?(#(?![\t;,|]\s*"?[a-z]).*)/i;
const COMMENT_AFTER_WORD = /^ *\p{L}+ +(#.*)/u;
/** The lines that Wordhall itself puts at the top of a dictionary. */
const OWN_LINE = /^# *(wordhall dictionary \d|shipped edition [0-9a-f]{8}|as shipped [0-9a-f]{8})/i;

/**
 * What a dictionary file holds besides entries, placed for rewriting the file with `entries`. A comment stays above
 * the next word that is still there. A line that the reader skipped becomes a comment, so that it is not lost.
 */
export function commentsIn(
  text: string,
  skippedLines: readonly number[],
  entries: readonly Entry[],
): Comments {
  const skipped = new Set(skippedLines);
  const above = new Map<string, string[]>();
  let words: Set<string> | undefined;
  let top: string[] | undefined;
  let pending: string[] = [];

  text.split('\n').forEach((line, index) => {
    const comment = skipped.has(index + 1) ? `# skipped: ${line}` : COMMENT_LINE.exec(line)?.[1];
    if (comment !== undefined) {
      if (!OWN_LINE.test(comment)) pending.push(comment);
    } else if (line !== '') {
      top ??= pending.splice(0);
      pending.push(...(COMMENT_AFTER_WORD.exec(line)?.slice(1) ?? []));
      if (pending.length === 0) return;
      words ??= new Set(entries.map(({ word }) => word));
      const word = /[a-z]+/.exec(line.toLowerCase())?.[0] ?? '';
      if (!words.has(word) || above.has(word)) return;
      above.set(word, pending);
      pending = [];
    }
  });
  return { top: top ?? [], above, bottom: pending };
}
