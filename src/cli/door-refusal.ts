import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf } from '../system/problem.ts';
import { WIDTH } from '../terminal/canvas.ts';
import { encode } from '../terminal/charset.ts';
import { closeWhenRead, listenForKeys } from '../terminal/last-words.ts';
import type { Link } from '../terminal/link.ts';
import { wrap } from '../terminal/wrap.ts';
import { checkAccess } from './data-folder.ts';
import { logOnce } from './log-command.ts';

/** Long enough to read what was typed before the door opened. */
const TYPE_AHEAD_MS = 50;

async function log(dataFolder: string, cause: string): Promise<void> {
  if (!existsSync(dataFolder)) checkAccess(dataFolder);
  await logOnce(dataFolder, 'error', { in: 'opening a door', cause });
}

/** Throws away keys typed so far. Resolves to whether the caller is still there. */
async function skipTypeAhead(link: Link): Promise<boolean> {
  let isThere = true;
  listenForKeys(
    link,
    () => undefined,
    () => (isThere = false),
  );
  await sleep(TYPE_AHEAD_MS);
  return isThere;
}

/** Logs why a door cannot open, if the data folder allows, and shows it until the caller has read it. */
export async function tellWhyNot(dataFolder: string, error: unknown, link: Link): Promise<void> {
  const cause = causeOf(error);
  await log(dataFolder, cause).catch(() => undefined);
  const isThere = await skipTypeAhead(link);
  const lines = [
    '',
    'Wordhall cannot open. Please tell the sysop:',
    ...wrap(cause, WIDTH),
    '',
    'Press a key.',
  ];
  link.write(lines.map((line) => `${encode(line, 'ascii')}\r\n`).join(''));
  if (isThere) await closeWhenRead(link);
  else link.close();
}
