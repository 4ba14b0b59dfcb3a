import { backgroundOf, COLOUR, on, type Style } from '../terminal/style.ts';

/** The colour that tells one part of the hall from the others. */
export interface Theme {
  /** For borders, and as a background. Dark blue lines are too faint, so the lobby's is bright. */
  readonly dim: Style;
  /** For labels and keys. */
  readonly bright: Style;
}

export const LOBBY_THEME: Theme = { dim: COLOUR.brightBlue, bright: COLOUR.brightCyan };

/** Text that is easy to read on a background: white, but black on green. */
export function textOn(background: Style): Style {
  const style = on(COLOUR.white, background);
  return backgroundOf(style) === COLOUR.green ? on(COLOUR.black, background) : style;
}
