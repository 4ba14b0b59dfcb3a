import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { dataFolder } from './folders.ts';
import { PATIENCE_MS } from './patience.ts';
import { findProgram, needs } from './programs.ts';

/** Loopback ports that were free a moment ago. Debian's Caddy cannot inherit a socket, as nginx does. */
export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/**
 * Real Caddy, which imports `site` after a catch-all like that of Debian's own Caddyfile. It listens only on
 * loopback, signs its own certificates, and has no admin port. Resolves to its root certificate.
 */
export async function startCaddy(context: TestContext, site: string, httpPort: number, httpsPort: number) {
  needs(context, 'caddy');
  const folder = dataFolder();
  const config = join(folder, 'Caddyfile');
  writeFileSync(
    config,
    `{
      admin off
      skip_install_trust
      local_certs
      ocsp_stapling off
      default_bind 127.0.0.1
      http_port ${httpPort}
      https_port ${httpsPort}
    }
    :${httpPort} {
      bind 127.0.0.1
      respond "Caddy works!"
    }
    import ${site}\n`,
  );
  const env = { PATH: process.env.PATH, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const child = spawn(findProgram('caddy')!, ['run', '--config', config], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  onTestFinished(async () => void (child.kill('SIGKILL'), await exited));
  let log = '';
  child.stderr.on('data', (bytes) => (log += bytes));
  await expect.poll(() => log, { timeout: PATIENCE_MS }).toContain('certificate obtained successfully');
  return readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'));
}
