import { spawnSync } from 'node:child_process';
import { outliveTerminal } from '../system/lost-terminal.ts';
import type { ByteString, Link } from '../terminal/link.ts';
import { StreamLink, type Supervisor } from './stream-link.ts';

const OUTPUT_BYTES = 1024 * 1024;

/** The limits for a process with one caller. Input needs none, as there is nobody else to slow down. */
export function soleCaller(cut: () => void): Supervisor {
  return { outputBytes: OUTPUT_BYTES, allowsInput: () => true, drop: cut };
}

/** A link on stdin and stdout. A terminal is in raw mode until the link closes. */
export class StdioLink extends StreamLink {
  #mayExpandLineFeeds = process.stdout.isTTY;

  constructor() {
    super(
      process.stdin,
      process.stdout,
      soleCaller(() => process.stdin.destroy()),
    );
    setRawMode(true);
    outliveTerminal();
  }

  override write(bytes: ByteString): void {
    // Node's raw mode leaves the terminal turning LF into CR LF, and our CR LF into CR CR LF. Only plain mode
    // sends line ends before the call is over, so a door's first screen does not wait for this.
    if (this.#mayExpandLineFeeds && !this.closed && bytes.includes('\n')) {
      this.#mayExpandLineFeeds = false;
      spawnSync('stty', ['-onlcr'], { stdio: [process.stdout.fd, 'ignore', 'ignore'] });
    }
    super.write(bytes);
  }

  protected override release(): void {
    setRawMode(false);
    process.stdin.destroy();
  }
}

// On a terminal that has gone this fails with an `error` event, which the link takes as a hang-up.
function setRawMode(raw: boolean): void {
  if (process.stdin.isTTY && !process.stdin.destroyed) process.stdin.setRawMode(raw);
}

/** The terminal, or the pipes, that this process was started on. */
export function localLink(): Link {
  const { stdout } = process;
  const link = new StdioLink();
  link.reportTerminal(process.env.TERM ?? '');
  link.reportSize(stdout.columns, stdout.rows);
  stdout.on('resize', () => link.reportSize(stdout.columns, stdout.rows));
  return link;
}
