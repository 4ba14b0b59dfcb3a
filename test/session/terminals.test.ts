import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openTestHall } from '../support/hall.ts';
import { enterAsGuest } from '../support/lobby.ts';

const dictionary = ['ledge', 'wedge'];

describe('charsets', () => {
  it.each(['utf8', 'cp437'] as const)('finds %s by where the cursor lands', async (charset) => {
    const { call } = await openTestHall({ dictionary });
    expect(await call({ terminal: { charset } }).sees('┌─')).toContain('█');
  });

  it('believes the cursor over the terminal type', async () => {
    const caller = (await openTestHall({ dictionary })).call();
    caller.listener.terminalType('ansi');
    expect(await caller.sees('┌─')).not.toContain('�');
  });

  it('draws ASCII for a terminal that says nothing, and repaints when a late answer comes', async () => {
    const { call } = await openTestHall({ dictionary });
    const caller = call({ terminal: { silent: true, charset: 'cp437' } });
    expect(await caller.sees('Your handle?')).toMatch(/^[\n -~]+$/);
    caller.listener.terminalType('syncterm');
    await caller.sees('┌─');
  });

  it("takes the caller's own choice, and keeps it with the account", async () => {
    const { enter } = await openTestHall({ dictionary });
    const caller = await enter('Rook');
    await caller.press('p', 'auto (utf8)');
    await caller.press('111', /Character set +ascii/);
    await caller.hangUp();
    expect((await enter('Rook')).text).toMatch(/^[\n -~]+$/);
  });
});

describe('the screen', () => {
  it('is drawn again on Ctrl-L', async () => {
    const caller = await (await openTestHall({ dictionary })).enter();
    const before = caller.text;
    caller.receive(Buffer.from('\x1b[12;5Hline noise'));
    await caller.sees('line noise');
    caller.type('{ctrl-l}');
    await caller.until(() => caller.text === before);
    expect(caller.text).not.toContain('line noise');
  });

  it('is not sent to a caller who is behind, who then gets only the latest', async () => {
    const { enter } = await openTestHall({ dictionary });
    const [slow, other] = [await enter(), await enter()];
    const sent = slow.received.length;
    slow.link.congested = true;
    slow.type('?qp');
    await other.press('?', '» Help');
    await other.press('qoqo', /Guest \d+ +Preferences/);
    expect(slow.received).toHaveLength(sent);
    slow.link.congested = false;
    slow.listener.drain();
    await slow.sees('Character set');
    expect(slow.received).not.toContain('Every screen');
  });

  it('gives way to a notice in a small window, until it is enlarged', async () => {
    const caller = await (await openTestHall({ dictionary })).enter();
    caller.listener.resize(60, 20);
    expect(await caller.sees('Your window is 60x20')).toContain('plain mode');
    caller.listener.resize(100, 30);
    await caller.sees('Main menu');
  });

  it("ignores NetRunner's window of 1x1", async () => {
    const caller = await (await openTestHall({ dictionary })).enter();
    caller.listener.resize(1, 1);
    expect(await caller.press('p', 'Character set')).not.toContain('Your window');
  });

  it('leaves the colour and the cursor as they were', async () => {
    const caller = await (await openTestHall({ dictionary })).enter();
    await caller.press('g', 'Thanks for calling');
    caller.type(' ');
    await caller.hungUp();
    expect(caller.received).toMatch(/\x1b\[0m\x1b\[24;1H\x1b\[\?25h\r\n$/);
  });

  it("shows the sysop's art in place of ours", async () => {
    const { call, folder } = await openTestHall({ dictionary });
    mkdirSync(join(folder, 'ansi'));
    writeFileSync(join(folder, 'ansi', 'WELCOME.ANS'), 'The Lighthouse BBS');
    expect(await call().sees('The Lighthouse BBS')).toContain('Your handle?');
  });
});

describe('plain mode', () => {
  it('has no escape code, and prints only what has changed', async () => {
    const caller = (await openTestHall({ dictionary })).call({ plain: true, terminal: { rows: 200 } });
    await enterAsGuest(caller);
    await caller.press('wpnledge{enter}', 'Your guess?>');
    const before = caller.received.length;
    await caller.press('zzzzx{backspace}z{enter}', 'not in the dictionary');
    expect(caller.received.slice(before)).toMatch(/^zzzzx\x08 \x08z\r\nZZZZZ is not in the dictionary/);
    expect(caller.received.slice(before)).not.toContain('Your word');
    expect(caller.received).toMatch(/^[\r\n\x08 -~]+$/);
  });

  it('is switched by ! at the welcome screen, and offered to a small window', async () => {
    const { call, enter } = await openTestHall({ dictionary });
    const first = call();
    await first.sees('Your handle?');
    await first.press('!', 'Your handle?>');
    await first.press('!', '┌─');

    const small = await enter();
    small.resize(30);
    await small.sees('Your window');
    await small.press('!', 'W: Wordo');
    expect(Math.max(...small.lines.map((line) => line.length))).toBeLessThan(30);
  });

  it('is kept as a preference', async () => {
    const { enter } = await openTestHall({ dictionary });
    const caller = await enter('Rook');
    await caller.press('p2', 'Plain mode - yes');
    await caller.hangUp();
    await (await enter('Rook')).sees('W: Wordo');
  });

  it('takes whole lines from a client that echoes for itself, and hides no hotkey behind its Enter', async () => {
    const { call } = await openTestHall({ dictionary });
    const caller = call({ plain: true, terminal: { echoesLocally: true, rows: 200 } });
    await enterAsGuest(caller);
    await caller.press('?\n', 'Every screen');
    expect(await caller.press('q\nw\np\nn\nledge\n', 'Your word: LEDGE')).not.toContain('ledge');
  });
});
