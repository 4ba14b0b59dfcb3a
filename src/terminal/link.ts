/** Bytes held one to a character (latin1), which a socket writes without a Buffer in between. */
export type ByteString = string;

export interface LinkListener {
  /** What the caller sent, free of the transport's own codes. */
  data(bytes: Uint8Array): void;
  resize(columns: number, rows: number): void;
  /** The name the terminal reports. It is the caller's text: compare it, never open or print it. */
  terminalType(name: string): void;
  /** A congested link has room again. */
  drain(): void;
  /** Called once, when the far end goes or the link fails; never as a result of `close`. */
  hangUp(): void;
}

/** A line to one caller, however they came in. No method throws, also after a hang-up. */
export interface Link {
  /** Starts delivery. Whatever arrived earlier, a hang-up included, is delivered first. */
  listen(listener: LinkListener): void;
  write(bytes: ByteString): void;
  /** The far end is behind with reading, so frames should be skipped until `drain`. */
  readonly congested: boolean;
  /** The far end shows its own typing, as netcat does. */
  readonly echoesLocally: boolean;
  /** Sends what is queued, for a bounded time, and ends the line. */
  close(): void;
}
