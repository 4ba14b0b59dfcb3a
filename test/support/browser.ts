import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, type TestContext } from 'vitest';
import { DOUBLE_TAP_MS } from '../../src/terminal/keys.ts';
import { Emulator } from './emulator.ts';
import { PATIENCE_MS } from './patience.ts';
import { findProgram, needs } from './programs.ts';

export const PHONE = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};
export const PATIENCE = { timeout: PATIENCE_MS };

const KEYS = { enter: 'Enter', backspace: 'Backspace', esc: 'Escape' };

let shared: { browser?: Promise<Browser> } | undefined;

/** Called at the top of a file, lets its tests use one Chromium. Each still has its own cookies and storage. */
export function shareBrowser() {
  beforeAll(() => {
    const ours: typeof shared = (shared = {});
    return async () => {
      shared = undefined;
      await (await ours.browser)?.close();
    };
  });
}

function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--disable-gpu', '--disable-quic'],
  });
}

/** A page in headless Chromium, with the addresses that it asks for and the errors that it meets. */
export async function openBrowser(context: TestContext, options: BrowserContextOptions = {}) {
  needs(context, 'chromium');
  const browser = await (shared ? (shared.browser ??= launch()) : launch());
  const profile = await browser.newContext(options);
  onTestFinished(() => (shared ? profile : browser).close());
  profile.setDefaultTimeout(PATIENCE_MS);
  const page = await profile.newPage();
  const requests: string[] = [];
  const errors: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return { page, requests, errors };
}

/** The page's terminal, to be played as an `Emulator` is. A `phone` types on the page's letters, or
 * else enters text with no key events. */
export function callerAt(page: Page, keyboard: 'desktop' | 'phone' = 'desktop') {
  const screen = async () =>
    (await page.locator('.xterm-rows > div').allTextContents()).join('\n').replaceAll('\u00a0', ' ');

  async function sees(wanted: string | RegExp) {
    await expect.poll(screen, PATIENCE).toMatch(wanted);
    return screen();
  }

  async function press(keys: string, wanted: string | RegExp) {
    for (const [character, name] of keys.matchAll(/\{(\w+)\}|./g)) {
      const letter = page.locator(`#letters [data-key="${character}"]`);
      if (name) await page.keyboard.press(KEYS[name]);
      else if (keyboard === 'desktop') await page.keyboard.type(character);
      else if (await letter.isVisible()) await letter.tap();
      else await page.keyboard.insertText(character);
    }
    return sees(wanted);
  }

  /** Where a cell is on the page. */
  async function middleOf(column: number, row: number) {
    const { x, y, width, height } = (await page.locator('.xterm-screen').boundingBox())!;
    const columns = page.viewportSize()!.width < 680 ? 40 : 80;
    return { x: x + ((column + 0.5) * width) / columns, y: y + ((row + 0.5) * height) / 24 };
  }

  /** Taps the last place where a text is on the screen. */
  async function tap(text: string, wanted: string | RegExp) {
    await sees(text);
    await page.waitForTimeout(DOUBLE_TAP_MS);
    const rows = (await sees(text)).split('\n');
    const row = rows.findLastIndex((line) => line.includes(text));
    await touch(page, [await middleOf(rows[row].indexOf(text), row)]);
    return sees(wanted);
  }

  return { sees, press, middleOf, tap, pause: Emulator.prototype.pause };
}

/** On a phone, from the welcome screen to the main menu, as Lexi. */
export async function signUpByThumb(page: Page) {
  const caller = callerAt(page, 'phone');
  await page.locator('input[autocomplete=username]').tap();
  await caller.press('Lexi{enter}', 'Sign up?');
  await caller.tap('Yes', 'Choose a password');
  await page.locator('input[type=password]:focus').waitFor();
  await caller.press('open sesame{enter}open sesame{enter}', 'Main menu');
}

type Point = { x: number; y: number };

/** Fingers on the glass, each known by a number. */
export async function fingersOn(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  const down = new Map<number, Point & { id: number }>();
  async function put(id: number, point: Point) {
    const type = down.has(id) ? 'touchMove' : 'touchStart';
    down.set(id, { ...point, id });
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints: [...down.values()] });
  }
  async function lift(id: number) {
    const touchPoints = [down.get(id)!];
    down.delete(id);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
  }
  return { put, lift };
}

/** Puts a finger down on the first point, draws it through the rest, and lifts it. */
export async function touch(page: Page, points: readonly Point[]) {
  const fingers = await fingersOn(page);
  for (const point of points) await fingers.put(0, point);
  await fingers.lift(0);
}
