import { resolve } from 'node:path';
import { Problem } from '../system/problem.ts';
import { readDropFile } from '../transport/door/drop-file.ts';
import type { Drop } from '../transport/door/formats.ts';
import { doorLink, type DoorIo } from '../transport/door/link.ts';
import { loadConfig } from './config.ts';

export interface DoorOptions {
  readonly game?: string;
  readonly bbs?: string;
  readonly connect?: number;
  readonly sysopLevel?: number;
  readonly check?: boolean;
}

const UNNAMED_BBS = 'bbs';

function bbsName(name = UNNAMED_BBS): string {
  // RLogin's BBSes are named `rlogin:TAG`.
  if (name.trim() === '' || name.includes(':')) throw new Problem('--bbs needs a name with no colon in it');
  return name;
}

function chooseIo({ socket }: Drop, port: number | undefined): DoorIo {
  if (port !== undefined) return { io: 'connect', port };
  return socket === undefined ? { io: 'stdio' } : { io: 'socket', ...socket };
}

function isSysop({ sysop, level }: Drop, sysopLevel: number | undefined): boolean {
  return sysop === true || (sysopLevel !== undefined && level !== undefined && level >= sysopLevel);
}

/** `wordhall door`: one call from a BBS, or with `--check` a report of how it would be taken. */
export async function door(
  dataFolder: string,
  dropFile: string | undefined,
  options: DoorOptions,
): Promise<void> {
  const { path, drop } = readDropFile(dropFile ?? (process.env.BBSDEV_DRP || '.'));
  const config = await loadConfig(dataFolder);
  const { handle, userNumber, secondsLeft, ansi, charset = 'cp437' } = drop;
  const caller = {
    bbs: bbsName(options.bbs ?? config.door.bbs),
    userNumber,
    handle,
    sysop: isSysop(drop, options.sysopLevel ?? config.door.sysopLevel),
  };
  const io = chooseIo(drop, options.connect);
  const game = options.game?.toLowerCase();
  if (game !== undefined) (await import('./one-call.ts')).checkGame(game);

  if (options.check) {
    const { format, level, node, columns, rows } = drop;
    const minutes = secondsLeft === undefined ? null : Math.floor(secondsLeft / 60);
    const read = {
      file: resolve(path),
      format,
      ...caller,
      level,
      minutes,
      ansi,
      charset,
      columns,
      rows,
      node,
    };
    console.log(JSON.stringify({ ...read, ...io, game, data: resolve(dataFolder) }));
    return;
  }

  // Node's warnings go to stderr, which may be the caller's screen.
  process.removeAllListeners('warning');
  // libsql's loader takes a process report, which would wait on a DNS lookup of the caller's address.
  Object.assign(process.report, { excludeNetwork: true });
  const link = await doorLink(io);
  const { hostOneCall } = await import('./one-call.ts');
  // A BBS gives a stdio door's pty the caller's width, which most drop files lack.
  const pty = io.io === 'stdio' && process.stdout.isTTY ? process.stdout : undefined;
  link.reportSize(drop.columns ?? pty?.columns ?? 80, drop.rows ?? 24);
  pty?.on('resize', () => link.reportSize(pty.columns, drop.rows ?? 24));
  await hostOneCall(dataFolder, config, {
    link,
    via: 'door',
    address: 'local',
    identity: { kind: 'bbs', ...caller },
    game,
    charset,
    plain: !ansi,
    secondsLeft,
  });
}
