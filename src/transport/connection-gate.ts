import type { Socket } from 'node:net';
import { causeOf } from '../system/problem.ts';
import { addressTest, type AddressTest } from './addresses.ts';
import {
  Connection,
  TOO_MANY_FROM_ADDRESS,
  type ServerContext,
  type ServerOptions,
  type Protocol,
} from './connection.ts';
import { readProxyHeader } from './proxy.ts';
import { ConnectionCounts, DescriptorBudget } from './limits.ts';

/** Refused sockets that may wait for their message to be read. More are closed at once, to spare descriptors. */
const LINGERING_REFUSALS = 256;
/** How long goodbyes have to leave when the server stops. */
const CLOSING_MS = 1000;

const ALL_BUSY = 'All lines are busy. Please call again later.';
const LATE_HEADER = 'The PROXY header came too late. Please call again.';
const NO_DESCRIPTORS = 'out of file descriptors; raise the limit with ulimit -n or LimitNOFILE';

/** Admits the sockets of every way in under one set of limits. */
export class ConnectionGate {
  readonly #context: ServerContext;
  readonly #isProxy: AddressTest;
  readonly #sockets = new Set<Socket>();
  readonly #descriptors = new DescriptorBudget();
  #lingering = 0;

  constructor({ config, reception, log }: ServerOptions) {
    this.#context = {
      limits: config.limits,
      keepAliveSeconds: config.server.keepAliveSeconds,
      counts: new ConnectionCounts(config.limits),
      reception,
      log,
    };
    this.#isProxy = addressTest(config.server.trustedProxies, 'trusted_proxies');
  }

  accept(socket: Socket, protocol: Protocol): void {
    // It was reset while it waited to be accepted, which is how HAProxy ends a health check.
    if (socket.remoteAddress === undefined) {
      socket.destroy();
      return;
    }
    this.#sockets.add(socket);
    socket.on('close', () => this.#sockets.delete(socket));
    const connection = new Connection(socket, protocol, this.#context);
    if (!this.#descriptors.take()) {
      connection.refuse(ALL_BUSY, NO_DESCRIPTORS);
      socket.destroy();
      return;
    }
    this.#admit(connection, protocol).catch((error: unknown) => connection.drop(causeOf(error)));
  }

  async close(): Promise<void> {
    const sockets = [...this.#sockets];
    const closed = sockets.map((socket) => new Promise((resolve) => socket.once('close', resolve).end()));
    const timer = setTimeout(() => {
      for (const socket of sockets) socket.destroy();
    }, CLOSING_MS);
    await Promise.all(closed);
    clearTimeout(timer);
  }

  async #admit(connection: Connection, protocol: Protocol): Promise<void> {
    const refusal = await this.#findRefusal(connection, protocol);
    if (refusal !== undefined) this.#refuse(connection, refusal);
    else if (connection.socket.writable) await protocol.accept(connection);
  }

  async #findRefusal(connection: Connection, protocol: Protocol): Promise<string | undefined> {
    if (!connection.takeLine()) return ALL_BUSY;
    let { address } = connection;
    if (this.#isProxy(address)) {
      const header = await readProxyHeader(connection.socket, () => connection.refuse(LATE_HEADER));
      if (header === undefined) return 'The PROXY header is malformed.';
      address = header.address ?? address;
      // A web proxy names its caller later, in the request.
      if (protocol.via === 'web' && this.#isProxy(address)) return undefined;
    }
    return connection.countAs(address) ? undefined : TOO_MANY_FROM_ADDRESS;
  }

  #refuse(connection: Connection, message: string): void {
    connection.refuse(message);
    if (this.#lingering >= LINGERING_REFUSALS) connection.socket.destroy();
    if (connection.socket.destroyed) return;
    this.#lingering++;
    connection.socket.once('close', () => this.#lingering--);
  }
}
