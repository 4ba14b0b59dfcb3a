import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from '../system/install.ts';
import { readAns } from '../terminal/ans.ts';
import { Canvas } from '../terminal/canvas.ts';
import { type Clock, SECOND } from './clock.ts';

/** A file in `ansi/`, and how many of its rows a screen has room for. */
export interface Art {
  readonly file: string;
  readonly rows: number;
}

const LARGEST_FILE = 256 * 1024;
/** A sysop who drops in new art sees it after this long. */
const KEEP_MS = 10 * SECOND;

/** Art tools write names in capitals as often as not. */
function readFrom(folder: string, file: string): Canvas | undefined {
  try {
    const name = readdirSync(folder).find((other) => other.toLowerCase() === file);
    if (name === undefined) return undefined;
    const stats = statSync(join(folder, name));
    return stats.isFile() && stats.size <= LARGEST_FILE
      ? readAns(readFileSync(join(folder, name)))
      : undefined;
  } catch {
    return undefined;
  }
}

/** The art: the sysop's where the data folder has a file of the same name, else ours. */
export class Gallery {
  private readonly folders: readonly string[];
  private readonly kept = new Map<string, { readonly picture: Canvas; readonly until: number }>();

  constructor(
    dataFolder: string,
    private readonly clock: Clock,
  ) {
    this.folders = [join(dataFolder, 'ansi'), dataFolder, installed('ansi')];
  }

  picture(art: Art): Canvas {
    const now = this.clock.now();
    const kept = this.kept.get(art.file);
    if (kept && now < kept.until) return kept.picture;

    let whole: Canvas | undefined;
    for (const folder of this.folders) whole ??= readFrom(folder, art.file);
    const picture = new Canvas(art.rows);
    if (whole) picture.paste(whole);
    this.kept.set(art.file, { picture, until: now + KEEP_MS });
    return picture;
  }
}
