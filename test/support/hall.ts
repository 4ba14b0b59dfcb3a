import { scryptSync } from 'node:crypto';
import { DOORS } from '../../src/cli/doors.ts';
import { Club, type Door } from '../../src/club/club.ts';
import { openLibrary } from '../../src/dictionary/open.ts';
import { prepareIndex } from '../../src/dictionary/search/indexing.ts';
import type { Arrival } from '../../src/hall/arrival.ts';
import { keyOf } from '../../src/hall/members/names.ts';
import { CallHandler } from '../../src/lobby/call-handler.ts';
import { openStore } from '../../src/store/store.ts';
import { SECOND } from '../../src/system/clock.ts';
import { type Config, DEFAULT_CONFIG } from '../../src/system/config.ts';
import { LogFile } from '../../src/system/log-file.ts';
import { DOUBLE_TAP_MS } from '../../src/terminal/keys.ts';
import type { Link, LinkListener } from '../../src/terminal/link.ts';
import { clippedText } from '../../src/ui/display.ts';
import { TestClock } from './clock.ts';
import { Emulator, type EmulatorOptions } from './emulator.ts';
import { dataFolder } from './folders.ts';
import { expect, onTestFinished } from 'vitest';

/** Of the password that `logIn` types, at almost no cost. */
const CHEAP_HASH = `scrypt$16$1$1$$${scryptSync('open sesame', '', 32, { N: 16, r: 1, p: 1 }).toString('base64')}`;

/** A caller joined to the hall by a wire in memory. */
export class WiredCaller extends Emulator {
  readonly link: Link & { congested: boolean };
  listener!: LinkListener;
  /** The keyboard that a phone would offer. */
  typing = 'none';
  /** Resolves when the hall has finished with the call. */
  ended!: Promise<void>;

  constructor(options: EmulatorOptions & { echoesLocally?: boolean }) {
    super((bytes) => this.listener.data(bytes), options);
    this.link = {
      congested: false,
      echoesLocally: options.echoesLocally ?? false,
      listen: (listener) => {
        this.listener = listener;
        listener.resize(this.terminal.cols, this.terminal.rows);
      },
      wantTyping: (typing) => (this.typing = typing),
      write: (bytes) => this.receive(Buffer.from(bytes, 'latin1')),
      close: () => this.closed(),
    };
  }

  resize(columns: number, rows = 24) {
    this.terminal.resize(columns, rows);
    this.listener.resize(columns, rows);
  }

  /** Drops the line, and waits for the hall to notice. */
  hangUp(): Promise<void> {
    this.listener.hangUp();
    return this.ended;
  }
}

export interface HallOptions {
  /** As for `dataFolder`. */
  dictionary?: readonly string[];
  /** Another hall's folder, to stand for a restart or a second process. */
  folder?: string;
  clock?: TestClock;
  seed?: string;
  newSeed?: () => string;
  doors?: readonly Door[];
  config?: { [Section in Exclude<keyof Config, 'rlogin'>]?: Partial<Config[Section]> };
}

export type CallOptions = Partial<Omit<Arrival, 'link'>> & {
  terminal?: EmulatorOptions & { echoesLocally?: boolean };
  /** The methods that the browser's page adds to a link. */
  page?: Partial<Link>;
};

function failOnClippedText() {
  const clipped = new Set<unknown>();
  const listener = (text: unknown) => clipped.add(text);
  clippedText.subscribe(listener);
  onTestFinished(() => {
    clippedText.unsubscribe(listener);
    expect([...clipped], 'text that did not fit its place').toEqual([]);
  });
}

/** A phone: 40 columns, and taps. */
export const PHONE: CallOptions = { via: 'web', terminal: { columns: 40 } };

/** The real hall in this process, with a clock and seeds that the test controls. It closes with the test. */
export async function openTestHall(options: HallOptions = {}) {
  const {
    folder = dataFolder(options.dictionary),
    clock = new TestClock(),
    seed = 'test',
    doors = DOORS,
  } = options;
  // Tests type faster than any caller, and their clock stands still.
  const config = { ...DEFAULT_CONFIG, limits: { ...DEFAULT_CONFIG.limits, workMsPerSecond: 1000 } };
  for (const [section, values] of Object.entries(options.config ?? {}))
    config[section] = { ...config[section], ...values };
  const store = await openStore(folder);
  // Left to the library, even a few words would cost the start of a thread.
  if (options.dictionary && !options.folder) await prepareIndex(folder);
  let seeds = 0;
  const hall = new Club({
    dataFolder: folder,
    config,
    store,
    library: openLibrary(folder),
    log: new LogFile(folder, config.limits.logKb),
    clock,
    doors,
    newSeed: options.newSeed ?? (() => `${seed} ${seeds++}`),
  });
  await hall.open();
  // A read is answered after the writes before it, so a test that opens the database itself meets no lock.
  await store.settings.of('');
  const handler = new CallHandler(hall);
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= handler.close().then(() => hall.close()));
  onTestFinished(close);
  failOnClippedText();

  /** A new call, at the welcome screen unless it has an identity. */
  function call({ terminal = {}, page, ...arrival }: CallOptions = {}): WiredCaller {
    const caller = new WiredCaller(terminal);
    Object.assign(caller.link, page);
    caller.aim = () => clock.advance(DOUBLE_TAP_MS);
    caller.pause = async () => clock.advance(SECOND);
    const usual = { via: 'telnet', address: '192.0.2.1', isBrowser: arrival.via === 'web' } as const;
    caller.ended = handler.answer({ ...usual, ...arrival, link: caller.link });
    return caller;
  }

  /** The account of that handle, made if need be. */
  async function account(handle: string, isSysop = false) {
    const made = { handle, key: keyOf(handle), passwordHash: CHEAP_HASH, isSysop };
    return (await hall.members.find(handle)) ?? (await hall.store.accounts.create(made, clock.now()))!;
  }

  /** A call at the main menu: as an account, or with no handle as a guest. */
  async function enter(handle?: string, { sysop = false, ...rest }: CallOptions & { sysop?: boolean } = {}) {
    const identity = handle
      ? ({ kind: 'account', accountId: (await account(handle, sysop)).id } as const)
      : ({ kind: 'guest' } as const);
    const caller = call({ identity, ...rest });
    await caller.sees('Main menu');
    return caller;
  }

  return { hall, handler, folder, clock, close, call, account, enter };
}
