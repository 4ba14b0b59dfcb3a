import type { HallCall } from '../../src/engine/hall.ts';
import { choiceAfter, choiceOf, type GameDoor, type Option } from '../../src/engine/door.ts';
import { confirm } from '../../src/engine/ui/prompts.ts';
import { good } from '../../src/engine/view.ts';
import { act } from './act.ts';
import { BACK, type Command, type CommandMenu, pickOne, type Report, runMenu } from './menu.ts';

/** Of two choices, the other one. Of more, the sysop picks, so that no game starts on one in passing. */
async function nextChoice(call: HallCall, option: Option, current: string): Promise<string | undefined> {
  if (option.choices.length <= 2) return choiceAfter(option, current);
  return pickOne(call, option.label, option.choices, (choice) =>
    [option.about?.[choice], choice === current && 'in use'].filter(Boolean).join(', '),
  );
}

async function change(call: HallCall, game: GameDoor, option: Option, current: string): Promise<Report> {
  const choice = await nextChoice(call, option, current);
  if (choice === undefined) return undefined;
  const action = `set ${game.name}'s "${option.label}" to ${choice}`;
  await act(call, action, () => call.hall.store.settings.set(game.id, option.key, choice));
  return good(`${option.label}: ${choice}.`);
}

async function reset(call: HallCall, game: GameDoor): Promise<Report> {
  const { store, bulletins } = call.hall;
  const alsoSettings = game.settings ? ', and put its settings back to their defaults' : '';
  const question = `Empty ${game.name}'s high scores${alsoSettings}? This cannot be undone.`;
  if (!(await confirm(call, question, false))) return undefined;
  await act(call, `reset ${game.name}`, () =>
    Promise.all([store.scores.removeAll(game.id), store.settings.reset(game.id)]),
  );
  bulletins.refreshSoon();
  return good(`${game.name} is reset.`);
}

async function menuOf(call: HallCall, game: GameDoor): Promise<CommandMenu> {
  const stored = await call.hall.store.settings.of(game.id);
  const options = game.settings ?? [];
  const width = Math.max(...options.flatMap(({ choices }) => choices.map((choice) => choice.length)));
  const settings = options.map((option, index): Command => {
    const current = choiceOf(option, stored[option.key]);
    const about = `${current.padEnd(width)}  (default: ${option.choices[0]})`;
    return {
      key: String(index + 2),
      label: option.label,
      about,
      run: () => change(call, game, option, current),
    };
  });
  const about = game.settings ? 'high scores and settings' : 'high scores';
  const items = [{ key: '1', label: 'Reset', about, run: () => reset(call, game) }, ...settings, BACK];
  return { title: `${game.name} maintenance`, panels: [{ label: game.name, width: 56, items }] };
}

export function maintainGame(call: HallCall, game: GameDoor): Promise<Report> {
  return runMenu(call, () => menuOf(call, game));
}
