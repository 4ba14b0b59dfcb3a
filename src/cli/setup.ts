import { existsSync, lstatSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import type { Club } from '../club/club.ts';
import { makeFolder, writeNewFile } from '../system/folders.ts';
import { installed } from '../system/install.ts';
import { explained, Problem } from '../system/problem.ts';
import { checkAccess, looksMeant } from './data-folder.ts';
import { ensureSysop } from './first-sysop.ts';
import { logCommand } from './log-command.ts';
import { withHall } from './open-hall.ts';
import { print } from './print.ts';
import { type SetupPlan, SETUP_FILES } from './setup-files.ts';
import { type AnswerFlags, gatherAnswers } from './setup-questions.ts';

export interface SetupOptions extends AnswerFlags {
  readonly sshPort: number;
  readonly webPort: number;
}

/** The account that a board made by root runs as. */
const SERVICE_USER = 'wordhall';
const FIRST_INVITATION_USES = 12;
const OTHERS_MAY_ENTER = 0o001;

/** The data folder's owner, by number if that is someone else. A board never runs as root. */
function userFor(dataFolder: string): string {
  const me = userInfo();
  const owner = statSync(dataFolder, { throwIfNoEntry: false })?.uid ?? me.uid;
  if (owner === 0) return SERVICE_USER;
  return owner === me.uid ? me.username : String(owner);
}

function httpsPortOf({ address }: SetupPlan): number {
  return Number(address.port || 443);
}

function refuseToOverwrite(dataFolder: string): void {
  for (const name of Object.keys(SETUP_FILES)) {
    const path = join(dataFolder, name);
    if (lstatSync(path, { throwIfNoEntry: false }))
      throw new Problem(`${path} exists, and setup overwrites nothing; edit it, or move it away first`);
  }
}

/** Makes the sysop and, on a private board, an invitation. Returns the lines to print about them. */
async function firstAccounts(hall: Club, { dataFolder, isPrivate }: SetupPlan): Promise<string[]> {
  // The second line is left out: it suggests a command that would need the same sudo and --data as this one.
  const sysopLines = (await ensureSysop(hall, dataFolder)).slice(0, 1);
  if (!isPrivate) return sysopLines;
  const { code, link, terms, label } = await hall.members.invitations.create(FIRST_INVITATION_USES);
  await logCommand(dataFolder, `made the invitation ${label}`);
  return [
    ...sysopLines,
    '',
    `The first invitation is ${code}. Send your friends its link:`,
    `  ${link}`,
    terms,
  ];
}

/** Writes the files and opens the board once. A failure removes the files, so that setup can be run again. */
async function makeBoard(plan: SetupPlan): Promise<string[]> {
  const { dataFolder } = plan;
  const written: string[] = [];
  try {
    mkdirSync(dirname(dataFolder), { recursive: true });
    // Private, because it will hold password hashes.
    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    for (const [name, contentFor] of Object.entries(SETUP_FILES)) {
      const path = join(dataFolder, name);
      makeFolder(dirname(path));
      writeNewFile(path, contentFor(plan), 0o644);
      written.push(path);
    }
    return await withHall(dataFolder, (hall) => firstAccounts(hall, plan));
  } catch (error) {
    for (const path of written) rmSync(path);
    throw explained(error, `set up ${dataFolder}`);
  }
}

function inShell(word: string): string {
  return /^[\w/.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The folders above `path` that only their owner or group can pass through, such as /root. */
function closedFoldersAbove(path: string): string[] {
  const folder = dirname(path);
  if (folder === path) return [];
  const isClosed = (statSync(folder).mode & OTHERS_MAY_ENTER) === 0;
  return [...closedFoldersAbove(folder), ...(isClosed ? [folder] : [])];
}

function commandsForNewUser({ user, dataFolder, program }: SetupPlan): string[] {
  const closed = new Set([dataFolder, ...program].flatMap(closedFoldersAbove));
  return [
    `sudo useradd --system --user-group ${user}`,
    `sudo chown -R ${user}: ${inShell(dataFolder)}`,
    ...[...closed].map((folder) => `sudo chmod o+x ${inShell(folder)}    # lets ${user} pass through it`),
  ];
}

/** `install -b` keeps a file that it replaces, with a ~ after its name. */
function commandsLeft(plan: SetupPlan): string[] {
  const folder = inShell(join(plan.dataFolder, 'setup'));
  const isUserNew = statSync(plan.dataFolder).uid === 0;
  return [
    'sudo apt install caddy',
    `sudo install -b -m 644 ${folder}/wordhall{.service,-backup.service,-backup.timer} /etc/systemd/system/`,
    `sudo install -b -m 644 ${folder}/Caddyfile /etc/caddy/wordhall.caddy`,
    "echo 'import wordhall.caddy' | sudo tee -a /etc/caddy/Caddyfile",
    ...(isUserNew ? commandsForNewUser(plan) : []),
    'sudo systemctl enable --now wordhall wordhall-backup.timer',
    'sudo systemctl reload caddy',
  ];
}

function report(plan: SetupPlan, accountLines: readonly string[]): string[] {
  const { name, dataFolder, address, sshPort } = plan;
  return [
    `Wrote wordhall.toml and setup/ in ${dataFolder}`,
    '',
    `To open ${name}, run:`,
    ...commandsLeft(plan).map((command) => `  ${command}`),
    '',
    `If there is a firewall, let TCP ports ${httpsPortOf(plan)} and ${sshPort} through. Then call:`,
    `  ${address.href}`,
    `  ssh -p ${sshPort} new@${address.hostname}`,
    '',
    ...accountLines,
  ];
}

/** Prepares a board that serves phones by HTTPS and terminals by SSH. It writes only in the data folder. */
export async function setUp(dataFolder: string, { sshPort, webPort, ...flags }: SetupOptions): Promise<void> {
  checkAccess(dataFolder);
  refuseToOverwrite(dataFolder);
  // The service is given the whole folder, which must not be a home.
  if (existsSync(dataFolder) && !looksMeant(dataFolder))
    throw new Problem(`${dataFolder} holds other files and no board; give a new folder with --data`);
  const program = [process.execPath, installed('dist', 'wordhall.js')];
  const answers = await gatherAnswers(flags);
  const plan = { ...answers, dataFolder, user: userFor(dataFolder), program, sshPort, webPort };
  if (new Set([sshPort, webPort, httpsPortOf(plan)]).size < 3)
    throw new Problem("--ssh-port, --web-port and the address's own port must all differ");
  await print(report(plan, await makeBoard(plan)));
}
