import type { Canvas } from '../terminal/canvas.ts';
import type { Style } from '../terminal/style.ts';
import { wrap } from '../terminal/wrap.ts';

// In our own help text, *stars* mark what stands out. A caller's text never passes through here.

export function withoutMarkup(text: string): string {
  return text.replaceAll('*', '');
}

/** A marked phrase that runs over the end of a line is closed there and opened again. */
export function wrapMarkup(text: string, width: number): string[] {
  let isOpen = false;
  return wrap(text, width, (part) => withoutMarkup(part).length).map((line) => {
    const opened = isOpen ? `*${line}` : line;
    isOpen = opened.split('*').length % 2 === 0;
    return opened;
  });
}

export function drawMarkup(
  canvas: Canvas,
  x: number,
  y: number,
  line: string,
  usual: Style,
  marked: Style,
): void {
  line.split('*').reduce((left, part, index) => canvas.text(left, y, part, index % 2 ? marked : usual), x);
}
