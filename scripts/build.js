// Bundles the source into dist/ and builds the shipped dictionaries.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { BUNDLING, isStale, root } from './project.js';

const ENTRY_POINTS = {
  wordhall: 'src/cli/main.ts',
  'store-worker': 'src/store/worker.ts',
  'library-worker': 'src/library/worker.ts',
};

process.chdir(root);
if (process.argv.includes('--clean')) rmSync('dist', { recursive: true, force: true });

// Under a BBS every call starts a process, and a few bundles load much faster than many modules.
// For the same reason valibot is a devDependency, so that only the parts in use go into the bundle.
const external = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies);
await build({
  ...BUNDLING,
  packages: 'bundle',
  external,
  entryPoints: ENTRY_POINTS,
  outdir: 'dist',
  splitting: true,
});

if (isStale('data/dict.txt', ['data/recipe', 'data/words', 'package-lock.json'])) {
  const recipe = ['scripts/run.js', 'data/recipe/main.ts'];
  // Its report goes to stderr, because scripts read the stdout of `npm pack`.
  process.exitCode = spawnSync(process.execPath, recipe, { stdio: ['ignore', 2, 2] }).status ?? 1;
}
