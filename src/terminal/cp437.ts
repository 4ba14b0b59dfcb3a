const QUESTION_MARK = 0x3f;
const ASCII = String.fromCharCode(...Array(127).keys()).slice(0x20);
const LOWER_HALF = ` ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼${ASCII}⌂`;
// Written out, because loading iconv-lite's tables would slow every door's start.
const UPPER_HALF =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ' +
  'áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀' +
  'αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** The character of each CP437 byte. Controls are the pictures that a PC showed for them, so no cell holds one. */
export const CP437: string = LOWER_HALF + UPPER_HALF;

const GLYPHS = new Uint8Array(0x2600).fill(QUESTION_MARK);
for (let byte = 0x20; byte < 256; byte++) {
  if (byte !== 0x7f) GLYPHS[CP437.charCodeAt(byte)] = byte;
}

const LOOKALIKES = { '‘': "'", '’': "'", '“': '"', '”': '"', '–': '-', '—': '-' };
for (const [from, to] of Object.entries(LOOKALIKES)) GLYPHS[from.charCodeAt(0)] = to.charCodeAt(0);

/** The CP437 byte that shows a UTF-16 code unit. A control, or a character it lacks, is a question mark. */
export function glyphOf(codeUnit: number): number {
  return GLYPHS[codeUnit] ?? QUESTION_MARK;
}

/** A BBS's text, with its line endings and other controls left as they are. */
export function fromCp437(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[\x80-\xff]/g, (byte) => CP437.charAt(byte.charCodeAt(0)));
}
