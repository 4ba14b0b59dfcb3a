import ssh2, { type Algorithms, type ServerChannel, type Session } from 'ssh2';
import { causeOf } from '../../system/problem.ts';
import type { Connection, ServerOptions, Protocol } from '../connection.ts';
import { cutSoon } from '../stream-link.ts';
import { hostKey } from './host-key.ts';
import { SshLink } from './link.ts';
import { Login } from './login.ts';

/** The larger Diffie-Hellman groups are left out, because computing one would hold up every caller. */
const KEY_EXCHANGES = [
  // Dropbear sends its first packet on a guess, and ssh2 discards it even if the guess was right.
  // With this name first the guess is wrong, and Dropbear sends the packet again.
  'curve25519-sha256@libssh.org',
  // OpenSSH 10 warns about a server that lacks this. As a pattern, it is offered only where Node has ML-KEM.
  /^mlkem768x25519-sha256$/,
  'curve25519-sha256',
  'ecdh-sha2-nistp256',
  'diffie-hellman-group14-sha256',
];

// ssh2 takes patterns in these lists, though its type definitions do not say so.
const ALGORITHMS = {
  kex: { remove: /./, append: KEY_EXCHANGES },
  // Compressed input could swell far past the cap on input.
  compress: ['none'],
} as unknown as Algorithms;
/** Clients change keys about once an hour, and each change costs the server a signature. */
const KEY_CHANGES = 48;
/** Each packet is encrypted on its own, so a screen sent in tiny ones would hold up every caller. */
const SMALLEST_PACKET = 128;

function takesOutput(channel: ServerChannel): boolean {
  return (channel.outgoing as { packetSize: number }).packetSize >= SMALLEST_PACKET;
}

/** ssh2 refuses whatever has no listener: exec, SFTP, agents, X11 and forwarding. */
function serveSession(session: Session, connection: Connection, login: Login): void {
  let terminal = '';
  let size: { cols: number; rows: number } | undefined;
  let link: SshLink | undefined;

  // There is no `accept` when the client wants no reply.
  session.on('pty', (accept: (() => void) | undefined, _reject, pty) => {
    size = pty;
    terminal = pty.term;
    accept?.();
  });
  session.on('window-change', (_accept, _reject, window) => {
    if (size !== undefined) size = window;
    link?.reportSize(window.cols, window.rows);
  });
  session.once('shell', (accept) => {
    const channel = accept();
    if (!takesOutput(channel)) {
      connection.drop('packet size too small');
      return;
    }
    link = new SshLink(channel, connection, size !== undefined);
    link.reportTerminal(terminal);
    if (size !== undefined) link.reportSize(size.cols, size.rows);
    connection.handOver({ link, identity: login.identity, plain: size === undefined ? true : undefined });
  });
}

function serveClient(client: ssh2.Connection, connection: Connection, options: ServerOptions): void {
  const login = new Login(connection, options);
  let keyChanges = 0;
  client
    .on('error', (error) => connection.drop(causeOf(error)))
    .on('rekey', () => {
      if (++keyChanges > KEY_CHANGES) connection.drop('too many key changes');
    })
    .on('authentication', (context) => login.attempt(context))
    .once('session', (accept) => serveSession(accept(), connection, login));
}

export async function sshProtocol(options: ServerOptions): Promise<Protocol> {
  const { config, dataFolder } = options;
  const settings = {
    hostKeys: [await hostKey(dataFolder, 'ed25519'), await hostKey(dataFolder, 'ecdsa')],
    algorithms: ALGORITHMS,
    ident: 'Wordhall',
    keepaliveInterval: config.server.keepAliveSeconds * 1000,
    // SyncTERM and NetRunner never answer a keep-alive. TCP still finds a caller who has gone.
    keepaliveCountMax: Number.MAX_SAFE_INTEGER,
  };
  return {
    via: 'ssh',
    accept(connection) {
      const { socket } = connection;
      socket.once('end', () => socket.end()).once('finish', () => cutSoon(socket));
      connection.meterSocket();
      // A server for each socket, because ssh2 does not say which socket a client came on.
      new ssh2.Server(settings, (client) => serveClient(client, connection, options)).injectSocket(socket);
    },
    refusal: (message) => `${message}\r\n`,
  };
}
