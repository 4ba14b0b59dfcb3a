import type { ClubCall } from '../club/club.ts';
import { type NewInvitation, OPEN_TO_ALL } from '../hall/members/invitations.ts';
import { share } from '../lobby/daily/share.ts';
import type { SignUpCode } from '../store/sign-up-codes.ts';
import { dayOf } from '../system/days.ts';
import { COLOUR } from '../terminal/style.ts';
import { ask, choose, confirmByY } from '../ui/prompts.ts';
import { rowsOf, type TableSpec } from '../ui/table.ts';
import { good, remark } from '../ui/view.ts';
import { act } from './act.ts';
import { runListing } from './listing.ts';
import { type Report, THEME } from './menu.ts';

/** The code can be shown only now, since only its hash is stored. So a stray key does not close this. */
async function present(call: ClubCall, { code, link, terms }: NewInvitation): Promise<void> {
  const links = link === undefined ? [] : [link];
  const text = [`The code is ${code}`, ...links, '', `${terms} It is shown only now.`].join('\n');
  while (await choose(call, text, [['S', 'Share']], 'Done')) {
    const { name } = call.hall.config.board;
    await share(call, [`You are invited to ${name}.`, ...links, `Your code for signing up is ${code}`]);
  }
}

async function invite(call: ClubCall): Promise<Report> {
  const { invitations } = call.hall.members;
  const uses = await ask(call, {
    question: 'For how many people? Enter alone is for one.',
    longest: 3,
    check: (answer) => invitations.usesFault(answer || '1'),
  });
  if (uses === undefined) return undefined;
  const made = await act(
    call,
    ({ label }: NewInvitation) => `made the invitation ${label}`,
    () => invitations.create(Number(uses || '1')),
  );
  await present(call, made);
  return invitations.areNeeded ? undefined : remark(OPEN_TO_ALL);
}

async function revoke(call: ClubCall, code: SignUpCode): Promise<Report> {
  if (!(await confirmByY(call, `Revoke the invitation that begins ${code.label}?`))) return undefined;
  const wasOpen = await act(
    call,
    (done: boolean) => (done ? `revoked the invitation ${code.label}` : undefined),
    () => call.hall.members.invitations.revoke(code),
  );
  return wasOpen ? good('The invitation is revoked.') : remark('That invitation had ended already.');
}

function invitationTable({ hall }: ClubCall): TableSpec<SignUpCode> {
  return {
    title: 'Invitations',
    theme: THEME,
    columns: [
      { title: 'Begins', width: 8, style: COLOUR.white },
      { title: 'Uses left', width: 10, style: COLOUR.yellow },
      { title: 'Expires', width: 10, style: COLOUR.cyan },
    ],
    source: async (offset, count) => rowsOf(await hall.members.invitations.list())(offset, count),
    cells: (code) => [code.label, String(code.usesLeft), dayOf(code.expiresAt, hall.config.board.timeZone)],
    empty: 'No invitation is open. Press N to make one.',
  };
}

export function manageInvitations(call: ClubCall): Promise<Report> {
  return runListing(
    call,
    () => invitationTable(call),
    [
      { key: 'N', label: 'New', onTable: () => invite(call) },
      { key: 'R', label: 'Revoke', onRow: (code) => revoke(call, code) },
    ],
    call.hall.members.invitations.areNeeded ? undefined : remark(OPEN_TO_ALL),
  );
}
