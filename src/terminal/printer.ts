import { type Charset, encode } from './charset.ts';
import type { ByteString } from './link.ts';
import { wrap } from './wrap.ts';

/** A line that the caller is typing. */
export interface Field {
  readonly label: string;
  readonly text: string;
}

/** A screen in reading order. */
export interface PlainPage {
  /** When the name changes, the whole page is printed. Otherwise only its new lines are. */
  readonly name: string;
  readonly lines: readonly string[];
  /** Printed even when it was said before. */
  readonly news: readonly string[];
  readonly keys: string;
  readonly field: Field | undefined;
}

export interface Paper {
  readonly charset: Charset;
  readonly columns: number;
  readonly echoesLocally: boolean;
}

const NO_FIELD: Field = { label: '', text: '' };

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** Plain mode: prints what has changed as lines, with no escape codes. */
export class Printer {
  private last: PlainPage | undefined;
  /** The prompt that the cursor stands in. */
  private prompt: Field | undefined;

  /** Makes the next page a whole one. */
  forget(): void {
    this.last = undefined;
  }

  /** The client has echoed an Enter itself, so the cursor has left the prompt. */
  lineEnded(): void {
    this.prompt = undefined;
  }

  /** The bytes that show typing in the open prompt, or nothing if this field is not being typed in. */
  echo(field: Field | undefined, paper: Paper): ByteString | undefined {
    const { prompt } = this;
    if (!this.last || !prompt || field?.label !== prompt.label || field.text === prompt.text)
      return undefined;
    this.prompt = field;
    if (paper.echoesLocally) return '';
    const kept = sharedLength(prompt.text, field.text);
    return '\b \b'.repeat(prompt.text.length - kept) + encode(field.text.slice(kept), paper.charset);
  }

  print(page: PlainPage, paper: Paper): ByteString {
    const lines = this.changesIn(page);
    const field = page.field ?? NO_FIELD;
    this.last = page;
    if (lines.length === 0 && field.label === this.prompt?.label && field.text === this.prompt.text)
      return '';

    const wrapped = lines.flatMap((line) => wrap(line, paper.columns - 1));
    const rows = [...(this.prompt ? [''] : []), ...wrapped, `${field.label}> ${field.text}`];
    this.prompt = field;
    return rows.map((row) => encode(row, paper.charset)).join('\r\n');
  }

  private changesIn(page: PlainPage): readonly string[] {
    const { last } = this;
    const keys = page.keys === '' || (last?.name === page.name && last.keys === page.keys) ? [] : [page.keys];
    if (last?.name !== page.name) return ['', page.name, ...page.lines, ...page.news, ...keys];
    const said = new Set(last.lines);
    return [...page.news, ...page.lines.filter((line) => line !== '' && !said.has(line)), ...keys];
  }
}
