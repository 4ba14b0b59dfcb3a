import type { Door } from '../../src/engine/door.ts';
import { COLOUR } from '../../src/terminal/style.ts';

export const sysop: Door = {
  kind: 'sysop',
  id: 'sysop',
  name: 'Sysop',
  hotkey: 'S',
  about: 'the dictionary and the board',
  theme: { dim: COLOUR.red, bright: COLOUR.brightRed },
  run: () => Promise.resolve(),
};
