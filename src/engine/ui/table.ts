import { hotkey, type Key, pageStep } from '../../terminal/keys.ts';
import type { Call } from '../call.ts';
import type { Theme } from '../theme.ts';
import type { KeyHint, Note, View } from '../view.ts';
import { BACK_KEY, clamp, goesBack, PAGE_KEYS, pageCount } from './paging.ts';
import { type Column, drawSheet, type Sheet, sheetLines, TABLE_ROWS } from './table-view.ts';

export interface RowPage<Row> {
  readonly total: number;
  readonly rows: readonly Row[];
}

export type RowSource<Row> = (offset: number, count: number) => Promise<RowPage<Row>>;

export interface TableSpec<Row> {
  readonly title: string;
  readonly theme: Theme;
  readonly columns: readonly Column[];
  readonly source: RowSource<Row>;
  /** `index` counts from the top of the whole table. */
  cells(row: Row, index: number): readonly string[];
  readonly empty: string;
  /** Whether the arrow keys move a bar over the rows. */
  readonly selects?: boolean;
  /** A row to point out in a table that has no bar. */
  readonly marked?: number | undefined;
  /** Besides those that move and go back. */
  readonly keys?: readonly KeyHint[];
  /** Asked after each message from another call. If true, the table is left as if by Esc. */
  isOver?(): boolean;
}

/** For a list that is already in memory. */
export function rowsOf<Row>(all: readonly Row[]): RowSource<Row> {
  return (offset, count) => Promise.resolve({ total: all.length, rows: all.slice(offset, offset + count) });
}

/** A paged table that holds only the page it shows, so its length does not matter. */
export class Table<Row> {
  /** The selected row, or any row of the page shown. Set it to jump. */
  position: number;
  /** Shown until the next key. */
  note: Note | undefined;
  private shown: RowPage<Row> = { total: 0, rows: [] };

  constructor(private readonly spec: TableSpec<Row>) {
    this.position = spec.marked ?? 0;
  }

  get selected(): Row | undefined {
    return this.shown.rows[this.position - this.offset];
  }

  get isOnLastPage(): boolean {
    return this.offset + TABLE_ROWS >= this.shown.total;
  }

  /** Reads the rows afresh, lets the caller move through them, and returns the first other hotkey. */
  async browse(call: Call): Promise<Key> {
    await this.load();
    for (;;) {
      call.show(this.view());
      const event = await call.next();
      if (this.spec.isOver?.()) return 'escape';
      if (event.kind !== 'key') continue;
      const key = hotkey(event.key);
      this.note = undefined;
      const target = this.targetOf(key);
      if (target === undefined) return key;
      const { offset } = this;
      this.position = clamp(target, 0, this.shown.total - 1);
      if (this.offset !== offset) await this.load();
    }
  }

  private get offset(): number {
    return this.position - (this.position % TABLE_ROWS);
  }

  private async load(): Promise<void> {
    this.shown = await this.spec.source(this.offset, TABLE_ROWS);
    const { offset } = this;
    // Rows may have gone since the last look.
    this.position = clamp(this.position, 0, this.shown.total - 1);
    if (this.offset !== offset) await this.load();
  }

  private targetOf(key: Key): number | undefined {
    const step = this.spec.selects ? 1 : TABLE_ROWS;
    const moves: Record<string, number | undefined> = {
      down: step,
      '>': step,
      up: -step,
      '<': -step,
      right: TABLE_ROWS,
      left: -TABLE_ROWS,
      home: -Infinity,
      end: Infinity,
    };
    const move = pageStep(key) === 0 ? moves[key] : pageStep(key) * TABLE_ROWS;
    return move === undefined ? undefined : this.position + move;
  }

  private view(): View {
    const { spec, offset } = this;
    const lit = spec.selects ? this.position : spec.marked;
    const sheet: Sheet = {
      theme: spec.theme,
      columns: spec.columns,
      rows: this.shown.rows.map((row, index) => spec.cells(row, offset + index)),
      empty: spec.empty,
      lit: lit === undefined ? undefined : lit - offset,
      page: offset / TABLE_ROWS,
      pages: pageCount(this.shown.total, TABLE_ROWS),
    };
    const moving: KeyHint[] = spec.selects && sheet.rows.length > 1 ? [['Up Dn', 'Move']] : [];
    const paging = sheet.pages > 1 ? [PAGE_KEYS] : [];
    const keys = spec.keys ?? [];
    const back = keys.some(([key]) => key === 'Esc') ? [] : [BACK_KEY];
    return {
      title: spec.title,
      theme: spec.theme,
      note: this.note,
      keys: [...keys, ...moving, ...paging, ...back],
      draw: (canvas) => drawSheet(canvas, sheet),
      lines: () => sheetLines(sheet),
    };
  }
}

/**
 * Shows a table that is only for reading. Enter or Space turns the page, and leaves after the last; or at once,
 * if the caller was brought here to see one marked row.
 */
export async function showTable<Row>(call: Call, spec: TableSpec<Row>, note?: Note): Promise<void> {
  const table = new Table({ ...spec, keys: [['Enter', 'Go on']] });
  table.note = note;
  for (;;) {
    const key = await table.browse(call);
    const goesOn = key === 'enter' || key === ' ';
    if (goesBack(key) || (goesOn && (table.isOnLastPage || spec.marked !== undefined))) return;
    if (goesOn) table.position += TABLE_ROWS;
  }
}

/** Lets the caller pick a row with Enter. `undefined` if they go back instead. */
export async function pickRow<Row>(call: Call, spec: TableSpec<Row>): Promise<Row | undefined> {
  const table = new Table({ ...spec, selects: true, keys: [['Enter', 'Choose']] });
  for (;;) {
    const key = await table.browse(call);
    if (goesBack(key)) return undefined;
    if (key === 'enter') return table.selected;
  }
}
