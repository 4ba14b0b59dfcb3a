import type { ClubCall } from '../club/club.ts';
import { sameEntry } from '../dictionary/edit/changes.ts';
import { type Entry, MAX_LETTERS } from '../dictionary/entry.ts';
import { wordFault } from '../dictionary/fields.ts';
import type { WorkingCopy } from '../dictionary/library.ts';
import { sentence } from '../system/text.ts';
import { isLetter } from '../terminal/keys.ts';
import { ask, choose, confirm } from '../ui/prompts.ts';
import { bad, good } from '../ui/view.ts';
import { act } from './act.ts';
import { entryView, formView } from './entry-view.ts';
import { entryOf, type Form, formOf, press, refused } from './form.ts';
import type { Report } from './menu.ts';

/** A sysop with the dictionary open. */
export interface Editing {
  readonly call: ClubCall;
  readonly copy: WorkingCopy;
}

const BLANK: Entry = { word: '', type: 'none', tier: 'common', definitions: [] };

/** A change to the working copy is not yet in any game, and the sysop should never think that it is. */
export function unsaved(change: string): Report {
  return good(`${change}. Games will see it once you save.`);
}

/** Drops the keys that are already queued, by sending the call a message and reading until it arrives. */
async function dropTypeAhead({ call }: Editing): Promise<void> {
  call.notify();
  let event = await call.next();
  while (event.kind === 'key' || event.kind === 'point') event = await call.next();
}

/** Pasted or hurried typing can answer the wrong fields, so the sysop sees the entry before it is taken. */
async function askForEntry(
  editing: Editing,
  title: string,
  start: Form,
  own?: string,
): Promise<Entry | undefined> {
  const entry = await fillIn(editing, title, start, own);
  if (!entry) return undefined;
  editing.call.show(entryView(editing.call.hall.games, `Check ${entry.word.toUpperCase()}`, entry));
  await dropTypeAhead(editing);
  const answer = await choose(editing.call, 'Is this right?', [
    ['Y', 'Yes, take it'],
    ['N', 'No, correct it'],
  ]);
  if (answer === 'N') return askForEntry(editing, title, formOf(entry), own);
  return answer && entry;
}

/** Runs the form, and returns `undefined` after Esc. A duplicate is refused, except `own`, the word being modified. */
async function fillIn(
  { call, copy }: Editing,
  title: string,
  start: Form,
  own?: string,
): Promise<Entry | undefined> {
  let form = start;
  while (!form.isDone) {
    call.show(formView(call.hall.games, title, form));
    const key = await call.key();
    if (key === 'escape') return undefined;
    const wasAtWord = form.at === 'word';
    form = press(form, key);
    const { word } = form.values;
    if (wasAtWord && form.at !== 'word' && word !== own && (await copy.find(word))) {
      form = refused(form, 'word', `${word.toUpperCase()} is already in the dictionary`);
    }
  }
  return entryOf(form);
}

export async function addEntry({ call, copy }: Editing, entry: Entry): Promise<Report> {
  const word = entry.word.toUpperCase();
  await act(call, `added ${word} as ${entry.tier}`, () => copy.add(entry));
  return unsaved(`Added ${word} as ${entry.tier}`);
}

export async function addWord(editing: Editing, offered: Partial<Entry> = {}): Promise<Report> {
  const entry = await askForEntry(editing, 'Add a word', formOf({ ...BLANK, ...offered }, 1));
  return entry && addEntry(editing, entry);
}

export async function modifyWord(editing: Editing, old: Entry): Promise<Report> {
  const { call, copy } = editing;
  const word = old.word.toUpperCase();
  const entry = await askForEntry(editing, `Modify ${word}`, formOf(old), old.word);
  if (!entry || sameEntry(entry, old)) return undefined;

  // Someone else may have changed the word while the form was open.
  const now = await copy.find(old.word);
  if (!now) {
    const isWanted = await confirm(call, `Someone else has just deleted ${word}. Add your entry anyway?`);
    return isWanted ? addEntry(editing, entry) : undefined;
  }
  if (!sameEntry(now, old)) {
    call.show(entryView(call.hall.games, 'Changed meanwhile', now));
    if (!(await confirm(call, 'Someone else has just changed it to this. Overwrite it?'))) return undefined;
  }
  const what = entry.word === old.word ? word : `${word}, now ${entry.word.toUpperCase()}`;
  await act(call, `modified ${what}`, () => copy.modify(old.word, entry));
  return unsaved(`Modified ${what}`);
}

export async function deleteWord({ call, copy }: Editing, entry: Entry): Promise<Report> {
  const word = entry.word.toUpperCase();
  call.show(entryView(call.hall.games, `Delete ${word}`, entry));
  if (!(await confirm(call, `Delete ${word}?`, false))) return undefined;
  await act(call, `deleted ${word}`, () => copy.remove(entry.word));
  return unsaved(`Deleted ${word}`);
}

/** Asks for a word or a part of one. `undefined` for none. */
export async function askLetters({ call }: Editing, question: string): Promise<string | undefined> {
  const answer = await ask(call, {
    question,
    longest: MAX_LETTERS,
    refuses: (character) => (isLetter(character) ? undefined : sentence(wordFault(character) ?? '')),
  });
  return answer === '' ? undefined : answer?.toLowerCase();
}

/** Asks for a word, and goes on with its entry if it has one. */
export async function withEntry(
  editing: Editing,
  question: string,
  use: (editing: Editing, entry: Entry) => Promise<Report>,
): Promise<Report> {
  const word = await askLetters(editing, question);
  if (word === undefined) return undefined;
  const entry = await editing.copy.find(word);
  return entry ? use(editing, entry) : bad(`${word.toUpperCase()} was not found in the dictionary.`);
}
