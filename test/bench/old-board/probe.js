// Loaded into a measured command. It sets the clock to the board's day, and reports what the command used as it ends.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { usage } from '../usage.js';

const realNow = Date.now;
const shift = Number(process.env.BENCH_NOW) - realNow();
Date.now = () => realNow() + shift;

if (isMainThread) {
  process.on('exit', () => writeSync(3, JSON.stringify(usage())));
  // A signal that came before the command's own handler would skip the exit event.
  process.on('SIGTERM', () => setTimeout(() => process.exit(), 2000).unref());
}
