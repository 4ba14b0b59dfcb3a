import type { Hall } from '../hall/hall.ts';
import type { Charset } from '../terminal/charset.ts';
import type { Link } from '../terminal/link.ts';
import type { Call } from '../ui/call.ts';

/** A call as the engine, the lobby and the sysop's mode see it. A game gets only a `Call`, and never the hall. */
export interface HallCall<ItsHall extends Hall = Hall> extends Call {
  readonly hall: ItsHall;
  /** After a redial, the menu keys still to follow to where the caller was. They come from the browser, and are untrusted. */
  readonly wayBack: string[];
  /** Runs a flow, and has a browser that redials meanwhile come back to it by these menu keys. Afterwards, by the first only. */
  atPlace<Result>(steps: readonly string[], flow: () => Promise<Result>): Promise<Result>;
  /** The parts of the line that only the browser's page has. */
  readonly link: Pick<Link, 'share' | 'markPlace'>;
  readonly terminal: { readonly charset: Charset };
  /** Runs a flow whose screens are printed as lines, and then gives back the caller's own mode. */
  inPlainMode(flow: () => Promise<void>): Promise<void>;
}
