import type { Log } from '../system/log.ts';

const LINES_PER_MINUTE = 20;
const MINUTE_MS = 60_000;

/** A log that a flood cannot fill. Each event has a ration, and its next line says how many were left out. */
export function rationedLog(log: Log, now: () => number = () => performance.now()): Log {
  const rations = new Map<string, { since: number; lines: number }>();
  return {
    write(event, fields) {
      const ration = rations.get(event);
      if (ration !== undefined && now() - ration.since < MINUTE_MS) {
        if (++ration.lines <= LINES_PER_MINUTE) log.write(event, fields);
        return;
      }
      rations.set(event, { since: now(), lines: 1 });
      const leftOut = (ration?.lines ?? 0) - LINES_PER_MINUTE;
      log.write(event, leftOut > 0 ? { ...fields, leftOut } : fields);
    },
  };
}
