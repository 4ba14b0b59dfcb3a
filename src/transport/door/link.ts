import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { connect, Socket } from 'node:net';
import { causeOf, Problem } from '../../system/problem.ts';
import { soleCaller, StdioLink } from '../stdio-link.ts';
import { StreamLink } from '../stream-link.ts';

/** How a door reaches its caller. */
export type DoorIo =
  | { readonly io: 'stdio' }
  | { readonly io: 'socket'; readonly descriptor: number; readonly telnet: boolean }
  | { readonly io: 'connect'; readonly port: number };

/** The BBS shares this socket and goes on using it, so ending our stream must not shut it down. */
class LentSocket extends Socket {
  override _final(done: () => void): void {
    done();
  }
}

function isSocket(descriptor: number): boolean {
  try {
    return fstatSync(descriptor).isSocket();
  } catch {
    return false;
  }
}

async function inherit(descriptor: number, telnet: boolean): Promise<StreamLink> {
  if (!isSocket(descriptor)) {
    throw new Problem(
      `the drop file names socket ${descriptor}, which the BBS did not pass on; set the door to standard I/O`,
    );
  }
  const socket = new LentSocket({ fd: descriptor, readable: true, writable: true, allowHalfOpen: true });
  const supervisor = soleCaller(() => socket.destroy());
  if (!telnet) return new StreamLink(socket, socket, supervisor);
  const { TelnetLink } = await import('../telnet/link.ts');
  return new TelnetLink(socket, supervisor, 'lent');
}

async function connectBack(port: number): Promise<StreamLink> {
  try {
    const socket = connect({ host: 'localhost', port, noDelay: true, autoSelectFamily: true });
    await once(socket, 'connect');
    return new StreamLink(
      socket,
      socket,
      soleCaller(() => socket.destroy()),
    );
  } catch (error) {
    throw new Problem(
      `cannot reach the BBS on local port ${port} (--connect): ${causeOf(error) || 'nothing is listening'}`,
    );
  }
}

export async function doorLink(io: DoorIo): Promise<StreamLink> {
  switch (io.io) {
    case 'stdio':
      return new StdioLink();
    case 'socket':
      return inherit(io.descriptor, io.telnet);
    case 'connect':
      return connectBack(io.port);
  }
}
