import type { GameDoor } from '../../src/engine/door.ts';
import { INFO, PLAY_ON } from './info.ts';
import { type Game, levelNumber, scoreOf } from './level.ts';
import { type Move, RULES, type Seen, type State } from './rules.ts';
import { SCREEN } from './screen.ts';
import type { TwistDraft } from './view.ts';

export const twist: GameDoor<Game, State, Move, Seen, TwistDraft> = {
  ...INFO,
  kind: 'game',
  hotkey: 'T',
  about: 'unscramble seven letters',
  rules: RULES,
  screen: SCREEN,
  preferences: [PLAY_ON],
  daily: { about: 'one rack: find all you can' },
  live: { about: 'one rack, two minutes, most points', fewest: 2, most: 16 },
  titleMenu: {
    art: { file: 'twist.ans', rows: 12 },
    progress: ({ games: [game] }) => `level ${levelNumber(game)}, score ${scoreOf(game)}`,
  },
};
