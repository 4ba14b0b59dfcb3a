import { once } from 'node:events';
import type { Page } from 'playwright-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { openStore } from '../../src/store/store.ts';
import { doorOnPipes } from '../support/bbs.ts';
import { result } from '../support/board.ts';
import { callerAt, openBrowser, PATIENCE, PHONE, shareBrowser, signUpByThumb } from '../support/browser.ts';
import { enterAsGuest, signUp } from '../support/lobby.ts';
import { startNginx } from '../support/nginx.ts';
import { steadyPort } from '../support/ports.ts';
import { startServer } from '../support/server.ts';
import { usedBoard } from '../support/used-board.ts';
import {
  beginGame,
  gameFolder,
  openWordo,
  playWholeGame,
  SCORE,
  scoreLine,
  winGame,
} from '../support/whole-game.ts';

shareBrowser();

async function startWeb(folder = gameFolder(), flags: string[] = []) {
  const server = await startServer(await usedBoard(folder), ['--web-port', '0', ...flags]);
  return { ...server, url: `http://127.0.0.1:${server.ports.web}/` };
}

/** A server whose address outlasts it, and leads to the next one. */
async function startRestartable(folder = gameFolder()) {
  const server = await startWeb(folder);
  const front = await steadyPort(server.ports.web);
  return {
    url: `http://127.0.0.1:${front.port}/`,
    stop(signal?: NodeJS.Signals) {
      front.target = undefined;
      return server.stop(signal);
    },
    async startAgain(nextFolder: string) {
      front.target = (await startWeb(nextFolder)).ports.web;
    },
  };
}

/** How much of its room the terminal takes, in the tighter direction. Over 1, some of it is cut off. */
async function shareOfRoom(page: Page) {
  const [screen, stage] = await Promise.all(
    ['.xterm-screen', '#stage'].map((part) => page.locator(part).boundingBox()),
  );
  return Math.max(screen!.width / stage!.width, screen!.height / stage!.height);
}

const fills = (share: number) => share > 0.9 && share <= 1;

describe('Chromium', () => {
  it('plays a game from local files alone, fits the window, and shows the score', async (context) => {
    const { page, requests, errors } = await openBrowser(context);
    const { url } = await startWeb();
    await page.goto(url);
    const caller = callerAt(page);
    await signUp(caller, 'Lexi');
    expect(await playWholeGame(caller)).toMatch(scoreLine('Lexi'));
    for (const size of [
      { width: 1920, height: 1080 },
      { width: 600, height: 900 },
    ]) {
      await page.setViewportSize(size);
      await expect.poll(() => shareOfRoom(page), PATIENCE).toSatisfy(fills);
    }

    const [scores] = await Promise.all([page.waitForEvent('popup'), page.getByRole('link').click()]);
    const cells = scores.locator('#wordo td');
    await expect
      .poll(() => cells.allTextContents(), PATIENCE)
      .toEqual(['1', 'Lexi', `${SCORE}`, 'MASTER, no hints', expect.stringMatching(/^\d{4}-\d\d-\d\d$/)]);
    expect(requests.filter((request) => !request.startsWith(url))).toEqual([]);
    expect(errors).toEqual([]);
  });

  it('redials when the server stops, and is logged in and at its game when it is back', async (context) => {
    const { page } = await openBrowser(context);
    const folder = gameFolder();
    const server = await startRestartable(folder);
    await page.goto(server.url);
    const caller = callerAt(page);
    await signUp(caller, 'Lexi');
    await openWordo(caller);
    await beginGame(caller);

    await server.stop();
    await caller.sees('The board is closing');
    await page.getByText('NO CARRIER').waitFor();
    await server.startAgain(folder);
    await page.getByText('ONLINE').waitFor();
    await expect.poll(() => caller.sees('HEDGE 4'), PATIENCE).not.toContain('The board is closing');
    expect(await page.getByRole('alert').isVisible()).toBe(false);
    expect(await winGame(caller)).toMatch(scoreLine('Lexi'));
  });

  it("keeps a guest's game through a reload, and says when it could not", async (context) => {
    const { page } = await openBrowser(context, { hasTouch: true });
    const server = await startRestartable();
    await page.goto(server.url);
    const caller = callerAt(page);
    await enterAsGuest(caller);
    await openWordo(caller);
    await beginGame(caller);
    await page.reload();
    await caller.sees('HEDGE 4');
    expect(await winGame(caller)).toMatch(scoreLine('Visitor (guest)'));
    await page.reload();
    await caller.tap('Back', 'Instructions');

    await server.stop('SIGKILL');
    await server.startAgain(gameFolder());
    await page.getByText('Your call as a guest has ended.').waitFor();
    await caller.sees('Your handle?');
  });

  it('stays logged in behind nginx with HTTPS, until Goodbye forgets it', async (context) => {
    const { page, errors } = await openBrowser(context, { ignoreHTTPSErrors: true });
    const { ports } = await startWeb(gameFolder('[server]\ntrusted_proxies = ["127.0.0.1"]'));
    const url = await startNginx(context, ports.web);
    await page.goto(url);
    await signUp(callerAt(page), 'Lexi');
    const cookies = () => page.context().cookies();
    await expect
      .poll(cookies, PATIENCE)
      .toMatchObject([{ httpOnly: true, secure: true, sameSite: 'Strict', path: '/play' }]);
    expect(errors).toEqual([]);

    const later = await page.context().newPage();
    await page.close();
    await later.goto(url);
    const caller = callerAt(later);
    await caller.sees('Good to see you, Lexi');
    await caller.press('g', 'Forget');
    await caller.press('y', 'Thanks for calling');
    await expect.poll(cookies, PATIENCE).toEqual([]);
    await later.getByRole('button', { name: 'Call again' }).click();
    await caller.sees('Your handle?');
  });

  it('signs up with a thumb, turns with the phone, and is logged in after a reload', async (context) => {
    const { page, errors } = await openBrowser(context, PHONE);
    await page.goto((await startWeb()).url);
    const caller = callerAt(page, 'phone');
    await signUpByThumb(page);
    await caller.tap('Preferences', 'Character set');
    expect(await page.locator('input:visible').count()).toBe(0);

    await page.setViewportSize({ width: 844, height: 390 });
    await caller.sees(/^.{60,}Lexi/);
    await page.setViewportSize({ width: 320, height: 568 });
    await page.reload();
    await caller.sees('Character set');
    await caller.tap('Back', 'Main menu');
    await expect.poll(() => shareOfRoom(page), PATIENCE).toSatisfy(fills);
    expect(errors).toEqual([]);
  });

  it("plays a game as a phone, on the page's own keys", async (context) => {
    const { page, errors } = await openBrowser(context, PHONE);
    await page.goto((await startWeb()).url);
    const caller = callerAt(page, 'phone');
    await page.getByRole('textbox', { name: /Handle|Type here/ }).tap();
    await enterAsGuest(caller);
    await openWordo(caller);
    await beginGame(caller);
    expect(await page.locator('#letters').isVisible()).toBe(true);
    expect(await winGame(caller)).toMatch(scoreLine('Visitor (guest)'));
    await page.getByRole('button', { name: 'Esc' }).tap();
    await caller.sees('Instructions');
    await caller.press('q', 'Main menu');
    await expect.poll(() => shareOfRoom(page), PATIENCE).toSatisfy(fills);
    expect(errors).toEqual([]);
  });
});

describe('the web port', () => {
  it("lists a BBS caller's handle as text", async () => {
    const folder = gameFolder();
    const { url } = await startWeb(folder);
    const caller = doorOnPipes(folder, { handle: '<b>Lexi</b>' });
    await caller.sees('Main menu');
    await playWholeGame(caller);
    expect(await (await fetch(`${url}scores`)).text()).toContain('>&#60;b&#62;Lexi&#60;/b&#62;<');
  });

  it('pages a table past row 20', async () => {
    const folder = gameFolder();
    const store = await openStore(folder);
    for (let score = 1; score <= 21; score++)
      await store.results.add(result({ door: 'lettrix', score, name: `P${score}` }));
    await store.close();
    const { url } = await startWeb(folder);
    const read = async (path) => (await fetch(url + path)).text();
    const first = await read('scores');
    expect(first).not.toContain('>P1<');
    const second = await read(/rel="next" href="(.*?)"/.exec(first)[1].replace('&amp;', '&'));
    expect(second).toContain('>21</td><td class="name">P1<');
    expect(second).not.toContain('rel="next"');
    for (const query of ['lettrix&page=3', 'lettrix&page=0', 'lettrix&page=1e99', 'chess'])
      expect((await fetch(`${url}scores?table=${query}`)).status).toBe(404);
  });

  /** Resolves to `open`, or to why the call was refused. */
  function call(port: number, headers: Record<string, string>) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, { headers });
    onTestFinished(() => socket.terminate());
    return once(socket, 'open').then(
      () => 'open',
      (error) => error.message,
    );
  }

  it('takes calls from a listed origin, and from no other', async () => {
    const { ports } = await startWeb(gameFolder('[server]\nweb_origins = ["https://bbs.example.org"]'));
    expect(await call(ports.web, { Origin: 'https://bbs.example.org' })).toBe('open');
    expect(await call(ports.web, { Origin: 'https://other.example.org' })).toContain('403');
  });

  it.each([
    ['127.0.0.1', 'open'],
    ['192.0.2.9', '429'],
  ])('caps forwarded addresses apart only for a listed proxy: %s', async (proxy, secondCall) => {
    const folder = gameFolder(`[server]\ntrusted_proxies = ["${proxy}"]`);
    const { ports } = await startWeb(folder, ['--max-per-address', '1']);
    const from = (address) => call(ports.web, { 'X-Forwarded-For': address });
    expect(await from('192.0.2.1')).toBe('open');
    expect(await from('192.0.2.2')).toContain(secondCall);
    expect(await from('192.0.2.1')).toContain('429');
  });
});
