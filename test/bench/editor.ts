import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { installed } from '../../src/system/install.ts';
import { type Call, logIn } from './load/call.ts';
import { serve } from './load/targets.ts';
import { indexDictionary, inScratchFolder, report } from './support.ts';

const EDITOR = 'Dictionary maintenance';
const MOST_MB = 250;

/** Each begins at the sysop's menu, and ends with a save. */
const EDITS: Readonly<Record<string, (press: Call['press'], folder: string) => Promise<void>>> = {
  async 'deleting a word'(press) {
    await press('d', EDITOR);
    await press('2ledge\ry6', 'Saved');
  },
  async 'loading every word'(press, folder) {
    const words = readFileSync(join(folder, 'dict.txt'), 'utf8').match(/^[a-z]+/gm)!;
    writeFileSync(join(folder, 'all.txt'), words.join('\n'));
    await press('d', EDITOR);
    await press('7\r', 'Replace your working copy');
    await press('y6', 'Saved');
  },
  async 'updating from 1.0.0'(press, folder) {
    const first = brotliDecompressSync(readFileSync(installed('data', 'releases', '1.0.0.txt.br')));
    writeFileSync(join(folder, 'dict.txt'), first);
    await press('d', EDITOR);
    await press('u', 'Bring this into');
    await press('y6', 'Saved');
  },
};

export function benchEditor(): Promise<void> {
  return inScratchFolder(async (scratch) => {
    for (const [name, edit] of Object.entries(EDITS)) {
      const folder = join(scratch, name);
      await indexDictionary(folder);
      const server = await serve(folder);
      try {
        const password = readFileSync(join(folder, 'sysop-password.txt'), 'utf8').trim();
        const { press, socket } = await logIn(server.port, 'Sysop', password);
        await press('s', "Sysop's menu");
        const start = performance.now();
        await edit(press, folder);
        console.log(
          `Opening the editor, ${name} and saving: ${((performance.now() - start) / 1000).toFixed(1)} s`,
        );
        socket.destroy();
        report(`Server's memory in the editor, ${name}`, (await server.usage()).peakMb, 'MB', MOST_MB);
      } finally {
        await server.stop();
      }
    }
  });
}
