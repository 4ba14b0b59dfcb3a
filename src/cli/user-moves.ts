import { setTimeout as sleep } from 'node:timers/promises';
import type { Club } from '../club/club.ts';
import { quoted } from '../dictionary/fields.ts';
import { bbsNameOf, nameOf } from '../hall/members/names.ts';
import type { Account } from '../store/accounts.ts';
import { Problem } from '../system/problem.ts';
import { counted } from '../system/text.ts';
import { withHall } from './open-hall.ts';
import { agrees, CANCELLED } from './questions.ts';
import { accountNamed, everyone, reportChange } from './user.ts';

export interface RenameOptions {
  /** The user number that the BBS gives the caller now. */
  readonly number?: string;
}

const RLOGIN = 'rlogin:';
/** Long enough for other processes to hear that a call must end, and to save its last move. */
const CALLS_END_MS = 1200;

/** A BBS's name as accounts store it: a door's name, or `rlogin:TAG` with the tag as wordhall.toml spells it. */
function bbsNamed(hall: Club, name: string): string {
  // Lists show an RLogin caller with the bare tag.
  if (name !== hall.config.door.bbs && hall.config.rlogin.some(({ tag }) => tag === name))
    return RLOGIN + name;
  if (!name.toLowerCase().startsWith(RLOGIN)) {
    if (name.trim() === '' || name.includes(':'))
      throw new Problem(`after the @ goes a BBS's name with no colon in it, or ${RLOGIN}TAG`);
    return name;
  }
  const tag = name.slice(RLOGIN.length);
  const listed = hall.config.rlogin.find((bbs) => bbs.tag.toLowerCase() === tag.toLowerCase());
  if (!listed) throw new Problem(`wordhall.toml has no [[rlogin]] with the tag ${quoted(tag)}; add it first`);
  return RLOGIN + listed.tag;
}

/** RLogin sends no user number. */
function numberOn(bbs: string, account: Account, given?: string): string {
  return bbs.startsWith(RLOGIN) ? '' : (given ?? account.userNumber);
}

async function renameOne(hall: Club, name: string, wanted: string, number?: string): Promise<string> {
  const account = await accountNamed(hall, name);
  const at = wanted.lastIndexOf('@');
  if (account.bbs === '' && (at >= 0 || number !== undefined))
    throw new Problem(
      `${account.handle} has a password here; to give its games to a BBS's caller, use "user merge"`,
    );
  const handle = at < 0 ? wanted : wanted.slice(0, at);
  const place = wanted.slice(at + 1);
  const leavesRlogin = account.bbs.startsWith(RLOGIN) && number !== undefined;
  const bbs = at < 0 || (place === bbsNameOf(account) && !leavesRlogin) ? account.bbs : bbsNamed(hall, place);
  if (account.bbs.startsWith(RLOGIN) && !bbs.startsWith(RLOGIN) && number === undefined)
    throw new Problem(
      'a door knows its callers by number too; give --number, or "" if the drop file has none',
    );
  await hall.members.rename(account, { handle, bbs, userNumber: numberOn(bbs, account, number) });
  return `${nameOf(account)} to ${nameOf({ handle, bbs })}`;
}

/** Returns what was done, and a line for each caller who could not be renamed. */
async function renameBbs(hall: Club, old: string, wanted: string): Promise<[string, ...string[]]> {
  const all = await everyone(hall);
  const isMeant = (bbs: string): boolean =>
    bbs === old || (old.includes(':') && bbs.toLowerCase() === old.toLowerCase());
  const callers = all.filter(({ bbs }) => bbs !== '' && isMeant(bbs));
  if (callers.length === 0) {
    const names = [...new Set(all.map(({ bbs }) => bbs))].filter((bbs) => bbs !== '').map((bbs) => `@${bbs}`);
    throw new Problem(`no caller is from ${quoted(old)}; the BBSes are: ${names.join(', ') || 'none yet'}`);
  }
  const bbs = bbsNamed(hall, wanted);
  if (old.toLowerCase().startsWith(RLOGIN) && !bbs.startsWith(RLOGIN))
    throw new Problem('a door knows its callers by number too, so rename them one by one with --number');
  const left: string[] = [];
  for (const account of callers) {
    const to = { handle: account.handle, bbs, userNumber: numberOn(bbs, account) };
    await hall.members.rename(account, to).catch((error: unknown) => {
      if (!(error instanceof Problem)) throw error;
      left.push(`Left ${nameOf(account)}: ${error.message}`);
    });
  }
  return [`${counted(callers.length - left.length, 'caller')} from @${old} to @${bbs}`, ...left];
}

export function renameUser(
  dataFolder: string,
  name: string,
  wanted: string,
  options: RenameOptions,
): Promise<void> {
  const isWholeBbs = [name, wanted].every((text) => /^@[^@]*$/.test(text));
  return withHall(dataFolder, async (hall) => {
    if (isWholeBbs && options.number !== undefined)
      throw new Problem('--number is for one caller, not a whole BBS');
    const [done, ...left] = isWholeBbs
      ? await renameBbs(hall, name.slice(1), wanted.slice(1))
      : [await renameOne(hall, name, wanted, options.number)];
    await reportChange(hall, `renamed ${done}`, [`Renamed ${done}.`, ...left]);
  });
}

/** Asks for confirmation at a terminal. Then ends the account's calls, so that none saves a game after it has gone. */
async function prepareToRemove(hall: Club, account: Account, question: string): Promise<void> {
  if (process.stdin.isTTY && !(await agrees(question))) throw new Problem(CANCELLED);
  await hall.members.endCallsToRemove(account);
  if ((await hall.online.visitors()).length > 0) await sleep(CALLS_END_MS);
}

export function mergeUsers(dataFolder: string, fromName: string, intoName: string): Promise<void> {
  return withHall(dataFolder, async (hall) => {
    const [from, into] = [await accountNamed(hall, fromName), await accountNamed(hall, intoName)];
    if (from.id === into.id) throw new Problem(`both names are ${nameOf(from)}; give two accounts`);
    const done = `${nameOf(from)} into ${nameOf(into)}`;
    await prepareToRemove(hall, from, `Merge ${done}, and delete ${nameOf(from)} for good?`);
    const dropped = await hall.members.remove(from, into);
    await reportChange(hall, `merged ${done}`, [
      `Merged ${done}.`,
      ...dropped.map(({ what, count }) => `Dropped ${counted(count, what)}, where both accounts had one.`),
      ...(from.isBanned ? [`The ban goes with it: ${nameOf(into)} is banned.`] : []),
    ]);
  });
}

export function deleteUser(dataFolder: string, name: string): Promise<void> {
  return withHall(dataFolder, async (hall) => {
    const account = await accountNamed(hall, name);
    const question = `Delete ${nameOf(account)} with all their games and scores, for good?`;
    await prepareToRemove(hall, account, question);
    await hall.members.remove(account);
    await reportChange(hall, `deleted ${nameOf(account)}`, [`Deleted ${nameOf(account)}.`]);
  });
}
