import type { Call } from '../../src/engine/call.ts';
import { ask, type LineQuestion } from '../../src/engine/ui/prompts.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { listView } from './command-view.ts';
import { settingsOf, showsMenu } from './preferences.ts';
import { WordWindow } from './word-window.ts';

export interface Listing {
  /** The matrix to show, given the answer so far. */
  board(typed: string): string;
  readonly legend: string;
  readonly items: readonly string[];
}

/** Asks in the status window, while the words window shows a list. */
export function askOver(call: Call, listing: Listing, question: LineQuestion): Promise<string | undefined> {
  const { legend, items } = listing;
  const desk = { showsMenu: showsMenu(call), settings: settingsOf(call) };
  const labels = items.map((text) => ({ text, style: COLOUR.white }));
  const board = (): string => listing.board(call.view.field?.text ?? '');
  call.show(listView(desk, board, new WordWindow(labels, legend), [legend, ...items]));
  return ask(call, question);
}
