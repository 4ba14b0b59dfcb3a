import type { Call } from '../../src/engine/call.ts';
import { ask, type LineQuestion } from '../../src/engine/ui/prompts.ts';
import { type Listing, listView } from './command-view.ts';
import { settingsOf, showsMenu } from './preferences.ts';

/** Asks in the status window, while the words window shows a list. */
export function askOver(call: Call, listing: Listing, question: LineQuestion): Promise<string | undefined> {
  const desk = { showsMenu: showsMenu(call), settings: settingsOf(call) };
  call.show(listView(desk, listing, () => call.view.field?.text ?? ''));
  return ask(call, question);
}
