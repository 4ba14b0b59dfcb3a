import { Problem } from '../../system/problem.ts';

/** A drop file's lines, numbered from 1. Errors never quote a line, because one may be the caller's password. */
export class Fields {
  readonly fileName: string;
  readonly #lines: string[];

  constructor(fileName: string, text: string) {
    this.fileName = fileName;
    // DOS tools may end a file with Ctrl-Z.
    this.#lines = text.replace(/^\ufeff|\x1a$/g, '').split(/\r*\n/);
    if (this.#lines.at(-1) === '') this.#lines.pop();
  }

  /** The number of the last line that is not blank. */
  get lastFilled(): number {
    return this.#lines.findLastIndex((line) => line.trim() !== '') + 1;
  }

  needLines(count: number): void {
    const { length } = this.#lines;
    if (length < count) {
      throw new Problem(
        `${this.fileName} is cut off: line ${length + 1} is missing, and ${count} are needed`,
      );
    }
  }

  problem(line: number, complaint: string): Problem {
    return new Problem(`${this.fileName} line ${line}: ${complaint}`);
  }

  text(line: number): string {
    return this.#lines[line - 1]?.trim() ?? '';
  }

  required(line: number, what: string): string {
    if (this.text(line) === '') throw this.problem(line, `${what} is empty`);
    return this.text(line);
  }

  optionalNumber(line: number): number | undefined {
    return /^-?\d{1,15}(\.\d*)?$/.test(this.text(line)) ? Math.trunc(Number(this.text(line))) : undefined;
  }

  number(line: number, what: string): number {
    const value = this.optionalNumber(line);
    if (value === undefined) throw this.problem(line, `${what} is not a number`);
    return value;
  }
}
