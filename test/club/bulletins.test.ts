import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { HOUR, SECOND } from '../../src/system/clock.ts';
import { result } from '../support/board.ts';
import { openTestHall } from '../support/hall.ts';

async function openBoard() {
  const board = await openTestHall({ dictionary: ['ledge'] });
  const read = (name: string) => readFileSync(join(board.folder, 'bulletins', name), 'latin1');
  async function score(name: string, points: number) {
    await board.hall.store.results.add(
      result({ name, score: points, detail: 'THINK', day: board.hall.today() }),
    );
    board.hall.bulletins.refreshSoon();
  }
  return { ...board, read, score };
}

describe('bulletins', () => {
  it('follow a new score, as CP437 art and as plain text', async () => {
    const { clock, folder, read, score, close } = await openBoard();
    await score('Rook', 61);
    clock.advance(2 * SECOND);
    await expect.poll(() => read('wordo.txt')).toMatch(/ 1 +Rook +61 +THINK +2031-03-14\r\n$/);
    await score('Wren', 64);
    await close();
    expect(read('wordo.txt')).toMatch(/^[ -~\r\n]*Wren[ -~\r\n]*Rook[ -~\r\n]*$/);
    expect(read('wordo.ans')).toMatch(/\x1b\[[\d;]+m\xda\xc4[^]*Wren/);
    expect(read('wordo.msg')).toMatch(/^\x01N[^\x1b]*\x01H[^\x1b]*Wren[^\x1b]*$/);
    expect(readdirSync(join(folder, 'bulletins'))).toHaveLength((3 * 3 + 2) * 3 * 2);
  });

  it('come in 40 columns too, with every figure whole', async () => {
    const { folder, read, score, close } = await openBoard();
    for (let points = 100; points < 125; points++) await score('Wren of the Long (guest)', points);
    await close();
    expect(read('wordo.40col.txt')).toMatch(/ 1 Wren of the Long \(guest\) +124\r\n +THINK +2031-03-14\r\n/);
    expect(read('wordo.40col.msg')).toMatch(/Wren[^]*124[^]*THINK/);
    const narrow = readdirSync(join(folder, 'bulletins')).filter((name) => name.includes('.40col.'));
    expect(narrow).toHaveLength((3 * 3 + 2) * 3);
    for (const name of narrow) {
      const lines = read(name)
        .replace(/\x01.|\x1b\[[\d;]*m/g, '')
        .split('\r\n');
      expect(Math.max(...lines.map(({ length }) => length)), name).toBeLessThan(40);
      if (!name.endsWith('.txt')) expect(lines.length, name).toBeLessThanOrEqual(24);
    }
  });

  it('turn to the new day with nobody calling', async () => {
    const { hall, clock, read, close } = await openBoard();
    hall.bulletins.keepCurrent();
    clock.advance(2 * SECOND);
    await expect.poll(() => read('twist-day.txt')).toContain('2031-03-14');
    clock.advance(12 * HOUR);
    await close();
    expect(read('twist-day.txt')).toContain('2031-03-15');
  });

  it('hold no code that a BBS would obey', async () => {
    const { read, score, close } = await openBoard();
    await score('|04@HANGUP@\x1b[2J@bbs', 61);
    await close();
    expect(read('wordo.txt')).toContain('_04_HANGUP_?[2J/bbs');
    for (const name of ['wordo.ans', 'wordo.msg']) expect(read(name)).not.toMatch(/[|@]|\x1b\[2J/);
  });

  it('hold none that appears only as a name is put into ASCII', async () => {
    const { read, score, close } = await openBoard();
    await score('│CL│04 ▲\x01L', 61);
    await close();
    expect(read('wordo.txt')).toContain('_CL_04 ??L');
    expect(read('wordo.msg')).not.toContain('\x01L');
  });
});
