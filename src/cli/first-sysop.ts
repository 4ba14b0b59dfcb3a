import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Club } from '../club/club.ts';
import { SYSOP } from '../hall/members/names.ts';
import { randomPassword } from '../hall/members/passwords.ts';
import { writeNewFile } from '../system/folders.ts';
import { causeOf, Problem } from '../system/problem.ts';

export function passwordFile(dataFolder: string): string {
  return join(dataFolder, 'sysop-password.txt');
}

function writePrivately(file: string, password: string): void {
  try {
    // A file that is already there would keep its own permissions.
    rmSync(file, { force: true });
    writeNewFile(file, `${password}\n`, 0o600);
  } catch (error) {
    throw new Problem(`the sysop's password cannot be written to ${file}: ${causeOf(error)}`);
  }
}

/** Makes the account `sysop` on a new board, and returns the lines that say where its password is. */
export async function ensureSysop(hall: Club, dataFolder: string): Promise<string[]> {
  if (await hall.members.find(SYSOP)) return [];
  const password = randomPassword();
  const file = passwordFile(dataFolder);
  // Output that is not a terminal usually ends up in a log.
  const isShown = process.stdout.isTTY;
  if (!isShown) writePrivately(file, password);
  if (!(await hall.members.addSysop(password))) return [];
  return [
    isShown
      ? `Log in as "${SYSOP}" with the password ${password} (shown only this once).`
      : `Log in as "${SYSOP}" with the password in ${file}`,
    `To change it: wordhall user passwd ${SYSOP}`,
  ];
}
