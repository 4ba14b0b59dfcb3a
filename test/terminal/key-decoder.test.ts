import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KeyDecoder } from '../../src/terminal/key-decoder.ts';
import { fuzzing } from '../support/fuzz.ts';

function decode(packets: readonly string[], readsCp437 = false) {
  const heard: string[] = [];
  const decoder = new KeyDecoder({
    key: (key) => heard.push(key),
    point: ({ action, x, y }) => heard.push(`${action} ${x},${y}`),
    cursorReport: (row, column) => heard.push(`cursor ${row},${column}`),
  });
  decoder.readsCp437 = readsCp437;
  for (const packet of packets) decoder.feed(Buffer.from(packet, 'latin1'));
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

  it('reads a lone Esc once it has settled, and an Esc before a letter as two keys', () => {
    expect(decode(['\x1b'])).toEqual(['escape']);
    expect(decode(['\x1bs\x1b\x1b[A'])).toEqual(['escape', 's', 'escape', 'up']);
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
      expect(keys.join('')).not.toMatch(/\p{C}/u);
    });
    fc.assert(property, fuzzing(1000));
  });
});
