import { setTimeout as sleep } from 'node:timers/promises';
import type { Arrival } from '../engine/arrival.ts';
import { HangUp } from '../engine/call.ts';
import { LOST_CARRIER } from '../engine/session/session.ts';
import { CallHandler } from '../lobby/call-handler.ts';
import type { Config } from '../system/config.ts';
import { Problem } from '../system/problem.ts';
import { DOORS } from './doors.ts';
import { openHall } from './open-hall.ts';

/** How long the last bytes may take to leave before the process ends regardless. */
const LAST_BYTES_MS = 2000;

/** Refuses a `--game` that names none. */
export function checkGame(name: string | undefined): void {
  const games = DOORS.filter((door) => door.kind === 'game').map((door) => door.id);
  if (name !== undefined && !games.includes(name)) {
    throw new Problem(`there is no game "${name}"; --game takes ${games.join(', ')}`);
  }
}

function apology({ message }: Problem): string {
  return `\r\nWordhall cannot open. Please tell the sysop:\r\n${message.replace(/[^ -~]/g, '?')}\r\n`;
}

/** Runs the one call that this process is for, saves, and lets the process end. */
export async function hostOneCall(dataFolder: string, config: Config, arrival: Arrival): Promise<void> {
  const hall = await openHall(dataFolder, config).catch((error: unknown) => {
    // A BBS may not show its caller the door's stderr.
    if (arrival.via === 'door' && error instanceof Problem) arrival.link.write(apology(error));
    arrival.link.close();
    throw error;
  });
  const handler = new CallHandler(hall);
  process.on('SIGHUP', () => void handler.close(new HangUp(LOST_CARRIER)));
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void handler.close());

  hall.bulletins.keepCurrent();
  await handler.answer(arrival);
  await hall.close();
  // A BBS's node stays busy until the door exits, so nothing may keep it alive.
  void sleep(LAST_BYTES_MS, undefined, { ref: false }).then(() => process.exit());
}
