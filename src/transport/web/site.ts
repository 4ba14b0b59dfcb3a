import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { TablePage } from '../../hall/arrival.ts';
import { installed } from '../../system/install.ts';
import { causeOf } from '../../system/problem.ts';
import { Queue } from '../../system/queue.ts';
import type { ServerOptions } from '../connection.ts';
import { ConnectionCounts } from '../limits.ts';
import { type LoginCookies, tokenIn } from './login-cookies.ts';
import type { OriginPolicy } from './origin.ts';
import { manifest, scoresPage, terminalPage } from './pages.ts';

export type Site = (request: IncomingMessage, response: ServerResponse, address: string) => void;

interface Resource {
  readonly type: string;
  readonly body: Buffer;
  readonly zipped: Buffer;
  readonly etag: string;
}

const OWN_FILES = ['style.css', 'terminal.css', 'scores.css', 'icon.svg', 'icon-192.png', 'icon-512.png'];
const XTERM_FILES = { '/xterm.js': '@xterm/xterm/lib/xterm.mjs', '/xterm.css': '@xterm/xterm/css/xterm.css' };

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/manifest+json',
  '.svg': 'image/svg+xml',
};

/** A page is still read after its reader has hung up, so the limits on connections do not bound these. */
const MOST_PAGES_WAITING = { callers: 32, perAddress: 4 };
const NO_SUCH_PAGE = 'There is no such page.';
const MEMBERS_ONLY =
  "The scores are for members. Log in on the board's page, in this browser, and come back.";
const NO_SCORES_NOW = 'The scores cannot be read just now.';

export function pathOf(request: IncomingMessage): string {
  return request.url?.split('?')[0] ?? '';
}

export function queryOf(request: IncomingMessage): URLSearchParams {
  return new URLSearchParams(request.url?.slice(pathOf(request).length));
}

/** Page 0 stands for a number that no table has. */
function pageWantedBy(request: IncomingMessage): TablePage | undefined {
  const query = queryOf(request);
  const id = query.get('table');
  const page = query.get('page') ?? '1';
  return id === null ? undefined : { id, page: /^\d{1,7}$/.test(page) ? Number(page) : 0 };
}

/** HAProxy asks with OPTIONS. The answer tells nothing, so it is given under any host's name. */
export function isHealthCheck(request: IncomingMessage): boolean {
  return request.method === 'OPTIONS' || pathOf(request) === '/health';
}

async function resource(extension: string, content: string | Buffer): Promise<Resource> {
  const body = Buffer.from(content);
  return {
    type: extension === '.png' ? 'image/png' : `${TYPES[extension] ?? 'text/plain'}; charset=utf-8`,
    body,
    zipped: await promisify(gzip)(body),
    etag: `W/"${createHash('sha256').update(body).digest('base64url')}"`,
  };
}

function send(request: IncomingMessage, response: ServerResponse, found: Resource | undefined): void {
  if (found === undefined) return sendText(response, 404, NO_SUCH_PAGE);
  const headers = { 'Content-Type': found.type, ETag: found.etag, Vary: 'Accept-Encoding' };
  if (request.headers['if-none-match'] === found.etag) {
    response.writeHead(304, headers).end();
    return;
  }
  const zip = /\bgzip\b/.test(String(request.headers['accept-encoding']));
  const body = zip ? found.zipped : found.body;
  if (zip) response.setHeader('Content-Encoding', 'gzip');
  response.writeHead(200, { ...headers, 'Content-Length': body.length }).end(body);
}

function sendText(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain' }).end(`${message}\n`);
}

/** Everything is read at start-up, so a request never names a file. */
async function loadFiles(board: string): Promise<Map<string, Resource>> {
  const { resolve } = createRequire(import.meta.url);
  const sources = [
    ['/terminal.js', installed('dist', 'page.js')] as const,
    ...OWN_FILES.map((name) => [`/${name}`, installed('web', name)] as const),
    ...Object.entries(XTERM_FILES).map(([path, name]) => [path, resolve(name)] as const),
  ];
  const files = new Map<string, Resource>();
  for (const [path, file] of sources) files.set(path, await resource(extname(path), await readFile(file)));
  const page = terminalPage(await readFile(installed('web', 'index.html'), 'utf8'), board);
  return files
    .set('/', await resource('.html', page))
    .set('/manifest.json', await resource('.json', manifest(board)));
}

function headersUnder(policy: OriginPolicy): Map<string, string> {
  return new Map([
    // xterm.js writes its colours into style elements.
    [
      'Content-Security-Policy',
      "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; " +
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; " +
        `frame-ancestors ${policy.frameAncestors}`,
    ],
    ['X-Content-Type-Options', 'nosniff'],
    ['Referrer-Policy', 'no-referrer'],
    ['Cache-Control', 'no-cache'],
    ['Allow', 'GET, HEAD, OPTIONS'],
    // An idle connection would count against its address.
    ['Connection', 'close'],
  ]);
}

/** The terminal's page, its files, and the pages of scores. */
export async function loadSite(
  { config, reception, log }: ServerOptions,
  policy: OriginPolicy,
  cookies: LoginCookies,
): Promise<Site> {
  const headers = headersUnder(policy);
  const files = await loadFiles(config.board.name);
  const template = await readFile(installed('web', 'scores.html'), 'utf8');
  // Pages are read one at a time, and readers of one page share it, so they cannot crowd callers out of the store.
  const queue = new Queue();
  const waiting = new ConnectionCounts(MOST_PAGES_WAITING);
  const reading = new Map<string, Promise<Resource | undefined>>();

  async function readScores(wanted: TablePage | undefined): Promise<Resource | undefined> {
    if (wanted?.page === 0) return undefined;
    const tables = await reception.publicTables(wanted);
    if (wanted && tables.length === 0) return undefined;
    return resource('.html', scoresPage(template, config.board.name, tables, wanted !== undefined));
  }

  async function sendScores(
    request: IncomingMessage,
    response: ServerResponse,
    address: string,
  ): Promise<void> {
    if (!config.board.guests) {
      const token = tokenIn(request);
      response.setHeader('Cache-Control', 'private, no-cache');
      if (token === undefined || !(await reception.isLoggedIn(token))) {
        sendText(response, 403, MEMBERS_ONLY);
        return;
      }
    }
    const wanted = pageWantedBy(request);
    const key = wanted ? `${wanted.page} ${wanted.id}` : '';
    const free = reading.has(key) ? undefined : waiting.reserve(address);
    if (free) {
      const read = queue.run(() => readScores(wanted)).finally(() => reading.delete(key));
      reading.set(key, read.finally(free));
    }
    if (reading.has(key)) send(request, response, await reading.get(key));
    else sendText(response, 503, NO_SCORES_NOW);
  }

  function sendFailure(response: ServerResponse, error: unknown): void {
    log.write('scores-failed', { reason: causeOf(error) });
    sendText(response, 500, NO_SCORES_NOW);
  }

  function sendCookie(request: IncomingMessage, response: ServerResponse): void {
    const cookie = cookies.redeem(request);
    if (cookie === undefined) sendText(response, 403, 'That ticket is used or unknown.');
    else sendText(response.setHeader('Set-Cookie', cookie), 200, 'OK');
  }

  return (request, response, address) => {
    const { method } = request;
    const path = pathOf(request);
    response.setHeaders(headers);
    if (isHealthCheck(request)) sendText(response, 200, 'OK');
    else if (method === 'POST' && path === '/login') sendCookie(request, response);
    else if (method !== 'GET' && method !== 'HEAD') sendText(response, 405, 'These pages are read-only.');
    else if (path === '/scores')
      sendScores(request, response, address).catch((error: unknown) => sendFailure(response, error));
    else send(request, response, files.get(path));
  };
}
