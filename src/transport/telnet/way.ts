import type { Way } from '../way.ts';
import { TelnetLink } from './link.ts';

export const telnetWay: Way = {
  via: 'telnet',
  accept: (connection) => connection.handOver({ link: new TelnetLink(connection.socket, connection, 'new') }),
  refusal: (message) => `${message}\r\n`,
};
