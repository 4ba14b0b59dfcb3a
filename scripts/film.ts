import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Emulator } from '../test/support/emulator.ts';
import { type Snapshot, snapshot, writePng } from '../test/support/photograph.ts';

/** A little longer than a flourish lasts. */
export const FLOURISH_MS = 1600;
const FLOURISH_FRAME_MS = 80;
/** One palette for the whole film, which holds ANSI's 16 colours exactly. */
const GIF_FILTER = 'split[a][b];[a]palettegen[palette];[b][palette]paletteuse=dither=none';

/** Chosen moments of a call. The script says how long each shows, so a slow machine makes no slower a film. */
export class Film {
  private readonly frames: { readonly screen: Snapshot; readonly ms: number }[] = [];

  constructor(readonly caller: Emulator) {}

  /** Shows the screen as it is now. */
  hold(ms: number): void {
    this.frames.push({ screen: snapshot(this.caller), ms });
  }

  /** Types a word after the prompt, a letter a frame. */
  async type(prompt: string, word: string, letterMs = 120): Promise<void> {
    for (const [index, letter] of [...word].entries()) {
      await this.caller.press(letter, `${prompt} ${word.slice(0, index + 1).toUpperCase()}`);
      this.hold(letterMs);
    }
  }

  /** Presses Enter, and follows the flourish that it may set off. */
  async enterWithFlourish(): Promise<void> {
    const { caller } = this;
    const updates = caller.terminal.onWriteParsed(() => this.hold(FLOURISH_FRAME_MS));
    const before = caller.text;
    caller.type('{enter}');
    await caller.until(() => caller.text !== before);
    await sleep(FLOURISH_MS);
    updates.dispose();
  }

  /** Writes a GIF that loops. It needs ansilove and ffmpeg. */
  save(gif: string): void {
    const folder = mkdtempSync(join(tmpdir(), 'wordhall-film-'));
    try {
      const list = this.frames.map(({ screen, ms }, index) => {
        writePng(screen, join(folder, `${index}.png`));
        return `file ${index}.png\nduration ${ms / 1000}\n`;
      });
      writeFileSync(join(folder, 'frames.txt'), list.join(''));
      // ffmpeg takes the last frame's time from an option, in hundredths of a second.
      const lastDelay = String(this.frames.at(-1)!.ms / 10);
      const input = ['-f', 'concat', '-i', join(folder, 'frames.txt')];
      const output = ['-vf', GIF_FILTER, '-fps_mode', 'vfr', '-final_delay', lastDelay, '-y', gif];
      execFileSync('ffmpeg', ['-loglevel', 'error', ...input, ...output]);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}
