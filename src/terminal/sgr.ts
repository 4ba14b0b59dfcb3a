import { backgroundOf, BOLD, type Style } from './style.ts';

/** The terminal's own colours, which may be anything, such as black on white. */
export const OWN_COLOURS = '\x1b[0m';
export const GREY_ON_BLACK = '\x1b[0;37;40m';

/** The colour code that takes a terminal from one style to another. */
export function changeStyle(from: Style, to: Style): string {
  // BBS terminals have no code that turns off bold alone, and a reset leaves both colours unknown.
  const resets = (from & BOLD) > (to & BOLD);
  const codes = resets ? [0] : [];
  if ((to & BOLD) > (from & BOLD)) codes.push(1);
  if (resets || (to & 7) !== (from & 7)) codes.push(30 + (to & 7));
  if (resets || backgroundOf(to) !== backgroundOf(from)) codes.push(40 + backgroundOf(to));
  return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
}
