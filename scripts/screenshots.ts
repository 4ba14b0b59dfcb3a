// Makes docs/screens/*.png from real telnet calls to a new board. It needs ansilove.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { installed } from '../src/system/install.ts';
import { writeAns } from '../src/terminal/ans.ts';
import { Canvas, HEIGHT, WIDTH } from '../src/terminal/canvas.ts';
import { on } from '../src/terminal/style.ts';
import { startWordhall } from '../test/bench/load/targets.ts';
import { autoplay } from '../test/support/autoplay.ts';
import type { Emulator } from '../test/support/emulator.ts';
import { dial } from '../test/support/telnet.ts';

const HANDLE = 'Rook';
/** Each game in the main menu's order, and what its screen shows at a good moment. */
const MOMENTS = {
  wordo: /Turn 6 of 20[^]*guess\? [A-Z]{3}|Coach/,
  lettrix: /\b4 of \d+ words[^]*Word [A-Z]{3}/,
  twist: /Found +3\/[^]*Your word [A-Z]{3}/,
};

function photograph(caller: Emulator, name: string): void {
  const picture = new Canvas();
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const { character, colour, background } = caller.cell(x, y);
      picture.text(x, y, character, on(colour, background));
    }
  }
  const art = installed('.cache', `${name}.ans`);
  const png = installed('docs', 'screens', `${name}.png`);
  writeFileSync(art, writeAns(picture));
  execFileSync('ansilove', ['-q', '-o', png, art]);
  console.log(png);
}

mkdirSync(installed('docs', 'screens'), { recursive: true });
const server = await startWordhall([HANDLE]);
try {
  const visitor = dial(server.port);
  await visitor.sees(/█[^]*Hang up/);
  photograph(visitor, 'welcome');
  for (const [game, [name, moment]] of Object.entries(MOMENTS).entries()) {
    const caller = dial(server.port);
    await autoplay(caller, game, HANDLE, () => moment.test(caller.text));
    photograph(caller, name);
  }
} finally {
  await server.stop();
}
