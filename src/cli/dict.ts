import { readOffered } from '../library/read-file.ts';
import { DictionaryFile } from '../library/dictionary-file.ts';
import { importFile } from '../library/import.ts';
import { prepareIndex } from '../library/indexing.ts';
import { PREVIOUS } from '../library/places.ts';
import { currentLexicon } from '../library/current.ts';
import { Problem } from '../system/problem.ts';
import { TIERS } from '../words/entry.ts';
import { quoted } from '../words/fields.ts';
import { formatDictionary } from '../words/format.ts';
import { meaningOf } from '../words/meaning.ts';
import { readDictionary } from '../words/read.ts';
import { logCommand } from './log-command.ts';
import { print, printText } from './print.ts';

export async function importDictionary(
  dataFolder: string,
  file: string,
  { replace = false }: { readonly replace?: boolean },
): Promise<void> {
  const { added, changed, unchanged, removed, words, skipped } = await importFile(dataFolder, file, replace);
  const counts = `${added} added, ${changed} changed, ${unchanged} unchanged${replace ? `, ${removed} removed` : ''}`;
  await logCommand(dataFolder, `imported ${file}: ${counts}`);
  await print([`${counts}; the dictionary has ${inWords(words)}.`, ...skipped.map(asSkipped)]);
  await prepareIndex(dataFolder);
}

export async function exportDictionary(dataFolder: string): Promise<void> {
  const file = new DictionaryFile(dataFolder);
  await file.ensure();
  await printText(formatDictionary(file.entries()));
}

export async function checkDictionary(file: string): Promise<void> {
  const { entries, skipped } = readOffered(file, file, readDictionary);
  const tiers = TIERS.map((tier) => `${entries.filter((entry) => entry.tier === tier).length} ${tier}`);
  const defined = entries.filter((entry) => entry.definitions.length > 0).length;
  await print([
    `${inWords(entries.length)}: ${tiers.join(', ')}; ${defined} defined.`,
    ...skipped.map(asSkipped),
  ]);
}

export async function showWord(dataFolder: string, word: string): Promise<void> {
  const lexicon = await currentLexicon(dataFolder);
  const entry = lexicon.entry(word.trim().toLowerCase());
  if (!entry) throw new Problem(`${quoted(word)} is not in the dictionary`);
  const baseMeaning = meaningOf(lexicon, entry.word).slice(1);
  await print([
    `Word:        ${entry.word}`,
    `Type:        ${entry.type}`,
    `Tier:        ${entry.tier}`,
    `Letters:     ${entry.word.length}`,
    `Definitions: ${entry.definitions.length}`,
    ...entry.definitions.flatMap((definition, at) => [
      `  ${at + 1}. ${definition}`,
      ...(at === 0 ? baseMeaning.map((line) => `     (${line})`) : []),
    ]),
  ]);
}

export async function revertDictionary(dataFolder: string): Promise<void> {
  const words = await new DictionaryFile(dataFolder).revert();
  await logCommand(dataFolder, 'brought back the previous dictionary');
  await print([
    `The previous dictionary is back, with ${inWords(words)}. The one it replaced is now ${PREVIOUS}.`,
  ]);
  await prepareIndex(dataFolder);
}

/** With no thousands commas, since scripts read it. */
function inWords(count: number): string {
  return count === 1 ? '1 word' : `${count} words`;
}

function asSkipped(line: string): string {
  return `Skipped ${line}`;
}
