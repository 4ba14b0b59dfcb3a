import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from '../system/install.ts';
import type { Log } from '../system/log.ts';
import { causeOf, errorCode } from '../system/problem.ts';
import { type Drawing, readAns } from '../terminal/ans.ts';
import { Canvas, NARROW_WIDTH, WIDTH } from '../terminal/canvas.ts';
import { type Clock, SECOND } from './clock.ts';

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
const KEEP_MS = 10 * SECOND;

/** Art tools write names in capitals as often as not. */
function readFrom(folder: string, file: string): Buffer | undefined {
  const name = readdirSync(folder).find((other) => other.toLowerCase() === file);
  if (name === undefined) return undefined;
  const stats = statSync(join(folder, name));
  if (!stats.isFile() || stats.size > LARGEST_KB * 1024)
    throw new Error(`it must be a file of at most ${LARGEST_KB} KB`);
  return readFileSync(join(folder, name));
}

/** The art: the sysop's where the data folder has a file of the same name, else ours. */
export class Gallery {
  private readonly folders: readonly string[];
  private readonly kept = new Map<string, { readonly picture: Picture; readonly until: number }>();
  private readonly drawings = new Map<string, { readonly bytes: Buffer; readonly drawing: Drawing }>();
  private readonly warnings = new Set<string>();

  constructor(
    dataFolder: string,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.folders = [join(dataFolder, 'ansi'), dataFolder, installed('ansi')];
  }

  picture(art: Art): Picture {
    const now = this.clock.now();
    const kept = this.kept.get(art.file);
    if (kept && now < kept.until) return kept.picture;

    const { file, rows, compactRows = COMPACT_ROWS } = art;
    const compact = this.cropped(file.replace(/\.ans$/, '-40.ans'), NARROW_WIDTH, compactRows);
    const picture = Object.assign(this.cropped(file, WIDTH, rows), { compact });
    this.kept.set(file, { picture, until: now + KEEP_MS });
    return picture;
  }

  private cropped(file: string, columns: number, rows: number): Canvas {
    const whole = this.find(file);
    const picture = new Canvas(rows);
    if (whole) picture.pasteArea(whole.canvas, { left: 0, top: 0, width: columns, height: rows });
    if (whole && (whole.rows > rows || whole.columns > columns))
      this.warnOnce(`${file} is ${whole.columns}x${whole.rows}, and is cropped to ${columns}x${rows}`);
    return picture;
  }

  private find(file: string): Drawing | undefined {
    for (const folder of this.folders) {
      try {
        const bytes = readFrom(folder, file);
        if (bytes) return this.drawingOf(file, bytes);
      } catch (error) {
        if (errorCode(error) !== 'ENOENT') this.warnOnce(`${file} cannot be used: ${causeOf(error)}`);
      }
    }
    return undefined;
  }

  /** Following a file's codes takes long enough for every caller to feel it. */
  private drawingOf(file: string, bytes: Buffer): Drawing {
    const last = this.drawings.get(file);
    if (last?.bytes.equals(bytes)) return last.drawing;
    const drawing = readAns(bytes);
    this.drawings.set(file, { bytes, drawing });
    return drawing;
  }

  private warnOnce(cause: string): void {
    if (!this.warnings.has(cause)) this.log.write('warning', { cause });
    this.warnings.add(cause);
  }
}
