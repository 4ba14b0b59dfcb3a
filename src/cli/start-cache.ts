// What one door's process leaves for the next, so that it starts sooner. Any fault here only makes a start slower.
import { lstatSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replaceFile } from '../system/staged-file.ts';

export interface StartCache {
  /** V8's compiled form of the program. */
  readonly code: Buffer;
  /** The frames that have been laid out, as `terminal/layout.ts` gives them. */
  readonly frames: Buffer;
}

const OTHERS_WRITE = 0o022;
const STICKY = 0o1000;
const MOST_FILES = 8;
/** The length of the code comes first, as wide as V8 wants the code to be aligned. */
const HEADER_BYTES = 8;

/** Whether nobody but root and `user` can put another folder in the place of one of `user`'s in this one. */
function isSafeParent(folder: string, user: number): boolean {
  const { uid, mode } = statSync(folder);
  const isSafe = (uid === 0 || uid === user) && ((mode & OTHERS_WRITE) === 0 || (mode & STICKY) !== 0);
  return isSafe && (dirname(folder) === folder || isSafeParent(dirname(folder), user));
}

/** The cache is code, so it is kept only where no other user can write. Windows does not tell, and has none. */
export function privateFolder(temporary: string, user = process.geteuid?.()): string | undefined {
  try {
    const parent = realpathSync.native(temporary);
    if (user === undefined || !isSafeParent(parent, user)) return undefined;
    const folder = join(parent, `wordhall-cache-${user}`);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const found = lstatSync(folder);
    return found.isDirectory() && found.uid === user && (found.mode & OTHERS_WRITE) === 0
      ? folder
      : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing if the file is missing or damaged. */
export function readStartCache(file: string): StartCache | undefined {
  try {
    const whole = readFileSync(file);
    const content = whole.subarray(0, whole.length / 2);
    if (!content.equals(whole.subarray(content.length))) return undefined;
    const end = HEADER_BYTES + content.readUInt32LE();
    return { code: content.subarray(HEADER_BYTES, end), frames: content.subarray(end) };
  } catch {
    return undefined;
  }
}

/** V8 would run damaged code, so all is written twice: comparing is much quicker than any checksum at hand. */
export function writeStartCache(file: string, { code, frames }: StartCache): void {
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(code.length);
  const content = [header, code, frames];
  try {
    replaceFile(file, Buffer.concat([...content, ...content]), { isShared: true, isPrivate: true });
    removeUnused(dirname(file));
  } catch {
    // The disk is full or read-only.
  }
}

/** Each build and each Node has a file of its own, and a door that is killed may leave half of one. */
function removeUnused(folder: string): void {
  const files = readdirSync(folder).map((name) => ({
    path: join(folder, name),
    written: statSync(join(folder, name)).mtimeMs,
  }));
  for (const { path } of files.sort((one, other) => other.written - one.written).slice(MOST_FILES))
    rmSync(path);
}
