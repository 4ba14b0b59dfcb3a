import { DictionaryFile } from '../dictionary/edit/dictionary-file.ts';
import { importFile, type ImportOptions, offerOrAdvice } from '../dictionary/import/import.ts';
import { prepareIndex } from '../dictionary/search/indexing.ts';
import { EDITION_LOST, type LoadPreview, type WordTally, type UpdatePreview } from '../dictionary/library.ts';
import { MAIN, PREVIOUS } from '../dictionary/places.ts';
import { readBounded, refuseIfTooBig } from '../dictionary/import/read-file.ts';
import { applyUpdate, previewUpdate } from '../dictionary/edit/update.ts';
import { Problem } from '../system/problem.ts';
import { TIERS } from '../dictionary/entry.ts';
import { quoted } from '../dictionary/fields.ts';
import { formatDictionary } from '../dictionary/format.ts';
import { meaningOf } from '../dictionary/search/meaning.ts';
import { completed } from '../dictionary/import/read.ts';
import { stoppedGames } from '../dictionary/import/preview.ts';
import { DOORS } from './doors.ts';
import { logCommand } from './log-command.ts';
import { lexiconIn } from './indexing.ts';
import { print, printText } from './print.ts';
import { withProgress } from './progress.ts';
import { agrees } from './questions.ts';

const UP_TO_DATE = 'The dictionary is up to date.';

export async function importDictionary(
  dataFolder: string,
  file: string,
  options: ImportOptions,
): Promise<void> {
  const report = await withProgress((onStep) => importFile(dataFolder, file, options, onStep));
  const { added, changed, removed, taken, words } = report;
  const unchanged = taken - added.count - changed.count;
  const counts = `${added.count} added, ${changed.count} changed, ${unchanged} unchanged${options.replace ? `, ${removed.count} removed` : ''}`;
  await finishChange(dataFolder, `imported ${file}: ${counts}`, [
    `${counts}; the dictionary has ${inWords(words)}.`,
    ...readingLines(report),
    ...importWarnings(report, options),
    ...report.commentedOut.map(asCommentedOut),
  ]);
}

/** Logs and prints a change to `dict.txt`, and then indexes it so that no caller has to wait for that. */
async function finishChange(dataFolder: string, action: string, lines: readonly string[]): Promise<void> {
  await logCommand(dataFolder, action);
  await print(lines);
  await showing('Indexing', () => prepareIndex(dataFolder));
}

/** Shows the name of a long step on a terminal while it runs. */
function showing<Result>(step: string, work: () => Result | Promise<Result>): Promise<Result> {
  return withProgress((report) => {
    report(step);
    return work();
  });
}

function readingLines({
  skipped,
  unaccented,
  guessedEncoding,
}: Pick<LoadPreview, 'skipped' | 'unaccented' | 'guessedEncoding'>): string[] {
  return [
    guessedEncoding
      ? `Read as ${guessedEncoding}. If that is wrong, give --encoding, such as cp437 for a DOS file.`
      : [],
    unaccented > 0 ? `${inWords(unaccented)} lost ${unaccented === 1 ? 'its' : 'their'} accents.` : [],
    skipped.map((line) => `Skipped ${line}`),
  ].flat();
}

function importWarnings(report: LoadPreview, { tier, replace }: ImportOptions): string[] {
  const { blocked, required, lostTypes, lostDefinitions } = report;
  const advice = tier
    ? ''
    : ` To have new words only accepted, run "dict revert" and import with --tier rare.`;
  const lost = `${inWords(lostDefinitions.count)} lost their definitions, and ${lostTypes.count} their type.`;
  return [
    blocked > 0
      ? `Skipped ${blocked} blocked ${blocked === 1 ? 'word' : 'words'} (--keep-blocked keeps them)`
      : [],
    required.count > 0 ? `${inWords(required.count)} became required.${advice}` : [],
    lostTypes.count + lostDefinitions.count > 0 ? lost : [],
    replace ? stoppedGames(report, DOORS).map((line) => `${line}.`) : [],
  ].flat();
}

export async function updateDictionary(
  dataFolder: string,
  { yes = false }: { readonly yes?: boolean },
): Promise<void> {
  const preview = await showing('Comparing', () => previewUpdate(dataFolder));
  if (!preview) return print([UP_TO_DATE]);
  await print(updateLines(preview));
  if (!yes && !(process.stdin.isTTY && (await agrees('Update the dictionary?'))))
    return print(['Nothing has changed. "wordhall dict update --yes" updates without asking.']);
  const done = await showing('Updating', () => applyUpdate(dataFolder));
  if (!done) return print([UP_TO_DATE]);
  const counts = `${done.added.count} added, ${done.changed.count} changed, ${done.removed.count} removed`;
  await finishChange(dataFolder, `updated the dictionary: ${counts}`, [
    `${counts}; the dictionary has ${inWords(done.words)}. "dict revert" undoes this.`,
    ...done.commentedOut.map(asCommentedOut),
  ]);
}

function updateLines({ added, changed, removed, required, own, isEditionLost }: UpdatePreview): string[] {
  const listed = ({ count, examples }: WordTally): string =>
    count === 0 ? '0' : `${count} (${examples.join(', ')}${count > examples.length ? ', ...' : ''})`;
  return [
    `To add:         ${listed(added)}`,
    `To change:      ${listed(changed)}`,
    `To remove:      ${listed(removed)}`,
    `Newly required: ${listed(required)}`,
    `Yours, kept:    ${own.added} added, ${own.changed} changed, ${own.deleted} deleted`,
    ...(isEditionLost ? [`${EDITION_LOST}.`] : []),
  ];
}

export async function exportDictionary(dataFolder: string): Promise<void> {
  const file = new DictionaryFile(dataFolder);
  await file.ensure();
  await printText(formatDictionary(file.entries()));
}

export async function checkDictionary(file: string, options: ImportOptions): Promise<void> {
  const bytes = readBounded(file, file);
  refuseIfTooBig(file, bytes, Buffer.alloc(0));
  const offer = await showing('Reading the file', () => offerOrAdvice(file, bytes, options));
  const entries = offer.entries.map((entry) => completed(entry));
  const tiers = TIERS.map((tier) => `${entries.filter((entry) => entry.tier === tier).length} ${tier}`);
  const defined = entries.filter((entry) => entry.definitions.length > 0).length;
  await print([
    `${inWords(entries.length)}: ${tiers.join(', ')}; ${defined} defined.`,
    ...readingLines(offer),
  ]);
}

export async function showWord(dataFolder: string, word: string): Promise<void> {
  const lexicon = await lexiconIn(dataFolder);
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
  await finishChange(dataFolder, 'brought back the previous dictionary', [
    `The previous dictionary is back, with ${inWords(words)}. The one it replaced is now ${PREVIOUS}.`,
  ]);
}

/** With no thousands commas, since scripts read it. */
function inWords(count: number): string {
  return count === 1 ? '1 word' : `${count} words`;
}

function asCommentedOut(line: string): string {
  return `Kept as comments in ${MAIN}: ${line}`;
}
