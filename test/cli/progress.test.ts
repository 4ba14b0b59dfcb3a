import { expect, onTestFinished, test, vi } from 'vitest';
import { withProgress } from '../../src/cli/progress.ts';

/** An output, and what its one line holds after each write. */
function output(isTTY: boolean, columns = 80) {
  const lines: string[] = [];
  function write(text) {
    const overwrite = (line, part) => part + line.slice(part.length);
    return (
      lines.push(
        text
          .split('\r')
          .reduce(overwrite, lines.at(-1) ?? '')
          .trimEnd(),
      ) > 0
    );
  }
  return { isTTY, columns, write, lines };
}

test('shows each step on one line, with the time so far, and erases it at the end', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const terminal = output(true);
  const result = await withProgress((report) => {
    report('Packing', 0.5);
    report('Packing', 0.501);
    report('Checking');
    vi.advanceTimersByTime(1000);
    return 'done';
  }, terminal);
  vi.advanceTimersByTime(5000);
  expect(result).toBe('done');
  expect(terminal.lines).toEqual([
    'Packing [##########..........] 50%',
    'Checking...',
    'Checking... 1 s',
    '',
  ]);
});

test('fits a narrow terminal, and is erased before a failure is told', async () => {
  const terminal = output(true, 8);
  const failing = withProgress((report) => {
    report('Unpacking', 1);
    throw new Error('failed');
  }, terminal);
  await expect(failing).rejects.toThrow('failed');
  expect(terminal.lines).toEqual(['Unpacki', '']);
});

test('writes nothing to a pipe', async () => {
  const pipe = output(false);
  await withProgress((report) => report('Packing', 0.5), pipe);
  expect(pipe.lines).toEqual([]);
});
