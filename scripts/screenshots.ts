// Makes docs/screens/*.png from real telnet calls to a new board. It needs ansilove.
import { mkdirSync } from 'node:fs';
import { installed } from '../src/system/install.ts';
import { startWordhall } from '../test/bench/load/targets.ts';
import { autoplay } from '../test/support/autoplay.ts';
import type { Emulator } from '../test/support/emulator.ts';
import { photograph } from '../test/support/photograph.ts';
import { dial } from '../test/support/telnet.ts';

const HANDLE = 'Rook';
/** Each game in the main menu's order, and what its screen shows at a good moment. */
const MOMENTS = {
  wordo: /Turn 6 of 20[^]*guess\? [A-Z]{3}|Coach/,
  lettrix: /\b4 of \d+ words[^]*Word [A-Z]{3}/,
  twist: /Found +3\/[^]*Your word [A-Z]{3}/,
};

function keep(caller: Emulator, name: string): void {
  const png = installed('docs', 'screens', `${name}.png`);
  photograph(caller, png);
  console.log(png);
}

mkdirSync(installed('docs', 'screens'), { recursive: true });
const server = await startWordhall([HANDLE]);
try {
  const visitor = dial(server.port);
  await visitor.sees(/█[^]*Hang up/);
  keep(visitor, 'welcome');
  for (const [game, [name, moment]] of Object.entries(MOMENTS).entries()) {
    const caller = dial(server.port);
    await autoplay(caller, game, HANDLE, () => moment.test(caller.text));
    keep(caller, name);
  }
} finally {
  await server.stop();
}
