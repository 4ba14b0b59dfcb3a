// Lets `npm start` and `npm test` work on a fresh clone: installs and builds when needed.
import { spawnSync } from 'node:child_process';
import { isStale, root } from './project.js';

function run(command) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (isStale('node_modules/.package-lock.json', ['package-lock.json'])) run('npm ci --include=dev');
else run('node scripts/build.js');
