import { parse, TomlError } from 'smol-toml';
import * as v from 'valibot';
import { wallTime } from '../system/days.ts';
import { type Config, DEFAULT_CONFIG, WEBHOOK_FORMATS } from '../system/config.ts';
import { causeOf, Problem } from '../system/problem.ts';
import { addressTest } from '../transport/addresses.ts';
import { OriginPolicy } from '../transport/web/origin.ts';
import { decodeText } from '../dictionary/import/decode.ts';
import { MAX_DEFINITION_LENGTH } from '../dictionary/entry.ts';
import { quoted } from '../dictionary/fields.ts';

const VERSION = 1;
const LONGEST_BOARD_NAME = 24;
const DAY_SECONDS = 86_400;
const MILLION = 1_000_000;

type Schema<Value> = v.GenericSchema<unknown, Value>;

// Each message follows a key's name, and none holds the value, which may be a secret in the wrong place.

function whole(lowest: number, highest: number): Schema<number> {
  const isValid = (value: unknown): boolean =>
    typeof value === 'number' && Number.isInteger(value) && value >= lowest && value <= highest;
  return v.custom<number>(isValid, `must be a whole number from ${lowest} to ${highest}`);
}

function text(what: string, isValid: (value: string) => boolean): Schema<string> {
  return v.pipe(v.string(`must be ${what}, in quotes`), v.check(isValid, `must be ${what}`));
}

function listOf(item: Schema<string>): Schema<string[]> {
  return v.array(item, 'must be a list in brackets, like ["a", "b"]');
}

/** Valibot would take a list for an object. */
const TABLE = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && !Array.isArray(value),
  'must be a section, with its name in brackets on a line of its own',
);

/** Any of these keys, and no others. */
function section<Keys extends v.ObjectEntries>(
  keys: Keys,
): Schema<{ [Key in keyof Keys]?: v.InferOutput<Keys[Key]> | undefined } | undefined> {
  return v.optional(v.pipe(TABLE, v.partial(v.strictObject(keys))));
}

/** A value is valid if the code that will use it does not throw. */
function acceptedBy(use: (value: string) => unknown): (value: string) => boolean {
  return (value) => {
    try {
      use(value);
      return true;
    } catch {
      return false;
    }
  };
}

const flag = v.boolean('must be true or false, without quotes');
const port = whole(0, 65535);
const host = text('a host name or an IP address', (name) => /^[\w.:%-]+$/.test(name));
const address = text(
  'an IP address or a CIDR range',
  acceptedBy((value) => addressTest([value], '')),
);
const origin = text(
  'like https://bbs.example.org',
  acceptedBy((value) => new OriginPolicy({ ...DEFAULT_CONFIG.server, webOrigins: [value] })),
);
const timeZone = text(
  'a time zone such as Europe/Oslo',
  acceptedBy((value) => wallTime(0, value)),
);
const boardName = text(
  `1 to ${LONGEST_BOARD_NAME} printable characters`,
  (name) => name.trim() !== '' && name.length <= LONGEST_BOARD_NAME && !/\p{C}/u.test(name),
);
const boardAddress = text(
  'up to 79 ASCII characters with no space, like https://bbs.example.org',
  (address) => /^[!-~]{1,79}$/.test(address),
);

const BOARD = {
  name: boardName,
  time_zone: timeZone,
  address: boardAddress,
  sign_up: v.picklist(['open', 'invite'], 'must be "open" or "invite"'),
  guests: flag,
};

const SERVER = {
  host,
  telnet: flag,
  port,
  ssh_port: port,
  web_port: port,
  web_host: host,
  rlogin_port: port,
  trusted_proxies: listOf(address),
  web_origins: listOf(origin),
  keep_alive_seconds: whole(1, DAY_SECONDS),
  sysop_over_telnet: flag,
};

const DOOR = {
  bbs: text('a name with no colon in it', (name) => name.trim() !== '' && !name.includes(':')),
  sysop_level: whole(0, MILLION),
};

function isWebhook(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, username, password } = new URL(address);
  return ['https:', 'http:'].includes(protocol) && username + password === '';
}

const NOTIFY = {
  webhook: text('a URL that begins https:// or http://, with no user name or password', isWebhook),
  format: v.picklist(WEBHOOK_FORMATS, 'must be "discord", "slack" or "json"'),
  command: v.pipe(
    listOf(text('text with no NUL in it', (word) => !word.includes('\0'))),
    v.check(([program]) => Boolean(program), 'must begin with a program'),
  ),
};

const LIMITS = {
  callers: whole(1, MILLION),
  per_address: whole(1, MILLION),
  login_seconds: whole(1, DAY_SECONDS),
  idle_seconds: whole(1, DAY_SECONDS),
  keys_per_second: whole(1, 100_000),
  work_ms_per_second: whole(1, 1000),
  line_length: whole(MAX_DEFINITION_LENGTH, 1000),
  output_kb: whole(16, MILLION),
  failed_logins: whole(1, MILLION),
  sign_ups_per_hour: whole(1, MILLION),
  games_per_hour: whole(1, 100_000),
  saves_per_account: whole(1, 1000),
  suggestions_per_account: whole(1, 1000),
  log_kb: whole(16, 100_000),
};

const RLOGIN_BBS = v.pipe(
  TABLE,
  // So that a missing tag gets the tag's own message.
  v.transform((bbs): Record<string, unknown> => ({ tag: undefined, ...bbs })),
  v.strictObject({
    tag: text('a name with no brackets or spaces', (tag) => /^[^[\]\s\p{C}]+$/u.test(tag)),
    addresses: v.optional(listOf(address), []),
    secret: v.optional(text('1 to 256 characters', (secret) => /^[^\0]{1,256}$/.test(secret))),
  }),
  v.check((bbs) => bbs.addresses.length > 0 || bbs.secret !== undefined, 'needs addresses or a secret'),
);

const SECTIONS = { board: BOARD, server: SERVER, door: DOOR, notify: NOTIFY, limits: LIMITS };

const FILE = v.strictObject({
  version: v.optional(v.literal(VERSION, `must be ${VERSION}`)),
  board: section(BOARD),
  server: section(SERVER),
  door: section(DOOR),
  notify: section(NOTIFY),
  limits: section(LIMITS),
  rlogin: v.optional(v.array(RLOGIN_BBS, 'must be written [[rlogin]], once for each BBS'), []),
});

function refusal(cause: string): Problem {
  return new Problem(`wordhall.toml: ${cause}`);
}

function readToml(file: Buffer): Record<string, unknown> {
  try {
    return parse(decodeText(file));
  } catch (error) {
    if (!(error instanceof TomlError)) throw refusal(causeOf(error));
    // The rest of its message quotes the lines around the fault.
    const [cause = ''] = error.message.replace('Invalid TOML document: ', '').split('\n');
    throw refusal(`line ${error.line}: ${cause}`);
  }
}

/** `rlogin[2].addresses[1]`, counting from 1. */
function nameOf(path: readonly unknown[]): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step + 1}]` : `.${String(step)}`))
    .join('')
    .slice(1);
}

/** Points to the real key if the unknown one is only in the wrong section, or spelt as its flag. */
function adviceOn(unknown: string): string {
  const bare = (key: string): string => key.toLowerCase().replace(/^max|[_-]/g, '');
  for (const [name, keys] of Object.entries(SECTIONS)) {
    const key = Object.keys(keys).find((known) => bare(known) === bare(unknown));
    if (key !== undefined) return `; did you mean ${key} under [${name}]?`;
  }
  return '';
}

function describe(issue: v.BaseIssue<unknown>): string {
  const path = issue.path?.map(({ key }) => key) ?? [];
  if (issue.type !== 'strict_object') return `${nameOf(path)} ${issue.message}`;
  const key = String(path.pop());
  const place = path.length > 0 ? ` in ${nameOf(path)}` : '';
  return `unknown key ${quoted(key)}${place}${adviceOn(key)}`;
}

type CamelCase<Key> = Key extends `${infer Head}_${infer Tail}`
  ? `${Head}${Capitalize<CamelCase<Tail>>}`
  : Key;
type Given<Section> = { [Key in keyof Section as CamelCase<Key>]?: Exclude<Section[Key], undefined> };

function camelCased<Section extends object>(section: Section | undefined): Given<Section> {
  const entries = Object.entries(section ?? {}).map(([key, value]: [string, unknown]) => [
    key.replace(/_(.)/g, (_joint, letter: string) => letter.toUpperCase()),
    value,
  ]);
  return Object.fromEntries(entries) as Given<Section>;
}

/** What is wrong with a value for a key of `[board]`, as "must be ...". */
export function boardFault(key: keyof typeof BOARD, value: string): string | undefined {
  return v.safeParse(BOARD[key], value).issues?.[0].message;
}

/** The content of `wordhall.toml` over the defaults. A fault is a `Problem` that names the key or the line. */
export function parseConfig(file: Buffer): Config {
  const toml = readToml(file);
  if (typeof toml.version === 'number' && toml.version > VERSION) {
    throw refusal(`version ${toml.version} is for a newer Wordhall; this one reads version ${VERSION}`);
  }
  const { success, output: data, issues } = v.safeParse(FILE, toml, { abortEarly: true });
  if (!success) throw refusal(describe(issues[0]));
  return {
    board: { ...DEFAULT_CONFIG.board, ...camelCased(data.board) },
    server: { ...DEFAULT_CONFIG.server, ...camelCased(data.server) },
    door: { ...DEFAULT_CONFIG.door, ...camelCased(data.door) },
    notify: { ...DEFAULT_CONFIG.notify, ...camelCased(data.notify) },
    limits: { ...DEFAULT_CONFIG.limits, ...camelCased(data.limits) },
    rlogin: data.rlogin,
  };
}
