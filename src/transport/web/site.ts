import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { installed } from '../../system/install.ts';
import { causeOf } from '../../system/problem.ts';
import type { ServerOptions } from '../connection.ts';
import { scoresPage, terminalPage } from './pages.ts';

export type Site = (request: IncomingMessage, response: ServerResponse) => void;

interface Resource {
  readonly type: string;
  readonly body: Buffer;
  readonly zipped: Buffer;
  readonly etag: string;
}

const OWN_FILES = [
  'terminal.js',
  'blocks.js',
  'touch.js',
  'style.css',
  'terminal.css',
  'scores.css',
  'icon.svg',
];
const XTERM_FILES = { '/xterm.js': '@xterm/xterm/lib/xterm.mjs', '/xterm.css': '@xterm/xterm/css/xterm.css' };

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const HEADERS = {
  // xterm.js writes its colours into style elements.
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-cache',
  // An idle connection would hold one of its address's seats.
  Connection: 'close',
};

export function pathOf(request: IncomingMessage): string {
  return request.url?.split('?')[0] ?? '';
}

async function resource(extension: string, content: string | Buffer): Promise<Resource> {
  const body = Buffer.from(content);
  return {
    type: `${TYPES[extension] ?? 'text/plain'}; charset=utf-8`,
    body,
    zipped: await promisify(gzip)(body),
    etag: `W/"${createHash('sha256').update(body).digest('base64url')}"`,
  };
}

function send(request: IncomingMessage, response: ServerResponse, found: Resource): void {
  const headers = { ...HEADERS, 'Content-Type': found.type, ETag: found.etag, Vary: 'Accept-Encoding' };
  if (request.headers['if-none-match'] === found.etag) {
    response.writeHead(304, headers).end();
    return;
  }
  const zip = /\bgzip\b/.test(String(request.headers['accept-encoding']));
  const body = zip ? found.zipped : found.body;
  if (zip) response.setHeader('Content-Encoding', 'gzip');
  response.writeHead(200, { ...headers, 'Content-Length': body.length }).end(body);
}

function sendError(response: ServerResponse, status: number, message: string): void {
  response
    .writeHead(status, { ...HEADERS, 'Content-Type': 'text/plain', Allow: 'GET, HEAD' })
    .end(`${message}\n`);
}

/** Everything is read at start-up, so a request never names a file. */
async function loadFiles(board: string): Promise<Map<string, Resource>> {
  const { resolve } = createRequire(import.meta.url);
  const sources = [
    ...OWN_FILES.map((name) => [`/${name}`, installed('web', name)] as const),
    ...Object.entries(XTERM_FILES).map(([path, name]) => [path, resolve(name)] as const),
  ];
  const files = new Map<string, Resource>();
  for (const [path, file] of sources) files.set(path, await resource(extname(path), await readFile(file)));
  const page = terminalPage(await readFile(installed('web', 'index.html'), 'utf8'), board);
  return files.set('/', await resource('.html', page));
}

/** The terminal's page, its files, and the page of high scores. */
export async function loadSite({ config, reception, log }: ServerOptions): Promise<Site> {
  const files = await loadFiles(config.board.name);
  const template = await readFile(installed('web', 'scores.html'), 'utf8');
  // Requests that overlap share one query, so the page cannot crowd callers out of the store.
  let scores: Promise<Resource> | undefined;

  async function sendScores(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      scores ??= reception
        .highScores()
        .then((tables) => resource('.html', scoresPage(template, config.board.name, tables)))
        .finally(() => (scores = undefined));
      send(request, response, await scores);
    } catch (error) {
      log.write('scores-failed', { reason: causeOf(error) });
      sendError(response, 500, 'The scores cannot be read just now.');
    }
  }

  return (request, response) => {
    const file = files.get(pathOf(request));
    if (request.method !== 'GET' && request.method !== 'HEAD')
      sendError(response, 405, 'These pages are read-only.');
    else if (pathOf(request) === '/scores') void sendScores(request, response);
    else if (file === undefined) sendError(response, 404, 'There is no such page.');
    else send(request, response, file);
  };
}
