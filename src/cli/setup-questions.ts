import { isIP } from 'node:net';
import { DEFAULT_CONFIG } from '../system/config.ts';
import { Problem } from '../system/problem.ts';
import { isLoopback } from '../transport/addresses.ts';
import { boardFault } from './config-file.ts';
import { type Ask, withTerminal } from './questions.ts';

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

interface SetupQuestion {
  readonly flag: string;
  readonly prompt: string;
  /** The default: used for an empty answer, and when there is no terminal. */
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

const NAME: SetupQuestion = {
  flag: '--name',
  prompt: "The board's name",
  usual: DEFAULT_CONFIG.board.name,
  faultOf: (name) => boardFault('name', name),
};
const TIME_ZONE: SetupQuestion = {
  flag: '--time-zone',
  prompt: 'The time zone whose midnight brings new puzzles',
  usual: new Intl.DateTimeFormat().resolvedOptions().timeZone,
  faultOf: (zone) => boardFault('time_zone', zone),
};
const ADDRESS: SetupQuestion = {
  flag: '--address',
  prompt: 'The domain name that points to this machine',
  faultOf: addressFault,
};
const PRIVACY: SetupQuestion = {
  flag: '--private',
  prompt: 'Private (by invitation) or open (to anyone)',
  usual: 'private',
  faultOf: (answer) => (/^(private|open)$/i.test(answer) ? undefined : 'must be "private" or "open"'),
};

async function askUntilValid(ask: Ask, question: SetupQuestion): Promise<string> {
  const { prompt, usual = '' } = question;
  for (;;) {
    const answer = (await ask(usual ? `${prompt} [${usual}]: ` : `${prompt}: `)).trim() || usual;
    const fault = question.faultOf(answer);
    if (fault === undefined) return answer;
    process.stderr.write(`It ${fault}.\n`);
  }
}

async function answersFrom(flags: AnswerFlags, ask?: Ask): Promise<Answers> {
  async function answerTo(question: SetupQuestion, given: string | undefined): Promise<string> {
    if (given === undefined && ask) return askUntilValid(ask, question);
    const answer = given ?? question.usual ?? '';
    const fault = question.faultOf(answer);
    if (fault !== undefined) throw new Problem(`${question.flag} ${fault}`);
    return answer;
  }

  const privacy = flags.open ? 'open' : flags.private ? 'private' : undefined;
  return {
    name: await answerTo(NAME, flags.name),
    timeZone: await answerTo(TIME_ZONE, flags.timeZone),
    address: new URL(withScheme(await answerTo(ADDRESS, flags.address))),
    isPrivate: (await answerTo(PRIVACY, privacy)).toLowerCase() === 'private',
  };
}

/** Takes each answer from its flag. Without the flag a terminal is asked, and a script gets the default. */
export function gatherAnswers(flags: AnswerFlags): Promise<Answers> {
  return process.stdin.isTTY ? withTerminal((ask) => answersFrom(flags, ask)) : answersFrom(flags);
}
