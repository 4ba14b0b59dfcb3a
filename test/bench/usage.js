import { readFileSync } from 'node:fs';

/** What this process has used. Its peak memory comes from Linux, since Node's `maxRSS` starts at the parent's. */
export function usage() {
  const { user, system } = process.cpuUsage();
  const [, peakKb] = /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'));
  return { cpuMicroseconds: user + system, peakMb: peakKb / 1024 };
}
