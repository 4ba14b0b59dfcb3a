import { describe, expect, it } from 'vitest';
import { Emulator } from '../support/emulator.ts';
import { openTestHall } from '../support/hall.ts';

const dictionary = ['ledge', 'wedge'];

/** A call whose terminal gives its type, and answers nothing else. */
async function callFrom(type: string, terminal = {}) {
  const caller = (await openTestHall({ dictionary })).call({ terminal: { silent: true, ...terminal } });
  caller.listener.terminalType(type);
  return caller;
}

describe('a Commodore 64', () => {
  /** What its lower-case set shows, since the screen was last cleared. A byte that it cannot print is a #. */
  function shown(received: string) {
    const swapped = (byte) => String.fromCharCode(byte.charCodeAt(0) + (byte < '\x80' ? 0x20 : -0x80));
    return (/\x93\x0e([^\x93]*)$/.exec(received)?.[1] ?? '')
      .replace(/[^\r\x14 -\]\xc1-\xda]/g, '#')
      .replace(/[A-Z\xc1-\xda]/g, swapped)
      .replace(/.\x14/g, '');
  }

  it.each(['before', 'after'])('gets plain mode if its type comes %s the first screen', async (when) => {
    const caller = await callFrom(when === 'before' ? 'PETSCII' : 'unknown');
    if (when === 'after') await caller.sees('Your handle?');
    caller.listener.terminalType('PETSCII');
    await caller.until(() => shown(caller.received).endsWith('Your handle?> '));
    expect(shown(caller.received)).not.toMatch(/full screens/i);
    caller.listener.data(Buffer.from('!\r', 'latin1'));
    await caller.until(() => shown(caller.received).includes('W: Wordo'));
    const text = shown(caller.received);
    expect(text).not.toContain('#');
    expect(text.split('\r').filter((line) => line.length >= 40)).toEqual([]);
  });

  it('types capitals and small letters, and erases', async () => {
    const caller = await callFrom('PETSCII');
    await caller.until(() => shown(caller.received).endsWith('> '));
    caller.listener.data(Buffer.from('\xd2OOKS', 'latin1'));
    await caller.until(() => shown(caller.received).endsWith('> Rooks'));
    caller.listener.data(Buffer.from('\x14', 'latin1'));
    await caller.until(() => caller.received.endsWith('\x14'));
    expect(shown(caller.received)).toMatch(/> Rook$/);
  });
});

describe('GNU screen, which erases in its own background colour', () => {
  it.each([80, 40])('has all %i columns painted', async (columns) => {
    const caller = await callFrom('screen.xterm-256color', { columns });
    await caller.sees('Your handle?');
    await caller.press('{enter}', 'Main menu');
    await caller.press('?', 'Every screen');

    const copy = new Emulator(() => undefined, { columns });
    copy.receive(Buffer.from(caller.received.replace(/\x1b\[(2J|K)/g, '\x1b7\x1b[0m$&\x1b8'), 'latin1'));
    await copy.sees(caller.text);
    const screen = copy.terminal.buffer.active;
    const unpainted = (y) =>
      [...Array(columns).keys()].filter((x) => screen.getLine(y).getCell(x).isBgDefault());
    expect([...Array(24).keys()].flatMap(unpainted)).toEqual([]);
    expect(screen.baseY).toBe(0);
  });
});

describe('bracketed paste', () => {
  it.each([
    ['xterm', true],
    ['syncterm', true],
    ['ansi', false],
  ])('is asked of %s: %s, and is off after the call', async (type, isAsked) => {
    const caller = await callFrom(type);
    await caller.sees('Your handle?');
    expect(caller.terminal.modes.bracketedPasteMode).toBe(isAsked);
    await caller.hangUp();
    await caller.hungUp();
    expect(caller.terminal.modes.bracketedPasteMode).toBe(false);
  });
});
