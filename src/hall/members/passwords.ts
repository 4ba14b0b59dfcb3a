import { createHash, randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';
import { Queue } from '../../system/queue.ts';

const SHORTEST_PASSWORD = 6;

interface Cost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

const COST: Cost = { N: 2 ** 15, r: 8, p: 1 };
const HASH_BYTES = 32;

/** One hash at a time, so that a rush of logins leaves a core for the games and threads for the files. */
const hashing = new Queue();

function derive(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return hashing.run(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        scrypt(password.normalize(), salt, HASH_BYTES, options, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );
}

/** The result includes scrypt's parameters, so old hashes still verify if `COST` is raised. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const hash = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), hash.toString('base64')].join('$');
}

/** Up to 1.1.0, a password that was set at a terminal was stored without these: emoji and invisible characters. */
const ONCE_LEFT_OUT = /[\u{10000}-\u{10ffff}\ufffd\p{C}]/gu;

export async function matchesHash(password: string, stored: string): Promise<boolean> {
  const [, N, r, p, salt = '', hash = ''] = stored.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  for (const form of new Set([password, password.replace(ONCE_LEFT_OUT, '')])) {
    const derived = await derive(form, Buffer.from(salt, 'base64'), cost);
    if (timingSafeEqual(derived, Buffer.from(hash, 'base64'))) return true;
  }
  return false;
}

/** Why a password will not do. `longest` is the longest line that a caller can type. */
export function passwordFault(password: string, longest: number): string | undefined {
  if (password.length < SHORTEST_PASSWORD)
    return `A password needs at least ${SHORTEST_PASSWORD} characters.`;
  if (password.length > longest) return `A password can have at most ${longest} characters.`;
  // A password must work from every kind of terminal, and ASCII is all that their character sets share.
  return /^[ -~]*$/.test(password)
    ? undefined
    : 'A password cannot have accents, emoji or other characters outside ASCII.';
}

/** About 5 bits a character, with no characters that look alike. */
export function randomText(length: number): string {
  const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}

export function randomPassword(): string {
  return randomText(16);
}

/** For a random token. It cannot be guessed, so it needs neither salt nor a slow hash. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
