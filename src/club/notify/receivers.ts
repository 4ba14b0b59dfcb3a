import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { ReceiverName } from '../../store/outbox.ts';
import { SECOND } from '../../system/clock.ts';
import type { Config, WebhookFormat } from '../../system/config.ts';
import { causeOf, errorCode } from '../../system/problem.ts';
import { BODIES, type Notification } from './formats.ts';

/** Why a message did not arrive. */
export interface Failure {
  /** It follows "the webhook" or "the command". It never holds the URL, which is a secret. */
  readonly cause: string;
  /** The same message would fail in the same way again. */
  readonly isFinal?: boolean;
  /** How long the receiver has asked to be left alone. */
  readonly waitMs?: number;
}

export interface Receiver {
  readonly name: ReceiverName;
  /** Resolves to `undefined` once the message has arrived. It gives up when `signal` aborts, and never rejects. */
  send(notification: Notification, signal: AbortSignal): Promise<Failure | undefined>;
}

const TRY_AGAIN_STATUSES = [408, 429];

function failureOf({ status, headers }: Response): Failure {
  // A Discord webhook's URL names no API version, and the older ones give Retry-After in milliseconds.
  const discordsOwn = status === 429 ? headers.get('x-ratelimit-reset-after') : null;
  const seconds = Number(discordsOwn ?? headers.get('retry-after'));
  return {
    cause: `answered with status ${status}`,
    isFinal: status < 500 && !TRY_AGAIN_STATUSES.includes(status),
    waitMs: seconds > 0 ? Math.ceil(seconds * SECOND) : 0,
  };
}

function webhook(address: string, format: WebhookFormat): Receiver {
  const url = new URL(address);
  // Without this, Discord reports success even for a message that it could not save.
  if (format === 'discord') url.searchParams.set('wait', 'true');
  return {
    name: 'webhook',
    async send(notification, signal) {
      const body = JSON.stringify(BODIES[format](notification));
      const headers = { 'content-type': 'application/json', 'user-agent': 'Wordhall' };
      try {
        // A redirect would send the board's news to an address that the sysop never gave.
        const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
        response.body?.cancel().catch(() => undefined);
        return response.ok ? undefined : failureOf(response);
      } catch (error) {
        // Only the code is kept, since a message may quote the URL.
        return { cause: `cannot be reached: ${errorCode((error as Error).cause) ?? 'the request failed'}` };
      }
    },
  };
}

function command(
  [program = '', ...args]: readonly string[],
  cwd: string,
  errors: 'ignore' | 'inherit',
): Receiver {
  return {
    name: 'command',
    async send(notification, signal) {
      try {
        const child = spawn(program, args, {
          cwd,
          signal,
          killSignal: 'SIGKILL',
          stdio: ['pipe', 'ignore', errors],
          windowsHide: true,
        });
        // A program is free to end without reading its input.
        child.stdin.on('error', () => undefined).end(`${JSON.stringify(notification)}\n`);
        const [status, killedBy] = (await once(child, 'exit')) as [number | null, string];
        if (status === 0) return undefined;
        return { cause: status === null ? `was ended by ${killedBy}` : `ended with status ${status}` };
      } catch (error) {
        return { cause: `cannot be run: ${causeOf(error)}` };
      }
    },
  };
}

/** Those that `[notify]` names. The command runs in the data folder, and `errors` is where its stderr goes. */
export function receiversOf(
  { notify }: Config,
  dataFolder: string,
  errors: 'ignore' | 'inherit',
): Receiver[] {
  return [
    ...(notify.webhook === undefined ? [] : [webhook(notify.webhook, notify.format)]),
    ...(notify.command === undefined ? [] : [command(notify.command, dataFolder, errors)]),
  ];
}
