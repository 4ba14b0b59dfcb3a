import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { readAns } from '../../src/terminal/ans.ts';
import { type Canvas, HEIGHT, WIDTH } from '../../src/terminal/canvas.ts';
import { CP437 } from '../../src/terminal/cp437.ts';
import { ENCODINGS } from '../../src/terminal/charset.ts';
import { readShippedAns, writeAns, writeMsg } from '../../src/terminal/picture-files.ts';
import { COLOUR, on } from '../../src/terminal/style.ts';
import { fuzzing } from '../support/fuzz.ts';

const read = async (file: string) => (await readAns(Buffer.from(file, 'latin1'))).canvas;
const sample = (name: string) => read(readFileSync(installed('test/fixtures/art', name), 'latin1'));
const stylesOf = ({ cells }: Canvas, ...columns: number[]) => columns.map((x) => cells[x] >> 8);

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
  ])('shows no metadata with %s', async (_, file) => {
    expect(textOf(await read(file))).toBe('art');
  });

  it('starts a line at column 1 after a bare LF, and wraps at 80', async () => {
    expect(textOf(await read('ab\ncd\r\nef'))).toBe('ab\ncd\nef');
    expect(textOf(await read(`${'x'.repeat(80)}y`))).toBe(`${'x'.repeat(79)}\ny`);
  });

  it('follows cursor moves and colours', async () => {
    const picture = await read('\x1b[2;3H\x1b[1;33;44m\xdb\x1b[s\x1b[0m\x1b[2Ca\x1b[u\x1b[Ab');
    expect(textOf(picture)).toBe('   b\n  █  a');
    expect(picture.cells[WIDTH + 2]! >> 8).toBe(on(COLOUR.yellow, COLOUR.blue));
  });

  it.each(readdirSync(installed('ansi')))(
    'draws the shipped %s as the quick reader for our own art does',
    async (name) => {
      const file = readFileSync(installed('ansi', name));
      expect(file.subarray(-128).toString('latin1')).toMatch(/^SAUCE00/);
      expect(textOf((await readAns(file)).canvas)).toMatch(/[█▓▒░]/);
      expect(readShippedAns(file).cells).toEqual((await readAns(file)).canvas.cells);
    },
  );

  it('makes a picture of any bytes, which is written and read back the same', async () => {
    const code = fc
      .tuple(fc.array(fc.nat(120), { maxLength: 3 }), fc.constantFrom(...'mmABCDHJKsu'))
      .map(([numbers, command]) => `\x1b[${numbers.join(';')}${command}`);
    const bytes = fc.uint8Array().map((array) => String.fromCharCode(...array));
    const files = fc.array(fc.oneof(code, bytes, fc.constantFrom('\x1b[', '\x1b[99999999999B', sauce(255))), {
      maxLength: 60,
    });
    const property = fc.asyncProperty(files, async (parts) => {
      const picture = await read(parts.join(''));
      expect(picture.cells).toHaveLength(WIDTH * HEIGHT);
      // The writers replace controls and the signs that begin a BBS's codes, and a picture can spell SAUCE.
      const isKept = (value) => /[^\0-\x1f\x7f|@%^~`$&S\xe2\xef]/.test(String.fromCharCode(value & 0xff));
      picture.cells.set(picture.cells.map((value) => (isKept(value) ? value : (value & 0xff00) | 0x78)));
      for (const write of [writeAns, writeMsg]) {
        const again = (await readAns(write(picture))).canvas;
        expect(Buffer.from(again.cells.buffer).equals(Buffer.from(picture.cells.buffer))).toBe(true);
      }
    });
    await fc.assert(property, fuzzing(100));
  });
});

describe("a sysop's own art", () => {
  it('keeps the suits and arrows, and no terminal is sent a control for them', async () => {
    expect(textOf(await sample('low-glyphs.ans'))).toBe('♥ ♦ ♣ ♠ ► ▲ END');
    expect([3, 0x10, 0x1e].map((glyph) => ENCODINGS.cp437[glyph])).toEqual(['*', '>', '^']);
    expect(Object.values(ENCODINGS).flat().join('')).not.toMatch(/[\0-\x1f\x7f]/);
  });

  it('has its bright grounds drawn as blocks', async () => {
    const picture = await sample('ice.ans');
    expect(textOf(picture)).toBe('████████');
    expect(stylesOf(picture, 0, 3, 4, 7)).toEqual(Array(4).fill(COLOUR.brightCyan));
    const half = await read('\x1b[31;104m\xdf');
    expect([textOf(half), ...stylesOf(half, 0)]).toEqual(['▄', on(COLOUR.brightBlue, COLOUR.red)]);
  });

  it('has a dim ground where its SAUCE record says that blinking is blinking', async () => {
    expect(stylesOf(await read(`\x1b[5;46m \x1a${sauce()}`), 0)).toEqual([on(COLOUR.grey, COLOUR.cyan)]);
  });

  it('gets the nearest of the 16 colours', async () => {
    const picture = await sample('colour256.ans');
    expect([textOf(picture), ...stylesOf(picture, 0, 3)]).toEqual(['Hall', COLOUR.cyan, COLOUR.cyan]);
    const others = await read(
      '\x1b[38;2;250;250;90;48;5;4ma\x1b[0;91mb\x1b[38;5;240mc\x1b[0;32;7md\x1b[27me',
    );
    expect(stylesOf(others, 0, 1, 2, 3, 4)).toEqual([
      on(COLOUR.yellow, COLOUR.blue),
      COLOUR.brightRed,
      COLOUR.darkGrey,
      on(COLOUR.black, COLOUR.green),
      COLOUR.green,
    ]);
  });

  it('may be in UTF-8, with lines of the full 80 columns', async () => {
    expect(textOf(await sample('utf8.ans'))).toBe('██▄▄ Hall');
    const { canvas, ...size } = await readAns(Buffer.from(`\ufeff${'♥'.repeat(80)}\r\nnext`));
    expect(textOf(canvas)).toBe(`${'♥'.repeat(79)}\nnext`);
    expect(size).toMatchObject({ columns: 80, rows: 2 });
  });

  it('is not taken for UTF-8 when two of its glyphs happen to spell a character', async () => {
    expect(textOf(await read('\xc4\xbf'))).toBe('─┐');
  });

  it('is coloured by Ctrl-A, pipe and @X codes', async () => {
    const picture = await sample('bbs-codes.ans');
    expect(textOf(picture)).toBe('Hello there friend');
    expect(stylesOf(picture, 0, 6, 12)).toEqual([COLOUR.brightCyan, COLOUR.brightRed, COLOUR.yellow]);
    expect(stylesOf(await read('gone|CL|17|03a'), 0)).toEqual([on(COLOUR.cyan, COLOUR.blue)]);
  });

  it('is kept when it ends by erasing the rest of the screen', async () => {
    expect(textOf(await sample('closing-erase.ans'))).toBe('TOP\nBOTTOM');
  });

  it.each([
    ['erasing to the start of a line', 'abcd\x1b[2D\x1b[1K', '   d'],
    ['erasing characters', 'abcd\r\x1b[2X', '  cd'],
    ['repeating a character', '\xdb\x1b[3b', '████'],
    ['inserting a line', 'b\r\x1b[La', 'a\nb'],
    ['moving to a row and to the next line', '\x1b[2da\x1b[Eb', '\na\nb'],
    ["DEC's saved cursor", 'a\x1b7\r\nb\x1b8c', 'ac\nb'],
    ['inserting a billion lines', 'b\r\x1b[1000000000La', 'a'],
    ["a window's title", '\x1b]0;My art\x07a', 'a'],
    ['wrapping switched off', `\x1b[?7l${' '.repeat(90)}\ra`, 'a'],
  ])('may use the code for %s', async (_, file, text) => {
    expect(textOf(await read(file))).toBe(text);
  });

  it.each([
    ['clearing the screen homes the cursor', `${'old\r\n'.repeat(40)}\x1b[2Jnew`, 'new'],
    ['column 80 wraps at once', `${' '.repeat(79)}x\x1b[2Ca`, '\n  a'],
    ['the top of a long file is kept', `top${'\n'.repeat(5000)}end`, 'top'],
  ])('is drawn as in DOS, where %s', async (_, file, text) => {
    expect(textOf(await read(file))).toBe(text);
  });

  it('keeps its colour when it restores the cursor', async () => {
    expect(stylesOf(await read('\x1b[s\r\n\x1b[31m\x1b[ua'), 0)).toEqual([COLOUR.red]);
  });

  it('wraps at the width in its SAUCE record', async () => {
    const record = Buffer.from(sauce(), 'latin1');
    record.set([1, 1, 3, 0], 94);
    expect(textOf(await read(`abcdef\x1a${record.toString('latin1')}`))).toBe('abc\ndef');
  });
});
