import type { Link } from './link.ts';

export const LAST_WORDS_MS = 5000;
/** The message stays at least this long, in case a key was already on its way when it appeared. */
const SHORTEST_MS = 1000;

/**
 * Closes a link after a key or five seconds, because a BBS clears the screen the moment that its door exits.
 * The wait does not keep the process alive once the line has gone.
 */
export function closeWhenRead(link: Link): Promise<void> {
  return new Promise((resolve) => {
    const shownAt = performance.now();
    let timer = setTimeout(close, LAST_WORDS_MS).unref();

    function close(): void {
      clearTimeout(timer);
      link.close();
      resolve();
    }

    listenForKeys(
      link,
      () => {
        clearTimeout(timer);
        timer = setTimeout(close, Math.max(0, shownAt + SHORTEST_MS - performance.now())).unref();
      },
      close,
    );
  });
}

/** Takes a link over, to hear only of typing and of a hang-up. */
export function listenForKeys(link: Link, data: () => void, hangUp: () => void): void {
  const ignore = (): void => undefined;
  link.listen({
    data,
    hangUp,
    resize: ignore,
    terminalType: ignore,
    linesOnly: ignore,
    areYouThere: ignore,
    drain: ignore,
  });
}
