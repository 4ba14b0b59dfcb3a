import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { Problem } from '../system/problem.ts';

/** Far more than any password, so that an endless pipe is refused as one that is too long. */
const MOST_PIPED = 4096;

async function firstPipedLine(): Promise<string> {
  let text = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    text += chunk as string;
    if (text.includes('\n') || text.length > MOST_PIPED) break;
  }
  return text.replace(/^\ufeff/, '').split(/\r?\n/)[0] ?? '';
}

type FaultFinder = (password: string) => string | undefined;

/** Asks again after a slip. If it gave up, the password would be retyped at the shell, and kept in its history. */
async function typedTwice(question: string, faultOf: FaultFinder): Promise<string> {
  // readline edits the line as usual, and echoes it to nowhere.
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const keyboard = createInterface({ input: process.stdin, output: nowhere, terminal: true, historySize: 0 });
  const lines = keyboard[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    process.stderr.write(prompt);
    const line = await lines.next();
    process.stderr.write('\n');
    if (line.done) throw new Problem('cancelled; nothing was changed');
    return line.value;
  }

  try {
    for (;;) {
      const password = await ask(`${question} (Enter for a random one): `);
      if (password === '') return password;
      const fault = faultOf(password);
      if (fault === undefined && password === (await ask('Once more: '))) return password;
      process.stderr.write(`${fault ?? 'The two passwords differ.'}\n`);
    }
  } finally {
    keyboard.close();
  }
}

/** From the terminal, unseen, or from a pipe. Empty if none is given. */
export function readPassword(question: string, faultOf: FaultFinder): Promise<string> {
  return process.stdin.isTTY ? typedTwice(question, faultOf) : firstPipedLine();
}

/** Asks at the terminal. Only a yes counts: one that is closed instead of answered has said no. */
export async function agrees(question: string): Promise<boolean> {
  const keyboard = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(`${question} [y/N] `);
  const answer = await keyboard[Symbol.asyncIterator]().next();
  keyboard.close();
  return !answer.done && /^y(es)?$/i.test(answer.value.trim());
}
