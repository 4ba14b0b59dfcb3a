import { backgroundOf, BOLD, COLOUR, type Style } from './style.ts';

export const RESET_STYLE = '\x1b[0m';

const changes: (string | undefined)[] = new Array<undefined>(128 * 128).fill(undefined);

function describeChange(from: Style, to: Style): string {
  // BBS terminals have no code that turns off bold alone; and a reset keeps a terminal's own background.
  const resets = (from & BOLD) > (to & BOLD) || (backgroundOf(from) !== 0 && backgroundOf(to) === 0);
  const start = resets ? COLOUR.grey : from;
  const codes = resets ? [0] : [];
  if ((to & BOLD) > (start & BOLD)) codes.push(1);
  if ((to & 7) !== (start & 7)) codes.push(30 + (to & 7));
  if (backgroundOf(to) !== backgroundOf(start)) codes.push(40 + backgroundOf(to));
  return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
}

/** The colour code that takes a terminal from one style to another. */
export function changeStyle(from: Style, to: Style): string {
  return (changes[from * 128 + to] ??= describeChange(from, to));
}
