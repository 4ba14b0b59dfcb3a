import { hotkey, type Key } from '../terminal/keys.ts';
import type { Call } from './call.ts';
import type { Note } from './view.ts';
import type { Menu, MenuItem } from './menu-plan.ts';
import { menuView } from './menu-view.ts';
import { showsPictures } from './pictures.ts';
import { orProblem } from './prompts.ts';

export type { Menu, MenuItem, Panel } from './menu-plan.ts';

type Describe<Result> = () => Result | Promise<Result>;

function itemsOf<Item extends MenuItem>(menu: Menu<Item>): Item[] {
  return menu.panels.flatMap((panel) => panel.items ?? []);
}

function litAfter(items: readonly MenuItem[], lit: MenuItem | undefined, key: Key): MenuItem | undefined {
  const index = items.findIndex((item) => item.key === lit?.key);
  if (key === 'down' || key === 'right') return items[(index + 1) % items.length];
  return key === 'up' || key === 'left' ? items.at(Math.max(index, 0) - 1) : items[index];
}

/**
 * Shows a menu until an item is chosen, and returns its key. A function is asked for the menu again after every
 * event that is not a key, and can end the wait by giving none.
 */
export function chooseFrom(call: Call, source: Menu | Describe<Menu>): Promise<string>;
export function chooseFrom(call: Call, source: Describe<Menu | undefined>): Promise<string | undefined>;
export async function chooseFrom(
  call: Call,
  source: Menu | Describe<Menu | undefined>,
): Promise<string | undefined> {
  const describe = typeof source === 'function' ? source : () => source;
  let lit: MenuItem | undefined;
  let menu = await describe();
  while (menu) {
    call.show(menuView(showsPictures(call) ? menu : { ...menu, art: undefined, isCompact: true }, lit));
    const event = await call.next(menu.staleAt);
    if (event.kind !== 'key') {
      menu = await describe();
      continue;
    }
    const key = hotkey(event.key);
    const items = itemsOf(menu);
    lit = litAfter(items, lit, key);
    if (key === 'enter' && lit) return lit.key;
    if (key === 'escape' && menu.back !== undefined) return menu.back;
    if (items.some((item) => item.key === key) || menu.alsoKeys?.includes(key)) return key;
  }
  return undefined;
}

/** An item that does something, and may have a note for the menu afterwards. One without `run` leaves the menu. */
export interface Command extends MenuItem {
  readonly run?: () => Promise<Note | undefined> | Promise<void>;
}

type DescribeCommands = (
  note: Note | undefined,
) => Menu<Command> | undefined | Promise<Menu<Command> | undefined>;

async function chooseCommand(
  call: Call,
  describe: DescribeCommands,
  note: Note | undefined,
): Promise<Command['run']> {
  let commands: readonly Command[] = [];
  const key = await chooseFrom(call, async () => {
    const menu = await describe(note);
    commands = menu ? itemsOf(menu) : [];
    return menu && { note, ...menu };
  });
  return commands.find((command) => command.key === key)?.run;
}

/**
 * Runs commands until one leaves. The menu is described afresh after each, given its note or the `Problem` that
 * it threw. `describe` can leave too, by giving no menu.
 */
export async function runMenu(call: Call, describe: DescribeCommands, opening?: Note): Promise<void> {
  for (let note = opening; ;) {
    const run = await chooseCommand(call, describe, note);
    if (!run) return;
    note = (await orProblem<Awaited<ReturnType<typeof run>>>(run)) ?? undefined;
  }
}
