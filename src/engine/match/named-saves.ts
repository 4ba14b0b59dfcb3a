import type { SaveKey } from '../../store/saves.ts';
import { Problem } from '../../system/problem.ts';
import { counted } from '../../system/text.ts';
import type { GameDoor, NamedSave, NamedSaves } from '../door.ts';
import type { HallCall } from '../hall.ts';
import { tell } from '../ui/prompts.ts';
import { decodePuzzle, encodePuzzle } from './keeper.ts';
import { setAsideText, Unreadable } from './match.ts';

/** Positions that an account keeps under names of its own. A name is only a key, never a path. */
export class AccountSaves implements NamedSaves {
  private readonly accountId: number;

  constructor(
    private readonly call: HallCall,
    private readonly game: GameDoor,
  ) {
    const { account } = call.caller;
    if (!account) throw new Problem('Saved games need an account. A at the main menu gets you one.');
    this.accountId = account.id;
  }

  async list(): Promise<NamedSave[]> {
    const { call, game } = this;
    const saves: NamedSave[] = [];
    for (const { name, ...saved } of await call.hall.store.saves.list(this.accountId, game.id)) {
      try {
        saves.push({ name, puzzle: decodePuzzle(game, saved) });
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        await call.hall.store.saves.setAside(this.keyOf(name));
        call.hall.matches.logSetAside(game, `a save of account ${this.accountId}`, error);
        await tell(call, setAsideText(`Your save ${name}`, error));
      }
    }
    return saves;
  }

  async keep(name: string, puzzle: unknown): Promise<void> {
    const { store, config } = this.call.hall;
    const most = config.limits.savesPerAccount;
    if (!(await store.saves.keep(this.keyOf(name), encodePuzzle(this.game, puzzle), most))) {
      throw new Problem(`You may keep ${counted(most, 'save')}. Use an old name again, or delete one.`);
    }
  }

  remove(name: string): Promise<void> {
    return this.call.hall.store.saves.remove(this.keyOf(name));
  }

  private keyOf(name: string): SaveKey {
    return { accountId: this.accountId, door: this.game.id, name };
  }
}
