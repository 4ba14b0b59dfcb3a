import {
  existsSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { giveToFolderOwner, syncFolder, withOpenFile } from '../../system/folders.ts';
import { errorCode, explained, Problem } from '../../system/problem.ts';
import { DRAFTS, makeSubfolder, stampOf } from '../places.ts';
import { checksumOf } from '../search/checksum.ts';
import type { EditStep } from './revision.ts';

const VERSION = 1;

export interface DraftRecord {
  /** The checksum of the `dict.txt` on which the step was taken. */
  readonly base: number;
  readonly step: EditStep;
}

/** One sysop's unsaved steps, a line each. Each line has a checksum, to detect one that a crash cut short. */
export class DraftFile {
  private readonly path: string;

  constructor(
    private readonly dataFolder: string,
    owner: number,
  ) {
    this.path = join(dataFolder, DRAFTS, `${owner}.draft`);
  }

  stamp(): string | undefined {
    return stampOf(this.path);
  }

  /** `damaged` counts the lines that fail their checksum. */
  read(): { records: DraftRecord[]; damaged: number } {
    const lines = this.lines().filter((line) => line !== '');
    const records = lines.flatMap((line) => {
      const json = line.slice(line.indexOf(' ') + 1);
      if (!line.startsWith(`${checksumOf(json)} `)) return [];
      const record = JSON.parse(json) as DraftRecord & { readonly version: number };
      if (record.version > VERSION) throw new Problem('your unsaved changes were made by a newer Wordhall');
      return [record];
    });
    return { records, damaged: lines.length - records.length };
  }

  /** Only under the dictionary's lock. */
  append(record: DraftRecord): void {
    const json = JSON.stringify({ version: VERSION, ...record });
    const isNew = !existsSync(this.path);
    makeSubfolder(this.dataFolder, DRAFTS);
    withOpenFile(this.path, 'a', (descriptor) => {
      const { size } = fstatSync(descriptor);
      try {
        // The line break comes first, to end any line that a crash left unfinished.
        writeFileSync(descriptor, `\n${checksumOf(json)} ${json}`);
        fsyncSync(descriptor);
      } catch (error) {
        ftruncateSync(descriptor, size);
        throw error;
      }
    });
    if (isNew) {
      giveToFolderOwner(this.path);
      syncFolder(dirname(this.path));
    }
  }

  /** Only under the dictionary's lock. */
  remove(): void {
    rmSync(this.path, { force: true });
  }

  private lines(): string[] {
    try {
      return readFileSync(this.path, 'utf8').split('\n');
    } catch (error) {
      if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return [];
      throw explained(error, 'read your unsaved changes');
    }
  }
}
