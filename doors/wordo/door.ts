import type { Door } from '../../src/engine/door.ts';
import { COLOUR } from '../../src/terminal/style.ts';

export const wordo: Door = {
  kind: 'game',
  id: 'wordo',
  name: 'Wordo',
  hotkey: 'W',
  about: 'a five-letter duel',
  theme: { dim: COLOUR.brown, bright: COLOUR.yellow },
  saveVersion: 1,
  scoreboard: { minimum: 1 },
  run: () => Promise.resolve(),
};
