import { clockText, type Draft, foundBy, type Scene, spokenTime } from '../../src/engine/match/screen.ts';
import { PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { ordinal, type Standing, standings, standingsOf } from '../../src/engine/ui/standings.ts';
import { type Tile, type TileLook, tiles } from '../../src/engine/ui/tiles.ts';
import { buttons, field, figure, gap, keyed, meter, text } from '../../src/engine/ui/widgets.ts';
import { type Word, wordColumns, type WordColumnsSpec } from '../../src/engine/ui/word-columns.ts';
import type { KeyHint, Layout, View, Widget } from '../../src/engine/view.ts';
import { COLOUR, on } from '../../src/terminal/style.ts';
import { INFO } from './info.ts';
import { PLAY, RACE, REVEALED, type Slot } from './layouts.ts';
import {
  BONUS_WORDS_PER_HINT,
  bonusWords,
  contestOf,
  isSolved,
  type Level,
  levelNumber,
  RACK_SIZE,
  scoreOf,
  slotsByLength,
  tilesUsed,
} from './level.ts';
import type { Seen } from './rules.ts';

/** Its notepad is the order of the letters, once they have been twisted. */
export interface TwistDraft extends Draft {
  readonly letters: string;
  /** The tile that each typed letter came from, as far as it matters. */
  readonly tapped: readonly number[];
  /** The slot whose page is shown. */
  readonly focus: number;
}

/** Longer than any answer, so that a word that is too long is refused and never cut to fit. */
export const LONGEST_TYPED = 10;

const { theme } = INFO;
/** A tile keeps it when used: repainting the half blocks would take a typed letter over 100 bytes. */
const BEVEL = [COLOUR.white, COLOUR.darkGrey] as const;
const TILES = {
  free: { face: COLOUR.grey, letter: COLOUR.black, bevel: BEVEL },
  used: { face: theme.dim, letter: COLOUR.yellow, bevel: BEVEL, marks: ['[', ']'] },
  solved: { face: COLOUR.green, letter: COLOUR.white, bevel: [COLOUR.brightGreen, COLOUR.green] },
  missed: { face: COLOUR.red, letter: COLOUR.white, bevel: [COLOUR.brightRed, COLOUR.red] },
} as const satisfies Record<string, TileLook>;

const BUTTON_TILES: readonly [Tile, ...Tile[]] = [
  { letters: 'Erase', presses: 'backspace', look: { face: COLOUR.blue, letter: COLOUR.white } },
  { letters: 'Twist', presses: ' ', look: { face: theme.dim, letter: COLOUR.white } },
  { letters: 'Enter', presses: 'enter', look: { face: COLOUR.green, letter: COLOUR.black } },
];
const BUTTONS = tiles({
  key: 0,
  count: 3,
  perRow: 3,
  widest: 11,
  tile: (index) => BUTTON_TILES[index] ?? BUTTON_TILES[0],
  lines: () => [],
});
const ERASE = buttons([['Del', 'Erase']]);

const NARROW_KEYS: readonly KeyHint[] = [
  ['Tab', 'Clear'],
  ['Up', 'Recall'],
  PAGE_KEYS,
  ['!', 'Suggest'],
  ['?', 'Help'],
  ['Esc', 'Leave'],
];
const KEYS: readonly KeyHint[] = [['Enter', 'Try'], ['Space', 'Twist'], ...NARROW_KEYS];

const LEGEND = 'Found words are in CAPITALS, missed ones in lower case.';
const BONUS_ROWS = 5;

/** How to leave a level that is solved. */
export function onward({ mode }: Scene<Seen>): string {
  if (mode === 'live') return 'Play on until the time is up.';
  return `Enter alone ${mode === 'solo' ? 'moves on' : 'finishes'}.`;
}

/** The score as its table will count it. */
export function shownScore({ seen, isContest }: Scene<Seen>): number {
  return isContest ? contestOf(seen.game.level).score : scoreOf(seen.game);
}

export function standingsIn({ players, seen, seat }: Scene<Seen>): Standing[] {
  return standingsOf(players, seen.scores, seat);
}

/** Capitals once found. Otherwise as the rules hide it, or in lower case when the level is over. */
function slotText({ found, isOver }: Level, word: string): string {
  return word.startsWith('*') || (isOver && !found.includes(word)) ? word : word.toUpperCase();
}

function slotWord({ seen, finders }: Scene<Seen>, word: string): Word {
  const { level } = seen.game;
  const text = slotText(level, word) + (finders ? ` ${finders.counts.get(word) ?? 0}` : '');
  if (word === level.found.at(-1)) return { text, style: on(COLOUR.black, COLOUR.green) };
  if (word.startsWith('*')) return { text, style: COLOUR.brightCyan };
  if (level.found.includes(word)) return { text, style: COLOUR.yellow };
  return { text, style: level.isOver ? COLOUR.brightCyan : COLOUR.white };
}

function lengthLine({ seen, finders }: Scene<Seen>, length: number, words: readonly string[]): string {
  const { level } = seen.game;
  const hidden = words.filter((word) => word.endsWith('*'));
  const hints = hidden.flatMap((word) => (word.startsWith('*') ? [] : [word.charAt(0).toUpperCase()]));
  const shown = words
    .filter((word) => !hidden.includes(word))
    .map((word) => slotText(level, word) + (finders ? ` (${foundBy(finders, word)})` : ''));
  const parts = [
    shown.join(' '),
    level.isOver ? '' : `${hidden.length || 'none'} left`,
    ...hints.map((letter) => `one starts with ${letter}`),
  ];
  return `${length} letters: ${parts.filter((part) => part !== '').join('; ')}`;
}

function wordsSpec(scene: Scene<Seen>, focus: number): WordColumnsSpec {
  const { level } = scene.seen.game;
  const players = scene.finders?.players;
  const lengths = slotsByLength(level.rack);
  const legends = players
    ? [`Missed words in lower case. 2 means found by 2 of ${players}.`, `2: found by 2 of ${players}`]
    : [LEGEND, 'lower case: missed'];
  return {
    groups: lengths.map(({ length, words }) => {
      const filled = `${words.filter((word) => level.found.includes(word)).length}/${words.length}`;
      return {
        headings: [
          `${length} letters ${filled}`,
          `${length} letters`,
          `${length}: ${filled}`,
          String(length),
        ],
        words: words.map((word) => slotWord(scene, word)),
      };
    }),
    focus,
    panel: COLOUR.blue,
    legends: level.isOver ? legends : [],
    lines: () => [
      ...(level.isOver ? [LEGEND] : []),
      ...lengths.map(({ length, words }) => lengthLine(scene, length, words)),
    ],
  };
}

/** A narrow screen has no panel for the bonus words, so they follow the slots. */
function slotsAndBonus(scene: Scene<Seen>, focus: number): Widget {
  const spec = wordsSpec(scene, focus);
  const words = bonusWords(scene.seen.game.level).map((word) => ({
    text: word.toUpperCase(),
    style: COLOUR.brightGreen,
  }));
  return wordColumns({
    ...spec,
    groups: [...spec.groups, { headings: ['Bonus', '+'], words }],
    lines: () => [],
  });
}

function layoutFor({ mode, seen }: Scene<Seen>): Layout<Slot> {
  if (mode === 'live' && !seen.isOver) return RACE;
  return seen.game.level.isOver ? REVEALED : PLAY;
}

/** The first figure of the game: what kind of game it is, and how far on. */
function stageOf(scene: Scene<Seen>): [name: string, value: string] {
  const { mode, seen, secondsLeft = 0 } = scene;
  if (mode === 'solo') return ['Level', String(levelNumber(seen.game))];
  if (mode !== 'live') return ['Level', mode === 'daily' ? 'Daily' : '1/1'];
  const own = standingsIn(scene).find(({ isOwn }) => isOwn);
  return seen.isOver && own ? ['Place', ordinal(own.place)] : ['Time', clockText(secondsLeft)];
}

/** How many more bonus words earn a hint, if one can still be earned. */
function wordsToHint(level: Level, bonus: number): number | undefined {
  const wanted = BONUS_WORDS_PER_HINT - (bonus % BONUS_WORDS_PER_HINT);
  const isPossible =
    bonus + wanted <= level.rack.rare.length && level.rack.common.some((word) => word.startsWith('*'));
  return isPossible ? wanted : undefined;
}

/** A side panel has no room for two figures of three digits. */
function foundFigure(found: number, total: number): Widget {
  return figure('Found', found < 100 ? `${found}/${total}` : String(found));
}

/** Beside three digits there is room only for a shorter name. */
function tieBreakOf(level: Level): [name: string, value: string] {
  const { tieBreak } = contestOf(level);
  return [tieBreak < 100 ? 'Tie-break' : 'Points', String(tieBreak)];
}

function gamePanel(scene: Scene<Seen>): Widget[] {
  const { level } = scene.seen.game;
  const [filled, slots] = [level.found.length - bonusWords(level).length, level.rack.common.length];
  const score = figure('Score', String(shownScore(scene)), COLOUR.yellow);
  return [figure(...stageOf(scene)), gap(), score, gap(), foundFigure(filled, slots), meter(filled, slots)];
}

function bonusPanel({ seen, isContest }: Scene<Seen>): Widget[] {
  const { level } = seen.game;
  const bonus = bonusWords(level).map((word) => word.toUpperCase());
  const count = foundFigure(bonus.length, level.rack.rare.length);
  const blurb = `Rarer words\nhave no slot\n${isContest ? 'and only\nbreak ties' : 'but score\nall the same'}`;
  if (bonus.length === 0) return [count, gap(), text(blurb, { style: COLOUR.cyan, align: 'centre' })];
  const toHint = wordsToHint(level, bonus.length);
  const figures = [
    ...(isContest ? [figure(...tieBreakOf(level))] : []),
    ...(toHint ? [figure('Hint in', String(toHint))] : []),
  ];
  const latest = bonus.slice(figures.length - BONUS_ROWS);
  return [count, ...figures, text(latest, { style: COLOUR.brightGreen, align: 'centre' })];
}

/** The two side panels in two lines, for a narrow screen. A race has room for only the first. */
function summary(scene: Scene<Seen>): Widget {
  const { level } = scene.seen.game;
  const bonus = bonusWords(level).length;
  const toHint = wordsToHint(level, bonus);
  const [stage, value] = stageOf(scene);
  const lines = [
    `${stage} *${value}*  Score *${shownScore(scene)}*  Found *${level.found.length - bonus}/${level.rack.common.length}*`,
    `Bonus *${bonus}/${level.rack.rare.length}*` +
      (scene.isContest ? `  ${tieBreakOf(level).join(' *')}*` : '') +
      (toHint ? `  Hint in *${toHint}*` : ''),
  ];
  return text(layoutFor(scene) === RACE ? lines.slice(0, 1) : lines, { marked: COLOUR.yellow, plain: [] });
}

function bonusLines({ seen, isContest }: Scene<Seen>): string[] {
  const { level } = seen.game;
  const words = bonusWords(level).join(' ').toUpperCase();
  return words === ''
    ? []
    : [`Bonus${isContest ? `, tie-break ${contestOf(level).tieBreak}` : ''}: ${words}`];
}

function rack(level: Level, { letters, typed, tapped }: TwistDraft): Widget {
  const used = tilesUsed(letters, typed, tapped);
  const ending = level.isOver ? TILES[isSolved(level) ? 'solved' : 'missed'] : undefined;
  const capitals = letters.toUpperCase();
  return tiles({
    key: `${letters} ${ending?.face ?? ''} ${used.join()}`,
    count: RACK_SIZE,
    perRow: RACK_SIZE,
    widest: 5,
    tile: (place) => ({
      letters: capitals.charAt(place),
      look: ending ?? TILES[used.includes(place) ? 'used' : 'free'],
    }),
    lines: () => [`Letters: ${[...capitals].join(' ')}`],
  });
}

export function levelView(scene: Scene<Seen>, draft: TwistDraft): View<Slot> {
  const { seen, mode, players } = scene;
  const { level } = seen.game;
  const layout = layoutFor(scene);
  const moveKey = `${level.rack.letters}${level.found.length}${level.isOver ? ` over ${scene.finders?.players ?? ''}` : ''}`;
  const clockKey = scene.secondsLeft === undefined ? moveKey : `${moveKey} ${scene.secondsLeft}`;
  const wordsKey = `${moveKey} ${draft.focus}`;
  const raceKey = (): string => `${seen.scores.join()} ${players.map(({ presence }) => presence).join()}`;
  const typed = draft.typed.toUpperCase();
  const isTyping = !level.isOver && !scene.isReplay;
  return {
    title: mode === 'solo' ? `${INFO.name}, level ${levelNumber(seen.game)}` : scene.title,
    theme,
    keys: KEYS,
    narrowKeys: layout === REVEALED ? [] : NARROW_KEYS,
    note: draft.note,
    layout,
    content: {
      game: keyed(
        clockKey,
        () => gamePanel(scene),
        () => [`Score ${shownScore(scene)}`, ...spokenTime(scene)],
      ),
      summary: keyed(clockKey, () => summary(scene)),
      standings: layout === RACE ? keyed(raceKey(), () => standings(standingsIn(scene))) : undefined,
      words: keyed(wordsKey, () => wordColumns(wordsSpec(scene, draft.focus))),
      allWords: keyed(wordsKey, () => slotsAndBonus(scene, draft.focus)),
      bonus: keyed(
        moveKey,
        () => bonusPanel(scene),
        () => bonusLines(scene),
      ),
      rack: rack(level, draft),
      entry: isTyping
        ? field({ label: 'Your word', prompt: 'Word', text: typed, longest: LONGEST_TYPED })
        : undefined,
      erase: isTyping ? ERASE : undefined,
      solved:
        isTyping && isSolved(level)
          ? text(`Solved! ${onward(scene)}`, { style: COLOUR.brightGreen, align: 'centre', plain: [] })
          : undefined,
      buttons: isTyping ? BUTTONS : undefined,
    },
  };
}
