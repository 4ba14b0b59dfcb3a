import type { ClubCall } from '../club/club.ts';
import { COLOUR } from '../terminal/style.ts';
import { chooseFrom, type Command, type Panel, runMenu as runCommands } from '../ui/menu.ts';
import type { Theme } from '../ui/theme.ts';
import { type Note, remark } from '../ui/view.ts';

export const THEME: Theme = { dim: COLOUR.red, bright: COLOUR.brightRed };

/** The note that a command leaves on the screen that it returns to. A cancelled command leaves none. */
export type Report = Note | undefined;

export interface CommandMenu {
  readonly title: string;
  readonly panels: readonly Panel<Command>[];
}

export const BACK: Command = { key: 'Q', label: 'Back' };

/** Runs commands until the sysop leaves. `describe` is called again after each, since the menu's figures may change. */
export async function runMenu(
  call: ClubCall,
  describe: () => CommandMenu | Promise<CommandMenu>,
  opening?: Note,
): Promise<undefined> {
  const look = { theme: THEME, back: BACK.key, alsoKeys: [BACK.key] };
  await runCommands(call, async () => ({ ...(await describe()), ...look }), opening);
  return undefined;
}

/** The keys of up to ten choices, in the keyboard's order: 1 to 9, then 0. */
export function digitFor(index: number): string {
  return String((index + 1) % 10);
}

/** A menu of up to ten choices. `undefined` if the sysop goes back. */
export async function pickOne<Choice extends string>(
  call: ClubCall,
  title: string,
  choices: readonly Choice[],
  about: (choice: Choice) => string = () => '',
): Promise<Choice | undefined> {
  const items = choices.map((choice, index) => ({
    key: digitFor(index),
    label: choice,
    about: about(choice),
  }));
  const panels = [{ label: title, width: 48, items: [...items, BACK] }];
  const chosen = await chooseFrom(call, { title, theme: THEME, panels, back: BACK.key });
  return items.find(({ key }) => key === chosen)?.label;
}

/** Says what is going on before work that takes a moment. */
export function showBusy(call: ClubCall, doing: string): void {
  call.show({ ...call.view, note: remark(`${doing}...`) });
  call.flush();
}
