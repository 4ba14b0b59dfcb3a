import { changesBetween } from '../edit/changes.ts';
import type { Entry } from '../entry.ts';
import type { Preview, Tally } from '../library.ts';

const EXAMPLES = 8;

/** What each game cannot start without. */
const NEEDS: readonly (readonly [warning: string, isMet: (entry: Entry) => boolean])[] = [
  [
    'Wordo cannot start: it needs a common five-letter word',
    ({ word, tier }) => word.length === 5 && tier !== 'rare',
  ],
  ['Lettrix cannot start: it needs words of three letters or more', ({ word }) => word.length >= 3],
  ['Text Twist cannot start: it needs a seven-letter word', ({ word }) => word.length === 7],
];

export function tally(words: readonly string[]): Tally {
  return { count: words.length, examples: words.slice(0, EXAMPLES) };
}

function isRequired(entry: Entry | undefined): boolean {
  return entry !== undefined && entry.tier !== 'rare';
}

/** What it would do to the dictionary `old` to become `next`. */
export function previewOf(old: readonly Entry[], next: readonly Entry[]): Preview {
  const changes = changesBetween(old, next);
  const where = (test: (before: Entry | undefined, after: Entry | undefined) => unknown): Tally =>
    tally(changes.filter(({ before, after }) => test(before, after)).map(({ word }) => word));
  return {
    words: next.length,
    added: where((before) => !before),
    changed: where((before, after) => before && after),
    removed: where((_, after) => !after),
    required: where((before, after) => !isRequired(before) && isRequired(after)),
    lostTypes: where((before, after) => before && before.type !== 'none' && after?.type === 'none'),
    lostDefinitions: where((before, after) => before?.definitions.length && after?.definitions.length === 0),
    stoppedGames: NEEDS.filter(([, isMet]) => !next.some(isMet)).map(([warning]) => warning),
  };
}
