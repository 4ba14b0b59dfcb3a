import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../../src/system/problem.ts';
import { MAX_DEFINITION_LENGTH, MAX_DEFINITIONS, type WordType } from '../../src/dictionary/entry.ts';
import { fits } from './gloss.ts';
import { statedReading, type Reading } from './forms.ts';
import { repeatsWord } from './leaning.ts';
import { isPlayable } from './word-lists.ts';

export interface Meaning {
  readonly type: WordType;
  readonly text: string;
}

/** Stands for whichever inflection the recipe finds. */
export const FOUND_INFLECTION = '=';
export type WrittenSense = Meaning | Reading | typeof FOUND_INFLECTION;

export type Mark = 'blocked' | 'rare' | 'rare alone' | 'no puzzle' | 'puzzle';

export interface Override {
  readonly word: string;
  /** File and line, for messages. */
  readonly place: string;
  readonly mark: Mark | undefined;
  readonly senses: readonly WrittenSense[];
  /** From rare-definitions/: the line adds and explains the word, but does not make it common. */
  readonly glossOnly?: boolean;
}

/** Strictest first: of two marks on one word, the earlier holds. */
const MARKS = new Map<string, Mark>([
  ['!', 'blocked'],
  ['-', 'rare'],
  ['-1', 'rare alone'],
  ['~', 'no puzzle'],
  ['*', 'puzzle'],
]);

const TYPE_CODES = new Map<string, WordType>([
  ['n', 'noun'],
  ['v', 'verb'],
  ['adj', 'adjective'],
  ['adv', 'adverb'],
  ['pron', 'pronoun'],
  ['prep', 'preposition'],
  ['conj', 'conjunction'],
  ['int', 'interjection'],
  ['det', 'determiner'],
]);

/** Stops the build if there are faults, naming them all. */
export function refuse(faults: readonly string[]): void {
  if (faults.length > 0) throw new Problem(faults.join('\n'));
}

export function isMeaning(sense: WrittenSense): sense is Meaning {
  return sense !== FOUND_INFLECTION && 'text' in sense;
}

function parseSense(source: string, place: string): WrittenSense {
  if (source === FOUND_INFLECTION) return source;
  const [code = '', ...rest] = source.split(' ');
  const type = TYPE_CODES.get(code);
  const text = type ? rest.join(' ') : source;

  const reading = statedReading(text);
  if (reading) return reading;
  if (!type) {
    throw new Problem(`${place}: "${source}" must start with one of ${[...TYPE_CODES.keys()].join(' ')}`);
  }
  if (text === '') throw new Problem(`${place}: a definition must follow "${code}"`);
  if (text.length > MAX_DEFINITION_LENGTH) {
    throw new Problem(
      `${place}: "${text}" has ${text.length} characters; the limit is ${MAX_DEFINITION_LENGTH}`,
    );
  }
  if (!fits(text)) throw new Problem(`${place}: "${text}" is not printable ASCII`);
  return { type, text };
}

function checkWord(word: string, place: string): void {
  if (!isPlayable(word))
    throw new Problem(`${place}: "${word}" is not a lower-case word of a playable length`);
}

function parseLine(line: string, place: string): Override {
  const [word = '', ...fields] = line.split(/\s+/);
  checkWord(word, place);
  const mark = MARKS.get(fields[0] ?? '');
  const rest = fields.slice(mark ? 1 : 0).join(' ');
  if (!mark && rest === '') throw new Problem(`${place}: "${word}" needs a mark or a definition`);
  const senses = rest === '' ? [] : rest.split('|').map((sense) => parseSense(sense.trim(), place));
  if (senses.length > MAX_DEFINITIONS) throw new Problem(`${place}: more than ${MAX_DEFINITIONS} senses`);
  const circular = senses.filter(isMeaning).find(({ text }) => repeatsWord(text, word));
  if (circular) throw new Problem(`${place}: "${circular.text}" uses the word that it defines`);
  return { word, place, mark, senses };
}

/** Parses each line that is not a comment, and reports all the bad ones together. */
function parseLines(
  text: string,
  file: string,
  parse: (line: string, place: string) => Override[],
): Override[] {
  const faults: string[] = [];
  const overrides = text.split('\n').flatMap((source, index) => {
    const line = source.replace(/(?:^|\s)#.*/s, '').trim();
    try {
      return line === '' ? [] : parse(line, `${file}:${index + 1}`);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      faults.push(error.message);
      return [];
    }
  });
  refuse(faults);
  return overrides;
}

/** A file of definitions: `word [mark] [sense | sense ...]` on each line. */
export function parseOverrides(text: string, file: string): Override[] {
  return parseLines(text, file, (line, place) => [parseLine(line, place)]);
}

/** A file of words, any number to a line, that all take the same mark. */
function readWordList(path: string, mark?: Mark): Override[] {
  return parseLines(readFileSync(path, 'utf8'), path, (line, place) =>
    line.split(/\s+/).map((word) => {
      checkWord(word, place);
      return { word, place, mark, senses: [] };
    }),
  );
}

/** One override for each word. A word may be marked in many places, but defined only once in a folder. */
export function mergeOverrides(overrides: readonly Override[]): Map<string, Override> {
  const merged = new Map<string, Override>();
  const faults: string[] = [];
  for (const next of overrides) {
    const earlier = merged.get(next.word);
    if (earlier?.senses.length && next.senses.length > 0 && earlier.glossOnly === next.glossOnly) {
      faults.push(`${next.place}: "${next.word}" is already defined at ${earlier.place}`);
    }
    const mark = [...MARKS.values()].find((each) => each === next.mark || each === earlier?.mark);
    merged.set(next.word, { ...(earlier?.senses.length ? earlier : next), mark });
  }
  refuse(faults);
  return merged;
}

function textFilesIn(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => join(folder, name));
}

function readDefinitions(folder: string): Override[] {
  return textFilesIn(folder).flatMap((path) => parseOverrides(readFileSync(path, 'utf8'), path));
}

/** The glosses of reworded/ in `folder`, which stand in for WordNet's and change no word's tier. */
export function readRewordings(folder: string): Map<string, Override> {
  return mergeOverrides(readDefinitions(join(folder, 'reworded')));
}

/** The words of added.txt and added/ in `folder`, which the public lists lack. */
export function readAddedWords(folder: string): string[] {
  return [join(folder, 'added.txt'), ...textFilesIn(join(folder, 'added'))]
    .flatMap((path) => readWordList(path))
    .map(({ word }) => word);
}

/** Every mark and definition in the word files of `folder`. Of two definitions, the earlier holds. */
export function readOverrides(folder: string): Override[] {
  return [
    ...readWordList(join(folder, 'blocked.txt'), 'blocked'),
    ...readWordList(join(folder, 'rare.txt'), 'rare'),
    ...readWordList(join(folder, 'rare-forms.txt'), 'rare alone'),
    ...readDefinitions(join(folder, 'definitions')),
    ...readDefinitions(join(folder, 'rare-definitions')).map((line) => ({ ...line, glossOnly: true })),
  ];
}
