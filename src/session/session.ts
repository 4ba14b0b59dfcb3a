import { randomUUID } from 'node:crypto';
import type { Dictionaries } from '../dictionary/library.ts';
import type { Arrival } from '../hall/arrival.ts';
import type { Hall } from '../hall/hall.ts';
import { BANNED } from '../hall/members/logins.ts';
import { shownName } from '../hall/members/names.ts';
import type { OnlineCall } from '../hall/online-callers.ts';
import { PAUSE_MS, WorkMeter } from '../hall/work-meter.ts';
import type { Account } from '../store/accounts.ts';
import type { Visitor } from '../store/presence.ts';
import { SECOND } from '../system/clock.ts';
import type { Key, Stroke } from '../terminal/keys.ts';
import type { Link } from '../terminal/link.ts';
import { Terminal } from '../terminal/terminal.ts';
import { type Caller, type CallEvent, HangUp, type Interruption, RoleLost } from '../ui/call.ts';
import { Display } from '../ui/display.ts';
import type { Moment } from '../ui/flourish-view.ts';
import { BELL, PICTURES, showsPictures } from '../ui/pictures.ts';
import { remark, type View, type Width } from '../ui/view.ts';
import type { HallCall } from './hall-call.ts';
import { Inbox } from './inbox.ts';
import { Keyboard } from './keyboard.ts';
import { LateTyping } from './late-typing.ts';
import { holdsRole, SysopMode } from './sysop-mode.ts';
import { TextEntry } from './text-entry.ts';
import { Watchdog, type Watched } from './watchdog.ts';

export const LOST_CARRIER = 'lost carrier';

const BROADCAST_MS = 10 * SECOND;
/** How long the notice that something was left out stays up while the caller types on. */
const LEFT_OUT_MS = 3 * SECOND;
/** Moves typed just before the line dropped still count, up to this many keys. */
const KEYS_AFTER_HANG_UP = 256;
const NO_DEADLINES = { loginSeconds: Infinity, idleSeconds: Infinity };

/** One call, from connect to hang-up: the `Call` that doors see, and what the lobby needs besides. */
export class Session<ItsHall extends Hall = Hall> implements HallCall<ItsHall>, OnlineCall, Watched {
  readonly id: string = randomUUID();
  readonly terminal: Terminal;
  readonly wayBack: string[];
  readonly sysopMode: SysopMode = new SysopMode(this);
  caller: Caller = { name: '', account: undefined, isSysop: false };
  /** What who-is-online says that the caller is doing. */
  activity = '';
  /** The token that keeps this caller's browser logged in. */
  token: string | undefined;
  /** The caller logged in by a browser's token, and has not typed their password in this call. */
  owesPassword = false;
  private readonly since: number;
  private readonly keyboard: Keyboard;
  private readonly display: Display;
  private readonly inbox: Inbox;
  private readonly meter: WorkMeter;
  private readonly watchdog: Watchdog;
  private preferences: Readonly<Record<string, string>> = {};
  private isDroppingKeys = false;
  private lateTyping: LateTyping | undefined;

  constructor(
    readonly hall: ItsHall,
    readonly arrival: Arrival,
  ) {
    const { clock, config } = hall;
    this.since = clock.now();
    this.wayBack = [...(arrival.resume ?? [])];
    this.terminal = new Terminal(
      arrival.link,
      {
        stroke: (stroke) => this.typed(stroke),
        stale: () => this.flush(),
        resize: () => this.inbox.raise('resize'),
        hangUp: () => this.end(new HangUp(LOST_CARRIER)),
      },
      arrival,
    );
    this.terminal.choosePointing(this.isInBrowser);
    const entry = new TextEntry((notice) => this.display.announce(notice, clock.elapsed() + LEFT_OUT_MS));
    this.keyboard = new Keyboard(config.limits.keysPerSecond, clock.elapsed(), (stroke) =>
      entry.fit(stroke, this.view),
    );
    this.meter = new WorkMeter(hall.work, () => clock.elapsed());
    this.display = new Display(
      this.terminal,
      this.meter,
      clock,
      config.board.name,
      (width) => this.status(width),
      (error) => this.end(error),
    );
    this.inbox = new Inbox(this.keyboard, this.display, clock, this.meter);
    const limits = arrival.via === 'local' ? NO_DEADLINES : config.limits;
    this.watchdog = new Watchdog(this, clock, limits, arrival.secondsLeft);
  }

  get dictionaries(): Dictionaries {
    return this.hall.library;
  }

  get longestLine(): number {
    return this.hall.config.limits.lineLength;
  }

  get link(): Link {
    return this.arrival.link;
  }

  get address(): string {
    return this.arrival.address;
  }

  get typesByLines(): boolean {
    return this.arrival.link.echoesLocally;
  }

  get accountId(): number | undefined {
    return this.caller.account?.id;
  }

  get lastKeyAt(): number {
    return this.keyboard.lastKeyAt;
  }

  get minutesLeft(): number | undefined {
    return this.watchdog.minutesLeft;
  }

  get view(): View {
    return this.display.view;
  }

  get width(): Width {
    return this.display.width;
  }

  get isInBrowser(): boolean {
    return this.arrival.isBrowser ?? false;
  }

  /** The caller's own choice, or `undefined` to go by the window. */
  chooseWidth(width: Width | undefined): void {
    this.display.chosenWidth = width;
  }

  start(): void {
    this.terminal.start();
    this.watchdog.check();
  }

  /** Lets the caller in, with an account or under a guest's name. */
  admit(who: Account | string): void {
    if (typeof who === 'string') this.caller = { name: who, account: undefined, isSysop: false };
    else this.adopt(who);
    this.preferences = this.caller.account?.preferences ?? {};
    this.watchdog.loggedIn();
    this.hall.online.join(this);
  }

  /** Ends the flow at its next wait. */
  end(reason: Error): void {
    const hasDropped = reason instanceof HangUp && reason.reason === LOST_CARRIER;
    this.keyboard.keepOnly(hasDropped ? KEYS_AFTER_HANG_UP : 0);
    this.inbox.close(reason);
  }

  close(farewell?: string): void {
    this.watchdog.stop();
    this.display.endFlourish();
    this.meter.close();
    this.hall.online.leave(this);
    this.terminal.close(farewell, this.arrival.holdsLastWords);
  }

  show(view: View): void {
    this.display.view = view;
  }

  flush(): void {
    this.display.refresh();
  }

  celebrate(moment: Moment, isInPlay = false): void {
    const moves = (this.preference(PICTURES.key) ?? 'moving') === 'moving' && !this.link.prefersReducedMotion;
    this.display.celebrate(moment, { isLarge: !isInPlay && showsPictures(this), moves });
    if (this.preference(BELL.key) === 'yes') this.terminal.ring();
  }

  /** If the flow is at work, says what is holding it up until `ready` settles. */
  explainWait(text: string, ready: Promise<unknown>): void {
    if (this.inbox.isWaiting) return;
    const { view } = this;
    const waiting = { ...view, question: undefined, note: remark(text) };
    const restore = (): void => (this.view === waiting ? this.show(view) : undefined);
    this.show(waiting);
    this.flush();
    ready.then(restore, restore);
  }

  key(): Promise<Key> {
    return this.sysopMode.checked(() => this.inbox.key());
  }

  next(wakeAt?: number): Promise<CallEvent> {
    return this.sysopMode.checked(() => this.inbox.next(wakeAt));
  }

  /** Leaves the last screen up for a moment. A caller who hangs up now has not lost the carrier. */
  async linger(milliseconds: number): Promise<void> {
    await this.next(this.hall.clock.now() + milliseconds).catch(() => undefined);
  }

  async atPlace<Result>(steps: readonly string[], flow: () => Promise<Result>): Promise<Result> {
    this.link.markPlace?.(steps);
    try {
      return await flow();
    } finally {
      if (!this.inbox.isClosed) this.link.markPlace?.(steps.slice(0, 1));
    }
  }

  ignoreLateTyping(interruption: Interruption): void {
    const queued = this.keyboard.takeAll();
    const lateTyping = new LateTyping(this.hall.clock, interruption, this.typesByLines, (stroke) => {
      this.keyboard.putBack(stroke);
      this.inbox.deliver();
    });
    this.lateTyping = lateTyping;
    for (const stroke of queued) if (!lateTyping.takes(stroke)) this.keyboard.putBack(stroke);
  }

  notify(): void {
    this.inbox.raise('message');
  }

  async breathe(): Promise<void> {
    const { meter, hall } = this;
    meter.end();
    const wait = this.inbox.isClosed ? 0 : meter.wait;
    await new Promise<void>((resolve) =>
      wait > 0 ? hall.clock.after(wait, resolve) : setImmediate(resolve),
    );
    meter.begin();
  }

  preference(key: string): string | undefined {
    return this.preferences[key];
  }

  async setPreference(key: string, value: string): Promise<void> {
    if (this.accountId !== undefined)
      await this.hall.store.accounts.setPreference(this.accountId, key, value);
    this.preferences = { ...this.preferences, [key]: value };
  }

  async inPlainMode(flow: () => Promise<void>): Promise<void> {
    const wasPlain = this.terminal.isPlain;
    this.terminal.choosePlain(true);
    await flow();
    this.terminal.choosePlain(wasPlain);
  }

  requireSysop(): Promise<void> {
    return this.sysopMode.requireRole();
  }

  async reloadAccount(): Promise<void> {
    const account =
      this.accountId === undefined ? undefined : await this.hall.store.accounts.byId(this.accountId);
    const wasSysop = this.caller.isSysop;
    if (account) this.adopt(account);
    if (this.caller.isSysop === wasSysop) return;
    if (this.sysopMode.isOn) this.inbox.interrupt(new RoleLost());
    else this.notify();
  }

  visitor(): Visitor {
    const { id: callId, address, activity, since } = this;
    return {
      callId,
      accountId: this.accountId ?? null,
      name: this.caller.name,
      via: this.arrival.via,
      address,
      activity,
      since,
    };
  }

  announce(text: string): void {
    this.display.announce(text, this.hall.clock.elapsed() + BROADCAST_MS);
  }

  warn(text: string): void {
    this.display.announce(text, 0);
  }

  private adopt(account: Account): void {
    this.caller = {
      name: shownName(account),
      account,
      isSysop: holdsRole(account, this.arrival, this.hall.config),
    };
    if (account.isBanned) this.end(new HangUp('banned', BANNED));
  }

  private typed(stroke: Stroke): void {
    if (this.inbox.isClosed || this.lateTyping?.takes(stroke)) return;
    const now = this.hall.clock.elapsed();
    if (now - this.lastKeyAt >= PAUSE_MS) this.meter.paused();
    const outcome = this.keyboard.add(stroke, now);
    if (outcome === 'kept') this.inbox.deliver();
    else if (outcome === 'flood') this.end(new HangUp('flood', 'Too many keys, too fast.'));
    else if (!this.isDroppingKeys) this.announce('Too many keys at once: some were dropped.');
    this.isDroppingKeys = outcome !== 'kept';
  }

  private status(width: Width): string {
    const { minutesLeft } = this;
    if (width === 'narrow') return minutesLeft === undefined ? '' : `${minutesLeft} min`;
    return minutesLeft === undefined ? this.caller.name : `${this.caller.name}  ${minutesLeft} min left`;
  }
}
