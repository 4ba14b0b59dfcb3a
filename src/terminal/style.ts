/** The sixteen text colours in ANSI order. The second eight are the first eight in bold. */
export const COLOUR = {
  black: 0,
  red: 1,
  green: 2,
  brown: 3,
  blue: 4,
  magenta: 5,
  cyan: 6,
  grey: 7,
  darkGrey: 8,
  brightRed: 9,
  brightGreen: 10,
  yellow: 11,
  brightBlue: 12,
  brightMagenta: 13,
  brightCyan: 14,
  white: 15,
} as const;

export const BOLD = 8;

/** A text colour in the low four bits and a background in the next three. A bare colour is on black. */
export type Style = number;

/** Only the eight dim colours can be backgrounds, so a bright one stands for its dim twin. */
export function on(text: Style, background: Style): Style {
  return (text & 0x0f) | ((background & 0x07) << 4);
}

export function backgroundOf(style: Style): Style {
  return style >> 4;
}
