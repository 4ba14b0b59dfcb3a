import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { Problem } from '../system/problem.ts';
import { FormatError } from '../words/format.ts';
import type { Reading } from '../words/read.ts';
import { explained } from './explained.ts';

const MAX_MEGABYTES = 64;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
const CHUNK_BYTES = 2 ** 20;

type Reader<Item> = (bytes: Uint8Array) => Reading<Item>;

/** Runs a reader, and puts the file's name before whatever it finds wrong. */
export function readNamed<Item>(name: string, bytes: Uint8Array, reader: Reader<Item>): Reading<Item> {
  try {
    return reader(bytes);
  } catch (error) {
    throw error instanceof FormatError ? new Problem(`${name}: ${error.message}`) : error;
  }
}

/** Reads a file that is offered for import or loading. One that is huge or has no word is surely a mistake. */
export function readOffered<Item>(path: string, name: string, reader: Reader<Item>): Reading<Item> {
  const reading = readNamed(name, readBounded(path, name), reader);
  if (reading.entries.length > 0) return reading;
  const skipped = reading.skipped.length > 0 ? `; skipped ${reading.skipped.join(', ')}` : '';
  throw new Problem(`${name}: it holds no words${skipped}`);
}

/** In chunks, because a pipe does not tell its size. */
function readBounded(path: string, name: string): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const { size } = fstatSync(descriptor);
    const chunk = Buffer.alloc(CHUNK_BYTES);
    const chunks: Buffer[] = [];
    for (let total = 0; Math.max(size, total) <= MAX_BYTES;) {
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, count)));
      total += count;
    }
    throw new Problem(`${name}: it is over the limit of ${MAX_MEGABYTES} MB`);
  } catch (error) {
    throw explained(error, `read ${name}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
