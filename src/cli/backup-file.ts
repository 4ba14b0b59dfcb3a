import { createReadStream, readSync } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import * as v from 'valibot';
import { withOpenFile } from '../system/folders.ts';
import { errorCode, explained, Problem } from '../system/problem.ts';

const VERSION = 1;
const FIRST_LINE = /^wordhall backup (\d{1,9})\n/;
const LONGEST_FIRST_LINE = 32;
/** Room for thousands of files. Without a limit, a file that inflates to one endless line would fill the memory. */
const LONGEST_MANIFEST = 2 ** 20;
const CHUNK_BYTES = 2 ** 16;

/** Every name that a backup may hold. None leads out of the data folder. */
export const BOARD_FILE =
  /^(wordhall\.(db|toml)|dict(\.unreadable)?\.txt|ssh_host_(ed25519|ecdsa)_key|[\w-]+\.[aA][nN][sS]|(dictionaries|ansi|drafts)\/[^./\\\0][^/\\\0]*)$/;

export interface ManifestFile {
  /** Within the data folder, with `/` after a folder. */
  readonly name: string;
  readonly mode: number;
  readonly bytes: number;
}

export interface BoardFile extends ManifestFile {
  readonly content: Iterable<Buffer> | AsyncIterable<Buffer>;
}

export interface Manifest<File = ManifestFile> {
  /** In ISO 8601. */
  readonly made: string;
  /** The board's id, if its database has one. */
  readonly board?: string | undefined;
  readonly files: readonly File[];
}

const WHOLE = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const MANIFEST_FILE = v.object({
  name: v.pipe(v.string(), v.regex(BOARD_FILE)),
  mode: v.pipe(WHOLE, v.maxValue(0o777)),
  bytes: WHOLE,
});
const MANIFEST = v.object({
  made: v.pipe(v.string(), v.isoTimestamp(), v.endsWith('Z')),
  board: v.optional(v.string()),
  files: v.pipe(
    v.array(MANIFEST_FILE),
    v.check((files) => new Set(files.map(({ name }) => name)).size === files.length),
  ),
});

export function totalBytes(files: readonly ManifestFile[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Called with the fraction of the files' bytes done so far. */
type OnProgress = (done: number) => void;

/** Returns a function to call with each chunk of the files. */
function progressThrough(files: readonly ManifestFile[], onProgress: OnProgress): (chunk: Buffer) => void {
  const total = totalBytes(files);
  let done = 0;
  return (chunk) => onProgress((done += chunk.length) / total);
}

/** The callback that `pipeline` requires. It ignores errors, which are also thrown to the last stream's reader. */
const leaveToReader = (): void => undefined;

async function* bodyOf(
  { made, board, files }: Manifest<BoardFile>,
  onProgress: OnProgress,
): AsyncGenerator<Buffer> {
  const listed = files.map(({ name, mode, bytes }) => ({ name, mode, bytes }));
  const manifest = Buffer.from(`${JSON.stringify({ made, board, files: listed })}\n`);
  if (manifest.length > LONGEST_MANIFEST)
    throw new Problem('the data folder has too many files for a backup');
  yield manifest;
  const advance = progressThrough(files, onProgress);
  for (const { name, bytes, content } of files) {
    let count = 0;
    for await (const chunk of content) {
      count += chunk.length;
      advance(chunk);
      yield chunk;
    }
    if (count !== bytes) throw new Problem(`${name} changed while it was being read; try again`);
  }
}

/** Streams the bytes of a backup. */
export async function* packBackup(
  manifest: Manifest<BoardFile>,
  onProgress: OnProgress,
): AsyncGenerator<Buffer> {
  yield Buffer.from(`wordhall backup ${VERSION}\n`);
  const body = Readable.from(bodyOf(manifest, onProgress), { objectMode: false });
  yield* pipeline(body, createGzip({ chunkSize: CHUNK_BYTES }), leaveToReader);
}

/** The first line of a backup, or `undefined` for a file of any other kind. */
function firstLineOf(file: string): { version: number; bytes: number } | undefined {
  const start = Buffer.alloc(LONGEST_FIRST_LINE);
  withOpenFile(file, 'r', (descriptor) => readSync(descriptor, start, { position: 0 }));
  const line = FIRST_LINE.exec(start.toString('latin1'));
  return line ? { version: Number(line[1]), bytes: line[0].length } : undefined;
}

export function isBackup(file: string): boolean {
  return firstLineOf(file) !== undefined;
}

function damaged(file: string): Problem {
  return new Problem(`${file} is damaged or cut short`);
}

async function* inflated(file: string): AsyncGenerator<Buffer, undefined> {
  try {
    const line = firstLineOf(file);
    if (!line) throw new Problem(`${file} is not a Wordhall backup`);
    if (line.version > VERSION) {
      throw new Problem(
        `${file} is from a newer Wordhall (format ${line.version}, not ${VERSION}); upgrade first`,
      );
    }
    const packed = createReadStream(file, { start: line.bytes });
    yield* pipeline(packed, createGunzip({ chunkSize: CHUNK_BYTES }), leaveToReader);
  } catch (error) {
    throw errorCode(error)?.startsWith('Z_') ? damaged(file) : explained(error, `read ${file}`);
  }
}

/** Reads a backup from front to back: its manifest, each listed file in turn, and its end. */
class BackupReader {
  private readonly chunks: AsyncGenerator<Buffer, undefined>;
  private unread: Buffer = Buffer.alloc(0);

  constructor(private readonly file: string) {
    this.chunks = inflated(file);
  }

  async manifest(): Promise<Manifest> {
    while (!this.unread.includes('\n')) {
      if (this.unread.length > LONGEST_MANIFEST) throw damaged(this.file);
      this.unread = Buffer.concat([this.unread, await this.nextChunk()]);
    }
    const line = this.take(this.unread.indexOf('\n') + 1);
    try {
      return v.parse(MANIFEST, JSON.parse(line.toString()));
    } catch {
      throw damaged(this.file);
    }
  }

  async *content(bytes: number, onChunk: (chunk: Buffer) => void): AsyncGenerator<Buffer> {
    for (let left = bytes; left > 0;) {
      if (this.unread.length === 0) this.unread = await this.nextChunk();
      const chunk = this.take(left);
      left -= chunk.length;
      onChunk(chunk);
      yield chunk;
    }
  }

  /** gzip verifies its checksum only at the end of the stream. */
  async end(): Promise<void> {
    if (this.unread.length > 0 || !(await this.chunks.next()).done) throw damaged(this.file);
  }

  async close(): Promise<void> {
    await this.chunks.return(undefined);
  }

  private take(most: number): Buffer {
    const taken = this.unread.subarray(0, most);
    this.unread = this.unread.subarray(taken.length);
    return taken;
  }

  private async nextChunk(): Promise<Buffer> {
    const { value } = await this.chunks.next();
    if (!value) throw damaged(this.file);
    return value;
  }
}

/** Reads only the start of a backup, which lists its files. */
export async function manifestOf(file: string): Promise<Manifest> {
  const reader = new BackupReader(file);
  return reader.manifest().finally(() => reader.close());
}

/** Hands each file to `use`, which must read all of its content. The files are verified only once this resolves. */
export async function unpackBackup(
  file: string,
  use: (file: BoardFile) => Promise<void>,
  onProgress: OnProgress,
): Promise<void> {
  const reader = new BackupReader(file);
  try {
    const { files } = await reader.manifest();
    const advance = progressThrough(files, onProgress);
    for (const listed of files) await use({ ...listed, content: reader.content(listed.bytes, advance) });
    await reader.end();
  } finally {
    await reader.close();
  }
}
