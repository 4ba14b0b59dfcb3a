import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { wordhall } from '../dictionary/edit/command.ts';
import { dataFolder } from '../dictionary/edit/harness.ts';

const BOARD = 'REGOSAUATWLVBOOE';
const WORDS = 'rest\nlove\nregal\nguest\nguar\tnoun\trare\nregular\nlevel\nboot\nstab\ngaur\nas\nquest';

describe('wordhall solve', () => {
  it('prints the words of every tier, in lower case and in order', async () => {
    const { root } = dataFolder({ 'dict.txt': WORDS });
    expect(await wordhall(root, 'solve', BOARD)).toEqual({
      stdout: 'guar\nguest\nlove\nregal\nrest\n',
      stderr: '',
      status: 0,
    });
    expect((await wordhall(root, 'solve', BOARD, '--min', '2', '--max', '4')).stdout).toBe(
      'as\nguar\nlove\nrest\n',
    );
    expect((await wordhall(root, 'solve', 'QuEST xxxx xxxx xxxx')).stdout).toBe('quest\n');
    expect((await wordhall(root, 'solve', 'x'.repeat(16))).stdout).toBe('');
  });

  it('leaves the data folder alone when given a dictionary', async () => {
    const folder = dataFolder({ 'list.txt': 'LOVE\r\nLEVEL\r\n' });
    expect(
      (await wordhall(folder.path('data'), 'solve', BOARD, '--dict', folder.path('list.txt'))).stdout,
    ).toBe('love\n');
    expect(existsSync(folder.path('data'))).toBe(false);
  });

  it.each([
    [['rego'], '16 letters, not 4'],
    [['regosauatwlvboo3'], 'A to Z'],
    [[BOARD, '--min', '6', '--max', '5'], '--min (6) is more than --max (5)'],
    [[BOARD, '--max', '11'], '--max'],
    [[BOARD, '--dict', 'absent.txt'], 'cannot read absent.txt: no such file'],
  ])('refuses %j in one line', async (args, message) => {
    const { stdout, stderr, status } = await wordhall(dataFolder().root, 'solve', ...args);
    expect([stdout, stderr.trim().split('\n'), status]).toEqual(['', [expect.stringContaining(message)], 1]);
  });
});
