// Runs a TypeScript file of the project, which Node 20 cannot do by itself: node scripts/run.js FILE [ARGUMENTS]
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { BUNDLING, root } from './project.js';

const [file] = process.argv.splice(2, 1);
// Inside the package, where a bundle can find the package's own files by name.
const outfile = join(root, '.cache', `${file.replaceAll(/\W/g, '-')}.js`);
await build({ ...BUNDLING, entryPoints: [file], outfile });
await import(pathToFileURL(outfile).href);
