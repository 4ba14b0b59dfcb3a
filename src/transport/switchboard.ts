import type { Socket } from 'node:net';
import { causeOf } from '../system/problem.ts';
import { addressTest, type AddressTest } from './addresses.ts';
import { Connection, TOO_MANY_FROM_ADDRESS, type Exchange } from './connection.ts';
import { readProxyHeader } from './proxy.ts';
import { Seats } from './seats.ts';
import type { LineOptions, Way } from './way.ts';

/** Refused sockets that may wait for their message to be read. More are closed at once, to spare descriptors. */
const LINGERING_REFUSALS = 256;
/** How long goodbyes have to leave when the server stops. */
const CLOSING_MS = 1000;

/** Admits the sockets of every way in under one set of limits. */
export class Switchboard {
  readonly #exchange: Exchange;
  readonly #isProxy: AddressTest;
  readonly #sockets = new Set<Socket>();
  #lingering = 0;

  constructor({ config, reception, log }: LineOptions) {
    this.#exchange = { limits: config.limits, seats: new Seats(config.limits), reception, log };
    this.#isProxy = addressTest(config.server.trustedProxies, 'trusted_proxies');
  }

  accept(socket: Socket, way: Way): void {
    this.#sockets.add(socket);
    socket.on('close', () => this.#sockets.delete(socket));
    const connection = new Connection(socket, way, this.#exchange);
    this.#admit(connection, way).catch((error: unknown) => connection.drop(causeOf(error)));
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

  async #admit(connection: Connection, way: Way): Promise<void> {
    const refusal = await this.#findRefusal(connection, way);
    if (refusal !== undefined) this.#refuse(connection, refusal);
    else if (connection.socket.writable) await way.accept(connection);
  }

  async #findRefusal(connection: Connection, way: Way): Promise<string | undefined> {
    if (!connection.takeSeat()) return 'All lines are busy. Please call again later.';
    let { address } = connection;
    if (this.#isProxy(address)) {
      const header = await readProxyHeader(connection.socket);
      if (header === undefined) return 'The PROXY header is malformed.';
      address = header.address ?? address;
      // A web proxy names its caller later, in the request.
      if (way.via === 'web' && this.#isProxy(address)) return undefined;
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
