/**
 * Breaks text into lines at spaces, keeping each paragraph's indent. blessed cannot do this for us: it
 * obeys codes inside the text, and cuts a word of more than ten letters in two.
 */
export function wrap(
  text: string,
  width: number,
  lengthOf = (part: string): number => part.length,
): string[] {
  return text.split('\n').flatMap((paragraph) => {
    if (lengthOf(paragraph) <= width) return [paragraph];
    const indent = /^ */.exec(paragraph)?.[0] ?? '';
    const lines: string[] = [];
    let line = '';
    for (const word of paragraph.trim().split(' ')) {
      if (line !== '' && lengthOf(`${line} ${word}`) > width) {
        lines.push(line);
        line = '';
      }
      line = line === '' ? indent + word : `${line} ${word}`;
    }
    return [...lines, line];
  });
}
