import {
  buttons,
  clockText,
  COLOUR,
  type Draft,
  field,
  figure,
  gap,
  type KeyHint,
  type Layout,
  meter,
  on,
  ordinal,
  PAGE_KEYS,
  raceTable,
  type Scene,
  spokenAs,
  spokenTime,
  text,
  type Tile,
  tiles,
  type View,
  type Widget,
  type Word,
  wordColumns,
  type WordColumnsSpec,
} from '../../src/engine/index.ts';
import { INFO } from './info.ts';
import { PLAY, RACE, REVEALED, type Slot } from './layouts.ts';
import {
  BONUS_WORDS_PER_HINT,
  HUNT,
  isSolved,
  type Level,
  levelNumber,
  RACK_SIZE,
  slotsByLength,
  tallyOf,
  tilesUsed,
} from './level.ts';
import type { Seen } from './rules.ts';

/** Its notepad is the order of the letters, once they have been twisted. */
export interface TwistDraft extends Draft {
  readonly letters: string;
  /** The tile that was tapped for each typed letter, which tells apart tiles with the same letter. */
  readonly tapped: readonly number[];
  /** The slot whose page is shown. */
  readonly focus: number;
}

/** Longer than any answer, so that a word that is too long is refused and never cut to fit. */
export const LONGEST_TYPED = 10;

const { theme } = INFO;
const TILES = {
  free: { face: theme.dim, letter: COLOUR.white },
  used: { face: COLOUR.grey, letter: COLOUR.black, marks: ['[', ']'] },
  solved: { face: COLOUR.green, letter: COLOUR.white },
  missed: { face: COLOUR.red, letter: COLOUR.white },
} as const satisfies Record<string, Tile['look']>;

const BUTTON_TILES: readonly Tile[] = [
  { letters: 'Erase', presses: 'backspace', look: { face: COLOUR.blue, letter: COLOUR.white } },
  { letters: 'Twist', presses: ' ', look: { face: theme.dim, letter: COLOUR.white } },
  { letters: 'Enter', presses: 'enter', look: { face: COLOUR.green, letter: COLOUR.black } },
];
const BUTTONS = tiles(BUTTON_TILES, { perRow: 3, widest: 11 });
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
const SOLVED = { style: COLOUR.brightGreen, align: 'centre', plain: [] } as const;

/** How to leave a level that is solved. */
export function onward({ mode }: Scene<Seen>): string {
  if (mode === 'live') return 'Play on until the time is up.';
  return `Enter alone ${mode === 'solo' ? 'moves on' : 'finishes'}.`;
}

/** The score as its table will count it. */
export function shownScore({ seen, seat, isContest }: Scene<Seen>): number {
  return isContest ? tallyOf(seen.game.level).contest.score : (seen.scores[seat] ?? 0);
}

/** In capitals, or in lower case for a word that was missed. */
function slotText({ found, isOver }: Level, word: string): string {
  return isOver && !found.includes(word) ? word : word.toUpperCase();
}

function slotWord({ seen, finders }: Scene<Seen>, word: string): Word {
  const { found, isOver } = seen.game.level;
  if (word[0] === '*') return { text: word, style: COLOUR.brightCyan };
  const text = slotText(seen.game.level, word) + (finders ? ` ${finders.counts.get(word) ?? 0}` : '');
  if (word === found.at(-1)) return { text, style: on(COLOUR.black, COLOUR.green) };
  if (found.includes(word)) return { text, style: COLOUR.yellow };
  return { text, style: isOver ? COLOUR.brightCyan : COLOUR.white };
}

function lengthLine({ seen, finders }: Scene<Seen>, length: number, words: readonly string[]): string {
  const { level } = seen.game;
  const hidden = words.filter((word) => word.endsWith('*'));
  const hints = hidden.flatMap((word) => (word.startsWith('*') ? [] : [word.charAt(0).toUpperCase()]));
  const shown = words
    .filter((word) => !hidden.includes(word))
    .map((word) => slotText(level, word) + (finders ? ` (${HUNT.foundBy(finders, word)})` : ''));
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
  const lengths = slotsByLength(level);
  const legends = players
    ? [`Missed words in lower case. 2 means found by 2 of ${players}.`, `2: found by 2 of ${players}`]
    : [LEGEND, 'lower case: missed'];
  const groups = lengths.map(({ length, words }) => {
    const found = words.reduce((sum, word) => sum + Number(word[0] !== '*' && level.found.includes(word)), 0);
    const filled = `${found}/${words.length}`;
    const headings = [
      `${length} letters ${filled}`,
      `${length}: ${filled}`,
      `${length}:${filled}`,
      `${length}`,
    ];
    return { headings, words: words.map((word) => slotWord(scene, word)) };
  });
  return {
    groups,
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
  const words = scene.seen.bonus.map((word) => ({ text: word.toUpperCase(), style: COLOUR.brightGreen }));
  const groups = [...spec.groups, { headings: ['Bonus', '+'], words }];
  return wordColumns({ ...spec, groups, lines: () => [] });
}

function layoutFor({ mode, seen, verdict }: Scene<Seen>): Layout<Slot> {
  if (mode === 'live' && !verdict) return RACE;
  return seen.game.level.isOver ? REVEALED : PLAY;
}

type Figure = [name: string, value: string];

/** The first figure of the game: what kind of game it is, and how far on. */
function stageOf(scene: Scene<Seen>): Figure {
  const { mode, seen, secondsLeft = 0 } = scene;
  if (mode === 'solo') return ['Level', String(levelNumber(seen.game))];
  if (mode !== 'live') return ['Level', mode === 'daily' ? 'Daily' : '1/1'];
  const own = scene.verdict?.[scene.seat];
  return own ? ['Place', ordinal(own.place)] : ['Time', clockText(secondsLeft)];
}

/** The tie-break, and how many more bonus words earn a hint, where these apply. */
function bonusFigures({ seen: { game, bonus, rareCount }, isContest }: Scene<Seen>): Figure[] {
  const figures: Figure[] = [];
  if (isContest) {
    const { tieBreak } = tallyOf(game.level).contest;
    // Beside three digits there is room only for a shorter name.
    figures.push([tieBreak < 100 ? 'Tie-break' : 'Points', String(tieBreak)]);
  }
  const wanted = BONUS_WORDS_PER_HINT - (bonus.length % BONUS_WORDS_PER_HINT);
  if (bonus.length + wanted <= rareCount && game.level.rack.common.some((word) => word.startsWith('*')))
    figures.push(['Hint in', String(wanted)]);
  return figures;
}

export function slotCounts({ game: { level }, bonus }: Seen): [filled: number, total: number] {
  return [level.found.length - bonus.length, level.rack.common.length];
}

/** A side panel has no room for two figures of three digits. */
function foundFigure(found: number, total: number): Widget {
  return figure('Found', found < 100 ? `${found}/${total}` : String(found));
}

function gamePanel(scene: Scene<Seen>): Widget[] {
  const counts = slotCounts(scene.seen);
  const score = figure('Score', String(shownScore(scene)), COLOUR.yellow);
  return [figure(...stageOf(scene)), gap(), score, gap(), foundFigure(...counts), meter(...counts)];
}

function bonusPanel(scene: Scene<Seen>): Widget[] {
  const { bonus, rareCount } = scene.seen;
  const count = foundFigure(bonus.length, rareCount);
  const blurb = `Rarer words\nhave no slot\n${scene.isContest ? 'and only\nbreak ties' : 'but score\nall the same'}`;
  if (bonus.length === 0) return [count, gap(), text(blurb, { style: COLOUR.cyan, align: 'centre' })];
  const figures = bonusFigures(scene).map((one) => figure(...one));
  const latest = bonus.slice(figures.length - BONUS_ROWS).map((word) => word.toUpperCase());
  return [count, ...figures, text(latest, { style: COLOUR.brightGreen, align: 'centre' })];
}

/** The two side panels in two lines, for a narrow screen. A race has room for only the first. */
function summary(scene: Scene<Seen>): Widget {
  const { seen } = scene;
  const lines = [
    [stageOf(scene), ['Score', shownScore(scene)], ['Found', slotCounts(seen).join('/')]],
    [['Bonus', `${seen.bonus.length}/${seen.rareCount}`], ...bonusFigures(scene)],
  ].map((figures) => figures.map(([name, value]) => `${name} *${value}*`).join('  '));
  return text(layoutFor(scene) === RACE ? lines.slice(0, 1) : lines, { marked: COLOUR.yellow, plain: [] });
}

function bonusLines({ seen: { game, bonus }, isContest }: Scene<Seen>): string[] {
  const heading = isContest ? `Bonus, tie-break ${tallyOf(game.level).contest.tieBreak}` : 'Bonus';
  return bonus.length === 0 ? [] : [`${heading}: ${bonus.join(' ').toUpperCase()}`];
}

function rack(level: Level, { letters, typed, tapped }: TwistDraft): Widget {
  const used = tilesUsed(letters, typed, tapped);
  const ending = level.isOver ? TILES[isSolved(level) ? 'solved' : 'missed'] : undefined;
  const capitals = [...letters.toUpperCase()];
  const all = capitals.map((letter, place) => ({
    letters: letter,
    look: ending ?? TILES[used.includes(place) ? 'used' : 'free'],
  }));
  return tiles(all, { perRow: RACK_SIZE, widest: 5, plain: [`Letters: ${capitals.join(' ')}`] });
}

export function levelView(scene: Scene<Seen>, draft: TwistDraft): View<Slot> {
  const { seen, mode } = scene;
  const { level } = seen.game;
  const layout = layoutFor(scene);
  const typed = draft.typed.toUpperCase();
  const [filled, total] = slotCounts(seen);
  const afterSolving = scene.isContest && filled < total ? 'Every other slot still scores.' : onward(scene);
  const entry =
    level.isOver || scene.isReplay
      ? undefined
      : field({ label: 'Your word', prompt: 'Word', text: typed, longest: LONGEST_TYPED });
  return {
    title: mode === 'solo' ? `${INFO.name}, level ${levelNumber(seen.game)}` : scene.title,
    theme,
    keys: KEYS,
    narrowKeys: layout === REVEALED ? [] : NARROW_KEYS,
    note: draft.note,
    layout,
    content: {
      game: spokenAs([`Score ${shownScore(scene)}`, ...spokenTime(scene)], gamePanel(scene)),
      summary: summary(scene),
      standings: layout === RACE ? raceTable(scene) : undefined,
      words: wordColumns(wordsSpec(scene, draft.focus)),
      allWords: slotsAndBonus(scene, draft.focus),
      bonus: spokenAs(bonusLines(scene), bonusPanel(scene)),
      rack: rack(level, draft),
      entry,
      erase: entry && ERASE,
      solved: entry && isSolved(level) ? text(`Solved! ${afterSolving}`, SOLVED) : undefined,
      buttons: entry && BUTTONS,
    },
  };
}
