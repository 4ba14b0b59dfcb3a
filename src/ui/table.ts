import { hotkey, type Key, pageStep } from '../terminal/keys.ts';
import type { Call } from './call.ts';
import type { Theme } from './theme.ts';
import type { KeyHint, Note, View, Width } from './view.ts';
import { BACK_KEY, clamp, GO_ON_KEY, goesBack, PAGE_KEYS } from './paging.ts';
import { orProblem } from './prompts.ts';
import { type Column, rowsPerPage, table, TABLE_LAYOUT } from './table-view.ts';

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
  /** Whether the arrow keys select a row. */
  readonly selects?: boolean;
  /** Whether a tap on any row counts as Enter. Otherwise only a tap on the selected row does. */
  readonly opensAtOnce?: boolean;
  /** A row to highlight in a table that has no selection. */
  readonly marked?: number | undefined;
  /** Key hints besides those for moving and going back. */
  readonly keys?: readonly KeyHint[];
  /** Whether one of `keys` would do nothing for the selected row, or with none. Its hint is then left out. */
  refuses?(key: string, row: Row | undefined): boolean;
  /** Asked after each message from another call. If true, the table is left as if by Esc. */
  isOver?(): boolean;
}

/** For a list that is already in memory. */
export function rowsOf<Row>(all: readonly Row[]): RowSource<Row> {
  return (offset, count) => Promise.resolve({ total: all.length, rows: all.slice(offset, offset + count) });
}

/** A paged table that holds only the page it shows, in either width, so its length does not matter. */
export class Table<Row> {
  /** The selected row, or any row of the page shown. Set it to jump. */
  position: number;
  /** Shown until the next key. */
  note: Note | undefined;
  private readonly perPage: Readonly<Record<Width, number>>;
  private width: Width = 'wide';
  private held: RowPage<Row> = { total: 0, rows: [] };
  private first = 0;

  constructor(private readonly spec: TableSpec<Row>) {
    this.position = spec.marked ?? 0;
    this.perPage = { wide: rowsPerPage(spec, 'wide'), narrow: rowsPerPage(spec, 'narrow') };
  }

  get selected(): Row | undefined {
    return this.held.rows[this.position - this.first];
  }

  get isOnLastPage(): boolean {
    return this.pageEnds(this.width)[1] >= this.held.total;
  }

  turnPage(): void {
    this.position += this.perPage[this.width];
  }

  /** Reads the rows afresh, lets the caller move through them, and returns the first other hotkey. */
  async browse(call: Call): Promise<Key> {
    await this.load();
    for (;;) {
      call.show(this.view());
      const event = await call.next();
      this.width = call.width;
      if (this.spec.isOver?.()) return 'escape';
      if (event.kind === 'point' && event.action === 'tap') {
        const opens = this.spec.opensAtOnce ?? event.index === this.position;
        await this.moveTo(event.index);
        if (opens) return 'enter';
      } else if (event.kind === 'key') {
        const key = hotkey(event.key);
        const target = this.targetOf(key);
        this.note = undefined;
        if (target === undefined) return key;
        await this.moveTo(target);
      }
    }
  }

  private pageEnds(width: Width): readonly [start: number, end: number] {
    const start = this.position - (this.position % this.perPage[width]);
    return [start, start + this.perPage[width]];
  }

  /** The rows of both widths' pages, since the width can change under a question. */
  private get wanted(): readonly [first: number, count: number] {
    const ends = [...this.pageEnds('wide'), ...this.pageEnds('narrow')];
    return [Math.min(...ends), Math.max(...ends) - Math.min(...ends)];
  }

  private async load(): Promise<void> {
    const [first, count] = this.wanted;
    this.held = await this.spec.source(first, count);
    this.first = first;
    // Rows may have been deleted since the last load.
    await this.moveTo(this.position);
  }

  private async moveTo(position: number): Promise<void> {
    const before = this.wanted.join();
    this.position = clamp(position, 0, this.held.total - 1);
    if (this.wanted.join() !== before) await this.load();
  }

  private targetOf(key: Key): number | undefined {
    const page = this.perPage[this.width];
    const step = this.spec.selects ? 1 : page;
    const moves: Partial<Record<Key, number>> = {
      down: step,
      '>': step,
      up: -step,
      '<': -step,
      right: page,
      left: -page,
      home: -Infinity,
      end: Infinity,
    };
    const move = pageStep(key) === 0 ? moves[key] : pageStep(key) * page;
    return move === undefined ? undefined : this.position + move;
  }

  private keysFor(width: Width): KeyHint[] {
    const { selects, keys = [] } = this.spec;
    const { total } = this.held;
    const moving: KeyHint[] = selects && total > 1 ? [['Up Dn', 'Move']] : [];
    const paging = total > this.perPage[width] ? [PAGE_KEYS] : [];
    const back = keys.some(([key]) => key === 'Esc') ? [] : [BACK_KEY];
    // Enter opens the selected row, and an empty table has none.
    const isDead = (key: string): boolean => key === 'Enter' && selects === true && total === 0;
    const own = keys.filter(([key]) => !isDead(key) && !this.spec.refuses?.(key, this.selected));
    return [...own, ...moving, ...paging, ...back];
  }

  private view(): View {
    const { spec, first, position } = this;
    const { title, theme, columns, empty, selects } = spec;
    const rows = this.held.rows.map((row, index) => spec.cells(row, first + index));
    const lit = selects ? position : spec.marked;
    return {
      title,
      theme,
      note: this.note,
      keys: this.keysFor('wide'),
      narrowKeys: this.keysFor('narrow'),
      layout: TABLE_LAYOUT,
      content: {
        rows: table({ columns, rows, empty, first, total: this.held.total, position, lit, selects }),
      },
    };
  }
}

/**
 * Shows a table that is only for reading. Enter or Space turns the page, and leaves after the last; or at once,
 * if the caller was brought here to see one marked row.
 */
export async function showTable<Row>(call: Call, spec: TableSpec<Row>, note?: Note): Promise<void> {
  const shown = new Table({ ...spec, keys: [GO_ON_KEY] });
  shown.note = note;
  for (;;) {
    const key = await shown.browse(call);
    const goesOn = key === 'enter' || key === ' ';
    if (goesBack(key) || (goesOn && (shown.isOnLastPage || spec.marked !== undefined))) return;
    if (goesOn) shown.turnPage();
  }
}

/** Lets the caller pick a row with Enter. `undefined` if they go back instead. */
export async function pickRow<Row>(call: Call, spec: TableSpec<Row>): Promise<Row | undefined> {
  const shown = new Table({ ...spec, selects: true, opensAtOnce: true, keys: [['Enter', 'Choose']] });
  for (;;) {
    const key = await shown.browse(call);
    if (goesBack(key)) return undefined;
    if (key === 'enter') return shown.selected;
  }
}

/** Lets the caller open one row after another with Enter, until they go back. `opening` is for the key bar. */
export async function openRows<Row>(
  call: Call,
  spec: TableSpec<Row> & { readonly opening: string; open(row: Row): Promise<Note | undefined> },
): Promise<void> {
  const shown = new Table({ ...spec, selects: true, opensAtOnce: true, keys: [['Enter', spec.opening]] });
  for (let key = await shown.browse(call); !goesBack(key); key = await shown.browse(call)) {
    const row = shown.selected;
    if (key === 'enter' && row) shown.note = await orProblem(() => spec.open(row));
  }
}
