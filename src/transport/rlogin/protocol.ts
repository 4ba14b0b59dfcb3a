import type { Connection, ServerOptions, Protocol } from '../connection.ts';
import { readPreamble } from '../preamble.ts';
import { StreamLink } from '../stream-link.ts';
import { Admission } from './admission.ts';
import { parseGreeting } from './greeting.ts';

const ACCEPTED = '\x00';
const REFUSED = '\x01';

async function answer(connection: Connection, admission: Admission): Promise<void> {
  const greeting = await readPreamble(connection.socket, parseGreeting);
  if (greeting === undefined) {
    connection.refuse('This port takes RLogin calls from listed BBSes.');
    return;
  }
  const verdict = admission.decide(greeting, connection.address);
  if ('refusal' in verdict) {
    connection.refuse(verdict.refusal);
    return;
  }

  const link = new StreamLink(connection.socket, connection.socket, connection);
  link.write(ACCEPTED);
  // RLogin has no message for this, and terminals ignore a NUL.
  connection.keepAlive(() => link.write('\0'));
  link.reportTerminal(greeting.terminal);
  connection.handOver({
    link,
    identity: {
      kind: 'bbs',
      bbs: `rlogin:${verdict.tag}`,
      userNumber: '',
      handle: greeting.handle,
      sysop: false,
    },
    game: greeting.game,
    holdsLastWords: true,
  });
}

export function rloginProtocol({ config }: ServerOptions): Protocol {
  const admission = new Admission(config.rlogin, config.limits.failedLogins);
  return {
    via: 'rlogin',
    accept: (connection) => answer(connection, admission),
    refusal: (message) => `${REFUSED}${message}\r\n`,
  };
}
