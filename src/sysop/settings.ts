import type { ClubCall } from '../club/club.ts';
import { choiceAfter, choiceOf, type GameDoor, type Option } from '../engine/door.ts';
import { encodePuzzle } from '../engine/match/keeper.ts';
import { counted } from '../system/text.ts';
import type { Command } from '../ui/menu.ts';
import { confirm, confirmByY } from '../ui/prompts.ts';
import { bad, good } from '../ui/view.ts';
import { act } from './act.ts';
import { BACK, type CommandMenu, pickOne, type Report, runMenu } from './menu.ts';

/** Toggles between two choices. With more, the sysop picks one: cycling would put each in force along the way. */
async function nextChoice(call: ClubCall, option: Option, current: string): Promise<string | undefined> {
  if (option.choices.length <= 2) return choiceAfter(option, current);
  return pickOne(call, option.label, option.choices, (choice) =>
    [option.about?.[choice], choice === current && 'in use'].filter(Boolean).join(', '),
  );
}

async function change(call: ClubCall, game: GameDoor, option: Option, current: string): Promise<Report> {
  const choice = await nextChoice(call, option, current);
  if (choice === undefined) return undefined;
  const action = `set ${game.name}'s "${option.label}" to ${choice}`;
  await act(call, action, () => call.hall.store.settings.set(game.id, option.key, choice));
  return good(`${option.label}: ${choice}.`);
}

async function reset(call: ClubCall, game: GameDoor): Promise<Report> {
  const { store } = call.hall;
  const alsoSettings = game.settings ? ', and put its settings back to their defaults' : '';
  const question = `Empty ${game.name}'s high scores${alsoSettings}? This cannot be undone.`;
  if (!(await confirm(call, question, false))) return undefined;
  await act(call, `reset ${game.name}`, () =>
    Promise.all([store.scores.removeAll(game.id), store.settings.reset(game.id)]),
  );
  return good(`${game.name} is reset.`);
}

async function dealAgain(call: ClubCall, game: GameDoor): Promise<Report> {
  const { hall } = call;
  const day = hall.today();
  const { finished, underWay } = await hall.store.dailies.countTries(game.id, day);
  const tries = `${counted(finished, 'finished try', 'finished tries')} and ${underWay} under way`;
  const question = `Deal a new daily ${game.name} for ${day}? Every try at the old one is erased, with its score and remarks: so far ${tries}. Those callers may play the new one, and must do so for the day to count in their streaks. This cannot be undone.`;
  if (!(await confirmByY(call, question))) return undefined;
  const puzzle = await hall.matches.deal(game, 'daily');
  if (hall.today() !== day) return bad(`${day} is over, so its puzzle stands.`);
  const erased = (count: number): string => `erasing ${counted(count, 'try', 'tries')}`;
  const count = await act(
    call,
    (done: number) => `dealt the daily ${game.name} of ${day} again, ${erased(done)}`,
    () => hall.store.dailies.replace(game.id, day, encodePuzzle(game, puzzle), game.rules.answerOf?.(puzzle)),
  );
  return good(`Dealt a new daily ${game.name}, ${erased(count)}.`);
}

async function menuOf(call: ClubCall, game: GameDoor): Promise<CommandMenu> {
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
  const daily = game.daily
    ? [{ key: 'D', label: 'Deal again', about: "today's daily", run: () => dealAgain(call, game) }]
    : [];
  const items = [
    { key: '1', label: 'Reset', about, run: () => reset(call, game) },
    ...settings,
    ...daily,
    BACK,
  ];
  return { title: `${game.name} maintenance`, panels: [{ label: game.name, width: 56, items }] };
}

export function maintainGame(call: ClubCall, game: GameDoor): Promise<Report> {
  return runMenu(call, () => menuOf(call, game));
}
