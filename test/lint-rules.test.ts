import { join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { describe, expect, it } from 'vitest';

// The project's own config, less the rules that need the file to exist on disk.
const eslint = new ESLint({
  cwd: join(import.meta.dirname, '..'),
  overrideConfig: ts.configs.disableTypeChecked,
});

/** What the project's restrictions say of some code, were it in that folder. */
async function complaints(folder: string, code: string): Promise<string[]> {
  const [{ messages }] = await eslint.lintText(code, { filePath: `${folder}/sample.ts` });
  expect(messages.filter(({ ruleId }) => ruleId === null)).toEqual([]);
  return messages.filter(({ ruleId }) => ruleId!.startsWith('no-restricted-')).map(({ message }) => message);
}

const JUMPS = [
  ['while (a) { if (b) break; }', 'No break outside switch.'],
  ['switch (a) { case 1: for (;;) { break; } }', 'No break outside switch.'],
  ['outer: while (a) { while (b) continue outer; }', 'No labels.'],
  ['function f() { if (a) return; g(); }', 'No bare return.'],
  ['process.exit(1);', 'No process.exit.'],
];

describe.each(['doors/twist', 'doors/sysop'])('the rule against jumps in %s', (folder) => {
  it.each(JUMPS)('rejects %s', async (code, message) => {
    expect(await complaints(folder, code)).toEqual([message]);
  });

  it.each([
    'switch (a) { case 1: f(); break; default: { g(); break; } }',
    'function f() { if (a) return 1; return 2; }',
    'process.exitCode = 1;',
  ])('passes %s', async (code) => {
    expect(await complaints(folder, code)).toEqual([]);
  });
});

it('leaves the other doors free to jump', async () => {
  expect(await complaints('doors/lettrix', JUMPS.map(([code]) => code).join('\n'))).toEqual([]);
});

describe('the layers', () => {
  it.each([
    ['src/words', '../engine/call.ts'],
    ['src/words', '../terminal/keys.ts'],
    ['src/terminal', '../system/text.ts'],
    ['src/engine', '../transport/ports.ts'],
    ['src/engine/ui', '../../lobby/help.ts'],
    ['src/lobby', '../../doors/twist/door.ts'],
    ['src/lobby', '../cli/doors.ts'],
    ['src/engine', '@photostructure/sqlite'],
    ['src/engine', 'telnetlib/src/constants'],
    ['doors/twist', '../../src/transport/ports.ts'],
    ['doors/twist', '../../src/store/store.ts'],
    ['doors/twist', '../lettrix/rules.ts'],
    ['doors/twist', '../../doors/lettrix/rules.ts'],
    ['doors/twist', '../../src/engine/hall.ts'],
    ['doors/twist', '../../src/engine/match/keeper.ts'],
    ['doors/twist', '../../src/engine/session/session.ts'],
    ['doors/lettrix', 'blessed'],
    ['doors/lettrix', 'ansi-escapes'],
  ])('keep %s from %s', async (folder, source) => {
    expect(await complaints(folder, `import { thing } from '${source}';`)).toHaveLength(1);
  });

  it.each([
    ['src/words', './trie.ts'],
    ['src/terminal', 'blessed'],
    ['src/store', '@photostructure/sqlite'],
    ['src/engine/ui', '../../terminal/keys.ts'],
    ['src/cli', '../../doors/twist/door.ts'],
    ['doors/twist', './rules.ts'],
    ['doors/sysop', '../../src/engine/hall.ts'],
    ['doors/twist', '../../src/engine/call.ts'],
  ])('let %s use %s', async (folder, source) => {
    expect(await complaints(folder, `import { thing } from '${source}';`)).toEqual([]);
  });
});

it('finds an import circle, even one of types alone', async () => {
  const [{ messages }] = await eslint.lintText(
    "import type { Hall } from './hall.ts';\nexport type Clock = Hall;\n",
    {
      filePath: 'src/engine/clock.ts',
    },
  );
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(['import-x/no-cycle']);
});
