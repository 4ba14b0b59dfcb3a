import { statfsSync } from 'node:fs';
import { Problem } from '../system/problem.ts';
import { grouped } from '../system/text.ts';

export const MEGABYTE = 2 ** 20;

export function megabytes(bytes: number): string {
  return `${grouped(Math.ceil(bytes / MEGABYTE))} MB`;
}

/** Refuses work that would fill the disk, before it starts. `needs` opens the message: "the backup needs". */
export function requireRoom(folder: string, bytes: number, needs: string): void {
  const { blocks, bavail, bfree, bsize } = statfsSync(folder);
  const free = (process.getuid?.() === 0 ? bfree : bavail) * bsize;
  // A file system that does not know its size says that it has no blocks.
  if (blocks > 0 && bytes > free) {
    throw new Problem(`${needs} ${megabytes(bytes)}, and the disk has ${megabytes(free)} free`);
  }
}
