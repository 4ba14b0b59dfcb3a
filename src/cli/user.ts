import { rmSync } from 'node:fs';
import type { Club } from '../club/club.ts';
import { quoted } from '../dictionary/fields.ts';
import { OPEN_TO_ALL } from '../hall/members/invitations.ts';
import { keyOf, nameFault, nameOf, SYSOP } from '../hall/members/names.ts';
import { randomPassword } from '../hall/members/passwords.ts';
import type { Account } from '../store/accounts.ts';
import { dayOf } from '../system/days.ts';
import { Problem } from '../system/problem.ts';
import { counted } from '../system/text.ts';
import { passwordFile } from './first-sysop.ts';
import { logCommand } from './log-command.ts';
import { withHall } from './open-hall.ts';
import { inColumns, print } from './print.ts';
import { agrees, readPassword } from './questions.ts';

const CHANGES = {
  promote: { logged: 'promoted', outcome: 'is a sysop' },
  demote: { logged: 'demoted', outcome: 'is not a sysop' },
  ban: { logged: 'banned', outcome: 'is banned' },
  unban: { logged: 'unbanned', outcome: 'is not banned' },
};

/** Logs and prints a change that the bulletins may show. */
export async function reportChange(hall: Club, action: string, lines: readonly string[]): Promise<void> {
  hall.bulletins.refreshSoon();
  await logCommand(hall.dataFolder, action);
  await print(lines);
}

export async function everyone(hall: Club): Promise<Account[]> {
  return (await hall.store.accounts.list(0, Number.MAX_SAFE_INTEGER)).rows;
}

/** Finds an account by its full name or as `id:7`, or else by a BBS caller's handle without the `@BBS`. */
export async function accountNamed(hall: Club, name: string): Promise<Account> {
  const all = await everyone(hall);
  const inFull = all.filter((one) => name === `id:${one.id}` || keyOf(name) === keyOf(nameOf(one)));
  const [account, ...others] =
    inFull.length > 0 ? inFull : all.filter((one) => keyOf(name) === keyOf(one.handle));
  if (!account) throw new Problem(`there is no account ${quoted(name)}; "wordhall user list" shows them all`);
  if (others.length === 0) return account;
  const ids = [account, ...others].map(({ id }) => `id:${id}`);
  throw new Problem(`several accounts show that name; give ${ids.join(' or ')}`);
}

/** Gets a password and hands it to `use`. Returns the line that shows it, if it had to be made up. */
async function withNewPassword(
  { members }: Club,
  name: string,
  use: (password: string) => Promise<unknown>,
): Promise<string[]> {
  const given = await readPassword(`New password for ${name}`, (typed) => members.passwordFault(typed, name));
  const password = given || randomPassword();
  await use(password);
  return given ? [] : [`Password: ${password}`];
}

export function listUsers(dataFolder: string): Promise<void> {
  return withHall(dataFolder, async (hall) => {
    const rows = (await everyone(hall)).map((account) => [
      account.id,
      nameOf(account),
      dayOf(account.createdAt, hall.config.board.timeZone),
      [...(account.isSysop ? ['sysop'] : []), ...(account.isBanned ? ['banned'] : [])].join(', '),
    ]);
    await print(
      rows.length > 0 ? inColumns([['Id', 'Handle', 'Joined', 'Status'], ...rows]) : ['No accounts yet.'],
    );
  });
}

export function addUser(dataFolder: string, handle: string): Promise<void> {
  return withHall(dataFolder, async (hall) => {
    // Checked first, so that nobody types a password for nothing.
    const fault = (await hall.members.find(handle)) ? 'It is taken.' : nameFault(handle);
    if (fault !== undefined) throw new Problem(`${quoted(handle)} cannot be a new handle. ${fault}`);
    const shown = await withNewPassword(hall, handle, (password) => hall.members.add(handle, password));
    await logCommand(dataFolder, `added ${handle}`);
    await print([`Added ${handle}.`, ...shown]);
  });
}

export function resetPassword(dataFolder: string, handle = SYSOP): Promise<void> {
  return withHall(dataFolder, async (hall) => {
    const { members } = hall;
    const isFirstSysop = keyOf(handle) === SYSOP && !(await members.find(SYSOP));
    const name = isFirstSysop ? SYSOP : nameOf(await accountNamed(hall, handle));
    const shown = await withNewPassword(hall, name, async (password) => {
      if (isFirstSysop && (await members.addSysop(password))) return;
      await members.setPassword(await accountNamed(hall, handle), password);
    });
    await logCommand(dataFolder, `reset the password of ${name}`);
    await print([`${name} has a new password.`, ...shown]);
    if (name === SYSOP) rmSync(passwordFile(dataFolder), { force: true });
  });
}

/** Without --delete-lines, a terminal is asked, and a script is only told of the flag. */
async function offerToDeleteLines(hall: Club, account: Account, isWanted: boolean): Promise<void> {
  const count = await hall.store.wall.countBy(account.id);
  if (count === 0) return;
  const lines = counted(count, 'line');
  if (!isWanted && !process.stdin.isTTY)
    return print([`To delete their ${lines} on the wall too, add --delete-lines.`]);
  if (!isWanted && !(await agrees(`Delete their ${lines} on the wall too?`))) return;
  await hall.store.wall.removeAllBy(account.id);
  await reportChange(hall, `deleted ${lines} by ${nameOf(account)}`, [`Deleted ${lines}.`]);
}

export function changeUser(
  dataFolder: string,
  change: keyof typeof CHANGES,
  handle: string,
  { deleteLines = false }: { readonly deleteLines?: boolean },
): Promise<void> {
  return withHall(dataFolder, async (hall) => {
    const { logged, outcome } = CHANGES[change];
    const account = await accountNamed(hall, handle);
    if (change === 'ban' || change === 'unban') await hall.members.setBanned(account, change === 'ban');
    else await hall.members.setSysop(account, change === 'promote');
    await reportChange(hall, `${logged} ${nameOf(account)}`, [`${nameOf(account)} ${outcome}.`]);
    if (change === 'ban') await offerToDeleteLines(hall, account, deleteLines);
  });
}

/** The code is alone on the first line, for scripts. */
export function invite(dataFolder: string, uses: string): Promise<void> {
  return withHall(dataFolder, async ({ members: { invitations } }) => {
    const fault = invitations.usesFault(uses);
    if (fault !== undefined) throw new Problem(`--uses cannot be ${quoted(uses)}. ${fault}`);
    const { code, link, terms, label } = await invitations.create(Number(uses));
    await logCommand(dataFolder, `made the invitation ${label}`);
    await print([
      code,
      link ?? 'For a link too, set address = "https://..." under [board] in wordhall.toml.',
      terms,
      ...(invitations.areNeeded ? [] : [OPEN_TO_ALL]),
    ]);
  });
}
