import type { ClubCall } from '../club/club.ts';
import { bbsFault } from '../hall/members/members.ts';
import { keyOf, LONGEST_HANDLE, LONGEST_NAME, nameOf } from '../hall/members/names.ts';
import { askNewPassword } from '../session/new-password.ts';
import type { Account } from '../store/accounts.ts';
import { dayOf } from '../system/days.ts';
import { counted } from '../system/text.ts';
import { COLOUR } from '../terminal/style.ts';
import { ask, confirm, confirmByY } from '../ui/prompts.ts';
import type { Table, TableSpec } from '../ui/table.ts';
import { bad, good, remark } from '../ui/view.ts';
import { act } from './act.ts';
import { runListing } from './listing.ts';
import { type Report, THEME } from './menu.ts';
import { mute, unmute } from './wall.ts';

type User = Account & { readonly isMuted: boolean };

function isOwn(call: ClubCall, account: Account): boolean {
  return account.id === call.caller.account?.id;
}

async function resetPassword(call: ClubCall, account: Account): Promise<Report> {
  const name = nameOf(account);
  const fault = bbsFault(account, 'password');
  if (fault !== undefined) return bad(fault);
  const password = await askNewPassword(call, remark(`This will be the password of ${name}.`));
  if (password === undefined) return undefined;
  await act(call, `reset the password of ${name}`, () =>
    call.hall.members.setPassword(account, password, call.id),
  );
  return good(`${name} has a new password.`);
}

async function ban(call: ClubCall, account: Account): Promise<Report> {
  const { members, store } = call.hall;
  const name = nameOf(account);
  if (isOwn(call, account)) return bad('You cannot ban yourself.');
  if (!(await confirm(call, `Ban ${name}? Their calls end at once.`, false))) return undefined;
  await act(call, `banned ${name}`, () => members.restrict(account, 'ban'));

  const count = await store.wall.countBy(account.id);
  const lines = counted(count, 'line');
  if (count === 0 || !(await confirmByY(call, `${name} is banned. Delete their ${lines} on the wall too?`)))
    return good(`${name} is banned.`);
  await act(call, `deleted ${lines} by ${name}`, () => store.wall.removeAllBy(account.id));
  return good(`${name} is banned, and their lines are deleted.`);
}

async function unban(call: ClubCall, account: Account): Promise<Report> {
  const name = nameOf(account);
  if (!(await confirm(call, `Lift the ban on ${name}?`, false))) return undefined;
  await act(call, `unbanned ${name}`, () => call.hall.members.setBanned(account, false));
  return good(`${name} may call again.`);
}

function switchMute(call: ClubCall, user: User): Promise<Report> {
  return (user.isMuted ? unmute : mute)(call, { accountId: user.id, name: nameOf(user) });
}

function roleQuestion(call: ClubCall, account: Account): string {
  if (!account.isSysop) return `Make ${account.handle} a sysop, with every power that you have?`;
  return isOwn(call, account)
    ? 'Give up your own sysop role? You leave this mode at once.'
    : `Take the sysop role from ${account.handle}?`;
}

async function switchRole(call: ClubCall, account: Account): Promise<Report> {
  const { members } = call.hall;
  const name = nameOf(account);
  const fault = bbsFault(account, 'role');
  if (fault !== undefined) return bad(fault);
  if (!(await confirm(call, roleQuestion(call, account), false))) return undefined;
  if (account.isSysop) await act(call, `demoted ${name}`, () => members.restrict(account, 'demote'));
  else await act(call, `promoted ${name}`, () => members.setSysop(account, true));
  return good(account.isSysop ? `${name} is no longer a sysop.` : `${name} is now a sysop.`);
}

async function find(call: ClubCall, table: Table<User>): Promise<Report> {
  const { accounts } = call.hall.store;
  const start = await ask(call, { question: 'Find the handle that begins:', longest: LONGEST_HANDLE });
  if (start === undefined) return undefined;
  const position = await accounts.positionOf(keyOf(start));
  const [found] = (await accounts.list(position, 1)).rows;
  if (!found || !keyOf(found.handle).startsWith(keyOf(start))) return bad(`No handle begins with ${start}.`);
  table.position = position;
  return undefined;
}

function userTable(call: ClubCall): TableSpec<User> {
  const { store, config } = call.hall;
  return {
    title: 'Users',
    theme: THEME,
    columns: [
      { title: 'Handle', width: LONGEST_NAME + 6, style: COLOUR.white },
      { title: 'Role', width: 10, style: COLOUR.yellow },
      { title: 'Status', width: 8, style: THEME.bright },
      { title: 'Joined', width: 10, style: COLOUR.cyan },
    ],
    async source(offset, count) {
      const { total, rows } = await store.accounts.list(offset, count);
      const muted = new Set((await store.wall.muted()).map(({ accountId }) => accountId));
      return { total, rows: rows.map((account) => ({ ...account, isMuted: muted.has(account.id) })) };
    },
    cells: (account) => [
      isOwn(call, account) ? `${nameOf(account)} (you)` : nameOf(account),
      account.isSysop ? 'sysop' : '',
      account.isBanned ? 'banned' : account.isMuted ? 'muted' : '',
      dayOf(account.createdAt, config.board.timeZone),
    ],
    empty: 'Nobody has an account yet.',
  };
}

export function manageUsers(call: ClubCall): Promise<Report> {
  return runListing(call, () => userTable(call), [
    { key: 'F', label: 'Find', onTable: (table) => find(call, table) },
    { key: 'P', label: 'Password', onRow: (account) => resetPassword(call, account) },
    { key: 'B', label: 'Ban/unban', onRow: (account) => (account.isBanned ? unban : ban)(call, account) },
    { key: 'M', label: 'Mute', onRow: (user) => switchMute(call, user) },
    { key: 'S', label: 'Sysop on/off', onRow: (account) => switchRole(call, account) },
  ]);
}
