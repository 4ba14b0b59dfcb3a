import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type Iconv from 'iconv-lite';
import { FormatError } from '../format.ts';

const BYTE_ORDER_MARKS: readonly (readonly [hex: string, encoding: string])[] = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
];

const OTHER_FORMATS: readonly (readonly [start: string, cause: string])[] = [
  ['PK\x03\x04', 'it is a workbook or a zip file; save it as CSV or text'],
  ['\xd0\xcf\x11\xe0', 'it is an Excel or Word file; save it as CSV or text'],
  ['\x1f\x8b', 'it is compressed; unpack it first'],
  ['%PDF-', 'it is a PDF file; save it as text'],
  ['{\\rtf', 'it is rich text; save it as plain text'],
];

/** Control characters that no text file holds. */
const BINARY = /[\x00-\x08\x0e-\x19\x1c-\x1f]/;
const NOT_TEXT = 'it is a binary file, not text';

/** A text file as any common program saves it, with every line ending made LF. */
export function decodeText(file: Uint8Array): string {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const start = bytes.toString('latin1', 0, 8);
  const other = OTHER_FORMATS.find(([signature]) => start.startsWith(signature));
  if (other) throw new FormatError(other[1]);

  const encoding = wideEncoding(bytes);
  const text = withoutPadding(encoding ? decodeFrom(bytes, encoding) : decodeNarrow(bytes));
  if (BINARY.test(text)) throw new FormatError(NOT_TEXT);
  return text.replace(/^\ufeff+/, '').replace(/\r\r?\n?|[\x85\u2028\u2029]/g, (ending) => {
    return ending === '\r\r' ? '\n\n' : '\n';
  });
}

const load = createRequire(import.meta.url);

/** iconv-lite is loaded only for a file that needs it, since every door's start reads wordhall.toml. */
function decodeFrom(bytes: Buffer, encoding: string): string {
  return (load('iconv-lite') as typeof Iconv).decode(bytes, encoding);
}

function wideEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 4);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark));
  if (marked) return marked[1];
  // With no mark, UTF-16 shows by the zero half of each English letter.
  if (/^(?:(?!00)..00){2}$/.test(start)) return 'utf-16le';
  if (/^(?:00(?!00)..){2}$/.test(start)) return 'utf-16be';
  return undefined;
}

/** Line by line when need be, since a UTF-8 file may have had lines added in an older editor. */
function decodeNarrow(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  if (bytes.includes(0) && bytes.at(-1) !== 0) throw new FormatError(NOT_TEXT);
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    if (!/[\x80-\xff]/.test(line)) return line;
    const raw = Buffer.from(line, 'latin1');
    return isUtf8(raw) ? raw.toString() : decodeFrom(raw, 'windows-1252');
  });
}

/** DOS ends a file with Ctrl-Z, and XMODEM pads it with more, or with zeros. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && '\x1a\0\r\n'.includes(text.charAt(end - 1))) end--;
  if (end === 0 && text.includes('\0')) throw new FormatError(NOT_TEXT);
  return text.slice(0, end);
}
