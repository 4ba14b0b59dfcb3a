import { choiceOf } from '../../src/engine/door.ts';
import type { Hall, HallCall } from '../../src/engine/hall.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { choose } from '../../src/engine/ui/prompts.ts';
import { remark, type View } from '../../src/engine/view.ts';
import { EXTENDED_FROM, type Mode } from './amiga.ts';
import type { Board } from './board.ts';
import { newDesk } from './desk.ts';
import { operate, refusingSecret } from './desk-flow.ts';
import { verdictOf } from './duel.ts';
import { boardOfGame, type Game, newGame, withAmigasGuess } from './game.ts';
import { SETTINGS, WORDO } from './info.ts';
import { playView } from './view.ts';
import { currentWords, type Words } from './words.ts';

const DAILY_TRIES = 10;

async function askForHints(call: HallCall): Promise<boolean | undefined> {
  const answer = await choose(
    call,
    "Do you want hints? Every 5 pips show you one more letter of the Amiga's word.",
    [
      ['Y', 'Yes'],
      ['N', 'No'],
    ],
  );
  return answer && answer === 'Y';
}

async function askForSecret(call: HallCall, board: Board, words: Words): Promise<string | undefined> {
  let desk = newDesk(
    words.common,
    remark('Choose the word that the Amiga must find. Type it, or pick by number.'),
  );
  const view = (): View => playView(board, desk);
  for (;;) {
    call.show(view);
    const key = await call.key();
    if (key === 'tab') continue;
    const { desk: after, move } = await operate(call, desk, key);
    if (move?.kind === 'leave') return undefined;
    const refusal = move?.kind === 'word' ? refusingSecret(after, words, move.word) : undefined;
    if (move?.kind === 'word' && !refusal) return move.word;
    desk = refusal ?? after;
  }
}

/** Asks about hints and for the caller's word. Without a `mode`, the Amiga thinks as the sysop has set. */
export async function dealGame(call: HallCall, mode?: Mode): Promise<Game | undefined> {
  const { hall } = call;
  const { words, secrets } = await currentWords(hall);
  const settings = await hall.store.settings.of(WORDO.id);
  const hasHints =
    choiceOf(SETTINGS.hints, settings[SETTINGS.hints.key]) === 'yes' && (await askForHints(call));
  if (hasHints === undefined) return undefined;

  const seed = hall.newSeed();
  const terms = {
    seed,
    words: words.hash,
    hasHints,
    mode: mode ?? choiceOf(SETTINGS.mode, settings[SETTINGS.mode.key]),
  };
  const amigasWord = pick(secrets, seededRandom(seed)) ?? '';
  const board = boardOfGame(newGame(terms, '', amigasWord), WORDO.name, call.caller.name);
  const callersWord = await askForSecret(call, board, words);
  return callersWord === undefined ? undefined : newGame(terms, callersWord, amigasWord);
}

function amigaIsLucky(start: Game, words: Words): boolean {
  let game = start;
  while (!verdictOf(game) && game.rival.guesses.length < EXTENDED_FROM - 1)
    game = withAmigasGuess(game, words.common);
  return verdictOf(game) !== undefined;
}

/** Both words are dealt, so that the Amiga plays the same game against everyone, and never a lucky one. */
export async function dealDaily(hall: Hall, triesLeft = DAILY_TRIES): Promise<Game> {
  const { words, secrets } = await currentWords(hall);
  const seed = hall.newSeed();
  const random = seededRandom(seed);
  const amigasWord = pick(secrets, random) ?? '';
  const others = secrets.filter((word) => word !== amigasWord);
  const game = newGame(
    { seed, words: words.hash, mode: 'THINK', hasHints: false },
    pick(others, random) ?? amigasWord,
    amigasWord,
  );
  return triesLeft > 1 && amigaIsLucky(game, words) ? dealDaily(hall, triesLeft - 1) : game;
}
