import type { ClubCall } from '../club/club.ts';
import { counted, sentence } from '../system/text.ts';
import { RoleLost } from '../ui/call.ts';
import { choose, confirm, orProblem } from '../ui/prompts.ts';
import { bad, type Note, remark } from '../ui/view.ts';
import { act } from './act.ts';
import type { Editing } from './edit.ts';
import { type Report, showBusy } from './menu.ts';
import { damageText, save } from './save.ts';

interface Parting {
  readonly leaves: boolean;
  readonly note?: Report;
}

const PARTINGS = [
  ['S', 'Save'],
  ['K', 'Keep'],
  ['D', 'Discard'],
] as const;

async function discard({ call, copy }: Editing, changes: string): Promise<Parting> {
  if (!(await confirm(call, `Discard ${changes} for good?`, false))) return { leaves: false };
  await act(call, `discarded ${changes}`, () => copy.discard());
  return { leaves: true, note: remark(`Discarded ${changes}.`) };
}

/** Warns of unsaved changes. If a save fails, the sysop stays in the editor. */
async function part(editing: Editing): Promise<Parting> {
  const { unsavedChanges } = await editing.copy.status();
  if (unsavedChanges === 0) return { leaves: true };
  const changes = counted(unsavedChanges, 'unsaved change');
  const question = `You have ${changes}, which no game sees yet. Save now, keep for later, or discard?`;
  switch (await choose(editing.call, question, PARTINGS, 'Stay')) {
    case 'S': {
      const note = await orProblem(() => save(editing));
      return { leaves: note.tone !== 'bad', note };
    }
    case 'K':
      return { leaves: true, note: remark(`Kept ${changes} for your next visit.`) };
    case 'D':
      return discard(editing, changes);
    case undefined:
      return { leaves: false };
  }
}

/** The first screen's note: an unreadable dictionary, a damaged draft, or unsaved changes. */
async function opening({ call, copy }: Editing): Promise<Report> {
  const { unsavedChanges, damagedSteps, fault } = await copy.status();
  if (fault !== undefined) return bad(`${sentence(fault)} Previous or Load can replace it.`);
  if (damagedSteps > 0) {
    // With nothing left to save, the damaged lines would be reported at every visit.
    if (unsavedChanges === 0) await act(call, 'dropped a damaged draft', () => copy.discard());
    return bad(damageText(damagedSteps));
  }
  return unsavedChanges > 0
    ? remark(`You have ${counted(unsavedChanges, 'unsaved change')} from earlier.`)
    : undefined;
}

/** Opens the sysop's working copy for a screen, and shows that screen until the sysop is sure about leaving. */
export async function withWorkingCopy(
  call: ClubCall,
  screen: (editing: Editing, opening?: Note) => Promise<undefined>,
): Promise<Report> {
  await call.requireSysop();
  const { account } = call.caller;
  if (!account) throw new RoleLost();
  showBusy(call, 'Opening the dictionary');
  const copy = await call.hall.library.workingCopy(account.id);
  try {
    let parting: Parting = { leaves: false, note: await opening({ call, copy }) };
    while (!parting.leaves) {
      await screen({ call, copy }, parting.note);
      parting = await part({ call, copy });
    }
    return parting.note;
  } finally {
    await copy.close();
  }
}
