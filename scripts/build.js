// Bundles the source into dist/ and builds the shipped dictionaries.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { BUNDLING, isStale, root } from './project.js';

process.chdir(root);

// valibot is a devDependency, so that only the parts in use go into the bundles.
const DEPENDENCIES = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies);

rmSync('dist', { recursive: true, force: true });
await build({
  ...BUNDLING,
  packages: 'bundle',
  external: DEPENDENCIES,
  entryPoints: {
    wordhall: 'src/cli/main.ts',
    'store-worker': 'src/store/worker.ts',
    'library-worker': 'src/dictionary/worker.ts',
  },
  outdir: 'dist',
  splitting: true,
});
// The browser's page. The server sends xterm.js beside it, as it comes in its package.
await build({
  entryPoints: ['web/terminal.ts'],
  outfile: 'dist/page.js',
  bundle: true,
  format: 'esm',
  target: 'es2020',
  alias: { '@xterm/xterm': './xterm.js' },
  external: ['./xterm.js'],
});

if (isStale('data/dict.txt', ['data/recipe', 'data/words', 'package-lock.json'])) {
  const recipe = ['scripts/run.js', 'data/recipe/main.ts'];
  // Its report goes to stderr, because scripts read the stdout of `npm pack`.
  process.exitCode = spawnSync(process.execPath, recipe, { stdio: ['ignore', 2, 2] }).status ?? 1;
}
