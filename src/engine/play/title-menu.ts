import type { GameDoor, Opening, Solo } from '../door.ts';
import { chooseFrom, type Menu } from '../../ui/menu.ts';
import { confirmLoss, orProblem } from '../../ui/prompts.ts';
import { read } from '../../ui/reader.ts';
import { type Note, remark } from '../../ui/view.ts';

const LEADERS_WIDTH = 34;

function openingsOf(game: GameDoor): readonly Opening<unknown, unknown>[] {
  const deal = async (solo: Solo): Promise<unknown> => game.rules.deal(await solo.dealer());
  return game.titleMenu?.openings ?? [{ key: 'P', label: 'Play', about: 'a new game', deal }];
}

async function menuOf(solo: Solo, game: GameDoor, note: Note | undefined): Promise<Menu> {
  const current = await solo.current();
  const progress =
    current === undefined ? 'no game under way' : (game.titleMenu?.progress?.(current.state) ?? 'under way');
  const items = [
    ...openingsOf(game),
    { key: 'R', label: 'Resume', about: progress },
    ...(solo.playDaily ? [{ key: 'T', label: 'Today', about: 'the daily puzzle' }] : []),
    { key: 'I', label: 'Instructions' },
    { key: 'H', label: 'High scores' },
    { key: 'Q', label: 'Back to the hall' },
  ];
  const leaders = (await solo.leaders(items.length)).map(
    ({ name, score }) => `${String(score).padStart(4)}  ${name}`,
  );
  const art = game.titleMenu?.art;
  return {
    title: game.name,
    theme: game.theme,
    ...(art && { art: solo.picture(art) }),
    note,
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

async function act(solo: Solo, game: GameDoor, key: string): Promise<Note | undefined> {
  const { call } = solo;
  const opening = openingsOf(game).find((other) => other.key === key);
  if (opening) {
    const question = 'You have a game under way. Throw it away, and start a new one?';
    if ((await solo.current()) !== undefined && !(await confirmLoss(call, question)))
      return remark('R resumes your game.');
    const puzzle = await opening.deal(solo);
    if (puzzle !== undefined) await solo.play(puzzle);
  } else if (key === 'R') {
    if ((await solo.current()) === undefined) return remark('You have no game to resume. P starts one.');
    await solo.play();
  } else if (key === 'T') {
    await solo.playDaily?.();
  } else if (key === 'H') {
    await solo.showHighScores();
  } else if (!game.titleMenu?.instructions) {
    await read(call, game.theme, game.screen.help);
  } else if ((await game.titleMenu.instructions(call)) === 'play') {
    return act(solo, game, 'P');
  }
  return undefined;
}

/** A game's title menu: play, resume, instructions, scores and back. */
export async function runTitleMenu(solo: Solo, game: GameDoor): Promise<void> {
  let note: Note | undefined;
  for (;;) {
    const key = await chooseFrom(solo.call, await menuOf(solo, game, note));
    if (key === 'Q') return;
    note = await orProblem(() => act(solo, game, key));
  }
}
