import { isIP } from 'node:net';
import { createInterface } from 'node:readline';
import { DEFAULT_CONFIG } from '../system/config.ts';
import { Problem } from '../system/problem.ts';
import { isLoopback } from '../transport/addresses.ts';
import { boardFault } from './config-file.ts';

export interface AnswerFlags {
  readonly name?: string;
  readonly timeZone?: string;
  readonly address?: string;
  readonly private?: boolean;
  readonly open?: boolean;
}

export interface Answers {
  readonly name: string;
  readonly timeZone: string;
  readonly address: URL;
  readonly isPrivate: boolean;
}

interface Question {
  readonly flag: string;
  readonly prompt: string;
  /** Taken for a bare Enter, and when there is no terminal to ask at. */
  readonly usual?: string;
  /** Says what a wrong answer "must be". */
  faultOf(answer: string): string | undefined;
}

function withScheme(address: string): string {
  return address.includes('://') ? address : `https://${address}`;
}

/** Strict, since the address goes into a Caddyfile, where braces and commas have meanings. */
function addressFault(address: string): string | undefined {
  const url = withScheme(address);
  if (!/^https:\/\/[a-z\d-]+(\.[a-z\d-]+)*(:[1-9]\d*)?\/?$/i.test(url) || !URL.canParse(url))
    return 'must be a domain name such as club.example.org, with no path and no http://';
  const { hostname, origin } = new URL(url);
  if (isIP(hostname) !== 0 && !isLoopback(hostname))
    return 'must be a domain name, since phones would not trust the certificate of an IP address';
  return boardFault('address', origin);
}

const NAME: Question = {
  flag: '--name',
  prompt: "The board's name",
  usual: DEFAULT_CONFIG.board.name,
  faultOf: (name) => boardFault('name', name),
};
const TIME_ZONE: Question = {
  flag: '--time-zone',
  prompt: 'The time zone whose midnight brings new puzzles',
  usual: new Intl.DateTimeFormat().resolvedOptions().timeZone,
  faultOf: (zone) => boardFault('time_zone', zone),
};
const ADDRESS: Question = {
  flag: '--address',
  prompt: 'The domain name that points to this machine',
  faultOf: addressFault,
};
const PRIVACY: Question = {
  flag: '--private',
  prompt: 'Private (by invitation) or open (to anyone)',
  usual: 'private',
  faultOf: (answer) => (/^(private|open)$/i.test(answer) ? undefined : 'must be "private" or "open"'),
};

function checked(question: Question, answer: string): string {
  const fault = question.faultOf(answer);
  if (fault !== undefined) throw new Problem(`${question.flag} ${fault}`);
  return answer;
}

async function askUntilValid(question: Question, lines: AsyncIterator<string>): Promise<string> {
  const { prompt, usual } = question;
  for (;;) {
    process.stderr.write(usual ? `${prompt} [${usual}]: ` : `${prompt}: `);
    const line = await lines.next();
    if (line.done) {
      process.stderr.write('\n');
      throw new Problem('cancelled; nothing was changed');
    }
    const answer = line.value.trim() || (usual ?? '');
    const fault = question.faultOf(answer);
    if (fault === undefined) return answer;
    process.stderr.write(`It ${fault}.\n`);
  }
}

/** The flags' answers, and for the rest a terminal's. A script is never asked. */
export async function gatherAnswers(flags: AnswerFlags): Promise<Answers> {
  const keyboard = process.stdin.isTTY
    ? createInterface({ input: process.stdin, terminal: false })
    : undefined;
  const lines = keyboard?.[Symbol.asyncIterator]();

  async function answerTo(question: Question, given: string | undefined): Promise<string> {
    if (given === undefined && lines) return askUntilValid(question, lines);
    return checked(question, given ?? question.usual ?? '');
  }

  try {
    const privacy = flags.open ? 'open' : flags.private ? 'private' : undefined;
    return {
      name: await answerTo(NAME, flags.name),
      timeZone: await answerTo(TIME_ZONE, flags.timeZone),
      address: new URL(withScheme(await answerTo(ADDRESS, flags.address))),
      isPrivate: (await answerTo(PRIVACY, privacy)).toLowerCase() === 'private',
    };
  } finally {
    keyboard?.close();
  }
}
