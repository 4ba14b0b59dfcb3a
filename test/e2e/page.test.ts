// The page by itself in Chromium, in front of a reception that only records.
import { describe, expect, it } from 'vitest';
import { callerAt, openBrowser, PATIENCE, PHONE, shareBrowser, touch } from '../support/browser.ts';
import { openHall } from '../transport/harness.ts';

const POINTING = '\x1b[?1002h\x1b[?1006h';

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
  const typed = (keys) => expect.poll(() => call.typed, PATIENCE).toBe(keys);
  return { ...browser, hall, call, caller, typed };
}

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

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
