import { MAX_DEFINITION_LENGTH, MAX_LETTERS, MIN_LETTERS } from '../entry.ts';
import { quoted } from '../fields.ts';
import { FormatError } from '../format.ts';

/** Each reason's name, singular and plural. */
const REASONS = {
  duplicate: ['duplicate', 'duplicates'],
  name: ['name', 'names'],
  possessive: ['possessive', 'possessives'],
  short: [`word under ${MIN_LETTERS} letters`, `words under ${MIN_LETTERS} letters`],
  long: [`word over ${MAX_LETTERS} letters`, `words over ${MAX_LETTERS} letters`],
  marks: ['word with punctuation or non-Latin letters', 'words with punctuation or non-Latin letters'],
  phrase: ['phrase', 'phrases'],
  symbols: ['line with digits or symbols', 'lines with digits or symbols'],
  blank: ['row with no word', 'rows with no word'],
  title: ['title or total', 'titles and totals'],
  definition: [
    `definition over ${MAX_DEFINITION_LENGTH} characters`,
    `definitions over ${MAX_DEFINITION_LENGTH} characters`,
  ],
} as const;
export type SkipReason = keyof typeof REASONS;

/** These suggest that the file is laid out in some way that we have not understood. */
const UNREADABLE: readonly SkipReason[] = ['phrase', 'symbols', 'blank'];

interface Count {
  count: number;
  /** The first line skipped, and its text. */
  readonly line: number;
  readonly text: string;
}

/** What a reading left out, by reason. */
export class Skipped {
  /** The number of every line that was skipped, wholly or in part. */
  readonly lineNumbers: number[] = [];
  private readonly counts = new Map<SkipReason, Count>();
  private readonly notes: string[] = [];

  /** `unit` is what a position in the file is called: JSON has items. */
  constructor(private readonly unit: 'line' | 'item') {}

  /** Something left out of the whole file, such as a column. */
  note(what: string): void {
    this.notes.push(what);
  }

  add(reason: SkipReason, line: number, text: string): void {
    const counted = this.counts.get(reason) ?? { count: 0, line, text };
    counted.count++;
    if (this.unit === 'line') this.lineNumbers.push(line);
    this.counts.set(reason, counted);
  }

  forget(reason: SkipReason): void {
    this.counts.delete(reason);
  }

  refuseIfUnreadable(rows: number): void {
    const counts = [...this.counts]
      .filter(([reason]) => UNREADABLE.includes(reason))
      .map(([, counted]) => counted);
    const [first] = counts;
    if (first && counts.reduce((sum, { count }) => sum + count, 0) * 2 > rows) {
      const advice = 'put one word on each line, with a tab or comma before each other field';
      throw new FormatError(`${quoted(first.text)} is not a word, nor are most lines; ${advice}`, first.line);
    }
  }

  /** A line of the report for each reason. */
  summary(): string[] {
    const rows = [...this.counts].map(([reason, { count, line, text }]) => {
      const example = text === '' ? '' : `: ${quoted(text)}`;
      return `${count} ${REASONS[reason][count === 1 ? 0 : 1]} (${count === 1 ? '' : 'first on '}${this.unit} ${line}${example})`;
    });
    return [...rows, ...this.notes];
  }
}
