import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { Club } from '../club/club.ts';
import type { Arrival } from '../hall/arrival.ts';
import { CallHandler } from '../lobby/call-handler.ts';
import { LOST_CARRIER } from '../session/session.ts';
import { installed } from '../system/install.ts';
import { causeOf, Problem } from '../system/problem.ts';
import { LAST_WORDS_MS } from '../terminal/last-words.ts';
import { HangUp } from '../ui/call.ts';
import { DOORS } from './doors.ts';

/** How long the last bytes may take to leave before the process ends regardless. */
const LAST_BYTES_MS = 2000;

/** The id of the game that `--game` names, if the flag is given. An unknown game is a `Problem`. */
export function gameNamed(flag: string | undefined): string | undefined {
  const name = flag?.toLowerCase();
  const games = DOORS.filter((door) => door.kind === 'game').map((door) => door.id);
  if (name !== undefined && !games.includes(name)) {
    throw new Problem(`there is no game "${name}"; --game takes ${games.join(', ')}`);
  }
  return name;
}

/** A BBS's node stays busy until the door exits, so nothing may keep it alive. */
export function exitSoon(): void {
  void sleep(LAST_WORDS_MS + LAST_BYTES_MS, undefined, { ref: false }).then(() => process.exit());
}

/** Starts `wordhall notify`, which may outlive this process. So a slow receiver neither delays the exit nor is cut off. */
function sendInBackground({ dataFolder, log }: Club): void {
  const args = [installed('dist', 'wordhall.js'), 'notify', '--data', dataFolder];
  spawn(process.execPath, args, { detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', (error) => log.write('error', { in: 'notify', cause: causeOf(error) }))
    .unref();
}

/** Runs the one call that this process is for, saves, and lets the process end. */
export async function hostOneCall(hall: Club, arrival: Arrival): Promise<void> {
  const handler = new CallHandler(hall);
  // After a signal the link closes at once, without waiting for the caller to press a key.
  const stop = (reason?: HangUp): void => void handler.close(reason).then(() => arrival.link.close());
  process.on('SIGHUP', () => stop(new HangUp(LOST_CARRIER)));
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stop());

  hall.bulletins.keepCurrent();
  hall.upkeep.start();
  hall.notifier.start(() => sendInBackground(hall));
  await handler.answer(arrival);
  await hall.close();
  exitSoon();
}
