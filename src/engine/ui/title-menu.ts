import type { Art } from '../art.ts';
import type { HallCall } from '../hall.ts';
import type { GameInfo } from '../door.ts';
import { highScores } from '../scoreboard.ts';
import { type CurrentSlot, currentSlot } from '../slot.ts';
import { type Note, remark } from '../view.ts';
import { chooseFrom, type Menu, type MenuItem } from './menu.ts';
import { confirm, orProblem } from './prompts.ts';
import { showHighScores } from './scores.ts';

/** A way to start a game. `deal` gives `undefined` if the caller backs out, and may throw a `Problem`. */
export interface Opening<State> extends MenuItem {
  deal(call: HallCall): Promise<State | undefined>;
}

export interface TitleMenu<State> {
  readonly info: GameInfo;
  readonly art: Art;
  /** The first is `P`. */
  readonly openings: readonly [Opening<State>, ...Opening<State>[]];
  /** A few words on how far a suspended game has come. */
  progress(game: State): string;
  play(call: HallCall, game: State, slot: CurrentSlot<State>): Promise<void>;
  /** Resolves to `play` if the caller asks to start a game from there. */
  instructions(call: HallCall): Promise<'play' | undefined>;
}

const LEADERS_WIDTH = 34;

async function menuOf<State>(
  call: HallCall,
  door: TitleMenu<State>,
  saved: State | undefined,
): Promise<Menu> {
  const { info } = door;
  const items = [
    ...door.openings,
    { key: 'R', label: 'Resume', about: saved ? door.progress(saved) : 'no game under way' },
    { key: 'I', label: 'Instructions' },
    { key: 'H', label: 'High scores' },
    { key: 'Q', label: 'Back to the hall' },
  ];
  const { rows } = await highScores(call.hall, info).page(0, items.length);
  const leaders = rows.map(({ name, score }) => `${String(score).padStart(4)}  ${name}`);
  return {
    title: info.name,
    theme: info.theme,
    art: call.hall.gallery.picture(door.art),
    back: 'Q',
    alsoKeys: ['?'],
    panels: [
      { label: 'Menu', width: 40, items },
      {
        label: 'Leaders',
        width: LEADERS_WIDTH,
        text: leaders.length > 0 ? leaders : ['The top place is still free.'],
      },
    ],
  };
}

async function act<State>(
  call: HallCall,
  door: TitleMenu<State>,
  slot: CurrentSlot<State>,
  key: string,
): Promise<Note | undefined> {
  const opening = door.openings.find((other) => other.key === key);
  if (opening) {
    const question = 'You have a game under way. Throw it away, and start a new one?';
    if ((await slot.peek()) && !(await confirm(call, question))) return remark('R resumes your game.');
    const game = await opening.deal(call);
    if (!game) return undefined;
    await slot.begin(game);
    await door.play(call, game, slot);
  } else if (key === 'R') {
    const game = await slot.resume();
    if (!game) return remark('You have no game to resume. P starts one.');
    await door.play(call, game, slot);
  } else if (key === 'H') {
    await showHighScores(call, door.info);
  } else if ((await door.instructions(call)) === 'play') {
    return act(call, door, slot, door.openings[0].key);
  }
  return undefined;
}

/** The front of a door: play, resume, instructions, scores and back. */
export async function runTitleMenu<State>(call: HallCall, door: TitleMenu<State>): Promise<void> {
  const slot = currentSlot<State>(call, door.info);
  let note: Note | undefined;
  for (;;) {
    const key = await chooseFrom(call, { ...(await menuOf(call, door, await slot.peek())), note });
    if (key === 'Q') return;
    note = await orProblem(() => act(call, door, slot, key));
  }
}
