import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from '../system/install.ts';
import type { Log } from '../system/log.ts';
import { causeOf } from '../system/problem.ts';
import type { Drawing } from '../terminal/ans.ts';
import { Canvas, NARROW_WIDTH, WIDTH } from '../terminal/canvas.ts';
import { readShippedAns } from '../terminal/picture-files.ts';
import { type Clock, SECOND } from '../system/clock.ts';

/** A file in `ansi/`, and the room that a wide screen has for it. NAME-40.ans is its form for a narrow one. */
export interface Art {
  readonly file: string;
  readonly rows: number;
  /** The room on a narrow screen, if it is not `COMPACT_ROWS`. */
  readonly compactRows?: number;
}

export interface Picture extends Canvas {
  readonly compact: Canvas;
}

const COMPACT_ROWS = 4;
const LARGEST_KB = 256;
/** A sysop who drops in new art sees it after this long. */
const RECHECK_MS = 10 * SECOND;

/** Ignores the case of the file's name, since art tools often write it in capitals. */
function readFrom(folder: string, file: string): Buffer | undefined {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const name = names.find((other) => other.toLowerCase() === file);
  if (name === undefined) return undefined;
  const stats = statSync(join(folder, name));
  if (!stats.isFile() || stats.size > LARGEST_KB * 1024)
    throw new Error(`it must be a file of at most ${LARGEST_KB} KB`);
  return readFileSync(join(folder, name));
}

/** The art: the sysop's where the data folder has a file of the same name, else ours. */
export class Gallery {
  private readonly names = readdirSync(installed('ansi'));
  private readonly shipped = new Map<string, Canvas>();
  private readonly sysops = new Map<string, Drawing & { readonly bytes: Buffer }>();
  private readonly warnings = new Set<string>();
  private lastCheck: { readonly at: number; readonly done: Promise<void> } | undefined;

  constructor(
    private readonly dataFolder: string,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Loads the sysop's new and changed files. A call waits for this before its first screen. It never fails. */
  refresh(): Promise<void> {
    const now = this.clock.elapsed();
    if (!this.lastCheck || now - this.lastCheck.at >= RECHECK_MS)
      this.lastCheck = { at: now, done: this.loadAll() };
    return this.lastCheck.done;
  }

  picture({ file, rows, compactRows = COMPACT_ROWS }: Art): Picture {
    void this.refresh();
    const compact = this.cropped(file.replace(/\.ans$/, '-40.ans'), NARROW_WIDTH, compactRows);
    return Object.assign(this.cropped(file, WIDTH, rows), { compact });
  }

  /** Whether the sysop has a usable file of this name. */
  isSysops(file: string): boolean {
    return this.sysops.has(file);
  }

  private cropped(file: string, columns: number, rows: number): Canvas {
    const own = this.sysops.get(file);
    if (own && (own.rows > rows || own.columns > columns))
      this.warnOnce(`${file} is ${own.columns}x${own.rows}, and is cropped to ${columns}x${rows}`);
    const picture = new Canvas(rows);
    picture.pasteArea(own?.canvas ?? this.shippedArt(file), {
      left: 0,
      top: 0,
      width: columns,
      height: rows,
    });
    return picture;
  }

  private shippedArt(file: string): Canvas {
    if (!this.names.includes(file)) return new Canvas();
    const canvas = this.shipped.get(file) ?? readShippedAns(readFileSync(installed('ansi', file)));
    this.shipped.set(file, canvas);
    return canvas;
  }

  private async loadAll(): Promise<void> {
    await Promise.all(this.names.map((file) => this.load(file)));
  }

  private async load(file: string): Promise<void> {
    try {
      const bytes = readFrom(join(this.dataFolder, 'ansi'), file) ?? readFrom(this.dataFolder, file);
      if (!bytes) {
        this.sysops.delete(file);
      } else if (!this.sysops.get(file)?.bytes.equals(bytes)) {
        // The terminal emulator takes a while to load, and most boards never need it.
        const { readAns } = await import('../terminal/ans.ts');
        this.sysops.set(file, { ...(await readAns(bytes)), bytes });
      }
    } catch (error) {
      this.sysops.delete(file);
      this.warnOnce(`${file} cannot be used: ${causeOf(error)}`);
    }
  }

  private warnOnce(cause: string): void {
    if (!this.warnings.has(cause)) this.log.write('warning', { cause });
    this.warnings.add(cause);
  }
}
