import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Canvas, HEIGHT, WIDTH } from '../../src/terminal/canvas.ts';
import { CP437 } from '../../src/terminal/cp437.ts';
import { Painter } from '../../src/terminal/painter.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { Emulator } from '../support/emulator.ts';
import { fuzzing } from '../support/fuzz.ts';

const stroke = fc.record({
  x: fc.integer({ min: -5, max: 85 }),
  y: fc.integer({ min: -1, max: 25 }),
  text: fc.string({ unit: fc.constantFrom(...'ab    ░█─é\x1b\n'), maxLength: 90, size: 'max' }),
  style: fc.oneof(fc.constant(COLOUR.grey), fc.integer({ min: 0, max: 127 })),
});

function canvasOf(strokes) {
  const canvas = new Canvas();
  for (const { x, y, text, style } of strokes) canvas.text(x, y, text, style);
  return canvas;
}

/** A blank's text colour cannot be seen. */
const look = (character, colour, background) =>
  `${character}${character === ' ' ? '' : colour}/${background}`;

describe('the painter', () => {
  it.each(['utf8', 'cp437'] as const)('turns any screen into any other, in %s', async (charset) => {
    const screens = fc.array(fc.array(stroke, { maxLength: 30 }), { minLength: 2, maxLength: 4 });
    const property = fc.asyncProperty(screens, async (drawings) => {
      const painter = new Painter();
      const emulator = new Emulator(() => undefined, { charset });
      // Each screen shares strokes with the one before, as real ones do.
      const canvases = drawings.map((strokes, index) =>
        canvasOf([...(drawings[index - 1] ?? []), ...strokes]),
      );
      for (const canvas of canvases) emulator.receive(Buffer.from(painter.paint(canvas, charset), 'latin1'));
      emulator.closed();
      await emulator.hungUp();

      const cells = [...canvases.at(-1)!.cells];
      const shown = cells.map((_, index) => emulator.cell(index % WIDTH, Math.floor(index / WIDTH)));
      expect(shown.map(({ character, colour, background }) => look(character, colour, background))).toEqual(
        cells.map((cell) => look(CP437[cell & 0xff], (cell >> 8) & 15, cell >> 12)),
      );
      expect(emulator.lines.every((line) => line.length <= WIDTH)).toBe(true);
      expect(emulator.received).not.toMatch(/\n|\x1b\[(\d+;)*(9\d|10\d)(;\d+)*m/);
    });
    await fc.assert(property, fuzzing(30));
  });

  it("never leaves a colour to the terminal's own, which may be black on white", () => {
    const property = fc.property(fc.array(stroke, { maxLength: 30 }), (strokes) => {
      const bytes = new Painter().paint(canvasOf(strokes), 'cp437');
      expect(bytes).toMatch(/^\x1b\[0;37;40m\x1b\[2J/);
      expect(bytes).not.toMatch(/\x1b\[0(?!;3\d;4\dm)/);
    });
    fc.assert(property, fuzzing(30));
  });

  it('sends nothing for the same screen, and a typed letter as itself', () => {
    const painter = new Painter();
    const typed = (text: string) => {
      const canvas = canvasOf([{ x: 10, y: HEIGHT - 2, text, style: COLOUR.white }]);
      canvas.cursor = { x: 10 + text.length, y: HEIGHT - 2 };
      return painter.paint(canvas, 'cp437');
    };
    typed('LED');
    expect(typed('LED')).toBe('');
    expect(typed('LEDG')).toBe('G');
  });

  it('draws boxes and blocks with stand-ins on an ASCII terminal', () => {
    const canvas = canvasOf([{ x: 0, y: 0, text: '┌─┐█é', style: COLOUR.grey }]);
    expect(new Painter().paint(canvas, 'ascii')).toContain('+-+#e');
  });
});
