import { expect, it } from 'vitest';
import { tracePath } from '../../doors/lettrix/board.ts';
import {
  callerAt,
  fingersOn,
  openBrowser,
  PATIENCE,
  PHONE,
  shareBrowser,
  signUpByThumb,
  touch,
} from '../support/browser.ts';
import { dataFolder } from '../support/folders.ts';
import { startServer } from '../support/server.ts';

// Whatever the day, Wordo's answer is LEDGE, and Lettrix's board and Text Twist's rack are made from PLANETS.
const DICTIONARY = [
  'hedge',
  'kedge',
  'ledge\tnoun\tpuzzle\ta shelf',
  'sedge',
  'wedge',
  'planets\tnoun\tcommon\tworlds',
];

shareBrowser();

/** The letters on the screen's tiles, in reading order, and where they are. */
function tilesOn(screen: string) {
  return screen.split('\n').flatMap((line, row) =>
    /^([ █]+\[?(Qu|[A-Z])\]?){4,7} *$/.test(line)
      ? [...line.matchAll(/[A-Z]/g)].map((found) => ({
          letter: found[0].toLowerCase(),
          column: found.index,
          row,
        }))
      : [],
  );
}

it('lets someone with only a phone sign up, play the dailies, share, and come back', async (context) => {
  const { page, errors } = await openBrowser(context, {
    ...PHONE,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const { ports } = await startServer(dataFolder(DICTIONARY), ['--web-port', '0']);
  const url = `http://127.0.0.1:${ports.web}/`;
  await page.goto(url);
  const caller = callerAt(page, 'phone');
  async function enterOnPad(word: string, wanted: string | RegExp) {
    for (const name of [...word, 'Enter']) await page.getByRole('button', { name, exact: true }).tap();
    await caller.sees(wanted);
  }
  async function leaveReview(button: string) {
    await caller.pause();
    await caller.tap(button, 'To share');
  }

  await signUpByThumb(page);
  await caller.tap('Daily puzzles', 'Days in a row');

  await caller.tap('W  Wordo', 'Your guess?');
  await enterOnPad('LEDGE', 'Result');
  await leaveReview('Go on');
  await caller.tap('Back', 'Days in a row');

  const board = tilesOn(await caller.tap('L  Lettrix', 'Try word'));
  const path = tracePath(board.map(({ letter }) => letter).join(''), 'planets').tiles;
  await touch(
    page,
    await Promise.all(path.map((tile) => caller.middleOf(board[tile].column, board[tile].row))),
  );
  await caller.sees('Solved, with 5 points!');
  await leaveReview('Back');
  await caller.tap('Back', 'Days in a row');

  const rack = tilesOn(await caller.tap('T  Text Twist', 'Your word'));
  await caller.pause();
  for (const letter of 'planets') {
    const { column, row } = rack.find((tile) => tile.letter === letter)!;
    await touch(page, [await caller.middleOf(column, row)]);
  }
  await caller.sees('Your word PLANETS');
  await caller.tap('Enter', 'A full board');
  await leaveReview('Go on');

  await caller.tap('Share', 'To share');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()), PATIENCE)
    .toMatch(/^Wordhall Text Twist \d{4}-\d\d-\d\d\n7 🟪 1\/1\n7 points\nStreak: 1 day$/);

  await page.reload();
  await caller.sees(/Days in a row:\W+Wordo 1,\W+Lettrix 1,\W+Text\W+Twist 1/);
  const later = await page.context().newPage();
  await page.close();
  await later.goto(url);
  await callerAt(later).sees('Good to see you, Lexi');
  expect(errors).toEqual([]);
});

async function signedUp(context) {
  const { page } = await openBrowser(context, PHONE);
  const { ports } = await startServer(dataFolder(DICTIONARY), ['--web-port', '0']);
  await page.goto(`http://127.0.0.1:${ports.web}/`);
  await signUpByThumb(page);
  return { page, caller: callerAt(page, 'phone') };
}

it('begins no daily by a double tap, and keeps both letters when two thumbs overlap', async (context) => {
  const { page, caller } = await signedUp(context);
  const fingers = await fingersOn(page);
  async function placeOf(text: string) {
    const rows = (await caller.sees(text)).split('\n');
    const row = rows.findIndex((line) => line.includes(text));
    return caller.middleOf(rows[row].indexOf(text), row);
  }
  await caller.tap('Daily puzzles', 'Days in a row');
  const wordo = await placeOf('W  Wordo');
  await caller.tap('Back', 'Main menu');
  await caller.pause();
  // These are sent without waiting for each other, so that a busy machine cannot part them.
  const places = [await placeOf('Daily puzzles'), wordo];
  await Promise.all(places.flatMap((place) => [fingers.put(0, place), fingers.lift(0)]));
  await caller.sees('Days in a row');

  const rack = tilesOn(await caller.tap('T  Text Twist', 'Your word'));
  await caller.pause();
  for (const finger of [0, 1])
    await fingers.put(finger, await caller.middleOf(rack[finger].column, rack[finger].row));
  for (const finger of [0, 1]) await fingers.lift(finger);
  await caller.sees(`Your word ${(rack[0].letter + rack[1].letter).toUpperCase()}`);
});

it('posts on the wall what the field shows', async (context) => {
  const { page, caller } = await signedUp(context);
  await caller.tap('News and wall', 'Write');
  await caller.tap('Write', 'Your line');
  const field = page.getByRole('textbox', { name: 'Type here' });
  await page.keyboard.insertText('Łodz’s… done😀');
  await expect.poll(() => field.inputValue(), PATIENCE).toBe("Lodz's... done");
  // Backspace is meant for the emoji, which has already gone.
  await page.keyboard.press('Backspace');
  await expect.poll(() => field.inputValue(), PATIENCE).toBe("Lodz's... done");
  // An emoji that is erased before the board has answered.
  await field.evaluate((input) => {
    for (const value of [`${input.value}!😀`, `${input.value}!`]) {
      input.value = value;
      input.dispatchEvent(new InputEvent('input', { bubbles: true }));
    }
  });
  await caller.press('{enter}', /Lodz's\.\.\. done![^]*on the wall/);
});

it("names the login's fields for a password manager, and taps through plain mode", async (context) => {
  const { page, caller } = await signedUp(context);
  const asked = (kind: string) => page.locator(`form input[autocomplete=${kind}]:focus`).waitFor();
  await caller.tap('Preferences', 'Character set');
  await caller.tap('Change password', 'present password');
  await asked('current-password');
  await caller.press('open sesame{enter}', 'Choose a password');
  await asked('new-password');
  await caller.press('{esc}', 'Hotkey');

  await caller.tap('Plain mode', 'Plain mode - yes');
  await caller.tap('Q: Back', 'O: Who is online');
  await caller.tap('O: Who is online', 'Lexi (you)');
});
