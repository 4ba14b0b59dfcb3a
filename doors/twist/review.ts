import type { Call } from '../../src/engine/call.ts';
import { showMeanings } from '../../src/engine/ui/meanings.ts';
import { clamp, PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { questionView } from '../../src/engine/ui/question.ts';
import type { KeyHint } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { hotkey, type Key, pageStep } from '../../src/terminal/keys.ts';
import { INFO } from './info.ts';
import { endLevel, type Game, isLong, missedWords } from './rules.ts';
import { type Board, boardOf, levelView } from './view.ts';

const YES_OR_NO: readonly KeyHint[] = [
  ['Y', 'Yes'],
  ['N/Enter', 'No'],
];
const GO_ON: readonly KeyHint[] = [['Enter', 'Go on']];
const ANSWERS: readonly Key[] = ['Y', 'N', 'enter', 'escape'];

/** Unlike `confirm`, it lets the caller turn the board's pages before they answer. */
async function askOver(call: Call, board: Board, text: string, answers: readonly KeyHint[]): Promise<Key> {
  const lastPage = board.pages.length - 1;
  const keys = lastPage > 0 ? [...answers, PAGE_KEYS] : answers;
  let page = lastPage;
  let key: Key = '';
  while (!ANSWERS.includes(key)) {
    page = clamp(page + pageStep(key), 0, lastPage);
    const backdrop = levelView(board, { letters: board.game.level.rack.letters, typed: '', page });
    call.show(questionView(backdrop, { text, keys }));
    key = hotkey(await call.key());
  }
  return key;
}

/** Reveals a level's missed words under a headline, and offers their definitions. */
export async function review(call: Call, game: Game, isDaily: boolean, headline: string): Promise<void> {
  const { found, rack } = game.level;
  const missed = missedWords(game.level);
  const long = (found.find(isLong) ?? rack.common.find(isLong) ?? '').toUpperCase();
  const question =
    missed.length > 0
      ? `See the definitions of the ${counted(missed.length, 'word')} you missed?`
      : 'You missed nothing: a full board!';
  const text = `${headline}\nThe long word: ${long}\n\n${question}`;
  const key = await askOver(
    call,
    boardOf(endLevel(game), isDaily),
    text,
    missed.length > 0 ? YES_OR_NO : GO_ON,
  );
  if (key === 'Y' && missed.length > 0) await showMeanings(call, INFO.theme, 'The words you missed', missed);
}
