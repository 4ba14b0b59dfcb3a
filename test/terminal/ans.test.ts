import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { readAns, writeAns } from '../../src/terminal/ans.ts';
import { type Canvas, HEIGHT, WIDTH } from '../../src/terminal/canvas.ts';
import { CP437 } from '../../src/terminal/cp437.ts';
import { COLOUR, on } from '../../src/terminal/style.ts';
import { fuzzing } from '../support/fuzz.ts';

const read = (file: string) => readAns(Buffer.from(file, 'latin1'));

function textOf({ cells }: Canvas) {
  const all = [...cells].map((cell) => CP437[cell & 0xff]).join('');
  return all.replace(/.{79}/g, (row) => `${row.trimEnd()}\n`).trimEnd();
}

const sauce = (comments = 0) => 'SAUCE00Title'.padEnd(104) + String.fromCharCode(comments).padEnd(24, '\0');

describe('the .ANS reader', () => {
  it.each([
    ['an end mark and a record', `art\x1a${sauce()}`],
    ['no end mark', `art${sauce()}`],
    ['comments and no end mark', `artCOMNT${'a remark'.padEnd(64)}${sauce(1)}`],
    ['a record that promises comments it lacks', `art\x1a${sauce(9)}`],
  ])('shows no metadata with %s', (_, file) => {
    expect(textOf(read(file))).toBe('art');
  });

  it('starts a line at column 1 after a bare LF, and wraps at 80', () => {
    expect(textOf(read('ab\ncd\r\nef'))).toBe('ab\ncd\nef');
    expect(textOf(read(`${'x'.repeat(80)}y`))).toBe(`${'x'.repeat(79)}\ny`);
  });

  it('follows cursor moves and colours', () => {
    const picture = read('\x1b[2;3H\x1b[1;33;44m\xdb\x1b[s\x1b[0m\x1b[2Ca\x1b[u\x1b[Ab');
    expect(textOf(picture)).toBe('   b\n  █  a');
    expect(picture.cells[WIDTH + 2]! >> 8).toBe(on(COLOUR.yellow, COLOUR.blue));
  });

  it.each(readdirSync(installed('ansi')))('reads the shipped %s, which has a SAUCE record', (name) => {
    const file = readFileSync(installed('ansi', name));
    expect(file.subarray(-128).toString('latin1')).toMatch(/^SAUCE00/);
    expect(textOf(readAns(file))).toMatch(/[█▓▒░]/);
    expect(textOf(readAns(file))).not.toContain('SAUCE');
  });

  it('makes a picture of any bytes, which is written and read back the same', () => {
    const code = fc
      .tuple(fc.array(fc.nat(120), { maxLength: 3 }), fc.constantFrom(...'mmABCDHJKsu'))
      .map(([numbers, command]) => `\x1b[${numbers.join(';')}${command}`);
    const bytes = fc.uint8Array().map((array) => String.fromCharCode(...array));
    const files = fc.array(fc.oneof(code, bytes, fc.constantFrom('\x1b[', '\x1b[99999999999B', sauce(255))), {
      maxLength: 60,
    });
    const property = fc.property(files, (parts) => {
      const picture = read(parts.join(''));
      expect(picture.cells).toHaveLength(WIDTH * HEIGHT);
      // A picture that spells a record's name can pass for having one.
      fc.pre(!writeAns(picture).includes('SAUCE00'));
      expect(
        Buffer.from(readAns(writeAns(picture)).cells.buffer).equals(Buffer.from(picture.cells.buffer)),
      ).toBe(true);
    });
    fc.assert(property, fuzzing(300));
  });
});
