// Bundles the source into dist/ and builds the shipped dictionaries.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { BUNDLING, isStale, root } from './project.js';

process.chdir(root);

// valibot is a devDependency, so that only the parts in use go into the bundles.
const DEPENDENCIES = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies);
const OPTIONS = { ...BUNDLING, packages: 'bundle', external: DEPENDENCIES };

/** What every door's start would load. Its script has a copy of each, so each has its licence in NOTICE. */
const IN_DOOR_SCRIPT = ['ansi-escapes', 'commander', 'env-paths', 'pure-rand', 'smol-toml'];

/** The workers, and the program for every command but `door`. */
async function buildModules() {
  const entryPoints = {
    main: 'src/cli/main.ts',
    'store-worker': 'src/store/worker.ts',
    'library-worker': 'src/library/worker.ts',
  };
  await build({ ...OPTIONS, entryPoints, outdir: 'dist', outExtension: { '.js': '.mjs' }, splitting: true });
}

/** The program again, as one function for src/cli/start.ts to call. It can use neither import() nor import.meta. */
async function buildDoorScript() {
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: ['src/cli/door-script.ts'],
    format: 'cjs',
    external: DEPENDENCIES.filter((name) => !IN_DOOR_SCRIPT.includes(name)),
    define: { 'import.meta.url': '__fileUrl' },
    supported: { 'dynamic-import': false },
    write: false,
  });
  // In plain ASCII it is read with no decoding. esbuild leaves other characters in comments and patterns.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const body = outputFiles[0].text.replace(/[^\x00-\x7f]/g, escaped);
  writeFileSync('dist/door-script.js', `(function (module, require, __fileUrl) {${body}})\n`);
}

/** The command, which starts one of the two. */
async function buildCommand() {
  const mainIsApart = {
    name: 'main is built apart',
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\/main\.ts$/ }, () => ({ path: './main.mjs', external: true }));
    },
  };
  await build({
    ...OPTIONS,
    entryPoints: ['src/cli/start.ts'],
    outfile: 'dist/wordhall.js',
    format: 'cjs',
    plugins: [mainIsApart],
  });
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
}

if (process.argv.includes('--clean')) rmSync('dist', { recursive: true, force: true });
await buildModules();
await buildDoorScript();
await buildCommand();

if (isStale('data/dict.txt', ['data/recipe', 'data/words', 'package-lock.json'])) {
  const recipe = ['scripts/run.js', 'data/recipe/main.ts'];
  // Its report goes to stderr, because scripts read the stdout of `npm pack`.
  process.exitCode = spawnSync(process.execPath, recipe, { stdio: ['ignore', 2, 2] }).status ?? 1;
}
