// A plain model of who has won what, written from the manual and using none of the product's code.

export const PLAYERS = ['Ann', 'Bob', 'Cyd'];
export const MODES = ['solo', 'daily', 'challenge', 'live'] as const;

export interface Entry {
  readonly who: string;
  readonly score: number;
  readonly hasForfeited?: boolean;
}

/** One puzzle and all who played it. The first entry of a challenge is its sender's. */
export interface Contest {
  readonly mode: (typeof MODES)[number];
  readonly entries: Entry[];
  readonly day?: string;
}

const ALL_POINTS = 6;

export const pointsOf = (words: readonly string[]) => words.reduce((sum, word) => sum + word.length - 3, 0);

const meritOf = ({ score, hasForfeited }: Entry) => (hasForfeited ? -1 : score);

function placeOf(entry: Entry, entries: readonly Entry[]) {
  return 1 + entries.filter((other) => meritOf(other) > meritOf(entry)).length;
}

export function hasWon(entry: Entry, { entries }: Contest) {
  return entries.length === 1
    ? entry.score === ALL_POINTS
    : placeOf(entry, entries) === 1 && meritOf(entry) > 0;
}

/** "1 Ann 6" for each, best first, and equals in the order given. */
export function tableOf(entries: readonly Entry[]) {
  return entries
    .toSorted((one, other) => other.score - one.score)
    .map((entry) => `${placeOf(entry, entries)} ${entry.who} ${entry.score}`);
}

export function recordOf(who: string, contests: readonly Contest[]) {
  return MODES.map((mode) => {
    const own = contests
      .filter((contest) => contest.mode === mode)
      .flatMap((contest) =>
        contest.entries.filter((entry) => entry.who === who).map((entry) => ({ entry, contest })),
      );
    const wins = own.filter(({ entry, contest }) => hasWon(entry, contest)).length;
    return { games: own.length, wins, best: Math.max(...own.map(({ entry }) => entry.score)) };
  });
}

/** Won, lost and drawn: at live tables, and in challenges that one of the two sent. */
export function headToHead(who: string, rival: string, contests: readonly Contest[]) {
  const signs = contests.flatMap(({ mode, entries }) => {
    const [own, theirs] = [who, rival].map((name) => entries.find((entry) => entry.who === name));
    const isDuel = mode === 'live' || (mode === 'challenge' && [who, rival].includes(entries[0].who));
    return own && theirs && isDuel ? Math.sign(meritOf(own) - meritOf(theirs)) : [];
  });
  return [1, -1, 0].map((sign) => signs.filter((one) => one === sign).length);
}
