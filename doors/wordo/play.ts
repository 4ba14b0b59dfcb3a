import type { HallCall } from '../../src/engine/hall.ts';
import { choiceOf } from '../../src/engine/door.ts';
import { recordIfListed } from '../../src/engine/scoreboard.ts';
import type { Slot } from '../../src/engine/slot.ts';
import { choose } from '../../src/engine/ui/prompts.ts';
import { celebrate } from '../../src/engine/ui/scores.ts';
import { remark, type View } from '../../src/engine/view.ts';
import { marked } from './alphabets.ts';
import { type Desk, type Move, newDesk } from './desk.ts';
import { afterGuess, operate, refusingGuess, strikesAutomatically } from './desk-flow.ts';
import { guessing, turned, verdictOf } from './duel.ts';
import { boardOfGame, dailyOutcomeOf, type Game, outcomeOf, withAmigasGuess } from './game.ts';
import { AMIGA_NAME, SETTINGS, WORDO } from './info.ts';
import { review } from './review.ts';
import { playView } from './view.ts';
import { type Words, wordsByHash } from './words.ts';

const OPENING_NOTE = "Find the Amiga's word. A guess earns a pip for each letter in the right place.";

/** The caller's guess, and the Amiga's in reply unless the game is over. */
function playTurn(call: HallCall, before: Game, words: Words, word: string): Game {
  const alphabets = afterGuess(before.alphabets, word, before.rival.secret, strikesAutomatically(call));
  const game = { ...before, me: guessing(before.me, word), alphabets };
  if (verdictOf(game)) return game;
  const startedAt = performance.now();
  return { ...withAmigasGuess(game, words.common), thoughtMs: performance.now() - startedAt };
}

/** The game after a move, or `undefined` if the caller suspends it. */
async function afterMove(call: HallCall, game: Game, words: Words, move: Move): Promise<Game | undefined> {
  if (move.kind === 'word') return playTurn(call, game, words, move.word);
  if (move.kind === 'mark') return { ...game, alphabets: marked(game.alphabets, move.marking) };
  const choices = [
    ['S', 'Suspend'],
    ['R', 'Resign'],
  ] as const;
  const answer = await choose(call, 'Suspend the game, or resign and lose it?', choices, 'Stay');
  if (answer === 'S') return undefined;
  return answer === 'R' ? { ...game, me: { ...game.me, hasResigned: true } } : game;
}

/** Resolves to the finished game, or to `undefined` if the caller suspends it. */
async function playMoves(
  call: HallCall,
  start: Game,
  words: Words,
  slot: Slot<Game>,
  title: string,
): Promise<Game | undefined> {
  let game = start;
  let board = boardOfGame(game, title, call.caller.name);
  let desk: Desk = newDesk(words.common, game.me.guesses.length === 0 ? remark(OPENING_NOTE) : undefined);
  const view = (): View => playView(board, desk);
  for (;;) {
    call.show(view);
    const { desk: after, move } = await operate(call, desk, await call.key());
    const refusal =
      move?.kind === 'word' ? refusingGuess(after, words, game.me.guesses, move.word) : undefined;
    desk = refusal ?? after;
    if (!move || refusal) continue;

    const next = await afterMove(call, game, words, move);
    if (!next || verdictOf(next)) return next;
    if (next !== game) await slot.keep(next);
    game = next;
    board = boardOfGame(game, title, call.caller.name);
  }
}

export async function playGame(call: HallCall, start: Game, slot: Slot<Game>): Promise<void> {
  const { hall } = call;
  const isDaily = slot.mode === 'daily';
  const title = isDaily ? `Daily ${WORDO.name}` : WORDO.name;
  const words = await wordsByHash(hall, start.words);
  const game = await playMoves(call, start, words, slot, title);
  if (!game) return;

  const settings = await hall.store.settings.of(WORDO.id);
  const standing = await slot.finish(isDaily ? dailyOutcomeOf(game) : outcomeOf(game, game));
  if (!isDaily && choiceOf(SETTINGS.amigaScores, settings[SETTINGS.amigaScores.key]) === 'yes') {
    await recordIfListed(hall, WORDO, AMIGA_NAME, outcomeOf(game, turned(game)));
  }
  await review(call, game, boardOfGame(game, title, call.caller.name), words);
  const allowsAliases = choiceOf(SETTINGS.aliases, settings[SETTINGS.aliases.key]) === 'yes';
  await celebrate(call, WORDO, standing, allowsAliases ? 'everyone' : 'nobody');
}
