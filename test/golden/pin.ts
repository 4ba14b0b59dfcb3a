import { expect } from 'vitest';
import type { Emulator } from '../support/emulator.ts';

/** The whole screen: its text, and then each cell's colour and background as hex digits. */
function pictureOf(caller: Emulator): string {
  const layer = (part: 'colour' | 'background') =>
    caller.lines.map((_, y) =>
      Array.from({ length: caller.terminal.cols - 1 }, (_, x) => {
        const cell = caller.cell(x, y);
        const isBlank = part === 'colour' ? cell.character === ' ' : cell.background === 0;
        return isBlank ? ' ' : cell[part].toString(16);
      })
        .join('')
        .trimEnd(),
    );
  const text = caller.text.replace(/\.\d{4}s/, '.0000s');
  return [text, ...layer('colour'), ...layer('background'), ''].join('\n');
}

/** Presses keys, waits for a text, and compares the screen with the file of that name. */
export async function pin(caller: Emulator, name: string, keys: string, wanted: string | RegExp) {
  await caller.press(keys, wanted);
  await expect.soft(pictureOf(caller)).toMatchFileSnapshot(`screens/${name}.txt`);
}
