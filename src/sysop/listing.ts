import type { ClubCall } from '../club/club.ts';
import type { Key } from '../terminal/keys.ts';
import { goesBack } from '../ui/paging.ts';
import { orProblem } from '../ui/prompts.ts';
import { Table, type TableSpec } from '../ui/table.ts';
import type { KeyHint, Note } from '../ui/view.ts';
import type { Report } from './menu.ts';

/** A hotkey of a table. */
export type RowCommand<Row> = { readonly key: Key; readonly label: string } & (
  | { readonly onRow: (row: Row, table: Table<Row>) => Promise<Report> }
  | { readonly onTable: (table: Table<Row>) => Promise<Report> | Report }
);

function hintOf<Row>({ key, label }: RowCommand<Row>): KeyHint {
  return [key === 'enter' ? 'Enter' : key, label];
}

async function obey<Row>(command: RowCommand<Row>, table: Table<Row>): Promise<Report> {
  if ('onTable' in command) return command.onTable(table);
  return table.selected === undefined ? undefined : command.onRow(table.selected, table);
}

/** Shows a table until the sysop goes back. After every command it calls `describe` and reads the rows again. */
export async function runListing<Row>(
  call: ClubCall,
  describe: () => TableSpec<Row>,
  commands: readonly RowCommand<Row>[],
  opening?: Note,
): Promise<undefined> {
  const rowKeys = commands.flatMap((command) => ('onRow' in command ? hintOf(command)[0] : []));
  const refuses = (key: string, row: Row | undefined): boolean => row === undefined && rowKeys.includes(key);
  let note = opening;
  let position = 0;
  for (;;) {
    const table = new Table({ ...describe(), selects: true, keys: commands.map(hintOf), refuses });
    table.note = note;
    table.position = position;
    const key = await table.browse(call);
    if (goesBack(key)) return undefined;
    const command = commands.find((other) => other.key === key);
    note = command && (await orProblem(() => obey(command, table)));
    position = table.position;
  }
}
