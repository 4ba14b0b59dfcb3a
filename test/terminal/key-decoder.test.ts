import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KeyDecoder } from '../../src/terminal/key-decoder.ts';
import { fuzzing } from '../support/fuzz.ts';

/** A number among the packets is a pause, in milliseconds. As in a call, a lone ESC is settled after 100. */
function decode(packets: readonly (string | number)[], readsCp437 = false, hasAltKey = true) {
  const heard: string[] = [];
  const decoder = new KeyDecoder({
    key: (key, isPasted) => heard.push(isPasted ? `pasted ${key}` : key),
    point: ({ action, x, y }) => heard.push(`${action} ${x},${y}`),
    cursorReport: (row, column) => heard.push(`cursor ${row},${column}`),
  });
  Object.assign(decoder, { readsCp437, hasAltKey });
  let now = 0;
  for (const packet of packets) {
    if (typeof packet === 'string') decoder.feed(Buffer.from(packet, 'latin1'), now);
    else now += packet;
    if (typeof packet === 'number' && packet >= 100) decoder.settle();
  }
  decoder.settle();
  return heard;
}

describe('the key decoder', () => {
  it.each(['\r', '\r\n', '\r\0', '\n'])('reads %j as one Enter, also when split', (enter) => {
    expect(decode([`a${enter}b${enter}`])).toEqual(['a', 'enter', 'b', 'enter']);
    expect(decode([...`a${enter}b${enter}`])).toEqual(['a', 'enter', 'b', 'enter']);
  });

  it('keeps an empty line', () => {
    expect(decode(['\r\n\r\n', '\n'])).toEqual(['enter', 'enter', 'enter']);
  });

  it.each([
    ['\b', 'backspace'],
    ['\x7f', 'backspace'],
    ['\x0c', 'redraw'],
    ['\x1b[A', 'up'],
    ['\x1bOB', 'down'],
    ['\x1b[1;5C', 'right'],
    ['\x1b[H', 'home'],
    ['\x1b[1~', 'home'],
    ['\x1b[K', 'end'],
    ['\x1b[F', 'end'],
    ['\x1b[4~', 'end'],
    ['\x1b[V', 'pageUp'],
    ['\x1b[5~', 'pageUp'],
    ['\x1b[U', 'pageDown'],
    ['\x1b[6~', 'pageDown'],
    ['\x1b[@', 'insert'],
    ['\x1b[3~', 'delete'],
    ['\x1bOM', 'enter'],
    ['\x1b[<0;5;3M', 'press 4,2'],
    ['\x1b[<32;6;3M', 'drag 5,2'],
    ['\x1b[<0;6;3m', 'release 5,2'],
  ])('reads %j as %s, whole or a byte at a time', (bytes, key) => {
    expect(decode([bytes])).toEqual([key]);
    expect(decode([...bytes])).toEqual([key]);
  });

  it('reads a lone Esc once it has settled, or once another key has been pressed', () => {
    expect(decode(['\x1b'])).toEqual(['escape']);
    expect(decode(['\x1b', 60, 's', '\x1b', 60, '\x1b[A'])).toEqual(['escape', 's', 'escape', 'up']);
    expect(decode(['\x1b\x1b\x1b'])).toEqual(['escape', 'escape', 'escape']);
    expect(decode(['\x1b\x1b[<0;5;3M'])).toEqual(['escape', 'press 4,2']);
    expect(decode(['\x1b', 500, 'O', 500, 'A'])).toEqual(['escape', 'O', 'A']);
  });

  it.each([
    ['\x1b\x7f', ['backspace']],
    ['\x1b\b', ['backspace']],
    ['\x1bb', []],
    ['\x1b\xc3\xa9', []],
    ['\x1b\r\n', []],
    ['\x1b\x1b[D', ['left']],
  ])('never takes %j, which is Alt with a key, for Esc', (bytes, keys) => {
    expect(decode([bytes, 'x'])).toEqual([...keys, 'x']);
  });

  it('knows no Alt in a client that sends whole lines', () => {
    expect(decode(['\x1bq\x1b\r\n'], false, false)).toEqual(['escape', 'q', 'escape', 'enter']);
  });

  it.each([[['[A']], [['OA']], [['[', 30, 'A']]])('never types the late tail %j', (tail) => {
    expect(decode(['\x1b', 90, ...tail])).toEqual(['up']);
    expect(decode(['\x1b', 900, ...tail])).toEqual(['escape', 'up']);
  });

  it('stops waiting for the rest of a sequence or a paste', () => {
    expect(decode(['\x1b', 3000, '[', 'a'])).toEqual(['escape', '[', 'a']);
    expect(decode(['\x1b[', 3000, 'a'])).toEqual(['a']);
    expect(decode(['\x1b[200~a', 3000, 'b'])).toEqual(['pasted a', 'b']);
  });

  it('marks the keys of a bracketed paste, and keeps only its text', () => {
    const keys = decode(['a\x1b[200~b\r\x03\x1b[A\x7f', 500, 'c\x1b[201~d']);
    expect(keys).toEqual(['a', 'pasted b', 'pasted enter', 'pasted c', 'd']);
  });

  it('gives back the keys that were pressed, wherever a slow line holds up their bytes', () => {
    const keys = [
      ...['a', 'O', '[', 'A', '~', 'é', '…'].map((character) => [character, [character]]),
      ['\r\n', ['enter']],
      ['\x7f', ['backspace']],
      ['\x1b[A', ['up']],
      ['\x1b[6~', ['pageDown']],
      ['\x1b[<0;5;3M', ['press 4,2']],
      ['\x1b[200~O[\r\x1b[201~', ['pasted O', 'pasted [', 'pasted enter']],
    ];
    const pauses = fc.infiniteStream(fc.oneof(fc.constant(0), fc.nat(99)));
    const property = fc.property(fc.array(fc.constantFrom(...keys)), pauses, (pressed, pause) => {
      const bytes = [...Buffer.from(pressed.map(([sent]) => sent).join('')).toString('latin1')];
      const heard = decode(bytes.flatMap((byte) => [pause.next().value, byte]));
      expect(heard).toEqual(pressed.flatMap(([, meant]) => meant));
    });
    fc.assert(property, fuzzing(500));
  });

  it('never takes a report or an unknown sequence for typing', () => {
    expect(decode(['a\x1b[1', '2;40Rb'])).toEqual(['a', 'cursor 12,40', 'b']);
    expect(decode(['\x1b[?1;2c\x1b[15~\x1b[[Ax'])).toEqual(['x']);
  });

  it.each(['\x1b[M !!', '\x1b[M#yq', '\x1b[M \xc3\0', '\x1b[32;5;5M', '\x1b[<64;5;5M', '\x1b[<2;5;5M'])(
    'makes nothing of %j, an old-style report or another button',
    (report) => {
      expect(decode([`a${report}b`])).toEqual(['a', 'b']);
      expect(decode([...`a${report}b`], true)).toEqual(['a', 'b']);
    },
  );

  it("keeps the key after rxvt's shifted Delete", () => {
    expect(decode(['\x1b[3$x\x1b[?1;2$yz'])).toEqual(['delete', 'x', 'z']);
  });

  it('reads an emoji as one key, whatever its skin tone', () => {
    expect(decode([...Buffer.from('a👍🏽b').toString('latin1')])).toEqual(['a', '\ufffd', 'b']);
  });

  it('reads an accent in either charset', () => {
    expect(decode(['\xc3', '\xa9'])).toEqual(['é']);
    expect(decode(['\x82'], true)).toEqual(['é']);
  });

  it('gives the same keys, and never a control character, however any bytes are split', () => {
    const byte = fc.oneof(
      fc.integer({ min: 0, max: 255 }),
      fc.constantFrom(...Buffer.from('\x1b[O;1~R\r\n')),
    );
    const packets = fc.array(fc.array(byte).map((bytes) => String.fromCharCode(...bytes)));
    const property = fc.property(packets, fc.boolean(), (split, readsCp437) => {
      const keys = decode(split, readsCp437);
      expect(keys).toEqual(decode([split.join('')], readsCp437));
      expect(keys.join('')).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}]/u);
    });
    fc.assert(property, fuzzing(1000));
  });
});
