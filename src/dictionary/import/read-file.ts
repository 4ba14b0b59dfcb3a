import { statSync } from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { chunksOf } from '../../system/folders.ts';
import { explaining, Problem } from '../../system/problem.ts';
import { FormatError } from '../format.ts';
import { isJson } from './layouts.ts';
import type { Reading } from './read.ts';

const MAX_MEGABYTES = 64;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

/** Bytes of heap for each line and each cell, to read a file and index it. */
const READING_COST = { line: 250, cell: 40 };
/** The same, to merge it into another dictionary as well. */
const MERGING_COST = { line: 550, cell: 40 };

type Reader<Item> = (bytes: Uint8Array) => Reading<Item>;

function heapNeeded(bytes: Uint8Array, cost: typeof READING_COST): number {
  const counts = new Uint32Array(256);
  for (let at = 0; at < bytes.length; at++) counts[bytes[at] ?? 0] = (counts[bytes[at] ?? 0] ?? 0) + 1;
  const count = (marks: string): number =>
    [...marks].reduce((sum, mark) => sum + (counts[mark.charCodeAt(0)] ?? 0), 0);
  const commas = count(',');
  // JSON needs no line breaks: each comma or opening bracket may start an entry.
  const entries = isJson(Buffer.from(bytes.subarray(0, 100)).toString()) ? Math.max(commas, count('[{')) : 0;
  const lines = Math.max(count('\n'), count('\r'), entries);
  return lines * cost.line + (count('\t;|') + commas) * cost.cell + bytes.length * 3;
}

/** V8 ends the process when its heap is full, so what would not fit is refused beforehand. */
function refuseOverHeap(name: string, needed: number): void {
  const limit = getHeapStatistics().heap_size_limit;
  if (needed <= limit) return;
  const [wanted, allowed] = [needed, limit].map((bytes) => Math.ceil(bytes / 2 ** 20));
  throw new Problem(
    `${name}: it is too big: it needs about ${wanted} MB of memory and Node allows ${allowed}; shorten it, or raise --max-old-space-size in NODE_OPTIONS`,
  );
}

/** Refuses a file that could not be merged with `dictionary`, or compared with it, within the heap. */
export function refuseIfTooBig(name: string, bytes: Uint8Array, dictionary: Uint8Array): void {
  refuseOverHeap(name, heapNeeded(bytes, MERGING_COST) + heapNeeded(dictionary, READING_COST));
}

/** Runs a reader, and puts the file's name before whatever it finds wrong. */
export function readNamed<Item>(name: string, bytes: Uint8Array, reader: Reader<Item>): Reading<Item> {
  refuseOverHeap(name, heapNeeded(bytes, READING_COST));
  try {
    return reader(bytes);
  } catch (error) {
    throw error instanceof FormatError ? new Problem(`${name}: ${error.message}`, { cause: error }) : error;
  }
}

/** As `readNamed`, but also refuses a file with no words. */
export function readWithWords<Item>(name: string, bytes: Uint8Array, reader: Reader<Item>): Reading<Item> {
  const reading = readNamed(name, bytes, reader);
  if (reading.entries.length > 0) return reading;
  const skipped = reading.skipped.length > 0 ? `; skipped ${reading.skipped.join(', ')}` : '';
  throw new Problem(`${name}: it holds no words${skipped}`);
}

/** Refuses a huge file. It reads in chunks, because a pipe does not tell its size. */
export function readBounded(path: string, name: string): Buffer {
  return explaining(`read ${name}`, () => {
    const { size } = statSync(path);
    const chunks: Buffer[] = [];
    let total = 0;
    for (const chunk of chunksOf(path)) {
      total += chunk.length;
      if (Math.max(size, total) > MAX_BYTES)
        throw new Problem(`${name}: it is over the limit of ${MAX_MEGABYTES} MB`);
      chunks.push(Buffer.from(chunk));
    }
    return Buffer.concat(chunks);
  });
}
