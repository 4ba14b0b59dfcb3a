import type { GameDoor } from '../../engine/door.ts';
import type { Match } from '../../engine/match/match.ts';
import { counted } from '../../system/text.ts';
import { COLOUR, type Style } from '../../terminal/style.ts';
import { BACK_KEY, PAGE_KEYS } from '../../ui/paging.ts';
import { row } from '../../ui/row.ts';
import type { KeyHint, Layout, Note, View, Widget } from '../../ui/view.ts';
import { spokenAs, text } from '../../ui/widgets.ts';
import { wordColumns } from '../../ui/word-columns.ts';

/** Some words or turns, under a heading. */
export interface HeadedList {
  /** Longest first. Plain mode says the first. */
  readonly headings: readonly string[];
  readonly items: readonly string[];
  readonly style: Style;
}

type Slot = 'own' | 'theirs' | 'moves';

const LAYOUT: Layout<Slot> = {
  wide: [
    { name: 'own', label: 'Your game', top: 1, width: 39, height: 4 },
    { name: 'theirs', label: 'Their game', top: 1, left: 40, height: 4 },
    { name: 'moves', border: true, top: 5, bottom: 2 },
    { name: 'note', bottom: 1, height: 1, padding: 1 },
  ],
  narrow: [
    { name: 'own', label: 'Your game', top: 1, height: 4 },
    { name: 'theirs', label: 'Their game', top: 4, height: 4 },
    { name: 'moves', border: true, top: 7, bottom: 3 },
    { name: 'note', bottom: 1, height: 2, padding: 1 },
  ],
};

/** Listings side by side, in pages. */
export function listings(all: readonly HeadedList[], empty: string): Widget {
  return wordColumns({
    groups: all.map(({ headings, items, style }) => ({
      headings,
      // A column is as wide as its words, which can be too few letters for a heading.
      words: items.map((item) => ({ text: item.padEnd(headings.at(-1)?.length ?? 0), style })),
    })),
    empty,
    lines: () => all.map(({ headings, items }) => `${headings[0] ?? ''}: ${items.join(', ') || 'none'}.`),
  });
}

/** Longest first, in capitals. */
export function wordList(words: readonly string[]): string[] {
  return words
    .map((word) => word.toUpperCase())
    .sort((one, other) => other.length - one.length || (one < other ? -1 : 1));
}

export function turnList({ game, state }: Match, seat: number): string[] {
  const turns = game.rules.turnsOf?.(state, seat) ?? [];
  return turns.map((turn, index) => `${String(index + 1).padStart(2)} ${turn}`);
}

function nameOf(match: Match): string {
  return match.record.seats[0]?.name ?? '';
}

function summary(match: Match): Widget {
  const { score = 0, tieBreak = 0, detail = '' } = match.verdict[0] ?? {};
  const [name, points] = [
    nameOf(match),
    counted(score, 'point') + (tieBreak > 0 ? `, tie-break ${tieBreak}` : ''),
  ];
  return spokenAs(
    [`${name}: ${points}, ${detail}.`],
    [
      row({ text: name, style: COLOUR.white, width: 'fill' }, { text: ` ${points}`, style: COLOUR.yellow }),
      row({ text: detail }),
    ],
  );
}

function movesOf(game: GameDoor, own: Match | undefined, theirs: Match): HeadedList[] {
  const name = nameOf(theirs);
  const [ownWords, theirWords] = [own, theirs].map((match) => match && game.rules.findsOf?.(match.state, 0));
  if (!theirWords) {
    const yours = own ? [{ headings: ['You'], items: turnList(own, 0), style: COLOUR.white }] : [];
    return [...yours, { headings: [name, 'Them'], items: turnList(theirs, 0), style: COLOUR.yellow }];
  }
  if (!ownWords) return [{ headings: [name, 'Them'], items: wordList(theirWords), style: COLOUR.yellow }];
  const listing = (heading: string, short: string, words: readonly string[], style: Style): HeadedList => ({
    headings: [`${heading} (${words.length})`, `${short} (${words.length})`, short],
    items: wordList(words),
    style,
  });
  const onlyOwn = ownWords.filter((word) => !theirWords.includes(word));
  const onlyTheirs = theirWords.filter((word) => !ownWords.includes(word));
  const both = ownWords.filter((word) => theirWords.includes(word));
  return [
    listing('Only you', 'You', onlyOwn, COLOUR.white),
    listing(`Only ${name}`, 'Them', onlyTheirs, COLOUR.yellow),
    listing('Both', 'Both', both, COLOUR.grey),
  ];
}

/** Two finished tries at one puzzle. `own` may be the reason why the caller has none to show. */
export function comparisonView(own: Match | string, theirs: Match, note: Note | undefined): View<Slot> {
  const { game, record } = theirs;
  const played = typeof own === 'string' ? undefined : own;
  const ownKeys: KeyHint[] = played ? [['Y', 'Replay yours']] : [];
  return {
    title: record.day ? `${game.name}, ${record.day}` : `${game.name} challenge`,
    theme: game.theme,
    note,
    keys: [['R', 'Replay theirs'], ...ownKeys, PAGE_KEYS, BACK_KEY],
    layout: LAYOUT,
    content: {
      own: typeof own === 'string' ? text(own) : summary(own),
      theirs: summary(theirs),
      moves: listings(movesOf(game, played, theirs), 'No word was played.'),
    },
  };
}
