import type { Door } from '../../src/engine/door.ts';
import { COLOUR } from '../../src/terminal/style.ts';

export const twist: Door = {
  kind: 'game',
  id: 'twist',
  name: 'Text Twist',
  hotkey: 'T',
  about: 'unscramble seven letters',
  theme: { dim: COLOUR.magenta, bright: COLOUR.brightMagenta },
  saveVersion: 1,
  scoreboard: { minimum: 1 },
  run: () => Promise.resolve(),
};
