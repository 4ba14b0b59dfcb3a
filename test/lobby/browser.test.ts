import { describe, expect, it } from 'vitest';
import { HOUR } from '../../src/system/clock.ts';
import { share } from '../../src/lobby/daily/share.ts';
import { DOORS } from '../../src/cli/doors.ts';
import { copyOfDatabase, PASSWORD, result } from '../support/board.ts';
import { openTestHall } from '../support/hall.ts';
import { logIn, signUp } from '../support/lobby.ts';

const DAY = 24 * HOUR;

/** A browser that keeps its token and its place from call to call. */
function browserAt(board) {
  const browser = {
    token: undefined,
    resume: undefined,
    call: () =>
      board.call({
        via: 'web',
        token: browser.token,
        resume: browser.resume,
        page: {
          keepToken: (token, seconds) => (browser.token = seconds > 0 ? token : undefined),
          markPlace: (place) => (browser.resume = place),
        },
      }),
    /** Whether a call is let in with no password. */
    async getsIn() {
      const caller = browser.call();
      const screen = await caller.sees(/Main menu|Your handle\?/);
      await caller.hangUp();
      return screen.includes('Main menu');
    },
  };
  return browser;
}

async function signedUp() {
  const board = await openTestHall();
  const browser = browserAt(board);
  const caller = browser.call();
  await signUp(caller, 'Lexi');
  await caller.hangUp();
  return { board, browser, lexi: await board.hall.members.find('Lexi') };
}

describe('staying logged in', () => {
  it('lasts 30 days from the last call, is stored only as a hash, and is then pruned', async () => {
    const { board, browser } = await signedUp();
    const [hash] = copyOfDatabase(board.folder)('SELECT hash FROM login_tokens');
    expect(hash).not.toContain(browser.token);
    expect(await Object.assign(browserAt(board), { token: hash }).getsIn()).toBe(false);
    for (const days of [29, 29, 30]) {
      board.clock.advance(days * DAY);
      expect(await browser.getsIn()).toBe(days < 30);
    }
    await logIn(browser.call(), 'Lexi');
    expect(copyOfDatabase(board.folder)('SELECT count(*) FROM login_tokens')).toEqual([1]);
  });

  it('keeps the newest 20 tokens of an account', async () => {
    const { loginTokens } = (await openTestHall()).hall.store;
    for (let count = 0; count <= 20; count++) await loginTokens.add(`hash ${count}`, 7, 0, 100 + count);
    expect([await loginTokens.accountOf('hash 0', 0), await loginTokens.accountOf('hash 1', 0)]).toEqual([
      undefined,
      7,
    ]);
  });

  it.each([
    ['{enter}', true],
    ['y', false],
  ])('is offered to be forgotten at Goodbye: %s', async (answer, stays) => {
    const { browser } = await signedUp();
    const { token } = browser;
    const caller = browser.call();
    await caller.sees('Main menu');
    await caller.press('g', 'Forget');
    await caller.press('{esc}o', '1 caller online');
    await caller.press('qg', 'Forget');
    await caller.press(answer, 'Thanks for calling');
    expect(browser.token).toBe(stays ? token : undefined);
    expect(await Object.assign(browser, { token }).getsIn()).toBe(stays);
  });

  it('is revoked by a ban, also once that is lifted', async () => {
    const { board, browser, lexi } = await signedUp();
    await board.hall.members.setBanned(lexi, true);
    await board.hall.members.setBanned(lexi, false);
    expect(await browser.getsIn()).toBe(false);
  });

  it('asks for the password to change it, and then leaves only that browser logged in', async () => {
    const { board, browser } = await signedUp();
    const copy = Object.assign(browserAt(board), { token: browser.token });
    const caller = browser.call();
    await caller.sees('Main menu');
    await caller.press('p', 'Change password');
    await caller.press('c', 'present password');
    await caller.press(`${PASSWORD}{enter}`, 'Choose a password');
    await caller.press('barley wine{enter}barley wine{enter}', 'is changed');
    await caller.press('q', 'Main menu');
    expect([await browser.getsIn(), await copy.getsIn()]).toEqual([true, false]);
  });

  it("asks for the password before the sysop's mode, once, also on a redial", async () => {
    const { board, browser, lexi } = await signedUp();
    await board.hall.members.setSysop(lexi, true);
    const caller = Object.assign(browser, { resume: ['S'] }).call();
    await caller.sees('Password for Lexi?');
    await caller.press('{esc}', 'Main menu');
    await caller.press('sguess{enter}', 'Wrong password');
    await caller.press(`${PASSWORD}{enter}`, 'Suggest');
    await caller.press('q', 'Main menu');
    await caller.press('s', 'Suggest');
  });
});

describe('a redial', () => {
  it('returns to the room that the caller was in', async () => {
    const { browser } = await signedUp();
    const first = browser.call();
    await first.sees('Main menu');
    await first.press('o', 'Who is online');
    await first.hangUp();
    expect(browser.resume).toEqual(['O']);
    const second = browser.call();
    expect(await second.sees('Who is online')).not.toContain('Main menu');
    await second.press('q', 'Main menu');
    expect(browser.resume).toEqual([]);
  });

  it.each(['S', 'G', 'nowhere'])('opens the main menu if it claims %s', async (place) => {
    const { browser } = await signedUp();
    expect(await Object.assign(browser, { resume: [place] }).getsIn()).toBe(true);
  });
});

describe('sharing', () => {
  const doors = [{ ...DOORS[0], run: ({ call }) => share(call, ['Wordo 3', '+ - +']) }];

  it("prints the bare lines and the board's address, then goes back to full screens", async () => {
    const board = await openTestHall({ doors, config: { board: { address: 'https://bbs.example.org' } } });
    const caller = await board.enter('Lexi');
    expect(await caller.press('w', 'Select')).toMatch(
      /\n *\nWordo 3 *\n\+ - \+ *\nhttps:\/\/bbs.example.org *\n *\n/,
    );
    expect(await caller.press('{enter}', 'Main menu')).not.toContain('Wordo 3');
  });

  it("hands them to the browser's page", async () => {
    const shared = [];
    const caller = await (
      await openTestHall({ doors })
    ).enter('Lexi', { page: { share: (lines) => shared.push(lines) } });
    await caller.press('w', 'Main menu');
    await expect.poll(() => shared).toEqual([['Wordo 3', '+ - +']]);
  });
});

describe('the public tables', () => {
  it("are the high scores, today's and the month's, by pages of 20", async () => {
    const { hall, handler } = await openTestHall();
    const add = (accountId, day) =>
      hall.store.results.add(
        result({ mode: 'daily', game: day, day, accountId, name: `P${accountId}`, score: accountId }),
      );
    for (let id = 1; id <= 21; id++) await add(id, hall.today());
    await add(1, '2031-03-01');
    await add(1, '2031-03-02');
    await add(2, '2031-02-28');

    const page = async (id, number) => (await handler.publicTables({ id, page: number }))[0];
    expect((await handler.publicTables()).map(({ id }) => id)).toEqual(
      expect.arrayContaining(['twist', 'lettrix-today']),
    );
    expect(await page('wordo-today', 2)).toMatchObject({
      pages: 2,
      scores: [{ rank: 21, name: 'P1', score: 1 }],
    });
    expect(await page('wordo-month', 2)).toMatchObject({ scores: [{ rank: 21, name: 'P2', score: 2 }] });
    expect([await page('wordo-today', 3), await page('chess', 1)]).toEqual([undefined, undefined]);
  });
});
