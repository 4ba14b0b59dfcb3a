import { COLOUR, on, spokenAs, type Style, text, type Widget } from '../../src/engine/index.ts';

export type Mood = 'smug' | 'thinking' | 'worried' | 'beaten';

/** The colours of the first row, which has the brows, and of the rest. */
const AMBER = [COLOUR.brown, COLOUR.yellow] as const;

// prettier-ignore
const FACES: Record<Mood, readonly [colours: readonly [Style, Style], ...rows: string[]]> = {
  smug: [AMBER,
    ' ▄▄▄▄   ▀▀▀▀ ',
    '  ██     ██  ',
    '  ▄        ▄▀',
    '   ▀▀▀▀▀▀▀▀  ',
  ],
  thinking: [AMBER,
    '  ▀▀▀▀  ▄▄▄▄ ',
    '    ██    ██ ',
    '             ',
    '  ▀▀▀▀▀ ∙ ∙ ∙',
  ],
  worried: [AMBER,
    ' ▄▄▀▀   ▀▀▄▄ ',
    '  ██     ██  ',
    '      ▄▄▄    ',
    '   ▀▀▀   ▀   ',
  ],
  beaten: [[COLOUR.brightRed, COLOUR.brightRed],
    '  ▀▄▀   ▀▄▀  ',
    '  ▀ ▀   ▀ ▀  ',
    '    ▄▄▄▄▄    ',
    '   ▀     ▀   ',
  ],
};

export function face(mood: Mood): Widget {
  const [[brows, rest], ...rows] = FACES[mood];
  return {
    rows: () => rows.length,
    draw: (canvas, area) => rows.forEach((row, y) => canvas.centre(area, y, row, y === 0 ? brows : rest)),
    lines: () => [],
  };
}

export function speech(line: string | undefined): Widget {
  const plain = line === undefined ? [] : [`The Amiga says: ${line.replace('\n', ' ')}`];
  return text(line ?? '', { style: COLOUR.brightCyan, align: 'centre', plain });
}

/** The monitor of the title art, eight rows high, with a stack of widgets on its screen and a label on its case. */
export function monitor(shown: readonly Widget[], label: string): Widget {
  const screen = spokenAs([], shown);
  return {
    draw(canvas, area, context) {
      const { left, top, width, height } = area;
      const side = context.width === 'wide' ? 3 : 1;
      const inside = { left: left + side, top: top + 1, width: width - 2 * side, height: height - 2 };
      canvas.fill(area, ' ', on(COLOUR.black, COLOUR.grey));
      canvas.fill(inside);
      canvas.repeat(inside.left, top, '▀', inside.width, COLOUR.grey);
      canvas.fill({ ...area, width: 1 }, side > 1 ? '█' : '▌', COLOUR.white);
      canvas.fill({ ...area, left: left + width - 1, width: 1 }, side > 1 ? '█' : '▐', COLOUR.darkGrey);
      const foot = top + height - 1;
      canvas.centre({ ...area, top: foot }, 0, label, on(COLOUR.black, COLOUR.grey));
      if (side > 1) canvas.text(left + width - side - 1, foot, '■', on(COLOUR.brightGreen, COLOUR.grey));
      screen.draw(canvas, inside, context);
    },
    lines: () => shown.flatMap((widget) => widget.lines()),
  };
}
