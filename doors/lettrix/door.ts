import type { GameDoor } from '../../src/engine/door.ts';
import { runCommandLevel } from './commands.ts';
import { DAILY } from './daily.ts';
import { LETTRIX } from './info.ts';
import { LIVE } from './live.ts';

export const lettrix: GameDoor = {
  ...LETTRIX,
  kind: 'game',
  hotkey: 'L',
  about: 'trace words through a grid',
  daily: DAILY,
  live: LIVE,
  run: runCommandLevel,
};
