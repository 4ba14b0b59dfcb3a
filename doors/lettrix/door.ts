import type { Door } from '../../src/engine/door.ts';
import { COLOUR } from '../../src/terminal/style.ts';

export const lettrix: Door = {
  kind: 'game',
  id: 'lettrix',
  name: 'Lettrix',
  hotkey: 'L',
  about: 'trace words through a grid',
  theme: { dim: COLOUR.green, bright: COLOUR.brightGreen },
  saveVersion: 1,
  scoreboard: { minimum: 1 },
  run: () => Promise.resolve(),
};
