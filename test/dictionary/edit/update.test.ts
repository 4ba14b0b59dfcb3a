import { readFileSync, rmSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import {
  editionId,
  FIRST_EDITION,
  keepEdition,
  shippedBytes,
  withEdition,
} from '../../../src/dictionary/edit/editions.ts';
import { installed } from '../../../src/system/install.ts';
import { parseDictionary } from '../../../src/dictionary/format.ts';
import { followMain, mergeUpdate } from '../../../src/dictionary/import/merge.ts';
import { entry } from '../samples.ts';
import { wordhall } from './command.ts';
import { dataFolder, olderBoard } from './harness.ts';
import { shipFewWords } from '../../support/small-install.ts';

const entries = (lines: string) => parseDictionary(lines.replaceAll(' ', '\t').replaceAll(',', '\n'));
const lineOf = (text: string, word: string) => new RegExp(`^${word}\t.*`, 'm').exec(text)?.[0];

describe('merging an update', () => {
  it.each([
    [
      'adds new words in their places',
      'bee,dog',
      'bee,dog,ape',
      'ant,bee,cat,cow,dog',
      'ant,bee,cat,cow,dog,ape',
    ],
    ['leaves a deleted word out', 'bee,dog', 'dog', 'bee noun rare insect,cat,dog', 'cat,dog'],
    ['removes a word unless it was changed', 'bee,cat,dog', 'bee,cat noun,dog', 'dog', 'cat noun,dog'],
    ['keeps a tier and brings a meaning', 'ox', 'ox none rare', 'ox noun puzzle bull', 'ox noun rare bull'],
    ['keeps a meaning and brings a tier', 'ox', 'ox none common my', 'ox noun rare bull', 'ox none rare my'],
    [
      'keeps a word added by both',
      'ox',
      'ox,bao verb rare my',
      'bao noun common bun,ox',
      'ox,bao verb rare my',
    ],
    ['defines a bare added word', 'ox', 'ox,bao none rare', 'bao noun common bun,ox', 'ox,bao noun rare bun'],
  ])('%s', (_, base, mine, theirs, merged) => {
    expect(mergeUpdate(entries(base), entries(mine), entries(theirs)).entries).toEqual(entries(merged));
  });
});

describe('dict update', () => {
  it('previews, and changes nothing until told to; revert brings the offer back', async () => {
    shipFewWords();
    const folder = olderBoard();
    const before = folder.read('dict.txt');
    const library = folder.library();
    expect((await wordhall(folder.root, 'dict', 'update')).stdout).toMatch(/To add: +1 \(ledge\)[^]*--yes/);
    expect([folder.read('dict.txt') === before, await library.hasUpdate()]).toEqual([true, true]);

    expect((await wordhall(folder.root, 'dict', 'update', '--yes')).stdout).toContain('1 added, 0 changed');
    expect(lineOf(folder.read('dict.txt'), 'ledge')).toBe(lineOf(String(shippedBytes()), 'ledge'));
    expect(await library.hasUpdate()).toBe(false);
    expect((await wordhall(folder.root, 'dict', 'update')).stdout).toBe('The dictionary is up to date.\n');

    await wordhall(folder.root, 'dict', 'revert');
    expect(await library.hasUpdate()).toBe(true);
  });

  it('keeps what the sysop did on a board made by 1.0.0, and brings in all else', async () => {
    const first = brotliDecompressSync(readFileSync(installed('data', 'releases', '1.0.0.txt.br')));
    expect(editionId(first)).toBe(FIRST_EDITION);
    const edited = (text: Buffer) =>
      `${String(text)
        .replace(/^ledge\t.*\n/m, '')
        .replace(/^regal\t.*/m, 'regal\tnoun\trare\ta small organ')}grokz\tnone\trare\n`;
    const folder = dataFolder({ 'dict.txt': edited(first) });
    await wordhall(folder.root, 'dict', 'update', '--yes');

    const updated = folder.read('dict.txt').replace(/^# shipped.*\n/m, '');
    const withoutRegal = (text: string) => text.replace(/^regal\t.*/m, '');
    expect(withoutRegal(updated) === withoutRegal(edited(shippedBytes()))).toBe(true);
    expect(lineOf(updated, 'regal')).toBe('regal\tnoun\trare\ta small organ');
  });

  it('brings a board made by 1.1.0 the mended meanings, and keeps what its sysop did', async () => {
    const copy = readFileSync('test/fixtures/editions/1.1.0.txt.br');
    const older = brotliDecompressSync(copy);
    const edited = (text: Buffer) =>
      `${String(text)
        .replace(/^ledge\t.*\n/m, '')
        .replace(/^haw\t.*/m, 'haw\tnoun\trare\tan inner eyelid')
        .replace(/^(intone\tverb\t)rare/m, '$1common')}grokz\tnone\trare\n`;
    const folder = dataFolder({
      'dict.txt': withEdition(Buffer.from(edited(older)), editionId(older)),
      [`dictionaries/shipped-${editionId(older)}.br`]: copy,
    });
    expect(await folder.library().hasUpdate()).toBe(true);
    await wordhall(folder.root, 'dict', 'update', '--yes');

    const updated = folder.read('dict.txt').replace(/^# shipped.*\n/m, '');
    expect(['cans', 'colour', 'haw', 'intone', 'ledge'].map((word) => lineOf(updated, word))).toEqual([
      'cans\tnoun\tcommon\tplural of can',
      expect.stringMatching(/^colour\tnoun\trare\ta hue/),
      'haw\tnoun\trare\tan inner eyelid',
      'intone\tverb\tcommon\tto recite in a slow, chanting voice',
      undefined,
    ]);
    expect(updated === edited(shippedBytes())).toBe(true);
  });

  it('says so when the record of the last update is lost', async () => {
    shipFewWords();
    const folder = olderBoard();
    rmSync(folder.path('dictionaries'), { recursive: true });
    expect((await wordhall(folder.root, 'dict', 'update')).stdout).toContain(
      'record of the last update is lost',
    );
  });

  it('is not pressed on a list of the sysop’s own', async () => {
    expect(await dataFolder({ 'dict.txt': 'ledge' }).library().hasUpdate()).toBe(false);
  });

  it('can be saved even when it changes no word', async () => {
    shipFewWords();
    const folder = dataFolder();
    const older = Buffer.concat([shippedBytes(), Buffer.from('# older\n')]);
    folder.write('dict.txt', withEdition(older, keepEdition(folder.root, older)));
    const library = folder.library();
    const copy = await library.workingCopy(1);
    await copy.update();
    expect([(await copy.status()).unsavedChanges, await copy.previewUpdate()]).toEqual([1, undefined]);
    await copy.save('stop');
    expect(await library.hasUpdate()).toBe(false);
  });
});

describe('the shipped alternatives', () => {
  it('take the sysop’s words and tiers, and keep their own for the rest', () => {
    const base = entries('ant,bee,gaur none rare,gnu,yak');
    const main = entries('ant,gaur none rare,gnu none rare,yak,mine,odd none rare');
    expect(followMain(entries('ant,bee,gaur,gnu,yak none rare'), base, main)).toEqual(
      entries('ant,gaur,gnu none rare,yak none rare,mine,odd none rare'),
    );
    expect(followMain(entries('ant,bee,gnu'), base, main)).toEqual(entries('ant,mine'));
  });

  it('follow a save at once, until the sysop edits the file itself', async () => {
    shipFewWords();
    const folder = dataFolder();
    const library = folder.library();
    const has = async (...words: string[]) => {
      const expert = await library.alternative('expert');
      return words.map((word) => expert.entry(word) !== undefined);
    };
    expect(await has('ledge', 'grokz')).toEqual([true, false]);
    const copy = await library.workingCopy(1);
    await copy.remove('ledge');
    await copy.add(entry('grokz'));
    await copy.save('stop');
    expect(await has('ledge', 'grokz')).toEqual([false, true]);

    folder.write('dictionaries/expert.txt', `${folder.read('dictionaries/expert.txt')}zzyzx\n`);
    expect(await has('ledge', 'zzyzx')).toEqual([true, true]);
  });
});
