// Calls at /ws from terminals other than our own page. They get terminal bytes and nothing else.
import { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { causeOf } from '../../system/problem.ts';
import type { Connection } from '../connection.ts';
import { cutSoon, StreamLink } from '../stream-link.ts';
import { TelnetLink } from '../telnet/link.ts';

/** fTelnet's subprotocols, best first. */
export const TERMINAL_PROTOCOLS = ['binary', 'base64', 'plain'];
export const NORMAL_CLOSURE = 1000;

/** Two of the subprotocols carry bytes in text messages: as base64, or one to a character. */
const TEXT_ENCODINGS = new Map<string, BufferEncoding>([
  ['base64', 'base64'],
  ['plain', 'latin1'],
]);

function bytesOver(webSocket: WebSocket, connection: Connection): Duplex {
  const encoding = TEXT_ENCODINGS.get(webSocket.protocol);
  const stream = new Duplex({
    read: () => undefined,
    write: (bytes: Buffer, _encoding, done) =>
      webSocket.send(encoding ? bytes.toString(encoding) : bytes, done),
    final(done) {
      webSocket.close(NORMAL_CLOSURE);
      done();
    },
    destroy(error, done) {
      cutSoon(connection.socket);
      done(error);
    },
  });
  connection.keepAlive(() => webSocket.ping());
  webSocket.on('message', (message: Buffer) => {
    stream.push(encoding ? Buffer.from(message.toString(), encoding) : message);
  });
  webSocket.on('error', (error) => connection.drop(causeOf(error)));
  webSocket.on('close', () => stream.push(null));
  connection.socket.once('finish', () => cutSoon(connection.socket));
  return stream;
}

export function answerTerminal(webSocket: WebSocket, connection: Connection): void {
  const stream = bytesOver(webSocket, connection);
  const isFTelnet = TERMINAL_PROTOCOLS.includes(webSocket.protocol);
  // fTelnet opens with telnet codes unless it is set to raw, so we answer them but start none.
  const link = isFTelnet
    ? new TelnetLink(stream, connection, 'lent')
    : new StreamLink(stream, stream, connection);
  link.reportTerminal(isFTelnet ? 'ansi-bbs' : 'xterm');
  link.reportSize(80, 24);
  connection.handOver({ link, charset: isFTelnet ? 'cp437' : 'utf8' });
}
