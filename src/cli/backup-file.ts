import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as z from 'zod';
import { explained } from '../library/explained.ts';
import { Problem } from '../system/problem.ts';

const VERSION = 1;
const FIRST_LINE = /^wordhall backup (\d{1,9})\n/;
const LONGEST_FIRST_LINE = 32;
/** The most that Node reads or writes at once. */
const MOST_BYTES = 2 ** 31 - 1;

/** Every name that a backup may hold. None leads out of the data folder. */
export const BOARD_FILE =
  /^(wordhall\.(db|toml)|dict(\.unreadable)?\.txt|ssh_host_(ed25519|ecdsa)_key|[\w-]+\.[aA][nN][sS]|(dictionaries|ansi|drafts)\/[^./\\\0][^/\\\0]*)$/;

export interface BoardFile {
  /** Within the data folder, with `/` after a folder. */
  readonly name: string;
  readonly mode: number;
  readonly content: Buffer;
}

export interface Backup {
  /** In ISO 8601. */
  readonly made: string;
  readonly files: readonly BoardFile[];
}

const CONTENTS = z.object({
  made: z.iso.datetime(),
  files: z.array(
    z.object({ name: z.string().regex(BOARD_FILE), mode: z.int().min(0).max(0o777), bytes: z.int().min(0) }),
  ),
});

export function packBackup({ made, files }: Backup): Buffer {
  const listed = files.map(({ name, mode, content }) => ({ name, mode, bytes: content.length }));
  const contents = Buffer.from(`${JSON.stringify({ made, files: listed })}\n`);
  const body = Buffer.concat([contents, ...files.map(({ content }) => content)]);
  if (body.length > MOST_BYTES) throw new Problem('the board is over the 2 GB that a backup can hold');
  return Buffer.concat([Buffer.from(`wordhall backup ${VERSION}\n`), gzipSync(body)]);
}

/** Throws if gzip's checksum fails, or the files are not as listed. */
function unpack(packed: Buffer): Backup {
  const body = gunzipSync(packed.subarray(packed.indexOf('\n') + 1), { maxOutputLength: MOST_BYTES });
  let offset = body.indexOf('\n') + 1;
  const { made, files: listed } = CONTENTS.parse(JSON.parse(body.toString('utf8', 0, offset)));
  const files = listed.map(({ name, mode, bytes }) => {
    offset += bytes;
    return { name, mode, content: body.subarray(offset - bytes, offset) };
  });
  if (offset !== body.length) throw new RangeError('the sizes do not add up');
  return { made, files };
}

/** The version of a backup's format, or `undefined` for a file of any other kind. */
export function backupVersion(file: string): number | undefined {
  const start = Buffer.alloc(LONGEST_FIRST_LINE);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, start, { position: 0 });
  } finally {
    closeSync(descriptor);
  }
  const version = FIRST_LINE.exec(start.toString('latin1'))?.[1];
  return version === undefined ? undefined : Number(version);
}

function readPacked(file: string): Buffer {
  try {
    const version = backupVersion(file);
    if (version === undefined) throw new Problem(`${file} is not a Wordhall backup`);
    if (version > VERSION)
      throw new Problem(
        `${file} is from a newer Wordhall (format ${version}, not ${VERSION}); upgrade first`,
      );
    return readFileSync(file);
  } catch (error) {
    throw explained(error, `read ${file}`);
  }
}

export function readBackup(file: string): Backup {
  const packed = readPacked(file);
  try {
    return unpack(packed);
  } catch {
    throw new Problem(`${file} is damaged or cut short`);
  }
}
