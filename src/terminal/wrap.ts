type LengthOf = (part: string) => number;

const plainLength: LengthOf = (part) => part.length;

function wrapParagraph(paragraph: string, width: number, lengthOf: LengthOf): string[] {
  if (lengthOf(paragraph) <= width) return [paragraph];
  const indent = /^ */.exec(paragraph)?.[0] ?? '';
  const lines: string[] = [];
  let line = '';
  for (const word of paragraph.trim().split(' ')) {
    if (line !== '' && lengthOf(line) + 1 + lengthOf(word) > width) {
      lines.push(line);
      line = '';
    }
    line = line === '' ? indent + word : `${line} ${word}`;
  }
  lines.push(line);
  return lines;
}

/**
 * Breaks text into lines at spaces, keeping each paragraph's indent. blessed cannot do this for us: it
 * obeys codes inside the text, and cuts a word of more than ten letters in two.
 */
export function wrap(text: string, width: number, lengthOf = plainLength): string[] {
  if (!text.includes('\n')) return wrapParagraph(text, width, lengthOf);
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) lines.push(...wrapParagraph(paragraph, width, lengthOf));
  return lines;
}

/** Like `wrap`, but a word that is longer than a line is broken too, so that everything fits. */
export function fold(text: string, width: number): string[] {
  if (text.length <= width && !text.includes('\n')) return [text];
  const lines = wrap(text, width);
  if (lines.every(({ length }) => length <= width)) return lines;
  const pieces = new RegExp(`.{1,${Math.max(1, width)}}`, 'gs');
  return lines.flatMap((line) => (line.length > width ? (line.match(pieces) ?? []) : line));
}

/** Cuts text that may be of any length, such as a caller's name, and marks the cut as DOS does. CP437 has no ellipsis. */
export function shortened(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, Math.max(0, width - 1))}~` : text;
}

/** Folds paragraphs into so many rows at most. The last is shortened if more would follow. */
export function foldInto(paragraphs: readonly string[], width: number, rows: number): string[] {
  const lines = paragraphs.flatMap((paragraph) => fold(paragraph, width));
  if (lines.length > rows) lines.push(shortened(lines.splice(rows - 1).join(' '), width));
  return lines;
}
