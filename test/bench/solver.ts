import { deepStrictEqual } from 'node:assert';
import { readFile } from 'node:fs/promises';
import { rollBoard } from '../../doors/lettrix/board.ts';
import { installed } from '../../src/system/install.ts';
import { NEIGHBOURS } from '../../src/dictionary/search/board.ts';
import { createLexicon } from '../../src/dictionary/search/create-lexicon.ts';
import type { Entry } from '../../src/dictionary/entry.ts';
import { byWord } from '../../src/dictionary/fields.ts';
import { parseDictionary } from '../../src/dictionary/format.ts';
import type { WordSet } from '../../src/dictionary/search/lexicon.ts';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const BOARDS = 5000;
const ROUNDS = 9;
const LENGTHS = { min: 3, max: 10 };
const TARGET = 2.5;
const Q = 16;
const U = 20;

type Solver = (board: string) => WordSet;

/**
 * The textbook solver, given every ordinary advantage: one flat typed array, a bit mask of used tiles,
 * ready-made strings, and results that are sorted as numbers.
 */
function arrayTrieSolver(entries: readonly Entry[]): Solver {
  const sorted = [...entries].sort(byWord);
  const mostNodes = sorted.reduce((sum, { word }) => sum + word.length, 1);
  const children = new Int32Array(mostNodes * 26);
  const wordAt = new Int32Array(mostNodes).fill(-1);
  let nodes = 1;
  sorted.forEach(({ word }, number) => {
    let node = 0;
    for (const letter of word) node = children[node * 26 + letter.charCodeAt(0) - 97] ||= nodes++;
    wordAt[node] = number;
  });
  const words = sorted.map(({ word }) => word);
  const isRare = Uint8Array.from(sorted, ({ tier }) => Number(tier === 'rare'));
  const lastSeen = new Int32Array(sorted.length);
  const found = new Int32Array(sorted.length);
  const letters = new Int32Array(16);
  let search = 0;
  let count = 0;

  function visit(node: number, tile: number, used: number): void {
    const number = wordAt[node];
    if (number >= 0 && lastSeen[number] !== search) {
      lastSeen[number] = search;
      found[count++] = number;
    }
    const around = NEIGHBOURS[tile];
    for (let at = 0; at < around.length; at++) {
      if ((used & (1 << around[at])) === 0) step(node, around[at], used);
    }
  }

  function step(node: number, tile: number, used: number): void {
    const next = children[node * 26 + letters[tile]];
    if (next === 0) return;
    visit(next, tile, used | (1 << tile));
    if (letters[tile] === Q && children[next * 26 + U])
      visit(children[next * 26 + U], tile, used | (1 << tile));
  }

  return (board) => {
    search++;
    count = 0;
    for (let tile = 0; tile < 16; tile++) letters[tile] = board.charCodeAt(tile) - 97;
    for (let tile = 0; tile < 16; tile++) step(0, tile, 0);
    const set = { common: [] as string[], rare: [] as string[] };
    for (const number of found.subarray(0, count).sort()) {
      const word = words[number];
      if (word.length >= LENGTHS.min && word.length <= LENGTHS.max)
        (isRare[number] ? set.rare : set.common).push(word);
    }
    return set;
  };
}

function boardsPerSecond(solver: Solver, boards: readonly string[]): number {
  const start = performance.now();
  for (const board of boards) solver(board);
  return boards.length / ((performance.now() - start) / 1000);
}

export async function benchSolver(): Promise<void> {
  const entries = parseDictionary(await readFile(installed('data', 'dict.txt'), 'utf8'));
  const lexicon = createLexicon(entries);
  const ours: Solver = (board) => lexicon.wordsOnBoard(board, LENGTHS);
  const baseline = arrayTrieSolver(entries);
  const random = xoroshiro128plus(1);
  const boards = Array.from({ length: BOARDS }, () => rollBoard((bound) => uniformInt(random, 0, bound - 1)));
  for (const board of boards) deepStrictEqual(ours(board), baseline(board));

  // Taking turns, and the median of the rounds, keep a busy moment from favouring either.
  const rounds = Array.from({ length: ROUNDS }, () => [
    boardsPerSecond(ours, boards),
    boardsPerSecond(baseline, boards),
  ]);
  const [fast, slow] = rounds.sort(([a, b], [c, d]) => a / b - c / d)[ROUNDS >> 1];
  console.log(
    `Solver: ${BOARDS} dice boards, ${entries.length} words, sorted word lists, median of ${ROUNDS} rounds`,
  );
  console.log(`  compact trie       ${fast.toFixed(0).padStart(6)} boards/s`);
  console.log(`  26-way array trie  ${slow.toFixed(0).padStart(6)} boards/s`);
  console.log(`  ratio              ${(fast / slow).toFixed(2).padStart(6)} (target ${TARGET} or more)`);
}
