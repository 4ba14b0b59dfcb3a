// What npm runs after an install from source, and before a pack: a clean build, or the reason why there can be none.
import { createRequire } from 'node:module';

// With -g, npm passes that flag on to its own install in a git URL's clone, which then gets no build tools.
const FROM_GIT = `npm cannot build a git URL with -g. Pack it first, with the same URL:

  npm install -g "./$(npm pack --silent URL)"`;
const FROM_CLONE = 'The build tools are not installed. Run: npm ci --include=dev';

function hasBuildTools() {
  try {
    return Boolean(createRequire(import.meta.url).resolve('esbuild'));
  } catch {
    return false;
  }
}

if (hasBuildTools()) {
  await import('./build.js');
} else {
  const url = process.env._PACOTE_NO_PREPARE_?.split('\n').at(-1);
  console.error(`\n${url ? FROM_GIT.replace('URL)', () => `'${url}')`) : FROM_CLONE}\n`);
  process.exitCode = 1;
}
