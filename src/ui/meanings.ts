import { COLOUR } from '../terminal/style.ts';
import { MAX_DEFINITION_LENGTH, MAX_LETTERS } from '../dictionary/entry.ts';
import type { Lexicon } from '../dictionary/search/lexicon.ts';
import { meaningOf } from '../dictionary/search/meaning.ts';
import type { Call } from './call.ts';
import type { Theme } from './theme.ts';
import { rowsOf, showTable } from './table.ts';

/** At least one line: the meaning from the first dictionary that gives one. */
export function meaningIn(lexicons: readonly Lexicon[], word: string): readonly string[] {
  const meanings = lexicons.map((lexicon) => meaningOf(lexicon, word));
  return meanings.find((lines) => lines.length > 0) ?? ['(no definition on file)'];
}

/** Pages through the definitions of some words, in the order given. */
export async function showMeanings(
  call: Call,
  theme: Theme,
  title: string,
  words: readonly string[],
): Promise<void> {
  const lexicon = await call.dictionaries.main();
  const rows = words.flatMap((word) => {
    const type = lexicon.entry(word)?.type ?? 'none';
    const heading = [word.toUpperCase(), type === 'none' ? '' : type];
    return meaningIn([lexicon], word).map((line, index) => [...(index === 0 ? heading : ['', '']), line]);
  });
  const columns = [
    { title: 'Word', width: MAX_LETTERS, style: COLOUR.white },
    { title: 'Type', width: 'interjection'.length, style: COLOUR.cyan },
    { title: 'Meaning', width: MAX_DEFINITION_LENGTH, narrow: 'below' as const },
  ];
  await showTable<string[]>(call, {
    title,
    theme,
    columns,
    source: rowsOf(rows),
    cells: (row) => row,
    empty: 'No words.',
  });
}
