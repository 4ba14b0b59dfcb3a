import type { Socket } from 'node:net';

/** What a parser makes of a connection's first bytes. It must give a verdict within a bounded length. */
export type Parsed<T> = { readonly value: T; readonly length: number } | 'incomplete' | 'invalid';

/**
 * Reads what a connection sends before its call begins, and leaves the socket paused with the rest unread.
 * Undefined if the bytes are invalid or the connection ends first.
 * If the preamble is optional, `absent` says what to conclude when it has not come in time.
 */
export function readPreamble<T>(
  socket: Socket,
  parse: (bytes: Buffer) => Parsed<T>,
  absent?: { readonly afterMs: number; parse(bytes: Buffer): Parsed<T> },
): Promise<T | undefined> {
  return new Promise((resolve) => {
    let seen = Buffer.alloc(0);
    const timer = absent && setTimeout(() => conclude(absent.parse(seen)), absent.afterMs);

    function finish(value?: T): void {
      clearTimeout(timer);
      socket.pause().off('data', read).off('end', giveUp).off('close', giveUp);
      resolve(value);
    }
    function giveUp(): void {
      // A health check. With its socket gone it is not refused, and so not logged.
      if (seen.length === 0) socket.destroy();
      finish();
    }
    function read(chunk: Buffer): void {
      seen = Buffer.concat([seen, chunk]);
      conclude(parse(seen));
    }
    function conclude(parsed: Parsed<T>): void {
      if (parsed === 'invalid') finish();
      else if (parsed !== 'incomplete') {
        finish(parsed.value);
        socket.unshift(seen.subarray(parsed.length));
      }
    }

    socket.on('data', read).on('end', giveUp).on('close', giveUp).resume();
  });
}
