import type { ClubCall } from '../../club/club.ts';
import type { GameDoor } from '../../engine/door.ts';
import { encodePuzzle } from '../../engine/match/keeper.ts';
import { canBeChallenge, type ChallengeDraft, challengeFrom } from '../../engine/play/challenge.ts';
import { CHALLENGE_DAYS, MOST_OPEN_CHALLENGES } from '../../store/challenges.ts';
import { openKept } from '../../engine/play/replay.ts';
import { SoloMatches } from '../../engine/play/solo.ts';
import { LONGEST_NAME, shownName } from '../../hall/members/names.ts';
import type { Account } from '../../store/accounts.ts';
import type { KeptMatch } from '../../store/matches.ts';
import { Problem } from '../../system/problem.ts';
import { isLetter } from '../../terminal/keys.ts';
import { COLOUR } from '../../terminal/style.ts';
import { goesBack } from '../../ui/paging.ts';
import { choose } from '../../ui/prompts.ts';
import { Table } from '../../ui/table.ts';
import { LOBBY_THEME } from '../../ui/theme.ts';
import { good, type Note, remark } from '../../ui/view.ts';

const TOO_MANY = `You have ${MOST_OPEN_CHALLENGES} challenges open, which is the limit.`;

/** The game that a stored row names. Throws a `Problem` if this board no longer has it. */
export function requireGame({ hall }: ClubCall, row: { readonly door: string }): GameDoor {
  const game = hall.gameOf(row);
  if (!game) throw new Problem('That game is not on this board now.');
  return game;
}

/** Checked before the caller picks a game or a rival. The store checks again as it sends. */
export async function requireRoomToSend({ hall }: ClubCall, account: Account): Promise<void> {
  const open = await hall.store.challenges.countOpenFrom(account.id, hall.clock.now());
  if (open >= MOST_OPEN_CHALLENGES) throw new Problem(TOO_MANY);
}

async function pickReceiver(call: ClubCall, sender: Account): Promise<Account | undefined> {
  const table = new Table<Account>({
    title: 'Challenge whom?',
    theme: LOBBY_THEME,
    columns: [{ title: 'Caller', width: LONGEST_NAME, style: COLOUR.white }],
    source: (offset, count) => call.hall.store.accounts.othersThan(sender.id, offset, count),
    cells: (account) => [shownName(account)],
    empty: 'Nobody else has an account yet.',
    selects: true,
    keys: [
      ['Enter', 'Send'],
      ['Letter', 'Jump'],
      ['Esc', 'Back'],
    ],
  });
  for (;;) {
    const key = await table.browse(call);
    if (key === 'enter') return table.selected;
    if (isLetter(key))
      table.position = await call.hall.store.accounts.positionAmongOthers(sender.id, key.toLowerCase());
    else if (goesBack(key)) return undefined;
  }
}

async function send(
  call: ClubCall,
  account: Account,
  draft: ChallengeDraft,
  preface = '',
): Promise<Note | undefined> {
  const { hall, caller, address } = call;
  const audience = await choose(call, `${preface}Send it to one caller, or to everyone?`, [
    ['O', 'One caller'],
    ['E', 'Everyone'],
  ]);
  const receiver = audience === 'O' ? await pickReceiver(call, account) : undefined;
  if (audience !== 'E' && !receiver) return undefined;

  hall.members.countGame(account.id);
  const sender = { accountId: account.id, name: caller.name, address };
  const sent = await hall.store.challenges.send(
    { ...draft, sender, toId: receiver?.id ?? null },
    hall.clock.now(),
  );
  const name = receiver ? shownName(receiver) : 'Everyone';
  if (sent === 'too many') throw new Problem(TOO_MANY);
  if (sent === 'seen') throw new Problem(`${name} has already had that puzzle.`);
  if (sent === 'gone') throw new Problem(`${name} no longer has an account.`);
  if (receiver) await hall.online.post({ kind: 'challenge', accountId: receiver.id });
  return good(`Sent. ${name} has ${CHALLENGE_DAYS} days to play it.`);
}

/** Sends the puzzle of one of the caller's finished games. */
export async function sendGame(call: ClubCall, account: Account, kept: KeptMatch): Promise<Note | undefined> {
  const game = requireGame(call, kept);
  await requireRoomToSend(call, account);
  const draft = await challengeFrom(call, await openKept(call, game, kept.id), kept.seat);
  const [listed, sent = listed] = [kept.verdict.score, draft.played?.progress.verdict[0]?.score];
  const preface = `As a challenge this game scores ${sent}, not ${listed}. ${game.challengeScoring ?? ''}\n\n`;
  return send(call, account, draft, sent === listed ? '' : preface);
}

/** Sends a puzzle that the caller makes up. */
export async function sendOwn(call: ClubCall, account: Account, game: GameDoor): Promise<Note | undefined> {
  await requireRoomToSend(call, account);
  const puzzle = await game.ownChallenge?.deal(new SoloMatches(call, game, undefined));
  if (puzzle === undefined) return undefined;
  return send(call, account, { door: game.id, puzzle: encodePuzzle(game, puzzle) });
}

/** Those of the games that can be sent as a challenge. */
export async function sendableAmong(call: ClubCall, games: readonly KeptMatch[]): Promise<KeptMatch[]> {
  const sendable: KeptMatch[] = [];
  // Only dailies and challenges have a name, and those are shared already.
  for (const kept of games.filter(({ name }) => name === '')) {
    const game = call.hall.gameOf(kept);
    try {
      if (game && canBeChallenge(await openKept(call, game, kept.id), kept.seat)) sendable.push(kept);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
    await call.breathe();
  }
  return sendable;
}

/** Those of the account's solo and live games that ended at `since` or later and can be sent, newest first. */
export async function gamesToSend(call: ClubCall, account: Account, since = 0): Promise<KeptMatch[]> {
  return sendableAmong(call, await call.hall.store.matches.keptUnshared(account.id, since));
}

/** The main menu's note for a caller who has finished a game since that time. */
export async function challengeHint(call: ClubCall, since: number): Promise<Note | undefined> {
  const { account } = call.caller;
  const [last] = account ? await gamesToSend(call, account, since) : [];
  return last && remark('C, then S, makes that a challenge.');
}
