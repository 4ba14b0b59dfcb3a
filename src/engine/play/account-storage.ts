import type { SaveKey } from '../../store/saves.ts';
import { Problem } from '../../system/problem.ts';
import { counted } from '../../system/text.ts';
import { tell } from '../../ui/prompts.ts';
import type { AccountStorage, GameDoor } from '../door.ts';
import type { GameCall } from '../game-hall.ts';
import { decodeWith } from '../match/keeper.ts';
import { setAsideText, Unreadable } from '../match/match.ts';

export function accountStorage<Value>(
  call: GameCall,
  game: GameDoor,
  accountId: number,
  decode: (stored: unknown) => Value,
): AccountStorage<Value> {
  const { store, config, matches } = call.hall;
  const keyOf = (name: string): SaveKey => ({ accountId, door: game.id, name });
  return {
    async list() {
      const values = [];
      for (const { name, ...saved } of await store.saves.list(accountId, game.id)) {
        try {
          values.push({ name, value: decodeWith(game, saved, decode) });
        } catch (error) {
          if (!(error instanceof Unreadable)) throw error;
          await store.saves.setAside(keyOf(name));
          matches.logSetAside(game, `a save of account ${accountId}`, error);
          await tell(call, setAsideText(`Your save ${name}`, error));
        }
      }
      return values;
    },
    async keep(name, value) {
      const most = config.limits.savesPerAccount;
      const saved = { version: game.rules.version, state: JSON.stringify(value) };
      if (!(await store.saves.keep(keyOf(name), saved, most)))
        throw new Problem(`You may keep ${counted(most, 'save')}. Use an old name again, or delete one.`);
    },
    remove: (name) => store.saves.remove(keyOf(name)),
  };
}
