import type { HallCall } from '../../src/engine/hall.ts';
import { chooseFrom, type MenuItem, type Panel } from '../../src/engine/ui/menu.ts';
import { orProblem } from '../../src/engine/ui/prompts.ts';
import { type Note, remark } from '../../src/engine/view.ts';
import { THEME } from './theme.ts';

/** What a command has to say on the screen that it returns to. One that was cancelled says nothing. */
export type Report = Note | undefined;

/** A menu's item. The one without `run` leaves the menu. */
export interface Command extends MenuItem {
  readonly run?: () => Promise<Report>;
}

export interface CommandMenu {
  readonly title: string;
  readonly panels: readonly (Panel & { readonly items?: readonly Command[] })[];
}

export const BACK: Command = { key: 'Q', label: 'Back' };

/** Runs commands until the sysop leaves. The menu is described afresh after each, as its figures may change. */
export async function runMenu(
  call: HallCall,
  describe: () => CommandMenu | Promise<CommandMenu>,
  opening?: Note,
): Promise<undefined> {
  let note = opening;
  for (;;) {
    const menu = await describe();
    const commands = menu.panels.flatMap((panel): readonly Command[] => panel.items ?? []);
    const key = await chooseFrom(call, { ...menu, theme: THEME, note, back: BACK.key, alsoKeys: [BACK.key] });
    const run = commands.find((command) => command.key === key)?.run;
    if (!run) return undefined;
    note = await orProblem(run);
  }
}

/** The keys of up to ten choices, in the keyboard's order: 1 to 9, then 0. */
export function digitFor(index: number): string {
  return String((index + 1) % 10);
}

/** A menu of up to ten choices. `undefined` if the sysop goes back. */
export async function pickOne<Choice extends string>(
  call: HallCall,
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
export function showBusy(call: HallCall, doing: string): void {
  call.show({ ...call.view, note: remark(`${doing}...`) });
  call.flush();
}
