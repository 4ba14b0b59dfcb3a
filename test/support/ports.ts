import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server } from 'node:net';
import { onTestFinished } from 'vitest';

// A port that is let go may be taken by another test, so each is held for as long as it is needed.

/** Opens a server on a free loopback port until the test ends, and gives the port. */
export async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

/** Free loopback ports, and a way to start a program that inherits their sockets as descriptors 3 and up. */
export async function portsToHandOver(count: number) {
  const servers = Array.from({ length: count }, () => createServer());
  function handOver([program, ...args]: readonly string[], env = {}) {
    const child = spawn(program, args, {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'ignore', 'ignore', ...servers.map((server) => server['_handle'].fd)],
    });
    const exited = once(child, 'exit');
    // Not SIGKILL, which would leave nginx's worker running.
    onTestFinished(async () => void (child.kill(), await exited));
    for (const server of servers) server.close();
  }
  return { ports: await Promise.all(servers.map(listen)), handOver };
}

/** One port for a server that restarts. Calls are passed on to the port `target`, and cut while there is none. */
export async function steadyPort(target: number | undefined) {
  const server = createServer({ noDelay: true }, (near) => {
    if (relay.target === undefined) return void near.destroy();
    const far = connect({ host: '127.0.0.1', port: relay.target, noDelay: true });
    near.on('error', () => far.destroy()).pipe(far);
    far.on('error', () => near.destroy()).pipe(near);
  });
  const relay = { target, port: await listen(server) };
  return relay;
}
