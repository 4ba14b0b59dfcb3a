import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Editor } from '../../../src/dictionary/edit/editor.ts';
import { importFile } from '../../../src/dictionary/import/import.ts';
import { parseDictionary } from '../../../src/dictionary/format.ts';
import { entry, RUNS } from '../samples.ts';
import { dataFolder } from './harness.ts';

const WORDS = ['cat', 'grokz'];

/** The plain model. A dictionary maps each word to its tier; a sysop has a snapshot of it as last seen, and unsaved changes. */
async function setUp() {
  const folder = dataFolder({ 'dict.txt': 'cat\nfixed' });
  const saved = { cat: 'common', grokz: undefined };
  const open = async (owner, changes = new Map()) => {
    const editor = new Editor(folder.root, owner);
    await editor.open();
    return { editor, snapshot: { ...saved }, changes };
  };
  const sysops = [await open(0), await open(1)];
  const viewOf = ({ snapshot, changes }, word) => (changes.has(word) ? changes.get(word).to : snapshot[word]);

  const actions = {
    async edit({ who, word, tier }) {
      const { editor, snapshot, changes } = sysops[who];
      const shown = viewOf(sysops[who], word);
      if (shown === tier) return;
      if (tier === undefined) await editor.remove(word);
      else await (shown ? editor.modify(word, entry(word, tier)) : editor.add(entry(word, tier)));
      if (tier === snapshot[word]) changes.delete(word);
      else changes.set(word, { from: shown === snapshot[word] ? shown : changes.get(word).from, to: tier });
    },
    async import({ word, tier }) {
      saved[word] = tier;
      const lines = WORDS.filter((other) => saved[other]).map((other) => `${other}\tnone\t${saved[other]}`);
      folder.write('list.txt', ['fixed\tnone\tcommon', ...lines].join('\n'));
      await importFile(folder.root, folder.path('list.txt'), { replace: true });
    },
    look({ who }) {
      sysops[who].snapshot = { ...saved };
      for (const word of WORDS) expect(sysops[who].editor.find(word)?.tier).toBe(viewOf(sysops[who], word));
    },
    async reopen({ who }) {
      sysops[who] = await open(who, sysops[who].changes);
    },
    async save({ who, winner }) {
      const { editor, changes } = sysops[who];
      const clashes = [...changes].filter(([word, { from, to }]) => ![from, to].includes(saved[word]));
      const outcome = await editor.save('stop');
      expect(outcome.kind).toBe(clashes.length > 0 ? 'conflict' : 'saved');
      if (clashes.length > 0) await editor.save(winner);
      if (winner === 'theirs') for (const [word] of clashes) changes.delete(word);
      for (const [word, { to }] of changes) saved[word] = to;
      sysops[who] = { editor, changes: new Map() };
      actions.look({ who });
    },
  };

  return async function play(steps) {
    for (const step of [...steps, ...[0, 1].map((who) => ({ kind: 'save', who, winner: 'mine' }))]) {
      await actions[step.kind](step);
      const onDisk = parseDictionary(folder.read('dict.txt'));
      for (const word of WORDS) expect(onDisk.find((other) => other.word === word)?.tier).toBe(saved[word]);
    }
    return folder.words();
  };
}

const edit = (word, tier?) => ({ kind: 'edit', who: 0, word, tier });
const imported = (word, tier?) => ({ kind: 'import', word, tier });
const REOPEN = { kind: 'reopen', who: 0 };

describe('a save drops no edit', () => {
  it('when a word that was added and deleted is imported, and deleted again', async () => {
    const steps = [edit('grokz', 'rare'), edit('grokz'), imported('grokz', 'common'), REOPEN, edit('grokz')];
    expect(await (await setUp())(steps)).toBe('fixed cat');
  });

  it('when a word that was deleted and put back is removed by another, and added again', async () => {
    const steps = [edit('cat'), edit('cat', 'common'), imported('cat'), REOPEN, edit('cat', 'common')];
    expect(await (await setUp())(steps)).toBe('fixed cat');
  });

  it('in any interleaving of two sysops and imports', async () => {
    const step = fc.record({
      kind: fc.constantFrom('edit', 'edit', 'edit', 'edit', 'import', 'look', 'look', 'reopen', 'save'),
      who: fc.constantFrom(0, 0, 1),
      word: fc.constantFrom(...WORDS, 'cat'),
      tier: fc.constantFrom('rare', 'common', undefined),
      winner: fc.constantFrom('mine', 'theirs'),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 30, size: 'max' }), async (steps) => {
        await (
          await setUp()
        )(steps);
      }),
      { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 5) },
    );
  });
});
