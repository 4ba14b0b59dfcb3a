import type { ByteString } from './link.ts';

export const PETSCII_COLUMNS = 40;
/** Clears the screen, and selects the character set that has small letters. */
export const PETSCII_START: ByteString = '\x93\x0e';

/** That set has the small letters where ASCII has the capitals, and the capitals this much higher. */
const CAPITALS_OFFSET = 0x80;

const SHOWN: Readonly<Record<string, ByteString>> = {
  '\r\n': '\r',
  '\b \b': '\x14',
  _: '\xa4',
  '|': '\xdd',
  '\\': '/',
  '`': "'",
  '{': '(',
  '}': ')',
  '~': '-',
};

const TYPED: Readonly<Record<string, ByteString>> = {
  '\x14': '\b',
  '\xa0': ' ',
  '\xa4': '_',
  '\x8d': '\r',
  '\x91': '\x1b[A',
  '\x11': '\x1b[B',
  '\x1d': '\x1b[C',
  '\x9d': '\x1b[D',
  '\x13': '\x1b[H',
};

function swapCase(letter: string): string {
  return letter <= 'Z' ? letter.toLowerCase() : letter.toUpperCase();
}

/** Plain mode's ASCII as a Commodore 64 needs it. */
export function toPetscii(ascii: ByteString): ByteString {
  return ascii.replace(/\r\n|\x08 \x08|[^]/g, (part) => {
    if (/[A-Z]/.test(part)) return String.fromCharCode(part.charCodeAt(0) + CAPITALS_OFFSET);
    return SHOWN[part] ?? part.toUpperCase();
  });
}

/** A Commodore 64's keys as an ANSI terminal would send them. Its graphics keys are dropped. */
export function fromPetscii(bytes: Uint8Array): Uint8Array {
  const keys = Array.from(bytes, (byte) => {
    const key = String.fromCharCode(byte);
    if (/[A-Za-z]/.test(key)) return swapCase(key);
    if (/[\xc1-\xda]/.test(key)) return String.fromCharCode(byte - CAPITALS_OFFSET);
    return TYPED[key] ?? (byte < 0x80 ? key : '');
  });
  return Buffer.from(keys.join(''), 'latin1');
}
