import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseDropFile, readDropFile } from '../../src/transport/door/drop-file.ts';
import { BBSDEV, DROP_FILES, scratchFolder } from './harness.ts';

const NOW = Date.parse('2030-01-31T19:30:00Z');
const DOOR32 = 'enigma/door32.sys';

const linesOf = (name) =>
  name === 'BBSDEV.DRP'
    ? [...BBSDEV]
    : readFileSync(join(DROP_FILES, name), 'latin1').split(/\r?\n/).slice(0, -1);

/** Parses a fixture with some of its lines replaced, or cut to a length. */
function parse(name, changes = {}, length = undefined) {
  const lines = linesOf(name)
    .map((line, index) => changes[index + 1] ?? line)
    .slice(0, length);
  return parseDropFile(
    basename(name),
    Buffer.from(lines.map((line) => `${line}\r\n`).join(''), 'latin1'),
    NOW,
  );
}

describe('drop files', () => {
  it.each([
    ["ENiGMA's standard I/O", DOOR32, {}, { socket: undefined, userNumber: '7' }],
    ["Mystic's standard I/O", DOOR32, { 2: '0' }, { socket: undefined }],
    ['a local call with a stray handle', DOOR32, { 1: '0', 2: '9' }, { socket: undefined }],
    ["Synchronet's socket", DOOR32, { 2: '9' }, { socket: { descriptor: 9, telnet: false } }],
    [
      "WWIV's socket and seconds",
      DOOR32,
      { 2: '9', 4: 'WWIV 5.9', 9: '600' },
      { socket: { telnet: true }, secondsLeft: 600 },
    ],
    ['a CP437 handle', DOOR32, { 7: 'Ren\x82' }, { handle: 'René' }],
    ['a BBS with no handles', DOOR32, { 7: '' }, { handle: 'Test Caller' }],
    ['time overdrawn', DOOR32, { 9: '-3' }, { secondsLeft: 0 }],
    ['time without end', DOOR32, { 9: '2147483647' }, { secondsLeft: 20 * 86_400 }],
    [
      'minutes, not capped seconds',
      'full/DOOR.SYS',
      { 18: '32767', 19: '600' },
      { secondsLeft: 36_000, userNumber: '41' },
    ],
    ['no graphics', 'full/DOOR.SYS', { 20: 'NG' }, { ansi: false }],
    ['an empty alias', 'full/DOOR.SYS', { 36: '' }, { handle: 'Test Caller' }],
    ['a page length of 23', 'full/DOOR.SYS', { 21: '23' }, { rows: 24 }],
    ['23 rows', 'wwiv/CHAIN.TXT', { 10: '23' }, { rows: 24 }],
    ['23 rows', 'BBSDEV.DRP', { 7: '23' }, { rows: 24 }],
    ['a window that is too small', 'BBSDEV.DRP', { 7: '22' }, { rows: 22 }],
    ['two names', 'enigma/DORINFO4.DEF', { 8: 'Castle' }, { handle: 'Rook Castle' }],
    ["WWIV's blank last name", 'enigma/DORINFO4.DEF', { 8: '' }, { handle: 'Rook' }],
    ['a co-sysop', 'wwiv/CHAIN.TXT', { 12: '1' }, { sysop: false, columns: 80, rows: 24 }],
    ['the sysop', 'wwiv/CHAIN.TXT', { 13: '1' }, { sysop: true }],
    [
      'a log-off time',
      'BBSDEV.DRP',
      {},
      { secondsLeft: 1800, level: 50, node: 2, userNumber: 'u-17', ansi: true, sysop: false },
    ],
    ['no log-off time', 'BBSDEV.DRP', { 11: '' }, { secondsLeft: undefined }],
    ['UTF-8', 'BBSDEV.DRP', { 4: 'Ren\xc3\xa9', 12: 'UTF-8' }, { handle: 'René', charset: 'utf8' }],
    ['a socket', 'BBSDEV.DRP', { 2: 'socket', 3: '5' }, { socket: { descriptor: 5 }, charset: undefined }],
    ['the sysop', 'BBSDEV.DRP', { 17: 'sysop' }, { sysop: true }],
    ['a co-sysop', 'BBSDEV.DRP', { 17: 'cosysop' }, { sysop: false, level: undefined }],
  ])('reads %s in %s', (_, name, changes, expected) => {
    expect(parse(name, changes)).toMatchObject(expected);
  });

  it("reads DoorWay's DOOR.SYS", () => {
    const drop = parseDropFile('door.sys', Buffer.from('Compton Rook\n1\n9600\n25\nG\n\x1a'), NOW);
    expect(drop).toMatchObject({ handle: 'Compton Rook', secondsLeft: 1500, ansi: true });
  });

  it.each([
    ['dorinfo0.def', 10],
    ['DORINFOB.DEF', 12],
    ['dorinfo12.def', 12],
    ['DORINFO.DEF', undefined],
  ])('takes the node from the name %s', (name, node) => {
    expect(parseDropFile(name, readFileSync(join(DROP_FILES, 'enigma/DORINFO4.DEF')), NOW).node).toBe(node);
  });

  it.each([
    [DOOR32, 11],
    ['full/DOOR.SYS', 31],
    ['enigma/DORINFO4.DEF', 12],
    ['wwiv/CHAIN.TXT', 16],
    ['BBSDEV.DRP', 18],
  ])('names the missing line wherever %s is cut off', (name, needed) => {
    for (let length = 0; length < needed; length++) {
      expect(() => parse(name, {}, length)).toThrow(`is cut off: line ${length + 1} is missing`);
    }
  });

  it('does not take a long DOOR.SYS cut before its alias for a short one', () => {
    expect(() => parse('full/DOOR.SYS', {}, 35)).toThrow('line 36 is missing');
  });

  it.each([
    ['full/DOOR.SYS', { 15: 'NOT-FOR-LOGS' }, /^DOOR.SYS line 15: the security level is not a number$/],
    ['wwiv/CHAIN.TXT', { 2: ' ' }, 'line 2: the handle is empty'],
    ['BBSDEV.DRP', { 1: '2.0' }, 'line 1: only version 1'],
    ['BBSDEV.DRP', { 2: 'fossil' }, 'line 2: the comm type'],
    ['BBSDEV.DRP', { 11: '60' }, 'line 11: the log-off time'],
  ])('names a bad line of %s without quoting it', (name, changes, message) => {
    expect(() => parse(name, changes)).toThrow(message);
  });
});

describe('finding the drop file', () => {
  it('takes the name in either case', () => {
    expect(readDropFile(join(DROP_FILES, 'enigma/DOOR32.SYS')).drop.handle).toBe('Night Owl');
  });

  it("prefers a folder's fullest format, unless an earlier caller left it", () => {
    const folder = scratchFolder();
    for (const name of [DOOR32, 'full/DOOR.SYS']) {
      writeFileSync(join(folder, basename(name)), readFileSync(join(DROP_FILES, name)));
      utimesSync(join(folder, basename(name)), 5000, 5000);
    }
    expect(readDropFile(folder).drop.format).toBe('DOOR32.SYS');
    utimesSync(join(folder, 'door32.sys'), 4000, 4000);
    expect(readDropFile(folder).drop.format).toBe('DOOR.SYS');
  });

  it('says what is wrong with the path', () => {
    const folder = scratchFolder();
    expect(() => readDropFile(folder)).toThrow('there is no drop file in');
    expect(() => readDropFile(join(folder, 'DOOR.SYS'))).toThrow('no such file or folder');
    writeFileSync(join(folder, 'notes.txt'), '');
    expect(() => readDropFile(join(folder, 'notes.txt'))).toThrow("not a drop file's name");
    writeFileSync(join(folder, 'DOOR.SYS'), Buffer.alloc(100_000));
    expect(() => readDropFile(folder)).toThrow('is not a drop file');
  });
});
