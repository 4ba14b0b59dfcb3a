import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { dataFolder } from './folders.ts';
import { findProgram, needs, run } from './programs.ts';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Real nginx with HTTPS, and the `location` that the docs give, in front of a web port. Resolves to the page's address. */
export async function startNginx(context: TestContext, webPort: number): Promise<string> {
  needs(context, 'nginx', 'openssl');
  const folder = dataFolder();
  const [key, certificate, pid, config] = ['key.pem', 'cert.pem', 'pid', 'nginx.conf'].map((name) =>
    join(folder, name),
  );
  await run([
    ...'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost'.split(' '),
    ...['-keyout', key, '-out', certificate],
  ]);
  const [, location] = /```nginx\n(.*?)```/s.exec(readFileSync(installed('docs', 'web-port.md'), 'utf8'))!;
  const port = await freePort();
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${folder};`,
  );
  writeFileSync(
    config,
    `daemon off; master_process off; pid ${pid}; error_log stderr; events {}
    http { access_log off; ${scratch.join(' ')}
      server { listen 127.0.0.1:${port} ssl http2; ssl_certificate ${certificate}; ssl_certificate_key ${key};
        ${location.replace('8023', String(webPort))} } }`,
  );
  const child = spawn(findProgram('nginx')!, ['-c', config, '-e', 'stderr'], { stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  // It writes this file once it is listening.
  await expect.poll(() => existsSync(pid), { timeout: 30_000 }).toBe(true);
  return `https://localhost:${port}/play/`;
}
