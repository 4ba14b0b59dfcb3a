import { readFileSync } from 'node:fs';
import { installed } from '../../system/install.ts';

/** Words below this heading in the list are kept out of dictionaries, but callers may write them. */
const HARMLESS = '# Not words';

function shippedList(): string {
  return readFileSync(installed('data', 'words/blocked.txt'), 'utf8');
}

function wordsIn(text: string): Set<string> {
  return new Set(text.replace(/#.*/g, '').match(/\S+/g));
}

/** The words that no dictionary gets unless the sysop insists. */
export function blockedWords(): Set<string> {
  return wordsIn(shippedList());
}

const LOOKALIKES: Readonly<Record<string, string>> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  '@': 'a',
  $: 's',
};

/** Matches whole words only, also when disguised with digits for letters or punctuation between them. */
export function hasSlur(text: string): boolean {
  const slurs = wordsIn(shippedList().split(HARMLESS)[0] ?? '');
  const plain = text.normalize('NFKD').toLowerCase();
  return [plain, plain.replace(/./g, (sign) => LOOKALIKES[sign] ?? sign)]
    .flatMap((form) => [...form.split(/[^a-z]+/), ...form.replace(/[^a-z ]/g, '').split(' ')])
    .some((word) => slurs.has(word));
}
