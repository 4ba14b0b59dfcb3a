import type { HallCall } from '../../src/engine/hall.ts';
import { showMeanings } from '../../src/engine/ui/meanings.ts';
import { clamp, PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { questionView } from '../../src/engine/ui/question.ts';
import type { KeyHint, View } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { hotkey, type Key, pageStep } from '../../src/terminal/keys.ts';
import { type Board, boardOf } from './board.ts';
import { INFO } from './info.ts';
import { endLevel, type Game, isLong, missedWords } from './rules.ts';
import { levelView } from './view.ts';

interface Answers {
  readonly hints: readonly KeyHint[];
  readonly keys: readonly Key[];
}

// Enter is no answer here: pressed twice after the long word, it would sweep the missed words away.
const YES_OR_NO: Answers = {
  hints: [
    ['Y', 'Yes'],
    ['N', 'No'],
  ],
  keys: ['Y', 'N', 'escape'],
};
const GO_ON: Answers = { hints: [['Enter', 'Go on']], keys: ['enter', 'escape', ' '] };

/** The tiles spell the long word: the caller's own, if they found one. */
function revealed(board: Board, page: number): View {
  const { found, rack } = board.game.level;
  const letters = found.find(isLong) ?? rack.common.find(isLong) ?? rack.letters;
  return levelView(board, { letters, typed: '', page });
}

/** Unlike `confirm`, it lets the caller turn the board's pages before they answer. */
async function askOver(call: HallCall, board: Board, text: string, answers: Answers): Promise<Key> {
  const lastPage = board.pages.length - 1;
  const keys = lastPage > 0 ? [...answers.hints, PAGE_KEYS] : answers.hints;
  let page = 0;
  let key: Key = 'redraw';
  while (!answers.keys.includes(key)) {
    page = clamp(page + pageStep(key), 0, lastPage);
    call.show(questionView(revealed(board, page), { text, keys }));
    key = hotkey(await call.key());
  }
  return key;
}

/** Reveals a level's missed words under a headline, and offers their definitions. */
export async function review(call: HallCall, game: Game, isDaily: boolean, headline: string): Promise<void> {
  const board = boardOf(endLevel(game), isDaily);
  const missed = missedWords(game.level);
  if (missed.length === 0) {
    await askOver(call, board, `${headline}\nA full board: you missed nothing!`, GO_ON);
  } else {
    const question = `See the definitions of ${counted(missed.length, 'missed word')}?`;
    const answer = await askOver(call, board, `${headline}\n${question}`, YES_OR_NO);
    if (answer === 'Y') await showMeanings(call, INFO.theme, 'The words you missed', missed);
  }
  // A question that follows is asked over the board.
  call.show(revealed(board, 0));
}
