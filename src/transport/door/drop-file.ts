import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { causeOf, Problem } from '../../system/problem.ts';
import { fromCp437 } from '../../terminal/cp437.ts';
import { Fields } from './fields.ts';
import { FORMATS, type Drop } from './formats.ts';

const LARGEST_FILE = 16 * 1024;
const KNOWN_NAMES = FORMATS.map((format) => format.name).join(', ');
/** BBSes write huge numbers for "no limit", and a timer cannot wait much longer than this. */
const LONGEST_STAY_SECONDS = 20 * 24 * 60 * 60;

export function parseDropFile(fileName: string, bytes: Buffer, now: number): Drop {
  const format = FORMATS.find((candidate) => candidate.fileName.test(fileName));
  if (format === undefined)
    throw new Problem(`${fileName} is not a drop file's name; use one of ${KNOWN_NAMES}`);
  const drop = format.read(new Fields(fileName, format.isUtf8 ? bytes.toString() : fromCp437(bytes)), now);
  const { rows, secondsLeft } = drop;
  return {
    ...drop,
    // A BBS that says 23 has a screen of 24, and keeps a row for its status line or More prompt.
    rows: rows === 23 ? 24 : rows,
    secondsLeft: secondsLeft && Math.max(0, Math.min(secondsLeft, LONGEST_STAY_SECONDS)),
  };
}

/** A folder may keep an earlier caller's files, so one far older than the newest is passed over. */
const SAME_CALL_MS = 2000;

function findInFolder(folder: string): string {
  const names = readdirSync(folder).sort();
  const files = FORMATS.flatMap((format) => names.filter((name) => format.fileName.test(name))).map(
    (name) => {
      const path = join(folder, name);
      return { path, written: statSync(path).mtimeMs };
    },
  );
  const newest = Math.max(...files.map((file) => file.written));
  const found = files.find((file) => newest - file.written <= SAME_CALL_MS);
  if (found === undefined) throw new Problem(`there is no drop file in ${folder}; looked for ${KNOWN_NAMES}`);
  return found.path;
}

/** BBSes differ in the case of the name, and so do the sysops who type it. */
function inEitherCase(path: string): string {
  if (existsSync(path)) return path;
  const name = readdirSync(dirname(path)).find(
    (other) => other.toLowerCase() === basename(path).toLowerCase(),
  );
  return name === undefined ? path : join(dirname(path), name);
}

/** Reads the drop file at a path, or the one in a folder. */
export function readDropFile(given: string): { readonly path: string; readonly drop: Drop } {
  try {
    let path = inEitherCase(given);
    if (statSync(path).isDirectory()) path = findInFolder(path);
    const file = statSync(path);
    if (!file.isFile() || file.size > LARGEST_FILE)
      throw new Problem(`${path} is not a drop file, which is a few lines of text`);
    return { path, drop: parseDropFile(basename(path), readFileSync(path), Date.now()) };
  } catch (error) {
    throw error instanceof Problem
      ? error
      : new Problem(`cannot read the drop file ${given}: ${causeOf(error)}`);
  }
}
