import { dayOf } from '../../src/engine/days.ts';
import type { Account, HallCall } from '../../src/engine/hall.ts';
import { bbsFault } from '../../src/engine/members/members.ts';
import { keyOf, LONGEST_HANDLE, LONGEST_NAME, nameOf } from '../../src/engine/members/names.ts';
import { askNewPassword } from '../../src/engine/ui/new-password.ts';
import { ask, confirm } from '../../src/engine/ui/prompts.ts';
import type { Table, TableSpec } from '../../src/engine/ui/table.ts';
import { bad, good, remark } from '../../src/engine/view.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { act } from './act.ts';
import { runListing } from './listing.ts';
import { type Report, THEME } from './menu.ts';

function isOwn(call: HallCall, account: Account): boolean {
  return account.id === call.caller.account?.id;
}

async function resetPassword(call: HallCall, account: Account): Promise<Report> {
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

async function switchBan(call: HallCall, account: Account): Promise<Report> {
  const { members } = call.hall;
  const name = nameOf(account);
  if (isOwn(call, account)) return bad('You cannot ban yourself.');
  const question = account.isBanned ? `Lift the ban on ${name}?` : `Ban ${name}? Their calls end at once.`;
  if (!(await confirm(call, question, false))) return undefined;
  if (account.isBanned) await act(call, `unbanned ${name}`, () => members.setBanned(account, false));
  else await act(call, `banned ${name}`, () => members.restrict(account, 'ban'));
  return good(account.isBanned ? `${name} may call again.` : `${name} is banned.`);
}

function roleQuestion(call: HallCall, account: Account): string {
  if (!account.isSysop) return `Make ${account.handle} a sysop, with every power that you have?`;
  return isOwn(call, account)
    ? 'Give up your own sysop role? You leave this mode at once.'
    : `Take the sysop role from ${account.handle}?`;
}

async function switchRole(call: HallCall, account: Account): Promise<Report> {
  const { members } = call.hall;
  const name = nameOf(account);
  const fault = bbsFault(account, 'role');
  if (fault !== undefined) return bad(fault);
  if (!(await confirm(call, roleQuestion(call, account), false))) return undefined;
  if (account.isSysop) await act(call, `demoted ${name}`, () => members.restrict(account, 'demote'));
  else await act(call, `promoted ${name}`, () => members.setSysop(account, true));
  return good(account.isSysop ? `${name} is no longer a sysop.` : `${name} is now a sysop.`);
}

async function find(call: HallCall, table: Table<Account>): Promise<Report> {
  const { accounts } = call.hall.store;
  const start = await ask(call, { question: 'Find the handle that begins:', longest: LONGEST_HANDLE });
  if (start === undefined) return undefined;
  const position = await accounts.positionOf(keyOf(start));
  const [found] = (await accounts.list(position, 1)).rows;
  if (!found || !keyOf(found.handle).startsWith(keyOf(start))) return bad(`No handle begins with ${start}.`);
  table.position = position;
  return undefined;
}

function userTable(call: HallCall): TableSpec<Account> {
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
    source: (offset, count) => store.accounts.list(offset, count),
    cells: (account) => [
      isOwn(call, account) ? `${nameOf(account)} (you)` : nameOf(account),
      account.isSysop ? 'sysop' : '',
      account.isBanned ? 'banned' : '',
      dayOf(account.createdAt, config.board.timeZone),
    ],
    empty: 'Nobody has an account yet.',
  };
}

export function manageUsers(call: HallCall): Promise<Report> {
  return runListing(call, () => userTable(call), [
    { key: 'F', label: 'Find', onTable: (table) => find(call, table) },
    { key: 'P', label: 'Password', onRow: (account) => resetPassword(call, account) },
    { key: 'B', label: 'Ban/unban', onRow: (account) => switchBan(call, account) },
    { key: 'S', label: 'Sysop on/off', onRow: (account) => switchRole(call, account) },
  ]);
}
