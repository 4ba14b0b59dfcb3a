import { createInterface } from 'node:readline';
import { Problem } from '../system/problem.ts';

export const CANCELLED = 'cancelled; nothing was changed';

/** Far more than any password, so that an endless pipe is refused as one that is too long. */
const MOST_PIPED = 4096;

/** Shows a prompt and reads a line. If the terminal's input is closed instead, it throws a `Problem`. */
export type Ask = (prompt: string) => Promise<string>;

type FaultFinder = (password: string) => string | undefined;

/** Runs a series of questions at the terminal. They share one reader, so that no line typed ahead is lost. */
export async function withTerminal<Result>(
  dialog: (ask: Ask) => Promise<Result>,
  { isSecret = false } = {},
): Promise<Result> {
  // With `terminal`, readline takes over the echo, and with no output it shows nothing.
  const keyboard = createInterface({ input: process.stdin, terminal: isSecret, historySize: 0 });
  const lines = keyboard[Symbol.asyncIterator]();
  try {
    return await dialog(async (prompt) => {
      process.stderr.write(prompt);
      const line = await lines.next();
      if (isSecret || line.done) process.stderr.write('\n');
      if (line.done) throw new Problem(CANCELLED);
      return line.value;
    });
  } finally {
    keyboard.close();
  }
}

/** Asks at the terminal. Anything but a yes is a no, even closing the input. */
export async function agrees(question: string): Promise<boolean> {
  const answer = await withTerminal((ask) => ask(`${question} [y/N] `).catch(() => ''));
  return /^y(es)?$/i.test(answer.trim());
}

async function firstPipedLine(): Promise<string> {
  let text = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    text += chunk as string;
    if (text.includes('\n') || text.length > MOST_PIPED) break;
  }
  return text.replace(/^\ufeff/, '').split(/\r?\n/)[0] ?? '';
}

/** Asks again after a mistake. If it gave up, the password would be retyped at the shell, and kept in its history. */
async function typedTwice(ask: Ask, question: string, faultOf: FaultFinder): Promise<string> {
  for (;;) {
    const password = await ask(`${question} (Enter for a random one): `);
    if (password === '') return password;
    const fault = faultOf(password);
    if (fault === undefined && password === (await ask('Once more: '))) return password;
    process.stderr.write(`${fault ?? 'The two passwords differ.'}\n`);
  }
}

/** From the terminal, with no echo, or from a pipe. Empty if none is given. */
export function readPassword(question: string, faultOf: FaultFinder): Promise<string> {
  if (!process.stdin.isTTY) return firstPipedLine();
  return withTerminal((ask) => typedTwice(ask, question, faultOf), { isSecret: true });
}
