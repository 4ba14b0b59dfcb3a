// The page by itself in Chromium, in front of a reception that only records.
import { describe, expect, it } from 'vitest';
import {
  callerAt,
  fingersOn,
  openBrowser,
  PATIENCE,
  PHONE,
  shareBrowser,
  touch,
} from '../support/browser.ts';
import { openHall } from '../transport/harness.ts';

const POINTING = '\x1b[?1002h\x1b[?1006h';

const SIDEWAYS = { width: 844, height: 390 };
/** A release that is off the screen, which takes the press back. */
const TAKEN_BACK = '\x1b[<0;0;0m';
const pressAt = (column, row) => `\x1b[<0;${column + 1};${row + 1}M`;
const tapAt = (column, row) => `${pressAt(column, row)}\x1b[<0;${column + 1};${row + 1}m`;

shareBrowser();

async function openPage(context, options = {}, prepare?) {
  const browser = await openBrowser(context, options);
  const hall = await openHall({ server: { webPort: 0 } });
  await prepare?.(browser.page);
  await browser.page.goto(`http://127.0.0.1:${hall.ports.web}/`);
  const call = await hall.call();
  const caller = callerAt(browser.page);
  call.link.write(`${POINTING}\x1b[3;1H\x1b[44m  TILES   \x1b[0m`);
  await caller.sees('TILES');
  // The middle of a cell may be taken for either half.
  const typed = (keys) => expect.poll(() => call.typed.replaceAll('.5', ''), PATIENCE).toBe(keys);
  return { ...browser, hall, call, caller, typed };
}

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function middleOfKey(page, name) {
  const { x, y, width, height } = await page.getByRole('button', { name, exact: true }).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function turn({ page, call }, size) {
  await page.setViewportSize(size);
  await expect.poll(() => call.sizes.at(-1)[0], PATIENCE).toBe(size.width < 680 ? 40 : 80);
}

const fontOf = (page) =>
  page.evaluate(() => parseFloat(getComputedStyle(document.querySelector('.xterm-rows')).fontSize));

describe('the page', () => {
  it('fits a phone at 320, 390 and 844 px, and keeps its type under the keyboard', async (context) => {
    const { page, call } = await openPage(context, PHONE);
    const fit = async () => ({
      columns: call.sizes.at(-1)[0],
      ...(await page.evaluate(() => {
        const [screen, stage] = ['.xterm-screen', '#stage'].map((part) =>
          document.querySelector(part).getBoundingClientRect(),
        );
        const font = parseFloat(getComputedStyle(document.querySelector('.xterm-rows')).fontSize);
        return {
          font,
          isWhole: screen.width <= stage.width && screen.height <= stage.height,
          row: screen.height / 24,
        };
      })),
    });
    for (const [width, height, columns, font, row] of [
      [320, 568, 40, 13, 19],
      [844, 390, 80, 13, 15],
      [390, 664, 40, 15, 24],
    ]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(fit, PATIENCE)
        .toSatisfy((is) => is.isWhole && is.columns === columns && is.font >= font && is.row >= row);
    }
    const { font } = await fit();
    call.link.wantTyping('text');
    await expect.poll(() => focused(page), PATIENCE).toBe('Type here');
    await page.setViewportSize({ width: 390, height: 340 });
    await expect.poll(fit, PATIENCE).toMatchObject({ font, isWhole: false });
  });

  it('keeps no old rows to scroll back to after a phone is turned', async (context) => {
    const { page, call, caller } = await openPage(context, PHONE);
    for (const [width, height, columns] of [
      [844, 390, 80],
      [390, 664, 40],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => call.sizes.at(-1)[0], PATIENCE).toBe(columns);
      const rows = Array(24).fill(`${columns} columns`.padEnd(columns - 1, '.'));
      call.link.write(`\x1b[2J\x1b[H${rows.join('\r\n')}`);
      await caller.sees(`${columns} columns`);
    }
    await page.locator('.xterm-helper-textarea').press('Shift+PageUp');
    call.link.write('\x1b[24;1HLast row');
    expect(await caller.sees(/Last row|80 columns/)).not.toContain('80 columns');
  });

  it('reports a finger, and offers keys and fields as the board asks', async (context) => {
    const { page, call, caller, typed, errors } = await openPage(context, PHONE);
    await touch(page, [await caller.middleOf(2, 2), await caller.middleOf(5, 4)]);
    await typed('\x1b[<0;3;3M\x1b[<32;6;5M\x1b[<0;6;5m');
    expect(await page.evaluate(() => document.activeElement.inputMode)).toBe('none');

    call.typed = '';
    call.link.wantTyping('letters');
    for (const name of ['Q', 'Backspace', 'Enter'])
      await page.getByRole('button', { name, exact: true }).tap();
    await page.getByRole('button', { name: 'Keyboard' }).tap();
    await page.keyboard.insertText('7');
    call.link.wantTyping('password');
    await page.locator('input[type=password]:focus').waitFor();
    await page.keyboard.insertText('pw');
    for (const key of ['Backspace', 'Enter', 'Backspace']) await page.keyboard.press(key);
    await typed('q\x7f\r7pw\x7f\r\x7f');
    call.link.wantTyping('none');
    await expect.poll(() => page.locator('input:visible').count(), PATIENCE).toBe(0);
    expect(errors).toEqual([]);
  });

  it('lets a mouse click, trace tiles and copy a selection, and a keyboard reach the links', async (context) => {
    const { page, call, caller, typed } = await openPage(context, {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    async function drag(...cells) {
      for (const [index, [column, row]] of cells.entries()) {
        const { x, y } = await caller.middleOf(column, row);
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    }
    await drag([20, 9]);
    await drag([2, 2], [4, 3]);
    await drag([-0.3, 0], [9, 0]);
    await page.keyboard.press('Control+c');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Hello');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Control+c');
    await typed('\x1b[<0;21;10M\x1b[<0;21;10m\x1b[<0;3;3M\x1b[<32;5;4M\x1b[<0;5;4m\t\x03');

    call.link.share(['Wordo 3', '<b>']);
    await page.getByText('Copied to the clipboard.').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Wordo 3\n<b>');
    await page.keyboard.press('Shift+Tab');
    expect(await focused(page)).toBe('High scores');
  });

  it('offers buttons when the share sheet wants a fresh tap', async (context) => {
    const { page, call } = await openPage(context, PHONE, (page) =>
      page.addInitScript(() => {
        window.offers = [];
        navigator.share = async ({ text }) => {
          if (window.offers.push(text) === 1) throw new DOMException('', 'NotAllowedError');
        };
      }),
    );
    call.link.share(['Wordo 3']);
    await page.getByRole('button', { name: 'Share' }).tap();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    expect(await page.evaluate(() => window.offers)).toEqual(['Wordo 3', 'Wordo 3']);
  });

  it('gives up a silent line within 15 s and redials to its place, but not after a goodbye', async (context) => {
    const { page, hall, call, caller } = await openPage(context, {}, (page) => page.clock.install());
    call.link.keepToken('a-token', 60);
    call.link.markPlace(['D', 'W']);
    await expect.poll(() => page.context().cookies(), PATIENCE).toHaveLength(1);
    await page.clock.fastForward(15_000);
    const second = await hall.call(1);
    expect(second).toMatchObject({ token: 'a-token', resume: ['D', 'W'] });
    expect(await caller.sees(/^Hello\s*$/)).not.toContain('TILES');

    second.link.close();
    await page.getByText('The call has ended.').waitFor();
    await page.clock.runFor(60_000);
    expect(await page.getByRole('alert').textContent()).toContain('The call has ended.');
  });
});

describe('a phone that is turned', () => {
  it('is not left zoomed, and has every key in sight and wide enough for a thumb', async (context) => {
    const phone = await openPage(context, PHONE);
    const { page, call } = phone;
    for (const [size, typing] of [
      [{ width: 568, height: 320 }, 'letters'],
      [SIDEWAYS, 'letters'],
      [SIDEWAYS, 'none'],
      [PHONE.viewport, 'none'],
    ]) {
      call.link.wantTyping(typing);
      await page.locator(`body[data-typing=${typing}]`).waitFor();
      await turn(phone, size);
      await phone.caller.pause();
      const look = () =>
        page.evaluate(() => {
          const boxes = (selector) =>
            [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
          const isOutside = ({ left, top, right, bottom }) =>
            left < 0 || top < 0 || right > visualViewport.width + 1 || bottom > visualViewport.height + 1;
          return {
            scale: visualViewport.scale,
            width: document.documentElement.scrollWidth,
            outside: boxes('button, .xterm-screen').filter(isOutside).length,
            narrowKeys: boxes('#letters button').filter(({ width }) => width > 0 && width < 35).length,
          };
        });
      await expect.poll(look, PATIENCE).toEqual({ scale: 1, width: size.width, outside: 0, narrowKeys: 0 });
    }
  });

  it('keeps legible type with the keyboard up, and shows the whole screen when it goes', async (context) => {
    const phone = await openPage(context, PHONE);
    const { page, call } = phone;
    call.link.wantTyping('text');
    call.link.write('\x1b[20;5H');
    await page.locator('input:focus').waitFor();
    await page.setViewportSize({ width: 390, height: 340 });
    await turn(phone, { width: 844, height: 170 });
    await expect.poll(() => fontOf(page), PATIENCE).toSatisfy((size) => size >= 13 && size < 15);
    const cursor = await phone.caller.middleOf(4, 19);
    expect(cursor.y).toSatisfy((y) => y > 0 && y < 170);

    await page.setViewportSize(SIDEWAYS);
    await expect
      .poll(() => page.locator('.xterm-screen').boundingBox(), PATIENCE)
      .toSatisfy(({ y, height }) => y >= 0 && y + height <= SIDEWAYS.height);
  });

  it('has its screen in place after the share dialog', async (context) => {
    const phone = await openPage(context, { ...PHONE, viewport: SIDEWAYS }, (page) =>
      page.addInitScript(() => (navigator.share = () => Promise.reject(new Error()))),
    );
    const { page, call, caller } = phone;
    call.link.write('\x1b[24;70HEnd');
    await caller.sees('End');
    call.link.share(['Wordo 3']);
    await page.getByRole('dialog').waitFor();
    await turn(phone, PHONE.viewport);
    await page.getByRole('button', { name: 'Close' }).tap();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    // As a browser does for the element that gets the focus back.
    await page.evaluate(() => {
      const textarea = document.querySelector('.xterm-helper-textarea');
      textarea.style.left = '600px';
      textarea.scrollIntoView();
    });
    expect((await page.locator('.xterm-screen').boundingBox()).x).toBeGreaterThanOrEqual(0);
  });
});

describe('fingers', () => {
  it('tap what they landed on, though they roll as they lift', async (context) => {
    const { page, call, caller } = await openPage(context, PHONE);
    await touch(page, [await caller.middleOf(2, 2.4), await caller.middleOf(2, 2.7)]);
    await touch(page, [await caller.middleOf(9, 1.7)]);
    await expect.poll(() => call.typed, PATIENCE).toBe(tapAt(2, 2.5) + tapAt(9, 2));
  });

  it('both count when they overlap, in the order that they landed', async (context) => {
    const { page, call, caller, typed } = await openPage(context, PHONE);
    call.link.wantTyping('letters');
    await page.locator('#letters').waitFor();
    await caller.pause();
    const fingers = await fingersOn(page);
    for (const lifts of [
      [0, 1],
      [1, 0],
    ]) {
      call.typed = '';
      await fingers.put(0, await caller.middleOf(2, 2));
      await fingers.put(1, await caller.middleOf(30, 2));
      for (const finger of lifts) await fingers.lift(finger);
      await fingers.put(0, await middleOfKey(page, 'A'));
      await fingers.put(1, await middleOfKey(page, 'L'));
      for (const finger of lifts) await fingers.lift(finger);
      await typed(`${tapAt(2, 2)}${tapAt(30, 2)}al`);
    }
  });

  it('tap nothing by a pinch, wherever the other one lands', async (context) => {
    const { page, call, caller, typed } = await openPage(context, PHONE);
    const fingers = await fingersOn(page);
    for (const other of [await caller.middleOf(5, 2), await middleOfKey(page, 'Enter')]) {
      call.typed = '';
      await fingers.put(0, await caller.middleOf(30, 20));
      await fingers.put(1, other);
      for (const step of [7, 14]) await fingers.put(1, { x: other.x, y: other.y + step });
      await fingers.lift(1);
      await fingers.lift(0);
      await page.keyboard.press('x');
      await typed(`${pressAt(30, 20)}${TAKEN_BACK}x`);
    }
  });

  it('press no key that they slide off', async (context) => {
    const { page, call, typed } = await openPage(context, PHONE);
    call.link.wantTyping('letters');
    await page.locator('#letters').waitFor();
    await touch(page, [await middleOfKey(page, 'Q'), await middleOfKey(page, 'E')]);
    await touch(page, [await middleOfKey(page, 'A')]);
    await typed('a');
  });

  it('tap a place again once the board has had the first tap, but not while a slow line holds it', async (context) => {
    const { page, caller, typed } = await openPage(context, PHONE);
    const place = await caller.middleOf(2, 2);
    async function tapTwice() {
      await touch(page, [place]);
      await caller.pause();
      await touch(page, [place]);
      await caller.pause();
    }
    await tapTwice();
    await typed(tapAt(2, 2).repeat(2));

    await page.evaluate(() => {
      const { send } = WebSocket.prototype;
      const held = [];
      WebSocket.prototype.send = function (message) {
        held.push(() => send.call(this, message));
      };
      window.flush = () => held.forEach((deliver) => deliver());
    });
    await tapTwice();
    await page.keyboard.press('x');
    await page.evaluate(() => window.flush());
    await typed(`${tapAt(2, 2).repeat(3)}x`);
  });

  it("tap the keys that plain mode offers, but not an earlier screen's", async (context) => {
    const { page, call, caller, typed } = await openPage(context, PHONE);
    call.link.write('\x1b[?1002l\r\n1: Old item\r\nD: Daily puzzles\r\nEnter: Go on; Esc: Back\r\n> ');
    call.link.offerKeys([
      { text: 'D: Daily puzzles', key: 'D' },
      { text: 'Enter: Go on', key: 'enter' },
      { text: 'Esc: Back', key: 'escape' },
    ]);
    await caller.pause();
    for (const text of ['Old item', 'puzzles', 'Back', 'Go on']) await caller.tap(text, '>');
    await typed('D\x1b\0\r');
    expect(await page.locator('input:visible').count()).toBe(0);
  });
});

describe('a field', () => {
  async function openField(context, typing, line, options = PHONE) {
    const opened = await openPage(context, options);
    opened.call.link.wantTyping(typing, line);
    await opened.page.locator('input:focus').waitFor();
    return { ...opened, field: opened.page.locator('input:focus') };
  }
  const utf8 = (text) => Buffer.from(text).toString('latin1');

  it('is sent afresh when it loses a character that the board may have changed', async (context) => {
    const { page, typed } = await openField(context, 'text', { text: '' });
    await page.keyboard.insertText('well done😀');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Backspace');
    await typed(utf8('well done😀\x15well done\x7f'));
  });

  it("shows the board's line, once the board has read all that was typed", async (context) => {
    const { page, call, field, typed } = await openField(context, 'text', { text: 'So' });
    expect(await field.inputValue()).toBe('So');
    await page.keyboard.insertText('…');
    await typed(utf8('…'));
    call.link.wantTyping('text', { text: 'So...' });
    await expect.poll(() => field.inputValue(), PATIENCE).toBe('So...');

    // This answer crosses the next letter on the line.
    await page.evaluate(() => (WebSocket.prototype.send = () => {}));
    await page.keyboard.insertText('x');
    call.link.wantTyping('text', { text: 'stale' });
    call.link.write('Sent');
    await page.getByText('Sent').waitFor();
    expect(await field.inputValue()).toBe('So...x');
  });

  it('follows a word that the keyboard composes and then corrects', async (context) => {
    const { page, call, field, typed } = await openField(context, 'text', { text: '' });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Input.imeSetComposition', { text: 'Łodz', selectionStart: 4, selectionEnd: 4 });
    await typed(utf8('Łodz'));
    call.link.wantTyping('text', { text: 'Lodz' });
    call.link.write('Sent');
    await page.getByText('Sent').waitFor();
    expect(await field.inputValue()).toBe('Łodz');
    await page.keyboard.insertText('Łods ');
    await typed(utf8('Łodz\x7fs '));
    call.link.wantTyping('text', { text: 'Lods ' });
    await expect.poll(() => field.inputValue(), PATIENCE).toBe('Lods ');
  });

  it('gives a password manager one form with the handle and the password', async (context) => {
    const { page, call, field, typed } = await openField(
      context,
      'text',
      { text: '', autofill: 'username' },
      {},
    );
    await page.evaluate(() => {
      window.submitted = [];
      document.addEventListener(
        'submit',
        ({ target }) => {
          const named = [...target.querySelectorAll('input[name]:enabled')];
          window.submitted.push(Object.fromEntries(named.map((one) => [one.autocomplete, one.value])));
        },
        true,
      );
    });
    await field.fill('Lexi');
    await field.press('Enter');
    await typed('Lexi\r');
    call.link.wantTyping('password', { text: '', autofill: 'current-password' });
    await page.getByLabel('Password').fill('sesame');
    await page.evaluate(() => document.querySelector('form').requestSubmit());
    await typed('Lexi\rsesame\r');
    expect((await page.evaluate(() => window.submitted)).at(-1)).toEqual({
      username: 'Lexi',
      'current-password': 'sesame',
    });
  });

  it('has a generated password ready when the board asks for it once more', async (context) => {
    const line = { text: '', autofill: 'new-password' };
    const { call, field, typed } = await openField(context, 'password', line);
    await field.evaluate((input) => {
      input.value = 'k3-Xy';
      input.dispatchEvent(new Event('input', { bubbles: true }));
    });
    await field.press('Enter');
    await typed('k3-Xy\r');
    call.link.wantTyping('password', line);
    await typed('k3-Xy\rk3-Xy');
    expect(await field.inputValue()).toBe('k3-Xy');
  });
});

describe('the senses', () => {
  it('tells the board when motion is to be reduced', async (context) => {
    const { page, call } = await openPage(context, { reducedMotion: 'reduce' });
    expect(call.link.prefersReducedMotion).toBe(true);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await expect.poll(() => call.link.prefersReducedMotion, PATIENCE).toBe(false);
  });

  it('sounds and shows a bell', async (context) => {
    const { page, call, errors } = await openPage(context, {}, (page) =>
      page.addInitScript(() => {
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function () {
          window.hasSounded = true;
          start.call(this);
        };
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...how) {
          window.flashed = this.id;
          return animate.apply(this, how);
        };
      }),
    );
    await page.keyboard.press('x');
    call.link.write('\x07');
    await expect
      .poll(() => page.evaluate(() => [window.hasSounded, window.flashed]), PATIENCE)
      .toEqual([true, 'terminal']);
    expect(errors).toEqual([]);
  });
});
