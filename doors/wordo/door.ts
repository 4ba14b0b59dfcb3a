import { choiceOf, type GameDoor, type Solo } from '../../src/engine/door.ts';
import { choose } from '../../src/engine/ui/prompts.ts';
import type { Mode } from './amiga.ts';
import type { Desk } from './desk.ts';
import { AMIGA_NAME, AUTO_STRIKE, SETTINGS, WORDO } from './info.ts';
import { showInstructions } from './instructions.ts';
import { type Move, type Puzzle, RULES, type Seen, type State } from './rules.ts';
import { SCREEN } from './screen.ts';

const HINTS = "Do you want hints? Every 5 pips show you one more letter of the Amiga's word.";

/** Without a `mode`, the Amiga thinks as the sysop has set. */
async function dealSolo(solo: Solo<Puzzle, State>, mode?: Mode): Promise<Puzzle | undefined> {
  const puzzle = await RULES.deal(await solo.dealer());
  const choices = [
    ['Y', 'Yes'],
    ['N', 'No'],
  ] as const;
  const answer =
    (await solo.setting(SETTINGS.hints)) === 'yes' ? await choose(solo.call, HINTS, choices) : 'N';
  return answer && { ...puzzle, hasHints: answer === 'Y', mode: mode ?? (await solo.setting(SETTINGS.mode)) };
}

export const wordo: GameDoor<Puzzle, State, Move, Seen, Desk> = {
  ...WORDO,
  kind: 'game',
  hotkey: 'W',
  about: 'a five-letter duel',
  rules: RULES,
  screen: SCREEN,
  settings: Object.values(SETTINGS),
  preferences: [AUTO_STRIKE],
  daily: { about: 'beat the Amiga, no hints' },
  live: { about: 'two callers, head to head, with equal turns', fewest: 2, most: 2 },
  titleMenu: {
    art: { file: 'wordo.ans', rows: 12 },
    openings: [
      { key: 'P', label: 'Play', about: 'duel with the Amiga', deal: (solo) => dealSolo(solo) },
      { key: 'M', label: 'Master', about: 'the Amiga at its best', deal: (solo) => dealSolo(solo, 'MASTER') },
    ],
    progress: ({ game }) => `at turn ${game.me.guesses.length + 1}`,
    instructions: showInstructions,
  },
  houseName: (settings) =>
    choiceOf(SETTINGS.amigaScores, settings[SETTINGS.amigaScores.key]) === 'yes' ? AMIGA_NAME : undefined,
  mayName: (settings) =>
    choiceOf(SETTINGS.aliases, settings[SETTINGS.aliases.key]) === 'yes' ? 'everyone' : 'nobody',
};
