import { challengeTerms, type NewChallenge } from '../../store/challenges.ts';
import { Problem } from '../../system/problem.ts';
import type { GameDoor } from '../door.ts';
import type { GameCall } from '../game-hall.ts';
import { encodePuzzle } from '../match/keeper.ts';
import { MemoryLog } from '../match/log.ts';
import type { Match } from '../match/match.ts';
import { RESIGN } from '../match/position.ts';
import { playTry } from './shared-puzzle.ts';

/** A challenge that has no sender or receiver yet. */
export type ChallengeDraft = Pick<NewChallenge, 'door' | 'puzzle' | 'played'>;

/** False for a daily or a challenge, which others have still to play, and for a game whose answers were known. */
export function canBeChallenge({ game, record, state }: Match, seat: number): boolean {
  return (
    record.name === '' &&
    record.seats[seat]?.counts !== false &&
    game.rules.challengeOf?.(state, seat) !== undefined
  );
}

/** Makes a seat's moves again under a challenge's rules, so that both players are scored alike. */
export async function challengeFrom(
  { hall }: GameCall,
  source: Match,
  seat: number,
): Promise<ChallengeDraft> {
  const { game } = source;
  if (source.record.seats[seat]?.counts === false)
    throw new Problem('That game cannot be sent: you had seen its words.');
  const made = canBeChallenge(source, seat) ? game.rules.challengeOf?.(source.state, seat) : undefined;
  if (!made) throw new Problem('That game cannot be sent. Choose a solo game, or a live race.');
  const puzzle = encodePuzzle(game, made.puzzle);
  const seats = [{ accountId: null, name: '', notepad: '' }];
  const log = new MemoryLog(hall.store);
  const match = await hall.matches.start(
    game,
    { ...challengeTerms(game.id, 0), id: 0, version: puzzle.version, seats },
    made.puzzle,
    log,
  );
  await match.advance();
  for (const move of [...made.moves, RESIGN]) {
    const refusal = match.isOver ? undefined : await match.play(0, move);
    if (refusal) throw new Problem(`That game cannot be sent. ${refusal.text}`);
  }
  const { progress } = log;
  const entries = await log.from(0);
  if (!progress) throw new Problem('That game cannot be sent: it has nothing to play.');
  return { door: game.id, puzzle, played: { sourceId: source.record.id, entries, progress } };
}

/** Begins or resumes the account's one try, if the challenge is waiting for it. */
export async function playChallenge(
  call: GameCall,
  game: GameDoor,
  accountId: number,
  id: number,
): Promise<void> {
  const { store, clock } = call.hall;
  const terms = challengeTerms(game.id, id);
  const challenge = await store.challenges.find(id, accountId, clock.now());
  const puzzle = challenge?.isWaiting ? await store.puzzles.find(game.id, terms.name) : undefined;
  if (!puzzle) throw new Problem('That challenge has closed.');
  await playTry(call, game, accountId, terms, puzzle.version);
}
