import type { Club, ClubSession } from '../club/club.ts';
import { INDEXING } from '../dictionary/library.ts';
import type { Arrival, LoginOutcome, PublicTable, Reception, TablePage } from '../hall/arrival.ts';
import { nameOf } from '../hall/members/names.ts';
import { Session } from '../session/session.ts';
import { errorCode, Problem } from '../system/problem.ts';
import { sentence } from '../system/text.ts';
import { BOARD_CLOSED, HangUp } from '../ui/call.ts';
import { accountOfToken } from './login/log-in.ts';
import { checkHotkeys } from './main-menu.ts';
import { publicTables } from './public-scores.ts';
import { visit } from './visit.ts';

const GOODBYE = new HangUp('goodbye');
const CLOSING = 'The board is closing for now. Games played with an account are saved.';
const UPGRADED = 'Wordhall has just been upgraded. Your games are saved: please call again.';
const APOLOGY = 'Something went wrong, and the sysop has a note of it. Please call again.';

/** Takes calls from every way in, and sees each to its end, whatever goes wrong in it. */
export class CallHandler implements Reception {
  private readonly calls = new Map<ClubSession, Promise<void>>();
  private closing: HangUp | undefined;

  constructor(private readonly hall: Club) {
    checkHotkeys(hall.doors);
    hall.library.onIndexWait = (ready) => {
      for (const session of this.calls.keys()) session.explainWait(`${INDEXING}. One moment.`, ready);
    };
  }

  answer(arrival: Arrival): Promise<void> {
    const session = new Session(this.hall, arrival);
    if (this.closing) session.end(this.closing);
    const call = this.attend(session).finally(() => this.calls.delete(session));
    this.calls.set(session, call);
    return call;
  }

  async logIn(handle: string, password: string, address: string): Promise<LoginOutcome> {
    try {
      return { ok: true, accountId: (await this.hall.members.logIn(handle, password, address)).id };
    } catch (error) {
      return { ok: false, reason: this.explain(error, { address }) };
    }
  }

  async hasAccount(handle: string): Promise<boolean> {
    return (await this.hall.members.find(handle)) !== undefined;
  }

  async isLoggedIn(token: string): Promise<boolean> {
    return (await accountOfToken(this.hall, token)) !== undefined;
  }

  publicTables(wanted?: TablePage): Promise<PublicTable[]> {
    return publicTables(this.hall, wanted);
  }

  /** Ends every call, and resolves when the last has finished what it was saving. */
  async close(reason = new HangUp(BOARD_CLOSED, CLOSING)): Promise<void> {
    this.closing = reason;
    for (const session of this.calls.keys()) {
      session.link.inviteBack?.();
      session.end(reason);
    }
    await Promise.all(this.calls.values());
  }

  private async attend(session: ClubSession): Promise<void> {
    let ending = GOODBYE;
    try {
      session.start();
      await this.hall.gallery.refresh();
      await visit(session);
    } catch (error) {
      const where = { name: session.caller.name, address: session.address, in: session.activity };
      ending = error instanceof HangUp ? error : new HangUp('error', this.explain(error, where));
      if (error instanceof Problem) this.hall.log.write('error', { ...where, cause: error.message });
    }
    session.close(ending.farewell);

    // Scanners never get past the welcome screen, and would crowd real calls out of the log.
    const { name, activity, since } = session.visitor();
    const { account } = session.caller;
    const seconds = Math.round((this.hall.clock.now() - since) / 1000);
    if (name !== '')
      this.hall.log.write(ending.reason, { name: account ? nameOf(account) : name, in: activity, seconds });
  }

  /** What to tell the caller. A fault of ours goes to the log instead. */
  private explain(error: unknown, where: Record<string, string>): string {
    if (error instanceof Problem) return sentence(error.message);
    this.hall.log.write('error', { ...where, cause: error instanceof Error ? error.stack : String(error) });
    // Some code is loaded only when it is needed, and an upgrade takes the old files away.
    return errorCode(error)?.endsWith('MODULE_NOT_FOUND') ? UPGRADED : APOLOGY;
  }
}
