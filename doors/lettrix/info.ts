import type { GameInfo } from '../../src/engine/door.ts';
import { COLOUR } from '../../src/terminal/style.ts';

export const LETTRIX: GameInfo = {
  id: 'lettrix',
  name: 'Lettrix',
  theme: { dim: COLOUR.green, bright: COLOUR.brightGreen },
  scoreboard: { minimum: 1, places: 100 },
};
