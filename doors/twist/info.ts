import type { GameInfo, Option } from '../../src/engine/door.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { LOWEST_HIGH_SCORE } from './level.ts';

export const INFO: GameInfo = {
  id: 'twist',
  name: 'Text Twist',
  theme: { dim: COLOUR.magenta, bright: COLOUR.brightMagenta },
  scoreboard: { minimum: LOWEST_HIGH_SCORE },
};

export const PLAY_ON = {
  key: 'twist.play_on',
  label: 'Text Twist: play on after the long word',
  choices: ['no', 'yes'],
} as const satisfies Option;
