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

/** The byte of each character that text may hold. The pictures of the controls are for art alone. */
const BYTES = new Map(
  [...ASCII, ...UPPER_HALF].map((character) => [character, CP437.lastIndexOf(character)]),
);

/** Plain forms for the letters and signs that Unicode does not decompose. */
const STAND_INS = new Map(
  `‘' ’' ‚' ‹' ›' ′' ´' ʼ' “" ”" „" ‐- ‒- –- —- ―- −- ⁄/ ×x •* €EUR ©(c) ®(R)
   ŁL łl ØO øo ĐD đd ÐD ðd ĦH ħh ıi ŒOE œoe ÞTh þth ẞSS`
    .split(/\s+/)
    .map((entry) => [entry.charAt(0), entry.slice(1)]),
);

/** Accents, joiners and skin tones, which only modify the character before them. */
const MODIFIER = /[\p{M}\p{Cf}\p{Emoji_Modifier}]/u;

/**
 * The nearest form of one code point that the board can show: `é` stays, `Ł` is `L`, `…` is `...`, and a lone
 * accent is nothing. Undefined if there is none, as for an emoji or a control.
 */
export function plainForm(character: string): string | undefined {
  if (BYTES.has(character) && character !== '\u00a0') return character;
  if (MODIFIER.test(character)) return '';
  const decomposed = character.normalize('NFKD');
  if (STAND_INS.has(character) || decomposed === character) return STAND_INS.get(character);
  const parts = [...decomposed].map(plainForm);
  return parts.includes(undefined) ? undefined : parts.join('');
}

/** The CP437 byte that comes nearest to a UTF-16 code unit, or a question mark. */
export function glyphOf(codeUnit: number): number {
  if (codeUnit >= 0x20 && codeUnit < 0x7f) return codeUnit;
  const character = String.fromCharCode(codeUnit);
  return BYTES.get(character) ?? BYTES.get(plainForm(character)?.charAt(0) ?? '') ?? QUESTION_MARK;
}

/** A BBS's text, with its line endings and other controls left as they are. */
export function fromCp437(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : CP437.charAt(byte))).join('');
}
