import { connect } from 'node:net';
import { Emulator, type EmulatorOptions } from './emulator.ts';

const COMMAND = /\xff(?:([\xfb-\xfe])([^])|\xfa([^]*?)\xff\xf0|([^\xfa-\xfe]))/g;
const UNFINISHED = /\xff(?:[\xfb-\xfe]|\xfa[^]*)?$/;
const [WILL, WONT, DO] = ['\xfb', '\xfc', '\xfd'];
const [TERMINAL_TYPE, WINDOW_SIZE] = ['\x18', '\x1f'];

/** A small telnet client on loopback, with an emulator for a screen. A `silent` one answers nothing at all. */
export function dial(port: number, options: EmulatorOptions & { type?: string } = {}) {
  const { type = 'xterm', columns = 80, rows = 24, silent = false } = options;
  const socket = connect({ host: '127.0.0.1', port, noDelay: true });
  const emulator = new Emulator((bytes) => socket.write(bytes), options);

  function answer(verb: string | undefined, option: string, request: string | undefined): string {
    if (request?.startsWith(TERMINAL_TYPE)) return `\xff\xfa${TERMINAL_TYPE}\0${type}\xff\xf0`;
    if (verb === WILL) return `\xff${DO}${option}`;
    if (verb !== DO) return '';
    const size = `\xff\xfa${WINDOW_SIZE}${String.fromCharCode(0, columns, 0, rows)}\xff\xf0`;
    if (option === WINDOW_SIZE) return `\xff${WILL}${option}${size}`;
    return `\xff${option === TERMINAL_TYPE ? WILL : WONT}${option}`;
  }

  let held = '';
  socket.on('data', (bytes) => {
    const text = held + bytes.toString('latin1');
    const lastCommand = [...text.matchAll(COMMAND)].at(-1);
    held =
      UNFINISHED.exec(text.slice(lastCommand ? lastCommand.index + lastCommand[0].length : 0))?.[0] ?? '';
    const data = text
      .slice(0, text.length - held.length)
      .replace(COMMAND, (_whole, verb, option, request, other) => {
        if (!silent) socket.write(answer(verb, option, request), 'latin1');
        return other === '\xff' ? other : '';
      });
    emulator.receive(Buffer.from(data, 'latin1'));
  });
  socket.on('error', () => undefined).on('close', () => emulator.closed());
  return Object.assign(emulator, { socket });
}
