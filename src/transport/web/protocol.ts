import { createServer, STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { addressTest } from '../addresses.ts';
import { TOO_MANY_FROM_ADDRESS, type Connection, type ServerOptions, type Protocol } from '../connection.ts';
import { forwardedAddress } from '../proxy.ts';
import { LoginCookies } from './login-cookies.ts';
import { OriginPolicy } from './origin.ts';
import { PAGE_PROTOCOL, PageCalls } from './page-calls.ts';
import { isHealthCheck, loadSite, pathOf } from './site.ts';
import { answerTerminal, TERMINAL_PROTOCOLS } from './terminal-socket.ts';

const LONGEST_MESSAGE = 8 * 1024;
const SOCKET_PATH = '/ws';

const UNKNOWN_HOST = 'This server does not go by that name. The sysop can list it in web_origins.';
const FOREIGN_ORIGIN = 'That site may not open calls here. The sysop can list it in web_origins.';
const NO_SUCH_SOCKET = `Calls are taken at ${SOCKET_PATH}.`;
const STATUSES: Readonly<Record<string, number>> = {
  [UNKNOWN_HOST]: 403,
  [FOREIGN_ORIGIN]: 403,
  [NO_SUCH_SOCKET]: 404,
  [TOO_MANY_FROM_ADDRESS]: 429,
};

function refusal(message: string): string {
  const status = STATUSES[message] ?? 503;
  return [
    `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
    'Content-Type: text/plain',
    `Content-Length: ${message.length}`,
    'Connection: close',
    '',
    message,
  ].join('\r\n');
}

export async function webProtocol(options: ServerOptions): Promise<Protocol> {
  const policy = new OriginPolicy(options.config.server);
  const isProxy = addressTest(options.config.server.trustedProxies, 'trusted_proxies');
  const cookies = new LoginCookies();
  const pageCalls = new PageCalls(options.config.limits, cookies);
  const site = await loadSite(options, policy, cookies);
  const webSockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LONGEST_MESSAGE,
    handleProtocols: (offered) =>
      [PAGE_PROTOCOL, ...TERMINAL_PROTOCOLS].find((name) => offered.has(name)) ?? [...offered][0] ?? false,
  });
  /** Connections that have yet to make their one request. */
  const waiting = new WeakMap<Socket, Connection>();

  /** The request's connection, unless it has been turned away. */
  function admit(request: IncomingMessage): Connection | undefined {
    const connection = waiting.get(request.socket);
    waiting.delete(request.socket);
    if (connection === undefined) return undefined;

    const forwarded = (): string | undefined =>
      forwardedAddress(String(request.headers['x-forwarded-for']), isProxy);
    if (!connection.counted && !connection.countAs(forwarded() ?? connection.address)) {
      connection.refuse(TOO_MANY_FROM_ADDRESS);
    } else if (!isHealthCheck(request) && !policy.allowsHost(request.headers.host)) {
      connection.refuse(UNKNOWN_HOST);
    }
    return connection.socket.writable ? connection : undefined;
  }

  // It never listens: the connection gate accepts for it.
  const http = createServer({ requireHostHeader: false }, (request, response) => {
    const connection = admit(request);
    if (connection !== undefined) site(request, response, connection.address);
  });
  http.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    const connection = admit(request);
    if (connection === undefined) return;
    if (pathOf(request) !== SOCKET_PATH) connection.refuse(NO_SUCH_SOCKET);
    else if (!policy.allowsOrigin(request.headers.origin, request.headers.host))
      connection.refuse(FOREIGN_ORIGIN);
    else
      webSockets.handleUpgrade(request, socket, head, (webSocket) => {
        if (webSocket.protocol === PAGE_PROTOCOL) pageCalls.answer(webSocket, connection, request);
        else answerTerminal(webSocket, connection);
      });
  });

  return {
    via: 'web',
    accept(connection) {
      waiting.set(connection.socket, connection);
      http.emit('connection', connection.socket);
      connection.meterSocket();
    },
    refusal,
  };
}
