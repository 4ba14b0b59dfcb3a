import {
  type Entry,
  MAX_DEFINITION_LENGTH,
  MAX_LETTERS,
  WORD_TYPES,
  type WordType,
} from '../dictionary/entry.ts';
import type { Filter } from '../dictionary/library.ts';
import { counted } from '../system/text.ts';
import { isLetter } from '../terminal/keys.ts';
import { COLOUR } from '../terminal/style.ts';
import type { Command } from '../ui/menu.ts';
import { BACK_KEY, goesBack } from '../ui/paging.ts';
import { orProblem, showUntil } from '../ui/prompts.ts';
import { Table, type TableSpec } from '../ui/table.ts';
import { bad, remark, type View } from '../ui/view.ts';
import { askLetters, deleteWord, type Editing, modifyWord, withEntry } from './edit.ts';
import { entryView } from './entry-view.ts';
import { BACK, pickOne, type Report, runMenu, THEME } from './menu.ts';

const SHORT_TYPES: Readonly<Record<WordType, string>> = {
  noun: 'noun',
  verb: 'verb',
  adjective: 'adj',
  adverb: 'adv',
  pronoun: 'pron',
  preposition: 'prep',
  conjunction: 'conj',
  interjection: 'intj',
  determiner: 'det',
  none: '',
};

async function showEntry(editing: Editing, entry: Entry): Promise<Report> {
  const { call } = editing;
  const view: View = {
    ...entryView(call.hall.games, entry.word.toUpperCase(), entry),
    keys: [['M', 'Modify'], ['D', 'Delete'], BACK_KEY],
    note: remark('This is the entry in your working copy.'),
  };
  const key = await showUntil(call, view, (key) => ['M', 'D', 'enter'].includes(key) || goesBack(key));
  if (key === 'M') return modifyWord(editing, entry);
  return key === 'D' ? deleteWord(editing, entry) : undefined;
}

/** The first definition, and how many more there are if there is room to say so. */
function meaningCell({ definitions: [first = '', ...more] }: Entry): string {
  const marked = `${first} (+${more.length})`;
  return more.length > 0 && marked.length <= MAX_DEFINITION_LENGTH ? marked : first;
}

function wordTable({ copy }: Editing, title: string, filter: Filter): TableSpec<Entry> {
  return {
    title,
    theme: THEME,
    columns: [
      { title: 'Word', width: MAX_LETTERS, style: COLOUR.white },
      { title: 'Type', width: 4, style: COLOUR.cyan },
      { title: 'Tier', width: 6, style: COLOUR.brown },
      { title: 'Meaning', width: MAX_DEFINITION_LENGTH },
    ],
    async source(offset, count) {
      const { total, entries } = await copy.list(filter, offset, count);
      return { total, rows: entries };
    },
    cells: (entry) => [entry.word.toUpperCase(), SHORT_TYPES[entry.type], entry.tier, meaningCell(entry)],
    empty: 'No words are left here.',
    selects: true,
    // Only Esc goes back, because Q jumps to the words that begin with it.
    keys: [
      ['A-Z', 'Jump'],
      ['Enter', 'Open'],
      ['Esc', 'Back'],
    ],
  };
}

/** Tries each prefix in turn, and moves to the first word that has it. Returns the prefix that matched, or ''. */
async function jump(
  editing: Editing,
  table: Table<Entry>,
  filter: Filter,
  beginnings: readonly string[],
): Promise<string> {
  for (const beginning of beginnings) {
    const position = await editing.copy.positionOf(filter, beginning);
    if (position !== undefined) {
      table.position = position;
      table.note = remark(`At ${beginning}. Space starts again.`);
      return beginning;
    }
  }
  table.note = bad(`No word here begins with ${beginnings.at(-1) ?? ''}.`);
  return '';
}

async function browse(editing: Editing, title: string, filter: Filter): Promise<Report> {
  const { total } = await editing.copy.list(filter, 0, 0);
  if (total === 0) return bad(`${title}: none found.`);
  const table = new Table(wordTable(editing, title, filter));
  table.note = remark(counted(total, 'word'));
  let beginning = '';
  for (;;) {
    const { position } = table;
    const key = await table.browse(editing.call);
    if (key === 'escape') return undefined;
    const { selected } = table;
    if (key === 'enter' && selected) table.note = await orProblem(() => showEntry(editing, selected));
    const soFar = table.position === position ? beginning : '';
    beginning = isLetter(key) ? await jump(editing, table, filter, [soFar + key, key]) : '';
  }
}

async function viewByType(editing: Editing): Promise<Report> {
  const type = await pickOne(editing.call, 'View by type', WORD_TYPES);
  return type && browse(editing, `Words of type ${type}`, { kind: 'type', type });
}

async function searchSubstring(editing: Editing): Promise<Report> {
  const text = await askLetters(editing, 'Find the words that contain:');
  return text === undefined
    ? undefined
    : browse(editing, `Words with ${text.toUpperCase()}`, { kind: 'substring', text });
}

export function viewDictionary(editing: Editing): Promise<Report> {
  const items: Command[] = [
    {
      key: '1',
      label: 'All',
      about: 'every word and its meaning',
      run: () => browse(editing, 'All words', { kind: 'all' }),
    },
    { key: '2', label: 'By type', about: 'one part of speech', run: () => viewByType(editing) },
    {
      key: '3',
      label: 'Search',
      about: 'one word, with every field',
      run: () => withEntry(editing, 'Search for which word?', showEntry),
    },
    {
      key: '4',
      label: 'Substring',
      about: 'words that contain some letters',
      run: () => searchSubstring(editing),
    },
    BACK,
  ];
  return runMenu(editing.call, () => ({
    title: 'View the dictionary',
    panels: [{ label: 'View', width: 52, items }],
  }));
}
