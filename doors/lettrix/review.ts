import type { Call } from '../../src/engine/call.ts';
import { meaningIn } from '../../src/engine/ui/meanings.ts';
import { clamp, goesBack } from '../../src/engine/ui/paging.ts';
import { orProblem } from '../../src/engine/ui/prompts.ts';
import type { Note } from '../../src/engine/view.ts';
import { isLetter, type Key, pageStep } from '../../src/terminal/keys.ts';
import type { Lexicon } from '../../src/words/lexicon.ts';
import { lexiconFor } from './deal.ts';
import { type Answer, type Review, reviewOf, reviewView } from './review-view.ts';
import { allWords, type Game, STANDARD } from './game.ts';

/** `rivalsFor` names the other players of a live game who found a word. */
export function answersOf(game: Game, rivalsFor: (word: string) => string[] = () => []): Answer[] {
  const [found, rare] = [new Set(game.found), new Set(game.words.rare)];
  return allWords(game).map((word) => {
    const rivals = rivalsFor(word);
    const fateIfFound = rivals.length > 0 ? 'cancelled' : 'found';
    return { word, isRare: rare.has(word), fate: found.has(word) ? fateIfFound : 'missed', rivals };
  });
}

/** The game's own dictionary, then the main one. One that cannot be read costs only its definitions. */
async function lexiconsOf(call: Call, game: Game): Promise<Lexicon[]> {
  const loaded = await Promise.all(
    [game, STANDARD].map((settings) => orProblem(() => lexiconFor(call, settings))),
  );
  return loaded.filter((lexicon) => 'entry' in lexicon);
}

/** Where a word stands, or else the one that would follow it. */
function indexFrom({ answers }: Review, start: string): number {
  const first = answers.findIndex(({ word }) => word >= start);
  return first < 0 ? answers.length - 1 : first;
}

function indexAfter(review: Review, index: number, key: Key): number {
  const { window } = review;
  if (isLetter(key)) return indexFrom(review, key.toLowerCase());
  const step = key === 'enter' ? 1 : pageStep(key);
  if (step !== 0) {
    const first = window.firstOn(window.pageOf(index) + step);
    return first < 0 ? step * Infinity : first;
  }
  const moves: Record<string, number | undefined> = {
    down: 1,
    ' ': 1,
    up: -1,
    backspace: -1,
    right: window.rows,
    left: -window.rows,
    home: -Infinity,
    end: Infinity,
  };
  return index + (moves[key] ?? 0);
}

/** Lets the caller move through a finished board's words. Enter turns the page, and leaves after the last. */
export async function reviewWords(
  call: Call,
  game: Game,
  ending: Note,
  answers = answersOf(game),
): Promise<void> {
  const lexicons = await lexiconsOf(call, game);
  let review = reviewOf(game, answers, false);
  let index = 0;
  for (let answer = review.answers[index]; answer; answer = review.answers[index]) {
    call.show(reviewView(review, answer, meaningIn(lexicons, answer.word), ending));
    const key = await call.key();
    const isOnLastPage = review.window.pageOf(index) === review.window.pages - 1;
    if (goesBack(key) || (key === 'enter' && isOnLastPage)) return;
    if (key === 'tab') {
      review = reviewOf(game, answers, !review.hidesRare);
      index = indexFrom(review, answer.word);
    } else {
      index = clamp(indexAfter(review, index, key), 0, review.answers.length - 1);
    }
  }
}
