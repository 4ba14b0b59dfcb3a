import { type FileHandle, open, readFile, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { giveToFolderOwner, makeFolder } from './folders.ts';
import type { Log, LogFields } from './log.ts';
import { errorCode } from './problem.ts';
import { Queue } from './queue.ts';

export type LogEntry = LogFields & { readonly time: string; readonly event: string };

const LONGEST_VALUE = 2000;
const BATCH_MS = 100;

function shorten(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.slice(0, LONGEST_VALUE) : value;
}

/** Escapes the terminal controls that JSON leaves in. As ASCII, a line's length is also its size in bytes. */
function inAscii(json: string): string {
  return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Whether a full disk or a crash has cut the file's last line short. */
async function endsMidLine(file: FileHandle): Promise<boolean> {
  const { size } = await file.stat();
  return size > 0 && (await file.read(Buffer.alloc(1), 0, 1, size - 1)).buffer.toString() !== '\n';
}

function parseLine(line: string): LogEntry[] {
  try {
    const entry = JSON.parse(line) as Partial<LogEntry> | null;
    return typeof entry?.time === 'string' && typeof entry.event === 'string' ? [entry as LogEntry] : [];
  } catch {
    return [];
  }
}

/**
 * JSON lines in `logs/wordhall.log`, which every process on the data folder appends to. At half the size
 * limit the file becomes `wordhall.log.1`, replacing the one before.
 */
export class LogFile implements Log {
  private readonly folder: string;
  private readonly file: string;
  private readonly fileLimit: number;
  private unwritten = '';
  private timer: NodeJS.Timeout | undefined;
  private readonly writes = new Queue();

  constructor(dataFolder: string, limitKb: number) {
    this.folder = join(dataFolder, 'logs');
    this.file = join(this.folder, 'wordhall.log');
    this.fileLimit = (limitKb * 1024) / 2;
  }

  write(event: string, fields: LogFields = {}): void {
    const entry = { time: new Date().toISOString(), event, ...fields };
    const line = `${inAscii(JSON.stringify(entry, shorten))}\n`;
    if (this.unwritten.length + line.length <= this.fileLimit) this.unwritten += line;
    this.flushSoon();
  }

  /** Never rejects: a log that cannot be written must not stop the games. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.writes.run(() => this.append()).catch(() => undefined);
  }

  /** The last entries, newest first. */
  async recent(count: number): Promise<LogEntry[]> {
    await this.flush();
    const files = [`${this.file}.1`, this.file].map((file) => readFile(file, 'utf8').catch(() => ''));
    const lines = (await Promise.all(files)).flatMap((text) =>
      text.split('\n').filter((line) => line !== ''),
    );
    return lines.slice(-count).flatMap(parseLine).reverse();
  }

  private flushSoon(): void {
    this.timer ??= setTimeout(() => void this.flush(), BATCH_MS).unref();
  }

  private async append(): Promise<void> {
    const lines = this.unwritten;
    if (lines === '') return;
    this.unwritten = '';
    const isNew = await this.makeRoom(lines.length);
    const file = await open(this.file, 'a+', 0o660).catch((error: unknown) => {
      // Running out of file descriptors is temporary, and these lines may be the ones that report it.
      if (errorCode(error) === 'EMFILE') {
        this.unwritten = lines + this.unwritten;
        this.flushSoon();
      }
      throw error;
    });
    try {
      if (isNew) giveToFolderOwner(this.file);
      await file.appendFile((await endsMidLine(file)) ? `\n${lines}` : lines);
    } finally {
      await file.close();
    }
  }

  /** Rotates the log if `bytes` more would not fit. Resolves to true if a new file must be created. */
  private async makeRoom(bytes: number): Promise<boolean> {
    try {
      if ((await stat(this.file)).size + bytes < this.fileLimit) return false;
      await rename(this.file, `${this.file}.1`);
    } catch (error) {
      // There is no log yet, or another process has just renamed it.
      if (errorCode(error) !== 'ENOENT') throw error;
      makeFolder(this.folder);
    }
    return true;
  }
}
