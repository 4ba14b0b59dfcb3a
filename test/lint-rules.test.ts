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

describe.each(['doors/twist', 'src/sysop'])('the rule against jumps in %s', (folder) => {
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
    ['src/dictionary/search', '../../ui/call.ts'],
    ['src/terminal', '../store/store.ts'],
    ['src/ui', '../hall/hall.ts'],
    ['src/hall', '../session/session.ts'],
    ['src/session', '../engine/door.ts'],
    ['src/transport', '../engine/door.ts'],
    ['src/engine/match', '../../club/club.ts'],
    ['src/club', '../lobby/help.ts'],
    ['src/lobby', '../../doors/twist/door.ts'],
    ['src/sysop', '../cli/doors.ts'],
    ['src/engine', '@photostructure/sqlite'],
    ['src/engine', 'telnetlib/src/constants'],
    ['doors/twist', '../../src/store/store.ts'],
    ['doors/twist', '../../src/system/text.ts'],
    ['doors/twist', '../../src/engine/door.ts'],
    ['doors/twist', '../lettrix/rules.ts'],
    ['doors/twist', '../../doors/lettrix/rules.ts'],
    ['doors/lettrix', 'blessed'],
    ['doors/lettrix', 'ansi-escapes'],
  ])('keep %s from %s', async (folder, source) => {
    expect(await complaints(folder, `import { thing } from '${source}';`)).toHaveLength(1);
  });

  it.each([
    ['src/terminal', 'blessed'],
    ['src/store', '@photostructure/sqlite'],
    ['src/ui', '../terminal/keys.ts'],
    ['src/sysop', '../club/club.ts'],
    ['src/cli', '../../doors/twist/door.ts'],
    ['doors/twist', './rules.ts'],
    ['doors/twist', '../../src/engine/index.ts'],
  ])('let %s use %s', async (folder, source) => {
    expect(await complaints(folder, `import { thing } from '${source}';`)).toEqual([]);
  });
});

it('finds an import circle, even one of types alone', async () => {
  const [{ messages }] = await eslint.lintText(
    "import type { Hall } from './hall.ts';\nexport type WorkLedger = Hall;\n",
    {
      filePath: 'src/hall/work-meter.ts',
    },
  );
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(['import-x/no-cycle']);
});
