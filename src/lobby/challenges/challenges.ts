import type { ClubCall } from '../../club/club.ts';
import type { GameDoor } from '../../engine/door.ts';
import { playChallenge } from '../../engine/play/challenge.ts';
import { LONGEST_NAME } from '../../hall/members/names.ts';
import type { Account } from '../../store/accounts.ts';
import {
  type Challenge,
  CHALLENGE_DAYS,
  CHALLENGE_MS,
  challengeName,
  DELETED_NAME,
  wasPlayed,
} from '../../store/challenges.ts';
import type { Try } from '../../store/rivals.ts';
import { HOUR } from '../../system/clock.ts';
import { dayOf } from '../../system/days.ts';
import { Problem } from '../../system/problem.ts';
import { counted, ordinal } from '../../system/text.ts';
import { COLOUR } from '../../terminal/style.ts';
import { shortened } from '../../terminal/wrap.ts';
import { type Command, type Menu, runMenu } from '../../ui/menu.ts';
import { choose, confirmLoss, orProblem } from '../../ui/prompts.ts';
import { openRows } from '../../ui/table.ts';
import { LOBBY_THEME } from '../../ui/theme.ts';
import { good, type Note, remark } from '../../ui/view.ts';
import { menuArt } from '../banner.ts';
import { pickGameToSend } from '../record/kept-games.ts';
import { compareWith, type Contest } from './compare.ts';
import { requireGame, sendOwn } from './send.ts';

const MOST_ON_MENU = 5;
const ABOUT = [
  'None is waiting.',
  '',
  'Send the puzzle of a game that you have played,',
  `to one caller or to everyone. They have ${CHALLENGE_DAYS} days,`,
  'and then you can see your games side by side.',
];

/** A challenge, and the other party to it. */
interface NamedChallenge extends Challenge {
  readonly accountId: number | null;
  readonly name: string;
  readonly isSent: boolean;
}

function listed(
  { hall }: ClubCall,
  account: Account,
  challenges: readonly Challenge[],
): Promise<NamedChallenge[]> {
  return hall.members.named(
    challenges.map((challenge) => {
      const isSent = challenge.fromId === account.id;
      const accountId = isSent ? challenge.toId : challenge.fromId;
      return { ...challenge, isSent, accountId, name: accountId === null ? 'everyone' : DELETED_NAME };
    }),
  );
}

function stateOf({ hall }: ClubCall, challenge: NamedChallenge): string {
  const { sentAt, isUnderWay, answer, takers, toId, isSent, place, hasWon } = challenge;
  const hours = Math.ceil((sentAt + CHALLENGE_MS - hall.clock.now()) / HOUR);
  const time = hours > 24 ? counted(Math.round(hours / 24), 'day') : counted(hours, 'hour');
  if (isUnderWay) return 'under way';
  if (place === 1 && !hasWon) return 'no score';
  if (toId === null && place !== null) return hasWon ? 'you won' : `${ordinal(place)} of ${takers + 1}`;
  if (answer === 'drawn') return 'shared win';
  if (answer === 'won' || answer === 'lost') return (answer === 'won') === isSent ? 'you lost' : 'you won';
  if (answer) return answer;
  if (isSent && toId === null && takers > 0) return `${takers} played`;
  return hours > 0 ? `${time} left` : 'closed';
}

/** Lists everyone's try. Enter compares one with the caller's. */
async function browseTries(call: ClubCall, contest: Contest): Promise<undefined> {
  const { store, members } = call.hall;
  await openRows<Try>(call, {
    title: `${contest.game.name} challenge`,
    theme: contest.game.theme,
    columns: [
      { title: '#', width: 3, align: 'right' },
      { title: 'Name', width: LONGEST_NAME, style: COLOUR.white, narrow: 25 },
      { title: 'Score', width: 5, align: 'right', style: COLOUR.yellow },
      { title: 'Game', width: 21, narrow: 'below' },
    ],
    source: async (offset, count) =>
      members.namedPage(await store.rivals.tries(contest.game.id, contest.name, offset, count)),
    cells: ({ place, name, score, detail, stage }) => [
      String(place ?? '-'),
      name,
      String(score),
      stage === 'over' ? detail : 'under way',
    ],
    empty: 'Nobody has played it.',
    opening: 'Compare',
    refuses: (_key, row) => row?.stage !== 'over',
    open: (row) => compareWith(call, contest, row),
  });
  return undefined;
}

function contestOf(game: GameDoor, { id, fromId }: Challenge): Contest {
  return { game, name: challengeName(id), senderId: fromId };
}

async function play(
  call: ClubCall,
  account: Account,
  game: GameDoor,
  { id }: Challenge,
): Promise<Note | undefined> {
  const { store, clock } = call.hall;
  await call.atPlace(['C', String(id)], () => playChallenge(call, game, account.id, id));
  // Read again, as its sender's account may have been merged or deleted meanwhile.
  const found = await store.challenges.find(id, account.id, clock.now());
  const [after] = await listed(call, account, found ? [found] : []);
  if (!after?.answer) return after?.isUnderWay ? remark('Your try is kept, to finish later.') : undefined;
  const { fromId, name } = after;
  const contest = contestOf(game, after);
  if (await store.rivals.tryOf(game.id, contest.name, fromId)) return compareWith(call, contest, after);
  return after.answer === 'won' ? good(`You won ${name}'s challenge.`) : remark(`That one goes to ${name}.`);
}

/** False for a challenge that the caller never played, and for one sent to a rival who has not played it. */
function hasMoreToShow({ answer, isUnderWay, isWaiting, isSent, toId }: NamedChallenge): boolean {
  return wasPlayed(answer) || (isSent ? toId === null : Boolean(isUnderWay || isWaiting));
}

/** Plays or declines a challenge that is waiting, and shows how any other went. */
async function open(call: ClubCall, account: Account, challenge: NamedChallenge): Promise<Note | undefined> {
  const { store, clock } = call.hall;
  const { id, name, isSent } = challenge;
  const game = requireGame(call, challenge);
  if (challenge.isUnderWay) return play(call, account, game, challenge);
  if (challenge.isWaiting) {
    const choice = await choose(call, `${name} challenges you to ${game.name}. You have one try.`, [
      ['P', 'Play'],
      ['D', 'Decline'],
    ]);
    if (choice !== 'D') return choice && play(call, account, game, challenge);
    if (!(await confirmLoss(call, 'Decline it? This cannot be undone.'))) return undefined;
    if (await store.challenges.decline(id, account.id, clock.now())) return remark('Declined.');
    throw new Problem('That challenge can no longer be declined.');
  }
  if (!isSent && !hasMoreToShow(challenge)) return remark('You did not play that one.');
  const contest = contestOf(game, challenge);
  const hasRival = await store.rivals.tryOf(game.id, contest.name, challenge.accountId ?? 0);
  if (challenge.toId !== null && hasRival) return compareWith(call, contest, challenge);
  if (challenge.toId !== null && isSent) return remark(`${name} has not played it.`);
  return browseTries(call, contest);
}

async function browseChallenges(call: ClubCall, account: Account): Promise<void> {
  const { store, clock, config } = call.hall;
  await openRows<NamedChallenge>(call, {
    title: 'All your challenges',
    theme: LOBBY_THEME,
    columns: [
      { title: 'Game', width: 10, style: COLOUR.white },
      { title: 'Sent', width: 10, style: COLOUR.cyan },
      { title: 'State', width: 13, style: COLOUR.yellow },
      { title: 'Who', width: LONGEST_NAME + 5, narrow: 'below' },
    ],
    async source(offset, count) {
      const { total, rows } = await store.challenges.list(account.id, clock.now(), offset, count);
      return { total, rows: await listed(call, account, rows) };
    },
    cells: (row) => [
      call.hall.gameOf(row)?.name ?? row.door,
      dayOf(row.sentAt, config.board.timeZone),
      stateOf(call, row),
      `${row.isSent ? 'to' : 'from'} ${row.name}`,
    ],
    empty: 'You have sent none, and been sent none.',
    opening: 'Open',
    refuses: (_key, row) => !row || !hasMoreToShow(row),
    open: (row) => open(call, account, row),
  });
}

async function challengeMenu(call: ClubCall, account: Account): Promise<Menu<Command>> {
  const { store, clock, games } = call.hall;
  const waiting = await listed(
    call,
    account,
    await store.challenges.waiting(account.id, clock.now(), MOST_ON_MENU),
  );
  const more = (await store.challenges.countWaiting(account.id, clock.now())) - waiting.length;
  const items = waiting.map((challenge, index): Command => {
    const game = call.hall.gameOf(challenge);
    return {
      key: String(index + 1),
      label: game?.name ?? challenge.door,
      about: `${shortened(challenge.name, 16)}, ${stateOf(call, challenge)}`,
      ...(game && { theme: game.theme }),
      run: () => open(call, account, challenge),
    };
  });
  const setting = games.flatMap((game): Command[] =>
    game.ownChallenge
      ? [{ key: game.hotkey, label: game.ownChallenge.label, run: () => sendOwn(call, account, game) }]
      : [],
  );
  const none = call.width === 'wide' ? ABOUT : [...ABOUT.slice(0, 2), ABOUT.slice(2).join(' ')];
  const rest = more > 0 ? [`And ${more} more, under A.`] : [];
  return {
    title: 'Challenges',
    theme: LOBBY_THEME,
    art: menuArt(call),
    back: 'Q',
    panels: [
      { label: 'Waiting for you', width: 52, items, text: items.length === 0 ? none : rest },
      {
        label: 'More',
        width: 25,
        items: [
          { key: 'S', label: 'Send a game', run: () => pickGameToSend(call, account) },
          ...setting,
          { key: 'A', label: 'All, and results', run: () => browseChallenges(call, account) },
          { key: 'Q', label: 'Back' },
        ],
      },
    ],
  };
}

/** After a redial, goes back into the try that was under way. */
async function resume(call: ClubCall, account: Account): Promise<Note | undefined> {
  const { store, clock } = call.hall;
  const id = Number(call.wayBack.shift());
  const found = Number.isSafeInteger(id)
    ? await store.challenges.find(id, account.id, clock.now())
    : undefined;
  const [challenge] = await listed(call, account, found?.isUnderWay ? [found] : []);
  return challenge && open(call, account, challenge);
}

export async function visitChallenges(call: ClubCall): Promise<void> {
  const { account } = call.caller;
  if (!account) throw new Problem('Challenges need an account. Press A to sign up or log in.');
  await runMenu(call, () => challengeMenu(call, account), await orProblem(() => resume(call, account)));
}
