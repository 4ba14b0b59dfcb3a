import type { GameDoor } from '../../src/engine/door.ts';
import { runTitleMenu, type TitleMenu } from '../../src/engine/ui/title-menu.ts';
import { dealDaily, dealGame } from './deal.ts';
import type { Game } from './game.ts';
import { AUTO_STRIKE, SETTINGS, WORDO } from './info.ts';
import { showInstructions } from './instructions.ts';
import { liveWordo } from './live.ts';
import { playGame } from './play.ts';

const TITLE_MENU: TitleMenu<Game> = {
  info: WORDO,
  art: { file: 'wordo.ans', rows: 12 },
  openings: [
    { key: 'P', label: 'Play', about: 'duel with the Amiga', deal: (call) => dealGame(call) },
    { key: 'M', label: 'Master', about: 'the Amiga at its best', deal: (call) => dealGame(call, 'MASTER') },
  ],
  progress: (game) => `at turn ${game.me.guesses.length + 1}`,
  play: playGame,
  instructions: showInstructions,
};

export const wordo: GameDoor = {
  ...WORDO,
  kind: 'game',
  hotkey: 'W',
  about: 'a five-letter duel',
  run: (call) => runTitleMenu(call, TITLE_MENU),
  settings: Object.values(SETTINGS),
  preferences: [AUTO_STRIKE],
  daily: { about: 'beat the Amiga, no hints', make: (hall) => dealDaily(hall), play: playGame },
  live: liveWordo,
};
