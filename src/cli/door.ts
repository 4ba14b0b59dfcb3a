import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { logonText } from '../club/logon.ts';
import type { BbsIdentity } from '../hall/arrival.ts';
import { checkDatabase } from '../store/connect.ts';
import { databaseFile } from '../store/store.ts';
import type { Config } from '../system/config.ts';
import { causeOf, Problem } from '../system/problem.ts';
import type { Charset } from '../terminal/charset.ts';
import { closeWhenRead } from '../terminal/last-words.ts';
import type { ByteString, Link } from '../terminal/link.ts';
import { readDropFile } from '../transport/door/drop-file.ts';
import type { Drop } from '../transport/door/formats.ts';
import { doorLink, type DoorIo } from '../transport/door/link.ts';
import { loadConfig } from './config.ts';
import { checkAccess } from './data-folder.ts';
import { tellWhyNot } from './door-refusal.ts';
import { exitSoon, gameNamed, hostOneCall } from './one-call.ts';
import { openHall } from './open-hall.ts';

export interface DoorOptions {
  readonly game?: string;
  readonly bbs?: string;
  readonly connect?: number;
  readonly sysopLevel?: number;
  readonly charset?: Charset;
  readonly check?: boolean;
  readonly logon?: boolean;
}

/** How a call will be taken. */
interface CallPlan {
  readonly config: Config;
  readonly caller: Omit<BbsIdentity, 'kind'>;
  readonly game: string | undefined;
  readonly charset: Charset;
}

const UNNAMED_BBS = 'bbs';

function bbsName(name = UNNAMED_BBS): string {
  // RLogin's BBSes are named `rlogin:TAG`.
  if (name.trim() === '' || name.includes(':')) throw new Problem('--bbs needs a name with no colon in it');
  return name;
}

function chooseIo(drop: Drop | undefined, port: number | undefined): DoorIo {
  if (port !== undefined) return { io: 'connect', port };
  return drop?.socket === undefined ? { io: 'stdio' } : { io: 'socket', ...drop.socket };
}

function isSysop({ sysop, level }: Drop, sysopLevel: number | undefined): boolean {
  return sysop === true || (sysopLevel !== undefined && level !== undefined && level >= sysopLevel);
}

function readDrop(dropFile: string | undefined): ReturnType<typeof readDropFile> {
  return readDropFile(dropFile ?? (process.env.BBSDEV_DRP || '.'));
}

async function planCall(dataFolder: string, drop: Drop, options: DoorOptions): Promise<CallPlan> {
  const config = await loadConfig(dataFolder);
  const caller = {
    bbs: bbsName(options.bbs ?? config.door.bbs),
    userNumber: drop.userNumber,
    handle: drop.handle,
    sysop: isSysop(drop, options.sysopLevel ?? config.door.sysopLevel),
  };
  const game = gameNamed(options.game);
  return { config, caller, game, charset: options.charset ?? drop.charset ?? 'cp437' };
}

/** `--check`: prints how the call would be taken, and then fails if the board could not take it. */
async function check(dataFolder: string, dropFile: string | undefined, options: DoorOptions): Promise<void> {
  const { path, drop } = readDrop(dropFile);
  let plan: CallPlan | undefined;
  let problem: string | undefined;
  try {
    plan = await planCall(dataFolder, drop, options);
    checkAccess(dataFolder, { isThorough: true });
    checkDatabase(databaseFile(dataFolder));
  } catch (error) {
    problem = causeOf(error);
  }
  const { format, userNumber, handle, level, ansi, node, columns, rows, secondsLeft, warning } = drop;
  // Without a plan, only what the drop file says is known.
  const { caller = { userNumber, handle }, game, charset } = plan ?? {};
  const minutes = secondsLeft === undefined ? null : Math.floor(secondsLeft / 60);
  const read = { file: resolve(path), format, ...caller, level, minutes, ansi, charset, columns, rows, node };
  const io = chooseIo(drop, options.connect);
  console.log(JSON.stringify({ ...read, ...io, game, data: resolve(dataFolder), warning, problem }));
  if (warning !== undefined) console.error(`wordhall: warning: ${warning}`);
  if (problem !== undefined) throw new Problem(problem);
}

/** A BBS may not show a door's stderr, so the cause goes to the log and to the caller, on stdio if need be. */
async function refuse(dataFolder: string, error: unknown, line: Link | DoorIo): Promise<void> {
  const link = 'io' in line ? await doorLink(line).catch(() => doorLink({ io: 'stdio' })) : line;
  await tellWhyNot(dataFolder, error, link);
}

function firstDropAmong(dropFiles: readonly (string | undefined)[]): Drop | undefined {
  for (const dropFile of dropFiles) {
    try {
      return readDrop(dropFile).drop;
    } catch {
      // Only its socket was wanted, so try the next.
    }
  }
  return undefined;
}

/** Tells the caller of a bad command line. It is parsed again, leniently, to find the connection to them. */
export async function refuseFlags(dataFolder: string, fault: Error): Promise<void> {
  const options = { connect: { type: 'string' }, check: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ options, strict: false });
  if (values.check) return;
  // Another flag's value looks like an argument here, so any of them may be the drop file.
  const drop = firstDropAmong([...positionals.slice(positionals.indexOf('door') + 1), undefined]);
  await refuse(dataFolder, fault, chooseIo(drop, Number(values.connect) || undefined));
}

async function showAndLeave(link: Link, text: ByteString | undefined): Promise<void> {
  if (text === undefined) link.close();
  else {
    link.write(text);
    await closeWhenRead(link);
  }
  exitSoon();
}

/** `wordhall door`: one call from a BBS, or with `--check` a report of how it would be taken. */
export async function door(
  dataFolder: string,
  dropFile: string | undefined,
  options: DoorOptions,
): Promise<void> {
  if (options.check) return check(dataFolder, dropFile, options);

  // Node's warnings go to stderr, which may be the caller's screen.
  process.removeAllListeners('warning');

  let line: Link | DoorIo = chooseIo(undefined, options.connect);
  try {
    const { drop } = readDrop(dropFile);
    const io = chooseIo(drop, options.connect);
    const link = await doorLink(io);
    line = link;
    // A BBS gives a door's pty the caller's width, which most drop files lack. ENiGMA½ does so with --connect too.
    const pty = io.io !== 'socket' && process.stdout.isTTY ? process.stdout : undefined;
    const columns = drop.columns ?? (pty?.columns || 80);
    link.reportSize(columns, drop.rows ?? 24);
    pty?.on('resize', () => link.reportSize(pty.columns, drop.rows ?? 24));
    const { config, caller, game, charset } = await planCall(dataFolder, drop, options);
    const hall = await openHall(dataFolder, config);
    if (options.logon) {
      const text = await logonText(hall, caller, { columns, ansi: drop.ansi }).finally(() => hall.close());
      await showAndLeave(link, text);
      return;
    }
    if (drop.warning !== undefined) hall.log.write('warning', { name: drop.handle, cause: drop.warning });
    await hostOneCall(hall, {
      link,
      via: 'door',
      address: 'local',
      identity: { kind: 'bbs', ...caller },
      game,
      charset,
      plain: !drop.ansi,
      secondsLeft: drop.secondsLeft,
      holdsLastWords: true,
    });
  } catch (error) {
    await refuse(dataFolder, error, line);
    throw error;
  }
}
