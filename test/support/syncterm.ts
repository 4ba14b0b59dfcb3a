import { dial } from './telnet.ts';

const COLUMNS = 80;
/** Row 25 is its status line. */
const ROWS = 24;

const TOKEN = /\x1b\[([\d;?]*)([@-~])|[^]/g;
const UNFINISHED = /\x1b(\[[\d;?]*)?$/;
const KNOWN_CODE = /^(\d*[ABCD]|(\d+;\d+)?H|2J|K|6n|\?(25|2004)[hl]|((0|1|5|[34][0-7]);?)*m)$/;
const KEYS = { enter: '\r', backspace: '\b', end: '\x1b[K', pgup: '\x1b[V', pgdn: '\x1b[U' };

/**
 * A telnet caller that behaves as SyncTERM does: CP437, its own keys, and a wrap the moment column 80 is written.
 * `faults` lists what would have spoilt its screen.
 */
export function dialAsSyncTerm(port: number) {
  const caller = dial(port, { type: 'syncterm', charset: 'cp437', columns: COLUMNS, rows: ROWS });
  const [receive, type] = [caller.receive.bind(caller), caller.type.bind(caller)];
  const faults: string[] = [];
  let column = 1;
  let held = '';

  function obey(parameters: string, final: string) {
    const [first = 1, second = 1] = parameters.split(';').map((number) => Number(number) || 1);
    if (!KNOWN_CODE.test(parameters + final)) faults.push(`unknown code ${parameters}${final}`);
    if (final === 'H' && first > ROWS) faults.push(`row ${first}`);
    const moves = { H: second, C: column + first, D: column - first, J: 1 };
    column = Math.max(1, Math.min(COLUMNS, moves[final] ?? column));
  }

  function withEarlyWrap(token: string, parameters: string, final: string | undefined): string {
    if (final !== undefined) obey(parameters, final);
    else if (token === '\r') column = 1;
    else if (token === '\b') column = Math.max(1, column - 1);
    else if (token >= ' ' && ++column > COLUMNS) {
      faults.push('wrapped at column 80');
      column = 1;
      return `${token}\r\n`;
    }
    return token;
  }

  return Object.assign(caller, {
    faults,
    receive(bytes: Buffer) {
      const text = held + bytes.toString('latin1');
      held = UNFINISHED.exec(text)?.[0] ?? '';
      receive(Buffer.from(text.slice(0, text.length - held.length).replace(TOKEN, withEarlyWrap), 'latin1'));
    },
    type: (keys: string) => type(keys.replace(/\{(\w+)\}/g, (whole, name) => KEYS[name] ?? whole)),
  });
}
