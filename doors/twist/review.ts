import type { Call } from '../../src/engine/call.ts';
import type { Scene } from '../../src/engine/match/screen.ts';
import type { Seen } from './rules.ts';
import { showMeanings } from '../../src/engine/ui/meanings.ts';
import { clamp, PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { questionView } from '../../src/engine/ui/question.ts';
import type { KeyHint, View } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { hotkey, type Key, pageStep } from '../../src/terminal/keys.ts';
import { boardOf } from './board.ts';
import { INFO } from './info.ts';
import { isLong, missedWords } from './level.ts';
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
function revealed(scene: Scene<Seen>, page: number): View {
  const { found, rack } = scene.seen.game.level;
  const letters = found.find(isLong) ?? rack.common.find(isLong) ?? rack.letters;
  return levelView(scene, { notepad: letters, typed: '', page, note: undefined });
}

/** Unlike `confirm`, it lets the caller turn the board's pages before they answer. */
async function askOver(call: Call, scene: Scene<Seen>, text: string, answers: Answers): Promise<Key> {
  const lastPage = boardOf(scene.seen.game).pages.length - 1;
  const keys = lastPage > 0 ? [...answers.hints, PAGE_KEYS] : answers.hints;
  let page = 0;
  let key: Key = 'redraw';
  while (!answers.keys.includes(key)) {
    page = clamp(page + pageStep(key), 0, lastPage);
    call.show(questionView(revealed(scene, page), { text, keys }));
    key = hotkey(await call.key());
  }
  return key;
}

/** Reveals a level's missed words under a headline, and offers their definitions. */
export async function reviewLevel(call: Call, scene: Scene<Seen>, headline: string): Promise<void> {
  const missed = missedWords(scene.seen.game.level);
  if (missed.length === 0) {
    await askOver(call, scene, `${headline}\nA full board: you missed nothing!`, GO_ON);
  } else {
    const question = `See the definitions of ${counted(missed.length, 'missed word')}?`;
    const answer = await askOver(call, scene, `${headline}\n${question}`, YES_OR_NO);
    if (answer === 'Y') await showMeanings(call, INFO.theme, 'The words you missed', missed);
  }
  // A question that follows is asked over the board.
  call.show(revealed(scene, 0));
}
