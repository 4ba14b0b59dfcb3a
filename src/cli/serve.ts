import { setTimeout as sleep } from 'node:timers/promises';
import { Club } from '../club/club.ts';
import { CallHandler } from '../lobby/call-handler.ts';
import { openStoreInThread } from '../store/store.ts';
import type { Config } from '../system/config.ts';
import { outliveTerminal } from '../system/lost-terminal.ts';
import { isLoopback } from '../transport/addresses.ts';
import { type Listening, openPorts, type OpenPorts } from '../transport/ports.ts';
import { loadConfig } from './config.ts';
import { ensureSysop } from './first-sysop.ts';
import { indexAhead } from './indexing.ts';
import { openHall } from './open-hall.ts';

export interface ServeOptions {
  readonly host?: string;
  readonly port?: number;
  readonly sshPort?: number;
  readonly webPort?: number;
  readonly rloginPort?: number;
  readonly maxCallers?: number;
  readonly maxPerAddress?: number;
}

/** The process exits this long after a signal even if something hangs. Every move shown is on disk already. */
const STOP_MS = 4000;

function withFlags(config: Config, { maxCallers, maxPerAddress, ...server }: ServeOptions): Config {
  const { callers, perAddress } = config.limits;
  return {
    ...config,
    server: { ...config.server, ...server, telnet: config.server.telnet || server.port !== undefined },
    limits: { ...config.limits, callers: maxCallers ?? callers, perAddress: maxPerAddress ?? perAddress },
  };
}

function bracketed(host: string): string {
  return host.includes(':') ? `[${host}]` : host;
}

function howToCall({ via, host, port }: Listening, { board }: Config): string[] {
  const name = ['127.0.0.1', '0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  const ways = {
    telnet: [`telnet ${name} ${port}`],
    ssh: [`ssh -p ${port} ${board.guests ? 'guest' : 'new'}@${name}`],
    web: [`http://${bracketed(name)}:${port}/`],
    rlogin: [],
  };
  return ways[via].map((way) => `  ${way}`);
}

function startUpMessage(
  listening: readonly Listening[],
  config: Config,
  dataFolder: string,
  sysopLines: readonly string[],
): string {
  const isPrivate = listening.every(({ host }) => isLoopback(host));
  const lines = [
    ...listening.map(({ via, host, port }) => `${via} listening on ${bracketed(host)}:${port}`),
    '',
    'Wordhall is open. To call it:',
    ...listening.flatMap((way) => howToCall(way, config)),
    ...(isPrivate ? ['Only this machine can call. To let others in, add --host 0.0.0.0'] : []),
    `The data folder is ${dataFolder}`,
    ...sysopLines,
  ];
  return `${lines.join('\n')}\n`;
}

function stopOnSignal(hall: Club, handler: CallHandler, ports: OpenPorts): void {
  let isStopping = false;

  async function stop(): Promise<void> {
    hall.log.write('server stopped');
    ports.stopAccepting();
    await handler.close();
    await Promise.allSettled([
      hall.store.liveSeats.stopClocks(hall.clock.now()),
      ports.close(),
      hall.close(),
    ]);
  }

  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    process.on(signal, () => {
      // npm passes on a Ctrl-C that the terminal has already sent.
      if (isStopping) return;
      isStopping = true;
      void Promise.race([stop(), sleep(STOP_MS)]).finally(() => process.exit(0));
    });
  }
}

export async function serve(dataFolder: string, options: ServeOptions): Promise<void> {
  const config = withFlags(await loadConfig(dataFolder), options);
  const hall = await openHall(dataFolder, config, openStoreInThread);
  // So that a bad dictionary is reported now, and the first caller does not wait for its index.
  await indexAhead(hall.library);

  const handler = new CallHandler(hall);
  const ports = await openPorts({ config, dataFolder, reception: handler, log: hall.log });
  const sysopLines = await ensureSysop(hall, dataFolder);
  if (await hall.library.hasUpdate())
    sysopLines.push('The dictionary has an update. To preview it: wordhall dict update');
  stopOnSignal(hall, handler, ports);
  outliveTerminal();
  // An exception in a library's callback belongs to no one call. Log it, and keep the callers connected.
  process.on('uncaughtException', (error) =>
    hall.log.write('error', { cause: error.stack ?? error.message }),
  );

  hall.log.write('server started');
  hall.bulletins.keepCurrent();
  hall.upkeep.start();
  hall.notifier.start();
  process.stdout.write(startUpMessage(ports.listening, hall.config, dataFolder, sysopLines));
}
