import { isUtf8 } from 'node:buffer';
import { fromCp437 } from '../../terminal/cp437.ts';
import type { Parsed } from '../preamble.ts';

/** What an RLogin client opens with, as door networks use the fields. All of it is only a claim. */
export interface Greeting {
  /** May be somebody's password, so it is never logged. */
  readonly secret: Buffer;
  /** Empty if the name has no `[TAG]`. */
  readonly tag: string;
  readonly handle: string;
  readonly terminal: string;
  readonly game: string | undefined;
}

const LONGEST_GREETING = 1024;

/** Reads `NUL secret NUL [TAG]handle NUL terminal NUL`. */
export function parseGreeting(bytes: Buffer): Parsed<Greeting> {
  if (bytes.length > 0 && bytes[0] !== 0) return 'invalid';
  const match = /^\0([^\0]*)\0([^\0]*)\0([^\0]*)\0/.exec(bytes.toString('latin1', 0, LONGEST_GREETING));
  if (match === null) return bytes.length < LONGEST_GREETING ? 'incomplete' : 'invalid';

  const [whole, secret = '', name = '', terminalField = ''] = match;
  const [, tag = '', handle = ''] = /^(?:\[([^\]]*)\])?(.*)$/s.exec(decodeName(name)) ?? [];
  const [terminal = ''] = terminalField.split('/');
  const game = /^xtrn=(.*)/is.exec(terminal)?.[1]?.trim().toLowerCase();
  return {
    value: {
      secret: Buffer.from(secret, 'latin1'),
      tag,
      handle: handle.trim(),
      // Only a BBS asks for a game, and its callers have BBS terminals.
      terminal: game === undefined ? terminal : 'ansi',
      game,
    },
    length: whole.length,
  };
}

function decodeName(name: string): string {
  const bytes = Buffer.from(name, 'latin1');
  return isUtf8(bytes) ? bytes.toString() : fromCp437(bytes);
}
