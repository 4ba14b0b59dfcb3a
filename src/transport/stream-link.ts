import type { Readable, Writable } from 'node:stream';
import { causeOf } from '../system/problem.ts';
import type { ByteString } from '../terminal/link.ts';
import { BaseLink } from './base-link.ts';

/** How long the far end has to read the last screen. */
const LINGER_MS = 2000;

/** The owner of a link, which sets its limits and can cut it. */
export interface Supervisor {
  readonly outputBytes: number;
  /** Counts input. False means that there was too much, and that the line is being ended. */
  allowsInput(bytes: number): boolean;
  /** Cuts the line at once. */
  drop(reason: string): void;
}

/** A link whose bytes pass unchanged over a socket, an SSH channel or a pair of pipes. */
export class StreamLink extends BaseLink {
  readonly #output: Writable;
  readonly #supervisor: Supervisor;

  constructor(input: Readable, output: Writable, supervisor: Supervisor) {
    super();
    this.#output = output;
    this.#supervisor = supervisor;

    const hangUp = (): void => this.reportHangUp();
    input.on('data', (chunk: Buffer) => this.#read(chunk)).on('end', hangUp);
    for (const stream of new Set([input, output])) stream.on('error', hangUp).on('close', hangUp);
    output.on('drain', () => this.reportDrain());
    input.resume();
  }

  get congested(): boolean {
    return this.#output.writableNeedDrain;
  }

  get echoesLocally(): boolean {
    return false;
  }

  write(bytes: ByteString): void {
    const output = this.#output;
    if (this.closed || !output.writable) return;
    if (!output.write(bytes, 'latin1') && output.writableLength > this.#supervisor.outputBytes) {
      this.#supervisor.drop('output was not read');
    }
  }

  protected receive(chunk: Buffer): void {
    this.reportData(chunk);
  }

  protected release(): void {
    cutSoon(this.#output.end());
  }

  #read(chunk: Buffer): void {
    try {
      if (this.#supervisor.allowsInput(chunk.length)) this.receive(chunk);
    } catch (error) {
      this.#supervisor.drop(causeOf(error));
    }
  }
}

/** Gives the far end a moment to close a stream that we are done with, then closes it by force. */
export function cutSoon(stream: Writable): void {
  if (stream.destroyed) return;
  const timer = setTimeout(() => stream.destroy(), LINGER_MS).unref();
  stream.once('close', () => clearTimeout(timer));
}
