// The two ways to change the whole working copy at once: from a file, and from the shipped dictionary.
import type { ClubCall } from '../club/club.ts';
import { stoppedGames } from '../dictionary/import/preview.ts';
import {
  EDITION_LOST,
  type ImportChoices,
  type LoadPreview,
  type Preview,
  type WordTally,
} from '../dictionary/library.ts';
import { type LoadableFile, PREVIOUS as PREVIOUS_FILE } from '../dictionary/places.ts';
import { wallTime } from '../system/days.ts';
import { counted, grouped } from '../system/text.ts';
import type { Key } from '../terminal/keys.ts';
import { COLOUR } from '../terminal/style.ts';
import { PAGE_KEYS } from '../ui/paging.ts';
import { choose, confirmByY, orProblem, tell, waitForKey, YES_OR_NO } from '../ui/prompts.ts';
import { pickRow, rowsOf } from '../ui/table.ts';
import { bad, type KeyHint, type Note, remark } from '../ui/view.ts';
import { act } from './act.ts';
import { type Editing, unsaved } from './edit.ts';
import { type Fact, factsView } from './facts-view.ts';
import { CHOICES } from './form.ts';
import { type Report, showBusy, THEME } from './menu.ts';

const EXAMPLES = 4;
const SCOPES = [
  ['N', 'New words'],
  ['E', 'Every word'],
] as const;

function tallyText({ count, examples }: WordTally): string {
  if (count === 0) return 'none';
  return `${grouped(count)}: ${examples.slice(0, EXAMPLES).join(', ').toUpperCase()}${count > EXAMPLES ? '...' : ''}`;
}

function factIf(isSo: boolean, label: string, text: string): Fact[] {
  return isSo ? [[label, text]] : [];
}

/** The warnings come first, so that they are always on the first page. */
function changeFacts({ hall }: ClubCall, preview: Preview): Fact[] {
  const loss = ({ count }: WordTally, what: string): Fact[] =>
    factIf(count > 0, 'Warning', `${counted(count, 'word')} will lose ${what}`);
  return [
    ...stoppedGames(preview, hall.games).map((line): Fact => ['Warning', line]),
    ...loss(preview.lostDefinitions, 'every definition'),
    ...loss(preview.lostTypes, 'the type'),
    ['To add', tallyText(preview.added)],
    ['To change', tallyText(preview.changed)],
    ['To remove', tallyText(preview.removed)],
    ...factIf(preview.required.count > 0, 'To require', tallyText(preview.required)),
  ];
}

function loadFacts(
  call: ClubCall,
  name: string,
  preview: LoadPreview,
  { tier, isTierForAll = false }: ImportChoices,
): Fact[] {
  const guess = preview.guessedEncoding ?? '';
  return [
    ['File', `${name}, with ${counted(preview.words, 'word')}`],
    ...changeFacts(call, preview),
    ...factIf(
      isTierForAll || preview.added.count > 0,
      isTierForAll ? 'Every word' : 'New words',
      tier ?? 'common, unless the file gives a tier',
    ),
    ...factIf(preview.unaccented > 0, 'Accents', `dropped from ${counted(preview.unaccented, 'word')}`),
    ...factIf(guess !== '', 'Read as', `${guess}; if that is wrong, save the file as UTF-8`),
    ...factIf(preview.blocked > 0, 'Skipped', counted(preview.blocked, 'blocked word')),
    ...preview.skipped.map((line): Fact => ['Skipped', line]),
  ];
}

/** Any key that is not offered means no, so that stray typing with a Y in it cannot start the load. */
async function askAboutLoad(
  { call, copy }: Editing,
  preview: LoadPreview,
  choices: ImportChoices,
): Promise<Key> {
  const { unsavedChanges } = await copy.status();
  const loss = unsavedChanges > 0 ? `, with its ${counted(unsavedChanges, 'unsaved change')},` : '';
  const keys: KeyHint[] = [...YES_OR_NO, ['T', 'Tier']];
  if (choices.keepBlocked) keys.push(['B', 'Skip blocked']);
  else if (preview.blocked > 0) keys.push(['B', 'Keep blocked']);
  const question = `Replace your working copy${loss} with this file?`;
  const key = await waitForKey(call, question, [...keys, PAGE_KEYS], () => true);
  return keys.some(([shown]) => shown === key) ? key : 'N';
}

async function withTier(
  { call }: Editing,
  preview: LoadPreview,
  choices: ImportChoices,
): Promise<ImportChoices> {
  const hasNew = preview.added.count > 0;
  const question = `Which tier${hasNew ? '' : ' for every word'}? Rare words are never required.`;
  const key = await choose(call, question, CHOICES.tier);
  const tier = CHOICES.tier.find(([choice]) => choice === key)?.[1];
  if (!tier) return choices;
  const scope = hasNew ? await choose(call, `Make which words ${tier}?`, SCOPES) : 'E';
  return scope ? { ...choices, tier, isTierForAll: scope === 'E' } : choices;
}

/** Takes a whole screen, because the reason can be too long for a note. */
async function explainRefusal(
  editing: Editing,
  name: string,
  choices: ImportChoices,
  fault: Note,
): Promise<Report> {
  const { call, copy } = editing;
  const wordsAlone = choices.wordsOnly
    ? fault
    : await orProblem(() => copy.previewLoad(name, { wordsOnly: true }));
  call.show(factsView('This file cannot be loaded', [['Reason', fault.text]]));
  if (!('words' in wordsAlone)) await tell(call, 'Your working copy is as it was.');
  else if (await confirmByY(call, 'Preview it with just its words, and no types or definitions?'))
    return loadNamed(editing, name, { wordsOnly: true });
  return bad('Nothing was loaded.');
}

async function loadNamed(editing: Editing, name: string, choices: ImportChoices = {}): Promise<Report> {
  const { call, copy } = editing;
  showBusy(call, 'Reading the file');
  const preview = await orProblem(() => copy.previewLoad(name, choices));
  if (!('words' in preview)) return explainRefusal(editing, name, choices, preview);
  call.show(factsView('What loading will change', loadFacts(call, name, preview, choices)));
  const key = await askAboutLoad(editing, preview, choices);
  if (key === 'T') return loadNamed(editing, name, await withTier(editing, preview, choices));
  if (key === 'B') return loadNamed(editing, name, { ...choices, keepBlocked: !choices.keepBlocked });
  if (key !== 'Y') return undefined;
  showBusy(call, 'Loading');
  await act(call, `loaded ${name}`, () => copy.load(name, choices));
  return unsaved(`Loaded ${name}`);
}

export async function load(editing: Editing): Promise<Report> {
  const { call, copy } = editing;
  const file = await pickRow<LoadableFile>(call, {
    title: 'Load a file',
    theme: THEME,
    columns: [
      { title: 'File', width: 45, style: COLOUR.white, narrow: 24 },
      { title: 'Written', width: 16, narrow: 10 },
      { title: 'Bytes', width: 10, align: 'right', narrow: 'drop' },
    ],
    source: rowsOf(await copy.loadable()),
    cells: ({ name, written, bytes }) => {
      const time = wallTime(written, call.hall.config.board.timeZone);
      return [name, time.slice(0, call.width === 'wide' ? 16 : 10), grouped(bytes)];
    },
    empty: 'The data folder has no dictionary files.',
  });
  return file && loadNamed(editing, file.name);
}

export async function loadPrevious(editing: Editing): Promise<Report> {
  const exists = (await editing.copy.loadable()).some(({ name }) => name === PREVIOUS_FILE);
  return exists
    ? loadNamed(editing, PREVIOUS_FILE)
    : bad('There is no previous dictionary yet: each save keeps one.');
}

export async function update({ call, copy }: Editing): Promise<Report> {
  showBusy(call, 'Comparing');
  const preview = await copy.previewUpdate();
  if (!preview) return remark('Your working copy is up to date.');
  const { added, changed, deleted } = preview.own;
  call.show(
    factsView('What the update will change', [
      ...factIf(preview.isEditionLost, 'Warning', EDITION_LOST),
      ...changeFacts(call, preview),
      ['Yours, kept', `${grouped(added)} added, ${grouped(changed)} changed, ${grouped(deleted)} deleted`],
    ]),
  );
  if (!(await confirmByY(call, 'Bring this into your working copy?'))) return undefined;
  showBusy(call, 'Updating');
  await act(call, 'updated the dictionary', () => copy.update());
  return unsaved('Updated');
}
