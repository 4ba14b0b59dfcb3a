import { Problem } from '../system/problem.ts';
import { BOARD_TILES } from '../dictionary/search/board.ts';
import { createLexicon } from '../dictionary/search/create-lexicon.ts';
import type { Lengths, Lexicon } from '../dictionary/search/lexicon.ts';
import { lexiconIn } from './indexing.ts';
import { print } from './print.ts';

interface SolveOptions extends Lengths {
  readonly dict?: string;
}

export async function solve(
  dataFolder: string,
  letters: string,
  { dict, min, max }: SolveOptions,
): Promise<void> {
  const board = boardOf(letters);
  if (min > max) throw new Problem(`--min (${min}) is more than --max (${max})`);
  const lexicon = await (dict === undefined ? lexiconIn(dataFolder) : lexiconOf(dict));
  const { common, rare } = lexicon.wordsOnBoard(board, { min, max });
  await print([...common, ...rare].sort());
}

/** Rows may be set apart, and the Q tile written as it is shown: "REGO SAQuA ...". */
function boardOf(text: string): string {
  const letters = text.toLowerCase().replace(/[\s,/]/g, '');
  if (/[^a-z]/.test(letters)) throw new Problem('a board has only the letters A to Z');
  const board = [letters, letters.replaceAll('qu', 'q')].find((tiles) => tiles.length === BOARD_TILES);
  if (board === undefined) throw new Problem(`a board has ${BOARD_TILES} letters, not ${letters.length}`);
  return board;
}

async function lexiconOf(file: string): Promise<Lexicon> {
  const [{ readBounded, readWithWords }, { readDictionary }] = await Promise.all([
    import('../dictionary/import/read-file.ts'),
    import('../dictionary/import/read.ts'),
  ]);
  return createLexicon(readWithWords(file, readBounded(file, file), readDictionary).entries);
}
