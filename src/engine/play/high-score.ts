import { asAlias, asGuest, keyOf, LONGEST_HANDLE } from '../../hall/members/names.ts';
import { ask, choose } from '../../ui/prompts.ts';
import { showTable } from '../../ui/table.ts';
import { good, remark } from '../../ui/view.ts';
import type { GameInfo } from '../door.ts';
import type { GameCall } from '../game-hall.ts';
import type { Match } from '../match/match.ts';
import { listingOf } from '../match/results.ts';
import { scoreTable } from '../score-table.ts';
import { highScores } from '../scoreboard.ts';

export function showHighScores(call: GameCall, info: GameInfo): Promise<void> {
  return showTable(call, scoreTable(highScores(call.hall, info), info.theme));
}

const guestNames = new WeakMap<GameCall, string>();

async function askName(call: GameCall, question: string): Promise<string | undefined> {
  const { members } = call.hall;
  const name = await ask(call, {
    question,
    longest: LONGEST_HANDLE,
    check: (answer) => (answer === '' ? undefined : members.aliasFault(answer, call.caller.account)),
  });
  return name === '' ? undefined : name;
}

async function guestName(call: GameCall): Promise<string | undefined> {
  const name = guestNames.get(call) ?? (await askName(call, 'A high score! Your name for the list?'));
  if (name === undefined) return undefined;
  guestNames.set(call, name);
  return asGuest(name);
}

async function alias(call: GameCall, handle: string): Promise<string | undefined> {
  const choices = [
    ['H', 'Handle'],
    ['A', 'Alias'],
  ] as const;
  if (
    (await choose(call, 'A high score! List it under your handle, or an alias?', choices, 'Handle')) !== 'A'
  ) {
    return undefined;
  }
  const name = await askName(call, 'Your alias for the list?');
  return name === undefined || keyOf(name) === keyOf(handle) ? undefined : asAlias(name);
}

/**
 * If a finished game made the high scores, offers the caller a name for it and shows it in its place. The score
 * is already stored, so hanging up here loses nothing.
 */
export async function listHighScore(call: GameCall, { game, highScore: entry }: Match): Promise<void> {
  if (!entry) return;
  const { hall, caller } = call;
  const { mayName } = await listingOf(hall.store, game);
  let name: string | undefined;
  if (!caller.account && mayName !== 'nobody') name = await guestName(call);
  if (caller.account && mayName === 'everyone') name = await alias(call, caller.account.handle);
  if (name !== undefined) {
    await hall.store.results.rename(entry.id, name);
    hall.scoresChanged();
  }
  // Looked up after the question, since others may have scored meanwhile.
  const position = await hall.store.scores.positionOf(game.id, entry.score, entry.id);
  const place = await hall.store.scores.placeOf(game.id, entry.score);
  const isListed = position <= (game.scoreboard.places ?? Infinity);
  if (isListed) call.celebrate({ headline: 'High score', caption: `Number ${place} in ${game.name}` });
  const note = isListed
    ? good(`You are number ${place} on the list!`)
    : remark('Higher scores have just pushed yours off the list.');
  await showTable(call, { ...scoreTable(highScores(hall, game), game.theme), marked: position - 1 }, note);
}
