import type { ClubCall } from '../club/club.ts';
import { LONGEST_HANDLE } from '../hall/members/names.ts';
import { LOST_CARRIER } from '../session/session.ts';
import { wallTime } from '../system/days.ts';
import type { LogEntry } from '../system/log-file.ts';
import type { Key } from '../terminal/keys.ts';
import { COLOUR } from '../terminal/style.ts';
import { tell } from '../ui/prompts.ts';
import { rowsOf, type TableSpec } from '../ui/table.ts';
import { SYSOP_EVENT } from './act.ts';
import { type Fact, factsView } from './facts-view.ts';
import { type RowCommand, runListing } from './listing.ts';
import { type Report, THEME } from './menu.ts';

/** Few enough to read without holding up other callers. */
const ENTRIES_READ = 5000;

interface Selection {
  readonly key: Key;
  readonly label: string;
  readonly title: string;
  readonly event?: string;
}

const EVERYTHING: Selection = { key: 'A', label: 'All', title: 'Log' };
const SELECTIONS: readonly Selection[] = [
  EVERYTHING,
  { key: 'C', label: 'Calls', title: 'Log of calls', event: 'call' },
  { key: 'L', label: 'Lost', title: 'Log of lost carriers', event: LOST_CARRIER },
  { key: 'S', label: 'Sysop', title: 'Log of sysop actions', event: SYSOP_EVENT },
];

function timeOf(call: ClubCall, { time }: LogEntry): string {
  const moment = Date.parse(time);
  return Number.isNaN(moment) ? time : wallTime(moment, call.hall.config.board.timeZone);
}

/** The fields that have no column of their own, each on one line. */
function detailsOf(entry: LogEntry): Fact[] {
  return Object.entries(entry)
    .filter(([field]) => !['time', 'event', 'name'].includes(field))
    .map(([field, value]) => [field, String(value).replace(/\s+/g, ' ')]);
}

function phraseOf([field, value]: Fact): string {
  if (field === 'seconds') return `after ${value} s`;
  return field === 'in' ? `in ${value}` : value;
}

function summaryOf(entry: LogEntry): string {
  const details = detailsOf(entry).map(phraseOf).join(', ');
  if (entry.event === SYSOP_EVENT) return details;
  return details === '' ? entry.event : `${entry.event}: ${details}`;
}

async function showEntry(call: ClubCall, entry: LogEntry): Promise<Report> {
  const who: Fact[] = entry['name'] === undefined ? [] : [['name', String(entry['name'])]];
  const facts: Fact[] = [['time', timeOf(call, entry)], ['event', entry.event], ...who, ...detailsOf(entry)];
  call.show(factsView('Log entry', facts));
  await tell(call, `Times are in the board's time zone, ${call.hall.config.board.timeZone}.`);
  return undefined;
}

function logTable(
  call: ClubCall,
  entries: readonly LogEntry[],
  { title, event }: Selection,
): TableSpec<LogEntry> {
  return {
    title,
    theme: THEME,
    columns: [
      { title: 'When', width: 11, style: COLOUR.cyan },
      { title: 'Who', width: LONGEST_HANDLE, style: COLOUR.white },
      { title: 'What', width: 44 },
    ],
    source: rowsOf(entries.filter((entry) => event === undefined || entry.event === event)),
    cells: (entry) => [timeOf(call, entry).slice(5, 16), String(entry['name'] ?? ''), summaryOf(entry)],
    empty: 'Nothing of the kind has been logged lately.',
  };
}

export async function readLog(call: ClubCall): Promise<Report> {
  const { log } = call.hall;
  let selection = EVERYTHING;
  let entries = await log.recent(ENTRIES_READ);
  const selecting = SELECTIONS.map((other): RowCommand<LogEntry> => ({
    key: other.key,
    label: other.label,
    async onTable(table) {
      selection = other;
      entries = await log.recent(ENTRIES_READ);
      table.position = 0;
      return undefined;
    },
  }));
  return runListing(call, () => logTable(call, entries, selection), [
    ...selecting,
    { key: 'enter', label: 'Open', onRow: (entry) => showEntry(call, entry) },
  ]);
}
