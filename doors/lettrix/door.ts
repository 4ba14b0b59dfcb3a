import type { GameDoor } from '../../src/engine/door.ts';
import { runCommandLevel } from './commands.ts';
import type { Game } from './game.ts';
import { THEME } from './windows.ts';
import { type Move, RULES, type Seen, type State } from './rules.ts';
import { SCREEN } from './screen.ts';
import type { Typing } from './trace.ts';

export const lettrix: GameDoor<Game, State, Move, Seen, Typing> = {
  id: 'lettrix',
  name: 'Lettrix',
  theme: THEME,
  scoreboard: { minimum: 1, places: 100 },
  kind: 'game',
  hotkey: 'L',
  about: 'trace words through a grid',
  rules: RULES,
  screen: SCREEN,
  daily: { about: 'one board, and no clock' },
  live: { about: 'three minutes; shared words cancel', fewest: 2, most: 16 },
  run: runCommandLevel,
};
