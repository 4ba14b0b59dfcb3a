import { appendFile, mkdir, readFile, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Log, LogFields } from './log.ts';

export type LogEntry = LogFields & { readonly time: string; readonly event: string };

const LONGEST_VALUE = 2000;
const GATHER_MS = 100;

function shorten(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.slice(0, LONGEST_VALUE) : value;
}

function parseLine(line: string): LogEntry[] {
  try {
    const entry = JSON.parse(line) as Partial<LogEntry> | null;
    return typeof entry?.time === 'string' && typeof entry.event === 'string' ? [entry as LogEntry] : [];
  } catch {
    // A full disk or a crash can cut a line short.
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
  private writing = Promise.resolve();

  constructor(dataFolder: string, limitKb: number) {
    this.folder = join(dataFolder, 'logs');
    this.file = join(this.folder, 'wordhall.log');
    this.fileLimit = (limitKb * 1024) / 2;
  }

  write(event: string, fields: LogFields = {}): void {
    const line = `${JSON.stringify({ time: new Date().toISOString(), event, ...fields }, shorten)}\n`;
    if (this.unwritten.length + line.length <= this.fileLimit) this.unwritten += line;
    this.timer ??= setTimeout(() => void this.flush(), GATHER_MS).unref();
  }

  /** Never rejects: a log that cannot be written must not stop the games. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.writing = this.writing.then(() => this.append()).catch(() => undefined);
    return this.writing;
  }

  /** The last entries, newest first. */
  async recent(count: number): Promise<LogEntry[]> {
    await this.flush();
    const files = [`${this.file}.1`, this.file].map((file) => readFile(file, 'utf8').catch(() => ''));
    const lines = (await Promise.all(files)).join('').trimEnd().split('\n');
    return lines.slice(-count).flatMap(parseLine).reverse();
  }

  private async append(): Promise<void> {
    const lines = this.unwritten;
    if (lines === '') return;
    this.unwritten = '';
    const existing = await stat(this.file).catch(() => undefined);
    if (!existing) await mkdir(this.folder, { recursive: true });
    else if (existing.size + lines.length > this.fileLimit) await rename(this.file, `${this.file}.1`);
    await appendFile(this.file, lines, { mode: 0o660 });
  }
}
