// Makes docs/screens/ from real calls to a new board. It needs ansilove, ffmpeg and chromium.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { pipsOf } from '../doors/wordo/duel.ts';
import { installed } from '../src/system/install.ts';
import { lexicon } from '../test/bench/load/players.ts';
import { addAccounts, PASSWORD, serve, type Target } from '../test/bench/load/targets.ts';
import { indexDictionary, inScratchFolder } from '../test/bench/support.ts';
import { PHONE } from '../test/support/browser.ts';
import type { Emulator } from '../test/support/emulator.ts';
import { photograph } from '../test/support/photograph.ts';
import { findProgram } from '../test/support/programs.ts';
import { dial } from '../test/support/telnet.ts';
import { Film, FLOURISH_MS } from './film.ts';

const HANDLE = 'Rook';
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

/** The common words of the Text Twist rack on these lines. */
function wordsInRack(lines: readonly string[]): readonly string[] {
  const rack = lines[16].slice(17, 62).replace(/[^A-Z]/g, '');
  return lexicon().wordsInRack(rack.toLowerCase(), 3).common;
}

const longestFirst = (words: readonly string[]) => words.toSorted((one, other) => other.length - one.length);

/** Matches a guess of the caller's own, in the left half of Wordo's screen, and captures its pips. */
const scored = (guess: string) => new RegExp(`^│.{0,24}${guess.toUpperCase()} +(\\d)`, 'm');

async function enterWords(caller: Emulator, words: readonly string[]): Promise<void> {
  for (const word of words) await caller.press(`${word}{enter}`, `${word.toUpperCase()} scores`);
}

async function logIn(port: number, handle: string): Promise<Emulator> {
  const caller = dial(port);
  await caller.sees('Your handle?');
  await caller.press(`${handle}{enter}${PASSWORD}{enter}`, 'Main menu');
  return caller;
}

/** From the main menu, plays the three dailies, in a way that `skill` (0 to 3) varies. Returns Wordo's answer. */
async function playDailies(caller: Emulator, skill: number): Promise<string> {
  await caller.press('dl', 'Try word');
  await enterWords(caller, wordsOnBoard(caller.lines).slice(0, 9 + 5 * skill));
  await caller.press('{esc}g9', 'Game over');
  await caller.press('q', 'To share');

  await caller.press('qt', 'Your word');
  await enterWords(caller, wordsInRack(caller.lines).slice(0, 17 - 3 * skill));
  await caller.press('{esc}g9', 'See the definitions');
  await caller.press('n', 'To share');

  await caller.press('qw', 'Your guess?');
  let possible = lexicon().wordsOfLength(5, 'common');
  while (!caller.text.includes('Coach')) {
    const guess = possible[Math.floor((possible.length * (skill + 1)) / 6)];
    const [, pips] = scored(guess).exec(await caller.press(`${guess}{enter}`, scored(guess)))!;
    possible = possible.filter((word) => pipsOf(guess, word) === Number(pips));
  }
  const defined = /^│ ([A-Z]{5}) {2}/m;
  const [, answer] = defined.exec(await caller.sees(defined))!;
  await caller.press('q', 'To share');
  return answer.toLowerCase();
}

/** From the main menu, wins the daily Wordo with guesses that come ever closer to its answer. */
async function filmWordo(film: Film, answer: string): Promise<void> {
  const { caller } = film;
  await caller.press('dw', 'Your guess?');
  film.hold(1200);
  let possible = lexicon().wordsOfLength(5, 'puzzle');
  for (const mostPips of [0, 2, 4]) {
    const pips = Math.max(...possible.map((word) => pipsOf(word, answer)).filter((some) => some <= mostPips));
    const guesses = possible.filter((word) => pipsOf(word, answer) === pips);
    const guess = guesses.at(guesses.length / 2);
    if (guess === undefined) continue;
    await film.type('Your guess?', guess);
    await caller.press('{enter}', scored(guess));
    film.hold(600 + 250 * pips);
    possible = possible.filter((word) => pipsOf(guess, word) === pips);
  }
  await film.type('Your guess?', answer);
  photograph(caller, pngOf('wordo'));
  await film.enterWithFlourish();
  film.hold(1100);
  await caller.press('q', 'To share');
}

/** From a daily's result, traces the longest word of the daily Lettrix. */
async function filmLettrix(film: Film): Promise<void> {
  const { caller } = film;
  await caller.press('ql', 'Try word');
  const [longest, ...others] = longestFirst(wordsOnBoard(caller.lines));
  await enterWords(caller, others.filter((_, index) => index % 3 === 0).toSorted());
  await sleep(FLOURISH_MS); // A new rank covers the title bar for that long.
  film.hold(600);
  await film.type('Word', longest, 240);
  film.hold(700);
  photograph(caller, pngOf('lettrix'));
  await film.enterWithFlourish();
  film.hold(700);
  await caller.press('{esc}g9', 'Game over');
  await caller.press('q', 'To share');
}

/** From a daily's result, clears a level of solo Text Twist. */
async function filmTwist(film: Film): Promise<void> {
  const { caller } = film;
  await caller.press('qqtp', 'Your word');
  const words = longestFirst(wordsInRack(caller.lines));
  await enterWords(
    caller,
    words.filter(({ length }, index) => length < 7 && index % 3 > 0),
  );
  film.hold(800);
  photograph(caller, pngOf('twist'));
  await film.type('Your word', words[0]);
  await film.enterWithFlourish();
  film.hold(1400);
}

async function filmCall(port: number, wordoAnswer: string): Promise<void> {
  const caller = dial(port);
  const film = new Film(caller);
  await caller.sees(/█[^]*Hang up/);
  film.hold(1600);
  photograph(caller, pngOf('welcome'));
  await caller.press(HANDLE, HANDLE);
  film.hold(400);
  await caller.press(`{enter}${PASSWORD}{enter}`, 'Dailies left');
  film.hold(1800);
  await filmWordo(film, wordoAnswer);
  await filmLettrix(film);
  await filmTwist(film);
  film.save(installed('docs', 'screens', 'call.gif'));
}

async function photographNews(port: number): Promise<void> {
  const caller = await logIn(port, HANDLE);
  await caller.press('n', CLUB.Finch);
  photograph(caller, pngOf('news'));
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
    const [longest, ...words] = longestFirst(wordsOnBoard(lines));
    for (const word of words.slice(2, 8)) await type(`${word}\n`, `${word.toUpperCase()} scores`);
    await type(longest, `Word ${longest.toUpperCase()}`);
    await sleep(FLOURISH_MS);
    await page.screenshot({ path: pngOf('phone') });
  } finally {
    await browser.close();
  }
}

async function withBoard(
  folder: string,
  timeZone: string,
  work: (server: Target) => Promise<unknown>,
): Promise<void> {
  writeFileSync(join(folder, 'wordhall.toml'), `[board]\ntime_zone = "${timeZone}"\n`);
  const server = await serve(folder, ['--web-port', '0']);
  try {
    await work(server);
  } finally {
    await server.stop();
  }
}

await inScratchFolder(async (folder) => {
  const members = Object.entries(CLUB);
  await indexDictionary(folder);
  await addAccounts(folder, [HANDLE, ...Object.keys(CLUB)]);
  // The two zones are a day apart, which gives the news a yesterday to tell of.
  await withBoard(folder, 'Etc/GMT+12', ({ port }) =>
    Promise.all(members.map(async ([handle], index) => playDailies(await logIn(port, handle), 3 - index))),
  );
  await withBoard(folder, 'Etc/GMT-12', async ({ port, greeting }) => {
    let wordoAnswer = '';
    for (const [skill, [handle, line]] of members.entries()) {
      const caller = await logIn(port, handle);
      wordoAnswer = await playDailies(caller, skill);
      await caller.press('qqnw', 'Your line');
      await caller.press(`${line}{enter}`, 'on the wall');
    }
    await filmCall(port, wordoAnswer);
    await photographNews(port);
    await photographPhone(`http://${/^web listening on (\S+)/m.exec(greeting)![1]}/`);
  });
});
