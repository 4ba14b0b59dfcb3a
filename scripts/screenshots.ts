// Makes docs/screens/*.png from real calls to a new board. It needs ansilove and chromium.
import { mkdirSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { pipsOf } from '../doors/wordo/duel.ts';
import { installed } from '../src/system/install.ts';
import { lexicon } from '../test/bench/load/players.ts';
import { PASSWORD, startWordhall } from '../test/bench/load/targets.ts';
import { autoplay } from '../test/support/autoplay.ts';
import { PHONE } from '../test/support/browser.ts';
import type { Emulator } from '../test/support/emulator.ts';
import { photograph } from '../test/support/photograph.ts';
import { findProgram } from '../test/support/programs.ts';
import { dial } from '../test/support/telnet.ts';

const HANDLE = 'Rook';
/** Each game in the main menu's order, and what its screen shows at a good moment. */
const MOMENTS = {
  wordo: /Turn 6 of 20[^]*guess\? [A-Z]{3}|Coach/,
  lettrix: /\b4 of \d+ words[^]*Word [A-Z]{3}/,
  twist: /Found +3\/[^]*Your word [A-Z]{3}/,
};
/** Made-up callers, and what each writes on the wall. */
const CLUB = {
  Wren: 'Who set that Lettrix? My thumb hurts.',
  Magpie: 'Live Text Twist at eight tonight. Bring vowels.',
  Heron: 'Beat the strong Amiga at last!',
  Finch: 'Wren, there is a challenge waiting for you.',
};

const pngOf = (name: string) => installed('docs', 'screens', `${name}.png`);

/** The common words of the Lettrix board whose tiles are on these lines. */
function wordsOnBoard(lines: readonly string[]): readonly string[] {
  const rows = lines.flatMap((line) => /^│?((?:[ █]+(?:Qu|[A-Z])\b){4})/.exec(line)?.[1] ?? []);
  const board = rows.join('').replace(/[^A-Z]/g, '');
  return lexicon().wordsOnBoard(board.toLowerCase(), { min: 3, max: 10 }).common;
}

async function enterWords(caller: Emulator, words: readonly string[]): Promise<void> {
  for (const word of words) await caller.press(`${word}{enter}`, `${word.toUpperCase()} scores`);
}

/** Plays the three dailies, the better for a higher `skill`, and ends at the news. */
async function visit(port: number, handle: string, line: string, skill: number): Promise<Emulator> {
  const caller = dial(port);
  await caller.sees('Your handle?');
  await caller.press(`${handle}{enter}${PASSWORD}{enter}`, 'Main menu');
  await caller.press('dl', 'Try word');
  await enterWords(caller, wordsOnBoard(caller.lines).slice(0, 9 + 5 * skill));
  await caller.press('{esc}g9', 'Game over');
  await caller.press('q', 'To share');

  await caller.press('qt', 'Your word');
  const rack = caller.lines[16].slice(17, 62).replace(/[^A-Z]/g, '');
  await enterWords(
    caller,
    lexicon()
      .wordsInRack(rack.toLowerCase(), 3)
      .common.slice(0, 11 - 2 * skill),
  );
  await caller.press('{esc}g9', 'See the definitions');
  await caller.press('n', 'To share');

  await caller.press('qw', 'Your guess?');
  let possible = lexicon().wordsOfLength(5, 'common');
  while (!caller.text.includes('Coach')) {
    const guess = possible[Math.floor((possible.length * (skill + 1)) / 6)];
    // The caller's own guesses are in the left half of the screen.
    const scored = new RegExp(`^│.{0,24}${guess.toUpperCase()} +(\\d)`, 'm');
    const [, pips] = scored.exec(await caller.press(`${guess}{enter}`, scored))!;
    possible = possible.filter((word) => pipsOf(guess, word) === Number(pips));
  }
  await caller.press('q', 'To share');

  await caller.press('qqnw', 'Your line');
  await caller.press(`${line}{enter}`, 'on the wall');
  return caller;
}

/** Lettrix in mid-word, in Chromium at a phone's size. */
async function photographPhone(url: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: findProgram('chromium'), args: ['--disable-gpu'] });
  try {
    const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2 });
    const rows = page.locator('.xterm-rows > div');
    async function type(keys: string, wanted: string): Promise<void> {
      await page.keyboard.type(keys);
      await rows.filter({ hasText: wanted }).first().waitFor();
    }
    await page.goto(url);
    await page.getByRole('textbox', { name: /Handle|Type here/ }).tap();
    await type('\n', 'Main menu');
    await type('lp', 'Try word');
    const lines = (await rows.allTextContents()).map((line) => line.replaceAll('\u00a0', ' '));
    const [longest, ...words] = wordsOnBoard(lines).toSorted((one, other) => other.length - one.length);
    for (const word of words.slice(2, 8)) await type(`${word}\n`, `${word.toUpperCase()} scores`);
    await type(longest, `Word ${longest.toUpperCase()}`);
    await page.screenshot({ path: pngOf('phone') });
  } finally {
    await browser.close();
  }
}

mkdirSync(installed('docs', 'screens'), { recursive: true });
const server = await startWordhall([HANDLE, ...Object.keys(CLUB)], ['--web-port', '0']);
try {
  const visitor = dial(server.port);
  await visitor.sees(/█[^]*Hang up/);
  photograph(visitor, pngOf('welcome'));
  for (const [game, [name, moment]] of Object.entries(MOMENTS).entries()) {
    const caller = dial(server.port);
    await autoplay(caller, game, HANDLE, () => moment.test(caller.text));
    photograph(caller, pngOf(name));
  }
  for (const [skill, [handle, line]] of Object.entries(CLUB).entries())
    photograph(await visit(server.port, handle, line, skill), pngOf('news'));
  await photographPhone(`http://${/^web listening on (\S+)/m.exec(server.greeting)![1]}/`);
} finally {
  await server.stop();
}
