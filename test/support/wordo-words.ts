const FILLERS = [...'bcdfghjkmnpqrstvwxyz'].flatMap((one) =>
  [...'aiou'].map((two) => `${one}${two}`.repeat(3).slice(0, 5)),
);

/** The Amiga's secret is always LEDGE, and the made-up words keep its own guesses busy. */
export const WORDO_WORDS = [
  'ledge\tnoun\tpuzzle\ta narrow shelf',
  'wedge\tnoun\tcommon\ta block that is thin at one end',
  'hedge\tnoun\tcommon\ta row of bushes',
  'gleam\tnoun\tcommon\ta faint light',
  'sedge\tnoun\trare\ta marsh plant',
  ...FILLERS,
];
