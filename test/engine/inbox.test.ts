import { describe, expect, it } from 'vitest';
import { systemClock } from '../../src/engine/clock.ts';
import { Display } from '../../src/engine/session/display.ts';
import { Inbox } from '../../src/engine/session/inbox.ts';
import { Keyboard } from '../../src/engine/session/keyboard.ts';
import { WorkLedger, WorkMeter } from '../../src/engine/session/work-meter.ts';
import { LOBBY_THEME } from '../../src/engine/theme.ts';
import type { Key } from '../../src/terminal/keys.ts';
import type { Link } from '../../src/terminal/link.ts';
import { Terminal, type TerminalListener } from '../../src/terminal/terminal.ts';

const painted = () => new Promise(setImmediate);

/** A flow that is waiting, and that offers to take any letter but Z. */
async function waiting(plain = false) {
  const terminal = new Terminal({ write: () => undefined } as unknown as Link, {} as TerminalListener, {
    charset: 'ascii',
    plain,
  });
  const meter = new WorkMeter(new WorkLedger(1000), () => 0);
  const keyboard = new Keyboard(100, 0);
  const display = new Display(terminal, meter, 'Board', () => '', expect.unreachable as () => void);
  const inbox = new Inbox(keyboard, display, systemClock, meter);
  display.show({ title: 'A game', theme: LOBBY_THEME, keys: [], layout: { wide: [] }, content: {} });
  const taken: Key[] = [];
  const event = inbox.next(undefined, (key) => {
    if (key === 'x') throw new Error('a faulty game');
    if (key === 'z') return undefined;
    taken.push(key);
    return () => ({});
  });
  const press = (key: Key) => {
    keyboard.add({ key, endsLine: false }, 0);
    inbox.deliver();
  };
  await painted();
  return { taken, event, press };
}

describe('a wait that takes keys', () => {
  it.each(['z', 'enter'] as const)('goes on until a key that it does not take: %s', async (last) => {
    const { taken, event, press } = await waiting();
    for (const key of ['a', 'b'] as const) {
      press(key);
      await painted();
    }
    press(last);
    expect([taken, await event]).toEqual([['a', 'b'], { kind: 'key', key: last }]);
  });

  it('is offered only the first key of a paste', async () => {
    const { taken, event, press } = await waiting();
    for (const key of ['a', 'b', 'c'] as const) press(key);
    expect([taken, await event]).toEqual([['a'], { kind: 'key', key: 'b' }]);
  });

  it('is offered none in plain mode', async () => {
    const { taken, event, press } = await waiting(true);
    press('a');
    expect([taken, await event]).toEqual([[], { kind: 'key', key: 'a' }]);
  });

  it('fails the flow, and not whoever brought the key, if it throws', async () => {
    const { event, press } = await waiting();
    press('x');
    await expect(event).rejects.toThrow('a faulty game');
  });
});
