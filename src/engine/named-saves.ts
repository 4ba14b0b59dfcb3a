import { Problem } from '../system/problem.ts';
import { counted } from '../system/text.ts';
import type { HallCall } from './hall.ts';
import type { GameInfo } from './door.ts';
import { fromSaved, toSaved } from './slot.ts';

const PREFIX = 'named:';

/** Copies of games that an account keeps under names of its own. A name is only a key, never a path. */
export class NamedSaves<State> {
  private readonly accountId: number;

  /** Throws a `Problem` for a guest. */
  constructor(
    private readonly call: HallCall,
    private readonly info: GameInfo,
  ) {
    const { account } = call.caller;
    if (!account) throw new Problem('Saved games need an account. A at the main menu gets you one.');
    this.accountId = account.id;
  }

  /** In order of name. */
  async list(): Promise<{ readonly name: string; readonly game: State }[]> {
    const saves = await this.call.hall.store.saves.list(this.accountId, this.info.id, PREFIX);
    return saves.map((save) => ({
      name: save.slot.slice(PREFIX.length),
      game: fromSaved(this.info, save) as State,
    }));
  }

  /** Replaces a save of the same name. Throws a `Problem` at the account's limit. */
  async save(name: string, game: State): Promise<void> {
    const { store, config } = this.call.hall;
    const most = config.limits.savesPerAccount;
    const key = { accountId: this.accountId, door: this.info.id, slot: PREFIX + name };
    if (!(await store.saves.beginWithin(key, toSaved(this.info, game), PREFIX, most))) {
      throw new Problem(`You may keep ${counted(most, 'save')}. Use an old name again, or delete one.`);
    }
  }

  async remove(name: string): Promise<void> {
    await this.call.hall.store.saves.drop({
      accountId: this.accountId,
      door: this.info.id,
      slot: PREFIX + name,
    });
  }
}
