import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { dataFolder } from './folders.ts';
import { portsToHandOver } from './ports.ts';
import { findProgram, needs, run } from './programs.ts';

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
  const { ports, handOver } = await portsToHandOver(1);
  const [port] = ports;
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${folder};`,
  );
  writeFileSync(
    config,
    `daemon off; pid ${pid}; error_log stderr; events {}
    http { access_log off; ${scratch.join(' ')}
      server { listen 127.0.0.1:${port} ssl http2; ssl_certificate ${certificate}; ssl_certificate_key ${key};
        ${location.replace('8023', String(webPort))} } }`,
  );
  // This variable names the sockets that it inherits. With `master_process off` it crashes on them.
  handOver([findProgram('nginx')!, '-c', config, '-e', 'stderr'], { NGINX: '3;' });
  return `https://localhost:${port}/play/`;
}
