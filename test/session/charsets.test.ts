import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openTestHall } from '../support/hall.ts';

const dictionary = ['ledge', 'wedge'];

describe('a way in with a charset of its own', () => {
  it.each([
    ['cp437', ['cp437', 'ascii']],
    ['utf8', ['utf8', 'ascii']],
    ['ascii', ['ascii']],
  ] as const)('offers only what %s can show', async (charset, offered) => {
    const { enter } = await openTestHall({ dictionary });
    const terminal = { charset: charset === 'cp437' ? charset : 'utf8' } as const;
    const caller = await enter('Rook', { charset, terminal });
    await caller.press('p', `auto (${charset})`);
    for (const next of [...offered, 'auto']) await caller.press('1', new RegExp(`Character set +${next}`));
  });

  it.each([
    ['utf8', 'cp437'],
    ['cp437', 'utf8'],
  ] as const)('ignores a stored %s in %s, and keeps it for other calls', async (stored, charset) => {
    const { enter, account, hall } = await openTestHall({ dictionary });
    await hall.store.accounts.setPreference((await account('Rook')).id, 'charset', stored);
    const caller = await enter('Rook', { charset, terminal: { charset } });
    expect(await caller.press('p', `auto (${charset})`)).toContain('░▒▓█');
    expect((await account('Rook')).preferences.charset).toBe(stored);
  });
});

describe('the first screen', () => {
  /** A terminal that answers nothing by itself, and has been sent what is due after 300 ms. */
  async function slowCaller() {
    const { call } = await openTestHall({ dictionary });
    const prompt = call({ terminal: { charset: 'cp437' } });
    await prompt.sees('Your handle?');
    await prompt.sees('┌─');

    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const caller = call({ terminal: { silent: true, charset: 'cp437' } });
    await pass(300);
    expect(caller.text).toContain('Your handle?');
    return { caller, prompt };
  }

  /** In steps, because painting and the emulator each take a turn of the real event loop. */
  async function pass(milliseconds: number) {
    for (let passed = 0; passed < milliseconds; passed += 10) {
      await new Promise(setImmediate);
      await vi.advanceTimersByTimeAsync(10);
    }
  }

  it('is painted once for a terminal that answers after 500 ms', async () => {
    const { caller, prompt } = await slowCaller();
    await pass(200);
    caller.listener.data(Buffer.from('\x1b[1;4R'));
    await pass(100);
    expect(caller.text).toBe(prompt.text);
    expect(caller.received.match(/handle\?/g)).toHaveLength(1);
    expect(caller.received.length).toBeLessThan(prompt.received.length * 1.25);
  });

  it('is completed in ASCII for a terminal that never answers', async () => {
    const { caller } = await slowCaller();
    await pass(500);
    expect(caller.text).toContain('+-');
    expect(caller.received.match(/handle\?/g)).toHaveLength(1);
  });
});

describe('a terminal of type DUMB', () => {
  it('gets plain mode, in which a hotkey may come with an Enter', async () => {
    const { call } = await openTestHall({ dictionary });
    const caller = call({ terminal: { silent: true, rows: 200 } });
    caller.listener.terminalType('DUMB');
    await caller.sees('Your handle?>');
    const before = caller.received.length;
    await caller.press('\r\n', 'Main menu');
    await caller.press('p\r\n', 'Character set');
    await caller.press('2', /Plain mode +no/);
    expect(caller.received.slice(before).split('\x1b')[0]).toContain('Plain mode - yes');
  });
});
