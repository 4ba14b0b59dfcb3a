import { CP437 } from '../terminal/cp437.ts';

/** A BBS's text, with its line endings and other controls left as they are. */
export function fromCp437(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[\x80-\xff]/g, (byte) => CP437.charAt(byte.charCodeAt(0)));
}
