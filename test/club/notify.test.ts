import { existsSync, readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BODIES, notificationOf } from '../../src/club/notify/formats.ts';
import { TEST_MESSAGE } from '../../src/club/notify/messages.ts';
import { keyOf } from '../../src/hall/members/names.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/system/clock.ts';
import { type Config, DEFAULT_CONFIG } from '../../src/system/config.ts';
import { BOARD } from '../doors/lettrix/harness.ts';
import { openGames, runSql } from '../engine/games.ts';
import { copyOfDatabase } from '../support/board.ts';
import { TestClock } from '../support/clock.ts';
import { fuzzing } from '../support/fuzz.ts';
import type { HallOptions } from '../support/hall.ts';
import { startWebhook, TOKEN } from '../support/webhook.ts';
import { openClub } from './harness.ts';

const LINK = 'telnet://127.0.0.1:2323';

function settings(notify: Partial<Config['notify']>) {
  return { board: { name: 'Owl', address: LINK }, limits: { idleSeconds: 1e8 }, notify };
}

/** A board that posts JSON to a webhook of its own. Nothing is sent until `send` is called. */
async function openSpeakingBoard(notify: Partial<Config['notify']> = {}, options: HallOptions = {}) {
  const webhook = await startWebhook();
  const config = settings({ webhook: webhook.url, ...notify });
  const club = await openClub({ config, ...options });
  const { hall, clock, folder, account } = club;
  const send = () => hall.notifier.sendWaiting();
  await send();
  async function challenge(from: string, toId: number | null = null) {
    const sender = { accountId: (await account(from)).id, name: from, address: '' };
    const puzzle = { version: 1, state: '{}' };
    return hall.store.challenges.send({ door: 'wordo', sender, toId, puzzle }, clock.now());
  }
  const logged = async () =>
    (await hall.log.recent(99))
      .filter(({ event }) => event.startsWith('notify'))
      .map(({ event, cause }) => `${event}: ${cause}`)
      .reverse();
  const waiting = () => copyOfDatabase(folder)('SELECT count(*) FROM outbox')[0];
  const bbsCaller = (handle: string) =>
    hall.store.accounts.forBbsUser({ bbs: 'owl', userNumber: '7', handle, key: keyOf(handle) }, 0);
  return { ...club, webhook, config, send, challenge, logged, waiting, bbsCaller };
}

/** The same, with games that can be played to their end, and Rook and Wren at the main menu. */
async function openPlayedBoard() {
  const webhook = await startWebhook();
  const board = await openGames({ config: settings({ webhook: webhook.url }) });
  const send = () => board.hall.notifier.sendWaiting();
  await send();
  return { ...board, webhook, send, rook: await board.enter('Rook'), wren: await board.enter('Wren') };
}

describe('the board tells', () => {
  it("of yesterday's results once, with shared places and no game's detail", async () => {
    const { play, begin, clock, send, webhook } = await openSpeakingBoard();
    for (const [name, score] of Object.entries({ Al: 9, Bo: 9, Cy: 8, Di: 7, Ed: 6, Fi: 5 }))
      await play(name, 'twist', score);
    await play('Al', 'wordo', 61);
    await (await begin('Bo', 'wordo')).reach(3);
    expect(await send()).toBe(0);
    clock.step(DAY);
    expect([await send(), await send()]).toEqual([1, 0]);
    expect(webhook.bodies[0]).toMatchObject({
      version: 1,
      event: 'results',
      board: 'Owl',
      link: LINK,
      to: [],
    });
    expect(webhook.bodies[0].players[0]).toEqual({ name: 'Al', game: 'wordo', score: 61, place: 1 });
    expect(webhook.texts()[0].split('\n')).toEqual([
      "Yesterday's dailies, 2031-03-14",
      'Al leads Wordo on 61, with a try still open. Al and Bo shared Text Twist, on 9.',
      'Wordo: 1st Al (61), still playing: Bo (3)',
      'Text Twist: 1st Al (9), 1st Bo (9), 3rd Cy (8), 4th Di (7), 5th Ed (6), and 1 more',
    ]);
    expect(JSON.stringify(webhook.bodies)).not.toContain('of 26');
    clock.step(DAY);
    expect(await send()).toBe(0);
  });

  it.for([
    [1, ["Yesterday's dailies", 'Al and Bo are the champions of March 2031, with 10 points!']],
    [7, ['Al and Bo are the champions']],
    [8, []],
  ] as const)("of a month's champions while that is news: %s days on", async ([days, texts]) => {
    const clock = new TestClock('2031-03-31T12:00:00Z');
    const { play, send, webhook } = await openSpeakingBoard({}, { clock });
    for (const [name, score] of Object.entries({ Al: 9, Bo: 9, Cy: 8 })) await play(name, 'twist', score);
    clock.step(days * DAY);
    await send();
    clock.step(DAY);
    await send();
    expect(webhook.texts()).toEqual(texts.map((text) => expect.stringContaining(text)));
  });

  it('of a challenge and of each result', async () => {
    const { rook, wren, send, webhook } = await openPlayedBoard();
    await rook.press(`lm${BOARD}{enter}love{enter}regal{enter}{esc}g9`, 'Game over');
    await rook.pause();
    await rook.press('q', 'Hide menu');
    await rook.press('qcs{enter}o{enter}', 'Sent.');
    await send();
    await wren.press('c1plove{enter}rest{enter}guest{enter}{esc}g9', 'Game over');
    await send();
    expect(webhook.texts()).toEqual([
      'Rook challenges Wren to Lettrix. A challenge is open for 3 days.',
      'Wren beat Rook in a Lettrix challenge, 4 to 3.',
    ]);
    expect(webhook.bodies[1]).toMatchObject({
      event: 'challenge-result',
      players: [
        { name: 'Wren', score: 4, place: 1 },
        { name: 'Rook', score: 3, place: 2 },
      ],
      to: [{ name: 'Rook' }],
    });
  });

  it('of a lost challenge without its word, which others can still play', async () => {
    const { rook, wren, send, webhook } = await openPlayedBoard();
    await rook.press('cwgleam{enter}e', 'Sent. Everyone');
    await wren.press('c1p{esc}r9', 'resigned');
    await send();
    expect(webhook.texts()).toEqual([
      expect.stringContaining('Rook challenges everyone to Wordo.'),
      'Wren lost a Wordo challenge that Rook set.',
    ]);
    expect(JSON.stringify(webhook.bodies)).not.toMatch(/gleam/i);
  });

  it('nothing of a challenge that was declined, or whose sender has gone', async () => {
    const { hall, clock, account, challenge, send, waiting } = await openSpeakingBoard();
    const { id } = await account('Wren');
    await hall.store.challenges.decline((await challenge('Rook', id)) as number, id, clock.now());
    await challenge('Lark');
    await hall.store.accounts.remove((await account('Lark')).id);
    expect([waiting(), await send(), waiting()]).toEqual([2, 0, 0]);
  });

  it('of a table only while it is open, and of no second one for two minutes', async () => {
    const { rook, wren, hall, clock, send, webhook } = await openPlayedBoard();
    await rook.press('mw', 'A seats the Amiga');
    await rook.press('q', 'No table is open');
    expect(await send()).toBe(0);
    await rook.press('l', 'A seats the Amiga');
    await wren.press('m1', 'Waiting for the host');
    expect(await send()).toBe(1);
    await wren.press('qt', 'A seats the Amiga');
    expect(await send()).toBe(0);
    clock.advance(2 * MINUTE);
    await expect.poll(() => (clock.advance(SECOND), hall.liveTables.list(null, ''))).toHaveLength(2);
    await send();
    expect(webhook.texts()).toEqual([
      'Rook has opened a live Lettrix table. Join in!',
      'Wren has opened a live Text Twist table. Join in!',
    ]);
  });
});

describe('the outbox', () => {
  it('holds nothing without [notify], and so has no backlog when that is set', async () => {
    const quiet = await openSpeakingBoard({ webhook: undefined });
    await quiet.challenge('Rook');
    await quiet.play('Rook', 'wordo', 61);
    quiet.clock.step(DAY);
    await quiet.send();
    expect(quiet.waiting()).toBe(0);
    const { send, webhook } = await openSpeakingBoard({}, { folder: quiet.folder, clock: quiet.clock });
    await send();
    expect(webhook.bodies).toEqual([]);
  });

  it('is emptied when [notify] is taken out', async () => {
    const { folder, clock, challenge, waiting } = await openSpeakingBoard();
    await challenge('Rook');
    expect(waiting()).toBe(1);
    await (await openSpeakingBoard({ webhook: undefined }, { folder, clock })).challenge('Rook');
    expect(waiting()).toBe(0);
  });

  it("gets an event in the event's own transaction", async () => {
    const { folder, challenge, waiting } = await openSpeakingBoard();
    await runSql(
      folder,
      `CREATE TRIGGER fault BEFORE INSERT ON puzzles BEGIN SELECT raise(ABORT, 'fault'); END`,
    );
    await expect(challenge('Rook')).rejects.toThrow('fault');
    expect(waiting()).toBe(0);
  });

  it('keeps only the newest thousand events', async () => {
    const { folder, waiting } = await openSpeakingBoard();
    await runSql(
      folder,
      `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1100)
       INSERT INTO challenges (door, from_account_id, sent_at) SELECT 'wordo', 1, i FROM n`,
    );
    expect(waiting()).toBe(1000);
  });

  it('gives each event to one of two processes, in order', async () => {
    const { folder, clock, config, challenge, send, webhook } = await openSpeakingBoard();
    const other = await openClub({ folder, clock, config });
    webhook.answer = (response) => setTimeout(() => response.end(), 20);
    const names = ['Al', 'Bo', 'Cy', 'Di'];
    for (const name of names) await challenge(name);
    await Promise.all([send(), other.hall.notifier.sendWaiting(), send()]);
    expect(webhook.texts().map((text) => text.slice(0, 2))).toEqual(names);
  });

  it('hands on an event whose process died while sending it', async () => {
    const { hall, clock, challenge, send } = await openSpeakingBoard();
    await challenge('Rook');
    await hall.store.outbox.claim('webhook', clock.now(), MINUTE);
    expect(await send()).toBe(0);
    clock.step(MINUTE);
    expect(await send()).toBe(1);
  });

  it('drops what is more than a day old', async () => {
    const { clock, challenge, send, logged, waiting } = await openSpeakingBoard();
    await challenge('Rook');
    clock.step(DAY + 1);
    expect([await send(), waiting()]).toEqual([0, 0]);
    expect(await logged()).toEqual(['notify dropped: too late for the webhook']);
  });

  it('works again after a clock that was a year ahead is set right', async () => {
    const { clock, challenge, play, send, webhook } = await openSpeakingBoard();
    clock.step(365 * DAY);
    await challenge('Rook');
    webhook.answer = (response) => response.writeHead(500).end();
    await send();
    webhook.answer = (response) => response.end();
    clock.step(-365 * DAY);
    await send();
    await play('Rook', 'wordo', 61);
    clock.step(DAY);
    expect(await send()).toBe(1);
  });
});

describe('a webhook that fails', () => {
  it('is tried five times, ever more slowly, and its URL is never logged', async () => {
    const { hall, clock, challenge, send, webhook, logged, waiting } = await openSpeakingBoard();
    webhook.answer = (response) => response.writeHead(503).end(webhook.url);
    await challenge('Rook');
    await send();
    for (const [before, pause] of [5 * SECOND, MINUTE, 10 * MINUTE, HOUR].entries()) {
      clock.step(pause - 1);
      await send();
      expect(webhook.bodies).toHaveLength(before + 1);
      clock.step(1);
      await send();
    }
    expect(webhook.bodies).toEqual(Array(5).fill(webhook.bodies[0]));
    expect(waiting()).toBe(0);
    expect((await logged()).slice(3)).toEqual([
      'notify failed: the webhook answered with status 503',
      'notify dropped: the webhook answered with status 503',
    ]);
    expect(JSON.stringify(await hall.log.recent(99))).not.toContain(TOKEN);
  });

  it.for([{ 'retry-after': '90' }, { 'retry-after': '90000', 'x-ratelimit-reset-after': '89.5' }])(
    'is left alone for as long as it asks, by later messages too: %j',
    async (headers) => {
      const { clock, challenge, send, webhook } = await openSpeakingBoard();
      webhook.answer = (response) => response.writeHead(429, headers).end();
      await challenge('Rook');
      await send();
      webhook.answer = (response) => response.end();
      await challenge('Wren');
      clock.step(89 * SECOND);
      expect(await send()).toBe(0);
      clock.step(SECOND);
      expect(await send()).toBe(2);
    },
  );

  it.for([404, 307])('with status %s is not tried again, nor followed', async (status) => {
    const { challenge, send, webhook, logged, waiting } = await openSpeakingBoard();
    webhook.answer = (response) => response.writeHead(status, { location: `${webhook.url}/moved` }).end();
    await challenge('Rook');
    await send();
    expect([webhook.bodies.length, waiting()]).toEqual([1, 0]);
    expect(await logged()).toEqual([`notify dropped: the webhook answered with status ${status}`]);
  });

  it('by never answering holds up neither a caller nor the closing', async () => {
    const { hall, clock, enter, close, challenge, webhook, logged, waiting } = await openSpeakingBoard();
    const held: ServerResponse[] = [];
    webhook.answer = (response) => held.push(response);
    hall.notifier.start();
    await challenge('Rook');
    clock.advance(SECOND);
    await expect.poll(() => held.length).toBe(1);
    await (await enter('Wren')).sees('1 challenge waiting');
    clock.advance(10 * SECOND);
    await expect.poll(logged).toEqual(['notify failed: the webhook did not answer in 10 seconds']);
    await expect.poll(() => (clock.advance(SECOND), held.length)).toBe(2);
    await close();
    expect(waiting()).toBe(1);
  });
});

describe('a command', () => {
  const node = (script: string, ...args: string[]) => [process.execPath, '-e', script, ...args];

  it("gets the webhook's JSON with a BBS caller's number, and no shell reads its arguments", async () => {
    const command = node('fs.writeFileSync(process.argv[1], fs.readFileSync(0))', '$HOME; got');
    const { folder, challenge, bbsCaller, send, webhook } = await openSpeakingBoard({ command });
    await challenge('Rook', (await bbsCaller('Night Owl')).id);
    expect(await send()).toBe(2);
    const got = JSON.parse(readFileSync(join(folder, '$HOME; got'), 'utf8'));
    expect(got.to).toEqual([{ name: 'Night Owl', bbs: 'owl', userNumber: '7' }]);
    expect(got).toEqual({ ...webhook.bodies[0], id: got.id });
  });

  it.for([
    [node('process.exit(3)'), 'ended with status 3'],
    [['./no-such-program'], 'cannot be run: no such file or folder'],
  ] as const)('that fails is tried again, and the webhook is not: %#', async ([command, cause]) => {
    const { clock, challenge, send, webhook, logged } = await openSpeakingBoard({ command });
    await challenge('Rook');
    await send();
    clock.step(MINUTE);
    await send();
    expect(await logged()).toEqual(Array(2).fill(`notify failed: the command ${cause}`));
    expect(webhook.bodies).toHaveLength(1);
  });

  it('that hangs is killed after ten seconds', async () => {
    const command = node('fs.writeFileSync("pid", `${process.pid}`); setTimeout(() => {}, 60000)');
    const { folder, clock, challenge, send, logged } = await openSpeakingBoard({
      command,
      webhook: undefined,
    });
    await challenge('Rook');
    const sending = send();
    const pid = () => Number(existsSync(join(folder, 'pid')) && readFileSync(join(folder, 'pid'), 'utf8'));
    await expect.poll(pid).toBeGreaterThan(0);
    clock.advance(10 * SECOND);
    await sending;
    expect(await logged()).toEqual(['notify failed: the command did not answer in 10 seconds']);
    await expect.poll(() => existsSync(`/proc/${pid()}`)).toBe(false);
  });
});

describe('a chat service', () => {
  const HANDLE = '@here *a*_b_ <!x> :o: [c](d.e)';

  it.for([
    [
      'discord',
      `/hooks/${TOKEN}?wait=true`,
      {
        content: `Owl: Rook challenges @\u200bhere \\*a\\*\\_b\\_ \\<!x@\u200bowl to Wordo. A challenge is open for 3 days.\n${LINK}`,
        allowed_mentions: { parse: [] },
        flags: 4,
      },
    ],
    [
      'slack',
      `/hooks/${TOKEN}`,
      {
        text: `Owl: Rook challenges @\u200bhere *a*_b_ &lt;!x@\u200bowl to Wordo. A challenge is open for 3 days.\n${LINK}`,
        mrkdwn: false,
        unfurl_links: false,
      },
    ],
  ] as const)('gets its own format, with the link: %s', async ([format, url, body]) => {
    const { challenge, bbsCaller, send, webhook } = await openSpeakingBoard({ format });
    await challenge('Rook', (await bbsCaller(HANDLE)).id);
    await send();
    expect(webhook.requests).toEqual([{ method: 'POST', url, type: 'application/json' }]);
    expect(webhook.bodies).toEqual([body]);
  });

  it('finds no mention, link, emoji or markup in any text', () => {
    const signs = fc.string({ unit: fc.constantFrom(...'\\*_~`|<>[]()@#:./&!a '), maxLength: 30 });
    const ACTIVE = /[@#:.][^\s\u200b]/;
    const property = fc.property(signs, (text) => {
      const notification = notificationOf({ ...TEST_MESSAGE, text }, 1, DEFAULT_CONFIG);
      const { content } = BODIES.discord(notification) as { content: string };
      expect(content.replace(/\\./g, '')).not.toMatch(/[\\*_~`|<[\]]/);
      expect(content.replace(/\\(.)/g, '$1').replaceAll('\u200b', '')).toBe(`Wordhall: ${text}`);
      const slack = BODIES.slack(notification) as { text: string };
      expect(slack.text).not.toMatch(/[<>]|&(?!amp;|lt;|gt;)/);
      for (const sent of [content, slack.text]) expect(sent).not.toMatch(ACTIVE);
    });
    fc.assert(property, fuzzing(300));
  });

  it("gets no more than Discord's 2,000 characters, and still the link", () => {
    const link = `${LINK}/`.padEnd(79, 'x');
    const notification = { ...notificationOf(TEST_MESSAGE, 1, DEFAULT_CONFIG), text: '*'.repeat(1500), link };
    const { content } = BODIES.discord(notification) as { content: string };
    expect(content.length).toBeLessThanOrEqual(2000);
    expect(content.endsWith(`\n${link}`)).toBe(true);
  });
});
