import type { Fields } from './fields.ts';

/** What a BBS says about its caller. */
export interface Drop {
  readonly format: string;
  readonly handle: string;
  /** Empty where the format has none. */
  readonly userNumber: string;
  readonly level?: number | undefined;
  /** The file itself says that the caller is the sysop. */
  readonly sysop?: boolean;
  /** Absent: no limit. */
  readonly secondsLeft?: number | undefined;
  readonly ansi: boolean;
  readonly node?: number | undefined;
  readonly columns?: number | undefined;
  readonly rows?: number | undefined;
  /** Absent: CP437. */
  readonly charset?: 'utf8' | 'ascii' | undefined;
  /** What the sysop should know about this kind of file. */
  readonly warning?: string | undefined;
  /** A socket that the door inherits. Absent: standard I/O. */
  readonly socket?: { readonly descriptor: number; readonly telnet: boolean } | undefined;
}

export interface Format {
  readonly name: string;
  readonly fileName: RegExp;
  readonly isUtf8?: boolean;
  read(fields: Fields, now: number): Drop;
}

/** For standard I/O, BBSes write -1 or one of the standard descriptors. */
function socketOn(descriptor: number | undefined, telnet = false): Drop['socket'] {
  return descriptor !== undefined && descriptor > 2 ? { descriptor, telnet } : undefined;
}

const NO_LIMIT = -1;
const MINUTES = 60;

/** `unit` is the number of seconds that the line counts in. */
function timeLeft(fields: Fields, line: number, unit: number): number | undefined {
  const count = fields.number(line, 'the time left');
  return count === NO_LIMIT ? undefined : count * unit;
}

function readDoor32(fields: Fields): Drop {
  fields.needLines(11);
  const isWwiv = /^wwiv/i.test(fields.text(4));
  const hasSocket = fields.number(1, 'the comm type') === 2;
  return {
    format: 'DOOR32.SYS',
    socket: hasSocket ? socketOn(fields.number(2, 'the socket'), isWwiv) : undefined,
    userNumber: String(fields.number(5, 'the user number')),
    handle: fields.text(7) || fields.text(6) || fields.required(7, 'the handle'),
    level: fields.number(8, 'the security level'),
    // WWIV writes seconds where the format asks for minutes.
    secondsLeft: timeLeft(fields, 9, isWwiv ? 1 : MINUTES),
    ansi: fields.number(10, 'the emulation') !== 0,
    node: fields.optionalNumber(11),
  };
}

function readDoorWay(fields: Fields): Drop {
  fields.needLines(5);
  return {
    format: 'DoorWay DOOR.SYS',
    handle: fields.required(1, 'the name'),
    userNumber: '',
    secondsLeft: timeLeft(fields, 4, MINUTES),
    ansi: fields.text(5).toUpperCase() === 'G',
  };
}

function readDoorSys(fields: Fields): Drop {
  fields.needLines(1);
  if (!/^COM\d+(:|$)/i.test(fields.text(1))) return readDoorWay(fields);
  // Without all of line 36, the long form would pass for the short one and name the caller differently.
  fields.needLines(fields.lastFilled > 31 ? 37 : 31);
  return {
    format: 'DOOR.SYS',
    node: fields.optionalNumber(4),
    handle: fields.text(36) || fields.required(10, 'the name'),
    level: fields.number(15, 'the security level'),
    // Not the seconds on line 18, which Synchronet caps.
    secondsLeft: timeLeft(fields, 19, MINUTES),
    ansi: /^(GR|RIP)/i.test(fields.text(20)),
    rows: fields.optionalNumber(21),
    userNumber: String(fields.number(26, 'the user number')),
  };
}

/** DORINFO1 to 9 are those nodes, 0 is node 10, and letters go on from 11. Synchronet counts in hex, as in 1A. */
function dorinfoNode(fileName: string): number | undefined {
  const mark = /^dorinfo(\w+)\./i.exec(fileName)?.[1];
  if (mark === undefined) return undefined;
  if (/^\d+$/.test(mark)) return Number(mark) || 10;
  return mark.length === 1 ? parseInt(mark, 36) + 1 : parseInt(mark, 16);
}

const FIRST_WORD_ONLY =
  'this DORINFO file has only the first word of a handle, so "Night Owl" and "Night Hawk" share one account; use DOOR32.SYS';

function readDorinfo(fields: Fields): Drop {
  fields.needLines(12);
  const first = fields.required(7, 'the name');
  const last = fields.text(8);
  return {
    format: 'DORINFOx.DEF',
    // ENiGMA½ writes the same word on both lines.
    handle: last === '' || last === first ? first : `${first} ${last}`,
    userNumber: '',
    ansi: fields.number(10, 'the emulation') !== 0,
    level: fields.number(11, 'the security level'),
    secondsLeft: timeLeft(fields, 12, MINUTES),
    node: dorinfoNode(fields.fileName),
    warning: last === first ? FIRST_WORD_ONLY : undefined,
  };
}

function readChain(fields: Fields): Drop {
  fields.needLines(16);
  return {
    format: 'CHAIN.TXT',
    userNumber: String(fields.number(1, 'the user number')),
    handle: fields.required(2, 'the handle'),
    columns: fields.optionalNumber(9),
    rows: fields.optionalNumber(10),
    level: fields.number(11, 'the security level'),
    // Line 12 is the co-sysop's flag.
    sysop: fields.text(13) === '1',
    ansi: fields.number(14, 'the ANSI flag') !== 0,
    secondsLeft: timeLeft(fields, 16, 1),
  };
}

function bbsDevSocket(fields: Fields): Drop['socket'] {
  const type = fields.text(2).toLowerCase();
  if (type === 'socket') return socketOn(fields.number(3, 'the socket'));
  if (type === 'stdio' || type === 'local') return undefined;
  throw fields.problem(2, 'the comm type must be stdio, socket or local');
}

function bbsDevSeconds(fields: Fields, now: number): number | undefined {
  if (fields.text(11) === '') return undefined;
  const logOff = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)$/.test(fields.text(11))
    ? Date.parse(fields.text(11))
    : NaN;
  if (Number.isNaN(logOff)) throw fields.problem(11, 'the log-off time is not like 2030-01-31T20:00:00Z');
  return Math.floor((logOff - now) / 1000);
}

function bbsDevCharset(fields: Fields): Drop['charset'] {
  const encoding = fields.required(12, 'the encoding');
  if (/437$/.test(encoding)) return undefined;
  return /^utf-?8$/i.test(encoding) ? 'utf8' : 'ascii';
}

function readBbsDev(fields: Fields, now: number): Drop {
  fields.needLines(18);
  if (!/^1(\.|$)/.test(fields.text(1))) throw fields.problem(1, 'only version 1 of the format is known');
  const role = fields.text(17).toLowerCase();
  return {
    format: 'BBSDEV.DRP',
    socket: bbsDevSocket(fields),
    handle: fields.required(4, 'the handle'),
    userNumber: fields.required(5, 'the user key'),
    columns: fields.optionalNumber(6),
    rows: fields.optionalNumber(7),
    ansi: fields.text(8).toUpperCase() === 'Y',
    secondsLeft: bbsDevSeconds(fields, now),
    charset: bbsDevCharset(fields),
    sysop: role === 'sysop',
    level: role === 'sysop' || role === 'cosysop' ? undefined : fields.number(17, 'the access level'),
    node: fields.optionalNumber(18),
  };
}

/** In the order in which a folder is searched: those that say most come first. */
export const FORMATS: readonly Format[] = [
  { name: 'BBSDEV.DRP', fileName: /^bbsdev\.drp$/i, isUtf8: true, read: readBbsDev },
  { name: 'DOOR32.SYS', fileName: /^door32\.sys$/i, read: readDoor32 },
  { name: 'CHAIN.TXT', fileName: /^chain\.txt$/i, read: readChain },
  { name: 'DOOR.SYS', fileName: /^door\.sys$/i, read: readDoorSys },
  { name: 'DORINFOx.DEF', fileName: /^dorinfo(\d*|[a-z]|[\da-f]{2})\.def$/i, read: readDorinfo },
];
