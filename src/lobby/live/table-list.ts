import type { OpenTable } from '../../store/live-seats.ts';

const KEYS = Array.from('123456789');

/** The open tables that one caller sees. Each keeps its number, so a key never lands on one that has just moved up. */
export class TableList {
  private open: readonly OpenTable[] = [];
  private readonly idByKey = new Map<string, number>();
  /** The ids of the tables that were on earlier pages. */
  private readonly passed = new Set<number>();

  get hasMore(): boolean {
    return this.unlisted().length > 0;
  }

  numbered(): [key: string, table: OpenTable][] {
    return KEYS.flatMap((key) => {
      const table = this.tableAt(key);
      return table ? [[key, table]] : [];
    });
  }

  /** Drops the tables that are no longer open, and gives their numbers to others. An invitation comes first. */
  update(open: readonly OpenTable[]): void {
    this.open = open.toSorted((one, other) => other.isInviting - one.isInviting);
    for (const key of KEYS) if (!this.tableAt(key)) this.idByKey.delete(key);
    if (this.idByKey.size === 0 && this.unseen().length === 0) this.passed.clear();
    const unseen = this.unseen();
    for (const key of KEYS) {
      const id = this.idByKey.has(key) ? undefined : unseen.shift();
      if (id !== undefined) this.idByKey.set(key, id);
    }
  }

  /** After the last page comes the first. */
  turnPage(): void {
    for (const id of this.idByKey.values()) this.passed.add(id);
    this.idByKey.clear();
  }

  private tableAt(key: string): OpenTable | undefined {
    return this.open.find(({ id }) => id === this.idByKey.get(key));
  }

  private unlisted(): number[] {
    const listed = new Set(this.idByKey.values());
    return this.open.map(({ id }) => id).filter((id) => !listed.has(id));
  }

  private unseen(): number[] {
    return this.unlisted().filter((id) => !this.passed.has(id));
  }
}
