import type { Account } from '../../store/accounts.ts';
import { shortened } from '../../terminal/wrap.ts';

const SHORTEST_HANDLE = 2;
export const LONGEST_HANDLE = 16;
const LONGEST_BBS = 10;
/** The longest name that is shown, including a suffix such as "@BBS" or " (guest)". */
export const LONGEST_NAME = LONGEST_HANDLE + 1 + LONGEST_BBS;

export const GUEST = 'Guest';
export const SYSOP = 'sysop';

const LOOKALIKES: Readonly<Record<string, string>> = {
  '0': 'o',
  '1': 'i',
  l: 'i',
  '3': 'e',
  '4': 'a',
  '5': 's',
  '6': 'g',
  '7': 't',
  '9': 'g',
  v: 'u',
};

/** `new` is the SSH user name that leads to sign-up. */
const RESERVED = /sysop|^guest|guest\d*$|theamiga|^amiga$|^new$/;

/** Handles with the same key are the same handle: case and separators make no difference. */
export function keyOf(handle: string): string {
  return handle.toLowerCase().replace(/[\s._'-]/g, '');
}

function isReserved(handle: string): boolean {
  const key = keyOf(handle);
  const lookalike = [...key].map((character) => LOOKALIKES[character] ?? character).join('');
  return RESERVED.test(key) || RESERVED.test(lookalike.replaceAll('rn', 'm'));
}

/** Why a text cannot be a handle, an alias or a guest's name. */
export function nameFault(name: string): string | undefined {
  if (/[^\w .'-]/.test(name)) return "Use only A to Z, digits, . _ ' - and spaces.";
  if (keyOf(name).length < SHORTEST_HANDLE) return `Use at least ${SHORTEST_HANDLE} letters or digits.`;
  if (name.length > LONGEST_HANDLE) return `Use at most ${LONGEST_HANDLE} characters.`;
  if (!/^[a-z\d]/i.test(name)) return 'Begin with a letter or a digit.';
  if (/ $| {2}/.test(name)) return 'Use single spaces, and none at the end.';
  return isReserved(name) ? 'That name is reserved.' : undefined;
}

/** The part of a BBS caller's name after the @. */
export function bbsNameOf({ bbs }: Pick<Account, 'bbs'>): string {
  return bbs.slice(bbs.indexOf(':') + 1).slice(0, LONGEST_BBS);
}

/** The full name, for the sysop. A local handle cannot contain an @ or a bracket, so nobody can forge a suffix. */
export function nameOf(account: Pick<Account, 'handle' | 'bbs'>): string {
  if (account.bbs === '') return account.handle;
  const handle = account.handle.replace(/\p{C}/gu, '').trim().slice(0, LONGEST_HANDLE);
  return `${handle}@${bbsNameOf(account)}`;
}

/** The name that callers see. It has the BBS only if the handle alone could pass for someone else's. */
export function shownName(account: Pick<Account, 'handle' | 'bbs' | 'hasNamesake'>): string {
  const { handle, hasNamesake } = account;
  const couldMislead =
    /[@()\p{C}]|^\s*$/u.test(handle) || handle.length > LONGEST_NAME || isReserved(handle.replace(/\W/g, ''));
  // Round brackets are reserved for suffixes such as "(guest)".
  return hasNamesake || couldMislead ? nameOf(account).replaceAll('(', '[').replaceAll(')', ']') : handle;
}

export const asAlias = (name: string): string => `${name} (alias)`;
export const isAlias = (name: string): boolean => name.endsWith(asAlias(''));
export const asGuest = (name: string): string => `${name} (guest)`;
/** A long name is shortened, so that a narrow table does not cut off the suffix. */
export const asChampion = (name: string): string => `${shortened(name, LONGEST_HANDLE + 1)} (champ)`;
