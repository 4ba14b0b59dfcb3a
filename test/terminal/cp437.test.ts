import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { CP437, glyphOf, plainForm } from '../../src/terminal/cp437.ts';

it("agrees with iconv-lite's CP437, but for the controls, which are pictures", () => {
  const theirs = iconv.decode(Buffer.from([...Array(256).keys()]), 'cp437');
  expect(CP437).toHaveLength(256);
  expect(CP437.slice(0x20)).toBe(theirs.slice(0x20).replace('\x7f', '⌂'));
  expect(CP437).not.toMatch(/\p{C}/u);
});

it.each([
  ['café ½ ß', 'café ½ ß'],
  ['wait… it’s “fine” – ok', 'wait... it\'s "fine" - ok'],
  ['Łódź, Ørsted, Dvořák, œuvre', 'Lódz, Orsted, Dvorák, oeuvre'],
  ['ﬁve\u00a0¾ ＯＫ™ €5', 'five 3/4 OKTM EUR5'],
  ['e\u0301\u200b', 'e'],
])('gives %s the plain form %s', (typed, plain) => {
  expect([...typed].map(plainForm).join('')).toBe(plain);
});

it.each(['😀', '♥', '字', '한', 'й', '\x1b', '\x7f', '\ud83d'])('has no plain form for %j', (character) => {
  expect(plainForm(character)).toBeUndefined();
});

it('gives only plain forms that a screen can show', () => {
  const forms = Array.from({ length: 0x20000 }, (_, code) => plainForm(String.fromCodePoint(code))).join('');
  expect([...new Set(forms)].filter((form) => CP437[glyphOf(form.charCodeAt(0))] !== form)).toEqual([]);
});

it('shows stored text by its nearest glyphs', () => {
  expect([...'Ł’字\x1b'].map((character) => CP437[glyphOf(character.charCodeAt(0))]).join('')).toBe("L'??");
});
