import type { HallCall } from '../../src/engine/hall.ts';
import type { GameDoor, GameInfo } from '../../src/engine/door.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import type { Slot } from '../../src/engine/slot.ts';
import { read } from '../../src/engine/ui/reader.ts';
import { celebrate } from '../../src/engine/ui/scores.ts';
import { runTitleMenu, type TitleMenu } from '../../src/engine/ui/title-menu.ts';
import type { View } from '../../src/engine/view.ts';
import { Problem } from '../../src/system/problem.ts';
import { SCREEN } from '../../src/terminal/canvas.ts';
import { isLetter } from '../../src/terminal/keys.ts';
import { COLOUR } from '../../src/terminal/style.ts';

const INFO: GameInfo = {
  id: 'blanks',
  name: 'Blanks',
  theme: { dim: COLOUR.cyan, bright: COLOUR.brightCyan },
  saveVersion: 1,
  scoreboard: { minimum: 1, places: 20 },
};

// Rules
interface Game {
  readonly id: string;
  readonly word: string;
  readonly tried: string;
}

function shown({ word, tried }: Game): string {
  return [...word].map((letter) => (tried.includes(letter) ? letter : '_')).join('');
}

// View
function gameView(game: Game): View {
  return {
    title: INFO.name,
    theme: INFO.theme,
    keys: [
      ['A-Z', 'Try a letter'],
      ['Esc', 'Suspend'],
    ],
    draw: (canvas) => canvas.centre(SCREEN, 11, shown(game), COLOUR.white),
    lines: () => [shown(game)],
  };
}

// Flow
async function deal({ hall }: HallCall): Promise<Game> {
  const id = hall.newSeed();
  const word = pick((await hall.library.main()).wordsOfLength(6, 'common'), seededRandom(id));
  if (word === undefined) throw new Problem('The dictionary has no six-letter word.');
  return { id, word, tried: '' };
}

async function play(call: HallCall, start: Game, slot: Slot<Game>): Promise<void> {
  let game = start;
  while (shown(game) !== game.word) {
    call.show(gameView(game));
    const key = await call.key();
    if (key === 'escape') return;
    if (!isLetter(key)) continue;
    game = { ...game, tried: game.tried + key.toLowerCase() };
    await slot.keep(game);
  }
  const score = 27 - new Set(game.tried).size;
  const standing = await slot.finish({ game: game.id, score, won: true, detail: game.word, isRanked: true });
  await celebrate(call, INFO, standing);
}

const TITLE_MENU: TitleMenu<Game> = {
  info: INFO,
  art: { file: 'blanks.ans', rows: 12 },
  openings: [{ key: 'P', label: 'Play', deal }],
  progress: shown,
  play,
  async instructions(call) {
    await read(call, INFO.theme, { title: 'Blanks help', text: 'Fill the blanks in the *fewest* tries.' });
    return undefined;
  },
};

export const blanks: GameDoor = {
  ...INFO,
  kind: 'game',
  hotkey: 'B',
  about: 'fill in a hidden word',
  run: (call) => runTitleMenu(call, TITLE_MENU),
};
