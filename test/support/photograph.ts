import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { Canvas, HEIGHT, WIDTH } from '../../src/terminal/canvas.ts';
import { writeAns } from '../../src/terminal/picture-files.ts';
import { on } from '../../src/terminal/style.ts';
import type { Emulator } from './emulator.ts';

export interface Snapshot {
  readonly picture: Canvas;
  readonly columns: number;
}

/** Copies what a caller's screen shows now. */
export function snapshot(caller: Emulator): Snapshot {
  const picture = new Canvas();
  const columns = Math.min(WIDTH, caller.terminal.cols - 1);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < columns; x++) {
      const { character, colour, background } = caller.cell(x, y);
      picture.text(x, y, character, on(colour, background));
    }
  }
  return { picture, columns };
}

/** It needs ansilove. */
export function writePng({ picture, columns }: Snapshot, png: string): void {
  const art = `${png}.ans`;
  writeFileSync(art, writeAns(picture));
  execFileSync('ansilove', ['-q', '-c', String(columns + 1), '-o', png, art]);
  rmSync(art);
}

/** Renders a caller's screen to a PNG file. */
export function photograph(caller: Emulator, png: string): void {
  writePng(snapshot(caller), png);
}
