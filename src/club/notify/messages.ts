import type { GameHall } from '../../engine/game-hall.ts';
import { dayScores } from '../../engine/scoreboard.ts';
import { shownName } from '../../hall/members/names.ts';
import type { Account } from '../../store/accounts.ts';
import { CHALLENGE_DAYS, challengeName, wasPlayed } from '../../store/challenges.ts';
import type { OutboxEvent } from '../../store/outbox.ts';
import { addDays, daysBetween, monthName, monthOf } from '../../system/days.ts';
import { counted, namesText, ordinal } from '../../system/text.ts';
import { yesterdaysStory } from '../story.ts';

// A message has names, places and scores. It never has a result's `detail`, which can give away an answer.
// The story names a word only once no ranked try can use it.

/** How many of each daily's players are named. */
const PLAYERS_NAMED = 5;
/** A champion is still announced this far into the next month, in case nothing was running when it began. */
const CHAMPION_IS_NEWS_DAYS = 7;

/** A BBS's caller has a `bbs`, and a `userNumber` if their BBS gives one. */
interface Person {
  readonly name: string;
  readonly bbs?: string | undefined;
  readonly userNumber?: string | undefined;
}

interface Participant extends Person {
  readonly game?: string;
  readonly score?: number | undefined;
  readonly place?: number | undefined;
}

export interface Message {
  readonly event: OutboxEvent['kind'] | 'test';
  /** Plain text, with callers' names as they are. */
  readonly text: string;
  readonly players: readonly Participant[];
  /** The people to alert: those whom it concerns, and who were not there to see it. */
  readonly to: readonly Person[];
}

type MessageBody = Omit<Message, 'event'>;
/** Gives `undefined` when there is nothing to tell, or when it is no longer true. */
type Writer = (hall: GameHall, event: OutboxEvent) => Promise<MessageBody | undefined>;

function personOf(account: Account): Person {
  return {
    name: shownName(account),
    bbs: account.bbs || undefined,
    userNumber: account.userNumber || undefined,
  };
}

async function findPerson(hall: GameHall, accountId: number | null): Promise<Person | undefined> {
  const account = accountId === null ? undefined : await hall.store.accounts.byId(accountId);
  return account && personOf(account);
}

const results: Writer = async (hall, { subject: day }) => {
  if (day !== addDays(hall.today(), -1)) return undefined;
  const players: Participant[] = [];
  const lines: string[] = [];
  for (const game of hall.dailyGames) {
    const { rows, total } = await dayScores(hall, game, day).page(0, PLAYERS_NAMED);
    const items: string[] = [];
    for (const { accountId, name, score, place } of rows) {
      const person = (await findPerson(hall, accountId)) ?? { name };
      players.push({ ...person, game: game.id, score, place });
      // A try that was begun before midnight has no place until it ends.
      items.push(`${place === undefined ? 'still playing:' : ordinal(place)} ${person.name} (${score})`);
    }
    if (total > rows.length) items.push(`and ${total - rows.length} more`);
    if (total > 0) lines.push(`${game.name}: ${items.join(', ')}`);
  }
  if (lines.length === 0) return undefined;
  const story = (await yesterdaysStory(hall)).join(' ');
  return {
    text: [`Yesterday's dailies, ${day}`, ...(story ? [story] : []), ...lines].join('\n'),
    players,
    to: [],
  };
};

const champion: Writer = async (hall, { subject: month }) => {
  if (daysBetween(`${monthOf(hall.today())}-01`, hall.today()) >= CHAMPION_IS_NEWS_DAYS) return undefined;
  const firsts = (await hall.store.standings.of(month)).filter(({ place }) => place === 1);
  const champions = (await hall.store.accounts.byIds(firsts.map(({ accountId }) => accountId))).map(personOf);
  const score = firsts[0]?.points;
  if (score === undefined) return undefined;
  const title = champions.length === 1 ? 'is the champion' : 'are the champions';
  return {
    text: `${namesText(champions.map(({ name }) => name))} ${title} of ${monthName(month)}, with ${counted(score, 'point')}!`,
    players: champions.map((person) => ({ ...person, score, place: 1 })),
    to: champions,
  };
};

const challenge: Writer = async (hall, { subject, at }) => {
  const { challenges } = hall.store;
  const sent = await challenges.find(Number(subject), 0, at);
  const game = sent && hall.gameOf(sent);
  const sender = sent && (await findPerson(hall, sent.fromId));
  if (!game || !sender) return undefined;
  const receiver = await findPerson(hall, sent.toId);
  const isWaiting = sent.toId === null || (await challenges.find(sent.id, sent.toId, at))?.isWaiting === 1;
  if (!isWaiting) return undefined;
  const to = receiver ? [receiver] : [];
  return {
    text: `${sender.name} challenges ${receiver?.name ?? 'everyone'} to ${game.name}. A challenge is open for ${CHALLENGE_DAYS} days.`,
    players: [sender, ...to].map((person) => ({ ...person, game: game.id })),
    to,
  };
};

const AGAINST_A_TRY = { won: 'beat', lost: 'lost to', drawn: 'drew with' };

const challengeResult: Writer = async (hall, { subject, playerId, at }) => {
  const played = await hall.store.challenges.find(Number(subject), playerId ?? 0, at);
  const game = played && hall.gameOf(played);
  if (!game || !wasPlayed(played.answer)) return undefined;
  const playerOf = async (accountId: number): Promise<Participant | undefined> => {
    const person = await findPerson(hall, accountId);
    const ownTry = await hall.store.rivals.tryOf(game.id, challengeName(played.id), accountId);
    return person && { ...person, game: game.id, score: ownTry?.score, place: ownTry?.place ?? undefined };
  };
  const [taker, sender] = [await playerOf(playerId ?? 0), await playerOf(played.fromId)];
  if (!taker || !sender) return undefined;
  const tieBreak = played.answer !== 'drawn' && taker.score === sender.score ? ', on the tie-break' : '';
  // A sender who set the puzzle has no try of their own.
  const text =
    sender.score === undefined
      ? `${taker.name} ${played.answer === 'won' ? 'won' : 'lost'} a ${game.name} challenge that ${sender.name} set.`
      : `${taker.name} ${AGAINST_A_TRY[played.answer]} ${sender.name} in a ${game.name} challenge, ${taker.score ?? 0} to ${sender.score}${tieBreak}.`;
  const { name, bbs, userNumber } = sender;
  return { text, players: [taker, sender], to: [{ name, bbs, userNumber }] };
};

const table: Writer = async (hall, { subject, playerId }) => {
  const open = (await hall.liveTables.list(null, '')).find(({ id }) => id === Number(subject));
  const game = open && hall.gameOf(open);
  if (!game) return undefined;
  const host = (await findPerson(hall, playerId)) ?? { name: open.host };
  return {
    text: `${host.name} has opened a live ${game.name} table. Join in!`,
    players: [{ ...host, game: game.id }],
    to: [],
  };
};

const WRITERS = { results, champion, challenge, 'challenge-result': challengeResult, table };

/** What to say of an event now, from what is stored. `undefined` if it is no longer news. */
export async function messageFor(hall: GameHall, event: OutboxEvent): Promise<Message | undefined> {
  const content = await WRITERS[event.kind](hall, event);
  return content && { event: event.kind, ...content };
}

export const TEST_MESSAGE: Message = {
  event: 'test',
  text: 'This is a test. The news of the board will come here.',
  players: [],
  to: [],
};
