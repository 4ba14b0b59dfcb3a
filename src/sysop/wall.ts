import type { ClubCall } from '../club/club.ts';
import { wallTable } from '../club/news-view.ts';
import { signed, type SignedLine } from '../club/news.ts';
import { LONGEST_NAME, nameOf } from '../hall/members/names.ts';
import { grouped } from '../system/text.ts';
import { COLOUR } from '../terminal/style.ts';
import { ask, confirm, confirmByY } from '../ui/prompts.ts';
import { good, remark } from '../ui/view.ts';
import { act } from './act.ts';
import { runListing } from './listing.ts';
import { BACK, type CommandMenu, type Report, runMenu, THEME } from './menu.ts';

const LONGEST_NOTICE = 60;
const HIDDEN = '(hidden until you have finished that daily)';

type LineAuthor = Pick<SignedLine, 'accountId' | 'name'>;

async function remove(call: ClubCall, { id, name, door, day, text }: SignedLine): Promise<Report> {
  // A remark's text stays out of the log, where it could spoil the daily for another sysop.
  const what = door === '' ? `${name}'s line "${text}"` : `${name}'s remark on the daily ${door} of ${day}`;
  if (!(await confirmByY(call, `Delete ${what}?`))) return undefined;
  const wasThere = await act(
    call,
    (done: boolean) => (done ? `deleted ${what}` : undefined),
    () => call.hall.store.wall.remove(id),
  );
  return wasThere ? good('The line is deleted.') : remark('That line had gone already.');
}

export async function mute(call: ClubCall, { accountId, name }: LineAuthor): Promise<Report> {
  const question = `Mute ${name}? They can still read and play, and their lines stay until you delete them.`;
  if (!(await confirm(call, question, false))) return undefined;
  await act(call, `muted ${name}`, () => call.hall.store.wall.mute(accountId, true));
  return good(`${name} is muted.`);
}

export async function unmute(call: ClubCall, { accountId, name }: LineAuthor): Promise<Report> {
  await act(call, `unmuted ${name}`, () => call.hall.store.wall.mute(accountId, false));
  return good(`${name} may write again.`);
}

function reviewLines(call: ClubCall): Promise<Report> {
  const { hall } = call;
  const table = wallTable(async (offset, count) => {
    const { total, rows } = await hall.store.wall.review(call.caller.account?.id ?? null, offset, count);
    const shown = rows.map((row) => ({ ...row, text: row.text || HIDDEN }));
    return { total, rows: await signed(hall, shown, nameOf) };
  });
  return runListing(call, () => ({ ...table, title: 'Lines and remarks', theme: THEME }), [
    { key: 'D', label: 'Delete', onRow: (line) => remove(call, line) },
    { key: 'M', label: 'Mute', onRow: (line) => mute(call, line) },
  ]);
}

function reviewMuted(call: ClubCall): Promise<Report> {
  const { store, members } = call.hall;
  return runListing<LineAuthor>(
    call,
    () => ({
      title: 'Muted accounts',
      theme: THEME,
      columns: [{ title: 'Handle', width: LONGEST_NAME, style: COLOUR.white }],
      async source(offset, count) {
        const all = await store.wall.muted();
        return members.namedPage({ total: all.length, rows: all.slice(offset, offset + count) }, nameOf);
      },
      cells: ({ name }) => [name],
      empty: 'Nobody is muted. To mute an account, press M on it in Users.',
    }),
    [{ key: 'U', label: 'Unmute', onRow: (writer) => unmute(call, writer) }],
  );
}

async function pin(call: ClubCall, initial: string): Promise<Report> {
  const question = 'The notice over the wall. Leave it empty for none.';
  const notice = await ask(call, { question, longest: LONGEST_NOTICE, initial });
  if (notice === undefined || notice === initial) return undefined;
  const action = notice === '' ? 'took the notice down' : `pinned the notice "${notice}"`;
  await act(call, action, () => call.hall.store.wall.pin(notice));
  return good(notice === '' ? 'The notice is down.' : 'The notice is pinned.');
}

async function turn(call: ClubCall, isOn: boolean): Promise<Report> {
  await act(call, `turned the wall ${isOn ? 'on' : 'off'}`, () => call.hall.store.wall.turn(isOn));
  return good(isOn ? 'The wall is on.' : 'The wall is off. Its lines are hidden, and kept.');
}

async function wallMenu(call: ClubCall): Promise<CommandMenu> {
  const { wall } = call.hall.store;
  const { isOn, notice } = await wall.state();
  const { length: muted } = await wall.muted();
  const items = [
    { key: 'L', label: 'Lines', about: 'delete one, or mute its writer', run: () => reviewLines(call) },
    { key: 'M', label: 'Muted', about: grouped(muted), run: () => reviewMuted(call) },
    { key: 'N', label: 'Notice', about: notice || 'none', run: () => pin(call, notice) },
    { key: 'O', label: 'On/off', about: isOn ? 'on' : 'off', run: () => turn(call, !isOn) },
    BACK,
  ];
  return { title: 'The wall', panels: [{ label: 'The wall', width: 77, items }] };
}

export function manageWall(call: ClubCall): Promise<Report> {
  // On leaving, redraws the news and the main menu for callers who have them open.
  return runMenu(call, () => wallMenu(call)).finally(() => call.hall.online.post({ kind: 'wall' }));
}
