import { Club } from '../../src/club/club.ts';
import { type HallOptions, openTestHall } from '../support/hall.ts';
import { WORDO_WORDS } from '../support/wordo-words.ts';

export const DAY = 24 * 60 * 60 * 1000;
/** From a daily Wordo to its result. */
export const RESIGN = '{esc}r9';

/** Begins a try in the store as the engine does, and gives the means to score it and to finish it. */
async function beginTry(hall: Club, accountId: number, door: string, address = 'local', day = hall.today()) {
  const ranking = day === hall.today() ? 'contest' : 'none';
  const terms = { door, mode: 'daily', name: `daily:${day}`, day, ranking } as const;
  const { id } = (await hall.store.matches.attempt(
    terms,
    1,
    { accountId, name: '', address },
    hall.clock.now(),
  ))!;
  let moves = 0;
  function move(score: number, tieBreak: number, isOver: boolean) {
    const tally = { score, tieBreak, detail: `${score % 27} of 26` };
    const result = { ...terms, ...tally, game: terms.name, accountId, name: '', won: true, share: '' };
    const results = isOver ? [{ ...result, isListed: ranking !== 'none' }] : undefined;
    const progress = {
      now: hall.clock.now(),
      verdict: [{ ...tally, place: 1, hasWon: false, isOut: false, wasAway: false }],
      results,
    };
    return hall.store.matches.append(id, moves++, [{ seat: 0, at: 0, move: '0' }], progress);
  }
  return {
    reach: (score: number) => move(score, 0, false),
    /** Gives the result's id. */
    finish: async (score: number, tieBreak = 0) => (await move(score, tieBreak, true))![0]!,
  };
}

/** A hall whose clock can be turned by days, with short cuts to its dailies and its wall. */
export async function openClub(options: HallOptions = {}) {
  const dictionary = WORDO_WORDS.map((line) => line.replace('puzzle', 'common'));
  const board = await openTestHall({ dictionary, config: { limits: { idleSeconds: 1e8 } }, ...options });
  const { hall } = board;
  const begin = async (handle: string, door: string, address?: string, day?: string) =>
    beginTry(hall, (await board.account(handle)).id, door, address, day);
  const play = async (handle: string, door: string, score: number, tieBreak = 0) =>
    (await begin(handle, door)).finish(score, tieBreak);
  const write = async (handle: string, text: string, door = '') =>
    hall.store.wall.write(
      (await board.account(handle)).id,
      { door, day: door && hall.today() },
      text,
      hall.clock.now(),
    );
  async function actions() {
    const entries = (await hall.log.recent(1000)).filter(({ event }) => event === 'sysop');
    return entries.map(({ action }) => action).reverse();
  }
  const beginAs = (accountId: number, address?: string) => beginTry(hall, accountId, 'wordo', address);
  return { ...board, begin, beginAs, play, write, actions };
}
