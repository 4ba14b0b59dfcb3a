import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entryOf, type Form, formOf, press } from '../../src/sysop/form.ts';
import { type Entry, TIERS, WORD_TYPES } from '../../src/dictionary/entry.ts';
import { definitionsFault, wordFault } from '../../src/dictionary/fields.ts';
import { fuzzing } from '../support/fuzz.ts';

const BLANK: Entry = { word: '', type: 'none', tier: 'common', definitions: [] };
const LEDGE: Entry = { word: 'ledge', type: 'noun', tier: 'puzzle', definitions: ['a shelf', 'a reef'] };

/** Named keys go in braces. */
function after(keys: string, entry = BLANK): Form {
  const strokes = [...keys.matchAll(/\{(\w+)\}|./g)].map(([character, name]) => name ?? character);
  return strokes.reduce(press, formOf(entry));
}

test('asks for the word, type, number of definitions, each of them, and the tier', () => {
  const form = after('Ledge{enter}12  a  shelf {enter}a reef{enter}p');
  expect(form.isDone).toBe(true);
  expect(entryOf(form)).toEqual(LEDGE);
});

test('Enter keeps each old value', () => {
  const form = after('{enter}'.repeat(6), LEDGE);
  expect(form.isDone).toBe(true);
  expect(entryOf(form)).toEqual(LEDGE);
});

test.each([
  ['typing replaces an old value', 'wedge', 'wedge'],
  ['Backspace edits it', '{backspace}ing', 'ledging'],
  ['End adds to it', '{end}r', 'ledger'],
])('%s', (_name, keys, word) => {
  expect(entryOf(after(`${keys}{enter}`, LEDGE)).word).toBe(word);
});

test('arrows go round the choices, and Up goes back without losing a definition', () => {
  const form = after('{enter}{left}{enter}0{up}2{enter}{enter}{right}{enter}', LEDGE);
  expect(entryOf(form)).toEqual({ ...LEDGE, type: 'none', tier: 'rare' });
});

test.each([
  ['abcdefghijk', 'word', 'A word has at most 10 letters.'],
  ['ab1', 'word', 'A word has only the letters A to Z.'],
  ['a{enter}', 'word', 'A word has at least 2 letters.'],
  ['ab{enter}x', 'type', "Press a type's digit."],
  ['ab{enter}16', 'count', 'A word has from 0 to 5 definitions.'],
  [`ab{enter}11${'x'.repeat(51)}`, 0, 'A definition has at most 50 characters.'],
  ['ab{enter}11  {enter}', 0, 'A definition cannot be empty.'],
  ['ab{enter}10x', 'tier', 'Press R, C or P.'],
])('%s stays in its field and says why', (keys, at, text) => {
  expect(after(keys)).toMatchObject({ at, note: { text } });
});

test('a pasted line that lost characters needs a second Enter', () => {
  expect(after("don't{enter}")).toMatchObject({ at: 'word', values: { word: 'dont' } });
  expect(after("don't{enter}{enter}").at).toBe('type');
});

test('whatever is pressed, a finished form holds a lawful entry', () => {
  const named = ['enter', 'enter', 'enter', 'up', 'down', 'left', 'right', 'end', 'backspace', 'eraseLine'];
  const key = fc.constantFrom(...named, ...'abQrp0126 é#\u00ad\ud800');
  let finished = 0;
  const property = fc.property(fc.array(key, { minLength: 100, maxLength: 300 }), (keys) => {
    const form = keys.reduce((form, key) => (form.isDone ? form : press(form, key)), formOf(LEDGE));
    if (!form.isDone) return;
    finished++;
    const { word, type, tier, definitions } = entryOf(form);
    expect(wordFault(word) ?? definitionsFault(definitions)).toBeUndefined();
    expect([...definitions]).toHaveLength(form.values.count);
    expect(WORD_TYPES).toContain(type);
    expect(TIERS).toContain(tier);
  });
  fc.assert(property, fuzzing(300));
  expect(finished).toBeGreaterThan(100);
});
