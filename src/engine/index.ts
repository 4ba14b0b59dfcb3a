// All that a game may import. docs/writing-a-door.md shows how the parts fit.

// A game, its rules and its screen
export {
  type AccountStorage,
  choiceOf,
  type GameDoor,
  type GameInfo,
  type Option,
  type Solo,
  type SoloGame,
} from './door.ts';
export type { Call, PointEvent } from '../ui/call.ts';
export {
  type Computer,
  type Dealer,
  HOUSE,
  type LoggedMove,
  type Mode,
  notAWord,
  type Outcome,
  type Refusal,
  type Rules,
  type Ruling,
  type Strength,
  type WordList,
} from './match/rules.ts';
export { type Draft, type PlayScreen, type Scene, type Step, typedAfter } from './play/screen.ts';

// What the Amiga says
export { lineFor } from './banter.ts';

// Games of finding words, and races
export { WordHunt } from './word-hunt.ts';
export { clockText, type Racer, racersIn, raceTable, spokenTime } from './race.ts';

// Views, and the widgets that fill them
export {
  bad,
  good,
  type KeyHint,
  type Layout,
  type LayoutBox,
  type Note,
  remark,
  type View,
  type Widget,
} from '../ui/view.ts';
export { showsPictures } from '../ui/pictures.ts';
export { figure, row, type Span } from '../ui/row.ts';
export { type Tile, tiles } from '../ui/tiles.ts';
export {
  art,
  beside,
  buttons,
  byWidth,
  captioned,
  field,
  gap,
  meter,
  rule,
  spokenAs,
  text,
} from '../ui/widgets.ts';
export { type Word, wordColumns, type WordColumnsSpec } from '../ui/word-columns.ts';
export { type Column, pagedTable } from '../ui/table-view.ts';
export { COLOUR, on, type Style } from '../terminal/style.ts';
export { shortened } from '../terminal/wrap.ts';

// Keys, and whole dialogs
export { isLetter, type Key, pageStep } from '../terminal/keys.ts';
export { meaningIn, showMeanings } from '../ui/meanings.ts';
export { chooseFrom, type Menu } from '../ui/menu.ts';
export { BACK_KEY, clamp, GO_ON_KEY, goesBack, goesOn, PAGE_KEYS } from '../ui/paging.ts';
export { ask, choose, confirm, confirmLoss, orProblem, showUntil, YES_OR_NO } from '../ui/prompts.ts';
export { type Article, read } from '../ui/reader.ts';
export { pickRow, rowsOf, Table } from '../ui/table.ts';

// Words, chance and small helpers
export { SECOND } from '../system/clock.ts';
export { inRandomOrder, pick, type Random, seededRandom, shuffled } from '../system/random.ts';
export { Problem } from '../system/problem.ts';
export { counted, grouped, ordinal } from '../system/text.ts';
export { BOARD_SIDE, NEIGHBOURS } from '../dictionary/search/board.ts';
export { MAX_LETTERS, MIN_LETTERS } from '../dictionary/entry.ts';
export type { Lexicon } from '../dictionary/search/lexicon.ts';
