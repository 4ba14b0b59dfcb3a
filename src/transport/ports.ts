import { once } from 'node:events';
import { createServer, type AddressInfo, type Server, type ServerOpts } from 'node:net';
import { causeOf, errorCode, Problem } from '../system/problem.ts';
import { rationedLog } from './limits.ts';
import { rloginProtocol } from './rlogin/protocol.ts';
import { ConnectionGate } from './connection-gate.ts';
import { telnetProtocol } from './telnet/link.ts';
import type { ServerOptions, NetworkVia, Protocol } from './connection.ts';

export interface Listening {
  readonly via: NetworkVia;
  readonly host: string;
  readonly port: number;
}

export interface OpenPorts {
  readonly listening: readonly Listening[];
  /** Closes the ports. Calls in progress go on. */
  stopAccepting(): void;
  /** Closes the ports and, after a moment for queued output, every connection. */
  close(): Promise<void>;
}

interface Port {
  readonly setting: 'port' | 'sshPort' | 'webPort' | 'rloginPort';
  readonly flag: string;
  load(options: ServerOptions): Protocol | Promise<Protocol>;
}

const PORTS: readonly Port[] = [
  { setting: 'port', flag: '--port', load: () => telnetProtocol },
  {
    setting: 'sshPort',
    flag: '--ssh-port',
    load: async (options) => (await import('./ssh/protocol.ts')).sshProtocol(options),
  },
  {
    setting: 'webPort',
    flag: '--web-port',
    load: async (options) => (await import('./web/protocol.ts')).webProtocol(options),
  },
  { setting: 'rloginPort', flag: '--rlogin-port', load: rloginProtocol },
];

/** Room for every caller to dial at once after a restart. The system may lower it. */
const BACKLOG = 8192;
const SOCKETS: ServerOpts = {
  noDelay: true,
  allowHalfOpen: true,
  // Finds callers whose network vanished without a word.
  keepAlive: true,
  keepAliveInitialDelay: 60_000,
  // With more than this unsent, screens are skipped. Node 22's default could exceed `output_kb`, and drop a slow reader.
  highWaterMark: 16 * 1024,
};

function listenProblem(error: unknown, host: string, port: number, flag: string): Problem {
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return new Problem(`port ${port} is already in use on ${host}; choose another with ${flag}`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
    case 'EINVAL':
      return new Problem(
        `cannot open port ${port}: ${host} is not an address of this machine; check --host${flag === '--web-port' ? ' and web_host' : ''}`,
      );
    default:
      return new Problem(`cannot open port ${port} on ${host}: ${causeOf(error)}; check ${flag}`);
  }
}

async function listen(server: Server, host: string, port: number, flag: string): Promise<AddressInfo> {
  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), 'listening');
  } catch (error) {
    throw listenProblem(error, host, port, flag);
  }
  return server.address() as AddressInfo;
}

/** Opens every port that the configuration names. */
export async function openPorts(given: ServerOptions): Promise<OpenPorts> {
  const options = { ...given, log: rationedLog(given.log) };
  const gate = new ConnectionGate(options);
  const { host, webHost = host, telnet } = options.config.server;
  const servers: Server[] = [];
  const listening: Listening[] = [];

  function stopAccepting(): void {
    for (const server of servers.splice(0)) server.close();
  }
  function close(): Promise<void> {
    stopAccepting();
    return gate.close();
  }
  async function open(protocol: Protocol, port: number, flag: string): Promise<void> {
    const server = createServer(SOCKETS, (socket) => gate.accept(socket, protocol));
    const bound = await listen(server, protocol.via === 'web' ? webHost : host, port, flag);
    server.on('error', (error) =>
      options.log.write('accept-failed', { via: protocol.via, reason: causeOf(error) }),
    );
    servers.push(server);
    listening.push({ via: protocol.via, host: bound.address, port: bound.port });
  }

  try {
    for (const entry of PORTS) {
      const port = options.config.server[entry.setting];
      const isOn = port !== undefined && (telnet || entry.setting !== 'port');
      if (isOn) await open(await entry.load(options), port, entry.flag);
    }
    if (listening.length === 0)
      throw new Problem('no port is open: with telnet = false, set ssh_port or web_port');
  } catch (error) {
    await close();
    throw error;
  }
  return { listening, stopAccepting, close };
}
