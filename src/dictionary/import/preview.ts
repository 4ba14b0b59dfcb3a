import { changesBetween } from '../edit/changes.ts';
import type { Entry } from '../entry.ts';
import type { Preview, WordTally, WordKind, WordNeed } from '../library.ts';

const EXAMPLES = 8;

export function tally(words: readonly string[]): WordTally {
  return { count: words.length, examples: words.slice(0, EXAMPLES) };
}

function isRequired(entry: Entry | undefined): boolean {
  return entry !== undefined && entry.tier !== 'rare';
}

function kindsIn(entries: readonly Entry[]): WordKind[] {
  const kinds = new Map<string, WordKind>();
  for (const { word, tier } of entries) kinds.set(`${word.length} ${tier}`, { length: word.length, tier });
  return [...kinds.values()];
}

/** How `next` differs from `old`. */
export function previewOf(old: readonly Entry[], next: readonly Entry[]): Preview {
  const changes = changesBetween(old, next);
  const where = (test: (before: Entry | undefined, after: Entry | undefined) => unknown): WordTally =>
    tally(changes.filter(({ before, after }) => test(before, after)).map(({ word }) => word));
  return {
    words: next.length,
    added: where((before) => !before),
    changed: where((before, after) => before && after),
    removed: where((_, after) => !after),
    required: where((before, after) => !isRequired(before) && isRequired(after)),
    lostTypes: where((before, after) => before && before.type !== 'none' && after?.type === 'none'),
    lostDefinitions: where((before, after) => before?.definitions.length && after?.definitions.length === 0),
    kinds: kindsIn(next),
  };
}

/** A warning for each game that could not start with the previewed dictionary. */
export function stoppedGames(
  { kinds }: Preview,
  games: readonly { readonly name: string; readonly needs?: WordNeed }[],
): string[] {
  return games.flatMap(({ name, needs }) =>
    needs && !kinds.some((kind) => needs.isMetBy(kind)) ? `${name} cannot start: it needs ${needs.what}` : [],
  );
}
