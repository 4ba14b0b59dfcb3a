import { isUtf8 } from 'node:buffer';
import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { quoted } from '../fields.ts';
import { FormatError } from '../format.ts';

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
const SAMPLE_BYTES = 64 * 1024;

/** chardet takes about a second a megabyte. So it is not asked about UTF-8, and sees only a sample of the rest. */
export function encodingOf(bytes: Uint8Array): string {
  // UTF-16 with no byte-order mark can be valid UTF-8 too, but has a zero in its first character.
  if (isUtf8(bytes) && !bytes.subarray(0, 2).includes(0)) return 'utf-8';
  const firstAccent = Math.max(
    0,
    bytes.findIndex((byte) => byte > 0x7f),
  );
  const start = firstAccent - (firstAccent % (SAMPLE_BYTES / 2));
  const name = detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? 'utf-8';
  // Windows-1252 includes both of these, and the rest of the file may use its curly quotes.
  return name === 'ISO-8859-1' || name === 'ASCII' ? 'windows-1252' : name;
}

/** A text file as any common program saves it, with every line ending made LF. */
export function decodeText(file: Uint8Array, encoding = encodingOf(file)): string {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const start = bytes.toString('latin1', 0, 8);
  const other = OTHER_FORMATS.find(([signature]) => start.startsWith(signature));
  if (other) throw new FormatError(other[1]);
  const shown = quoted(encoding);
  if (!iconv.encodingExists(encoding))
    throw new FormatError(`there is no encoding ${shown}; some are utf-8, windows-1252 and cp437`);

  const text = withoutPadding(iconv.decode(bytes, encoding))
    .replace(/^\ufeff+/, '')
    .replace(/\r\r?\n?|[\x85\u2028\u2029]/g, (ending) => (ending === '\r\r' ? '\n\n' : '\n'));
  if (BINARY.test(text)) throw new FormatError(NOT_TEXT);
  const undecoded = isUtf8(bytes) ? -1 : text.indexOf('\ufffd');
  if (undecoded >= 0)
    throw new FormatError(
      `it is not ${encoding} text; save it as UTF-8`,
      text.slice(0, undecoded).split('\n').length,
    );
  return text;
}

/** DOS ends a file with Ctrl-Z, and XMODEM pads it with more, or with zeros. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && '\x1a\0\r\n'.includes(text.charAt(end - 1))) end--;
  if (end === 0 && text.includes('\0')) throw new FormatError(NOT_TEXT);
  return text.slice(0, end);
}
