import type { Door } from '../../src/engine/door.ts';
import { runTitleMenu, type TitleMenu } from '../../src/engine/ui/title-menu.ts';
import { DAILY } from './daily.ts';
import { INFO, PLAY_ON } from './info.ts';
import { showInstructions } from './instructions.ts';
import { type Game, levelNumber, scoreOf } from './rules.ts';
import { dealGame, playGame } from './solo.ts';

const TITLE_MENU: TitleMenu<Game> = {
  info: INFO,
  art: { file: 'twist.ans', rows: 12 },
  openings: [{ key: 'P', label: 'Play', about: 'a new game', deal: dealGame }],
  progress: (game) => `level ${levelNumber(game)}, score ${scoreOf(game)}`,
  play: playGame,
  instructions: showInstructions,
};

export const twist: Door = {
  ...INFO,
  kind: 'game',
  hotkey: 'T',
  about: 'unscramble seven letters',
  preferences: [PLAY_ON],
  daily: DAILY,
  run: (call) => runTitleMenu(call, TITLE_MENU),
};
