import { lineFor, type Scene } from '../../src/engine/index.ts';
import { type Clue, PASS, TURNS } from './duel.ts';
import type { Mood } from './face.ts';
import type { Seen } from './rules.ts';

// What the Amiga says, and how it looks. Both go by the guesses and pips that are on the board for all to see.

/** Each line is two rows of at most 17 columns, to fit the narrow monitor. They are model-written. */
export const SCRIPT = {
  choosing: ["Pick a word.\nI won't look.", 'Go on.\nMy eyes are shut.', 'Choose well.\nI know a few.'],
  opening: [
    'A visitor! I had\nbeen idling.',
    'Take your time.\nI multitask.',
    'After you.\nI insist.',
    'I warmed up my\ndisk for this.',
    'Five letters. How\nhard can it be?',
  ],
  youMiss: [
    'No pips. Still,\nnow you know.',
    'A fine word. Not\nmine, but fine.',
    'Nothing. Which\nis something.',
    'Five letters\nruled out. Tidy.',
    'Zero. Half of\nall I know.',
  ],
  itMisses: [
    'I meant to\ndo that.',
    'That was a\ncalibration shot.',
    'Zero? I blame\nthe floppy.',
    'I shall file that\nunder research.',
    'Let us not\nlog that one.',
  ],
  bothMiss: ['Nothing for\neither of us.', 'We are both\nbeing thorough.', 'A quiet round.\nTea?'],
  youHaveTwo: ['Two pips.\nProbably nothing.', 'Two. I am\nperfectly calm.', 'Two pips.\nI have noted it.'],
  youHaveThree: [
    'Three? Is it\nwarm in here?',
    'Three pips. My\nfan just came on.',
    'Have you tried\nother letters?',
    'I preferred your\nearlier work.',
  ],
  youHaveFour: [
    'Four. No need\nto be hasty.',
    'Shall we call\nit a draw?',
    'I feel a Guru\ncoming on.',
    'One letter left\nto hide behind.',
  ],
  itHasThree: [
    'Three. I see a\nshape forming.',
    'Your word is\nringing a bell.',
    'Do you hear a\ndisk whirring?',
  ],
  itHasFour: [
    'Four. No hurry,\nof course.',
    'It is on the\ntip of my chip.',
    'One letter to go.\nJust saying.',
  ],
  borrowed: ['I tried that\none on you.', 'One of my words.\nI am flattered.'],
  passed: ['I can wait. I am\nbuilt for it.', 'No guess?\nVery mysterious.'],
  halfway: ['Time to use the\nother megabyte.', 'Right. Now I\nconcentrate.'],
  late: ['We are running\nout of rows.', 'Two turns left.\nI counted.'],
  beaten: [
    'Guru Meditation.\nWell played.',
    'Beaten fairly.\nHow novel.',
    'You found it.\nI need a reboot.',
    'Well played.\nTell no one.',
  ],
  routed: ['Already? I had\njust sat down.', 'So soon? My disk\nis still cold.'],
  victorious: [
    'Got it. You had\nme working.',
    'A good word.\nI enjoyed it.',
    'Not bad for\nseven megahertz.',
  ],
  level: ['Honours even.\nHow civilised.', 'Nothing in it.\nAnother?'],
  left: ['Another time.\nI shall be here.', 'I shall keep\nyour seat warm.'],
} as const;

type Cue = keyof typeof SCRIPT;

/** The cues that set the Amiga's face. After any other, its face shows who is closer to winning. */
const MOODS: Partial<Record<Cue, Mood>> = {
  choosing: 'smug',
  opening: 'smug',
  youHaveThree: 'worried',
  youHaveFour: 'worried',
  itHasThree: 'smug',
  itHasFour: 'smug',
  beaten: 'beaten',
  routed: 'beaten',
  victorious: 'smug',
};
/** A win in this many turns or fewer takes it by surprise. */
const ROUT_TURNS = 5;

const bestOf = (clues: readonly Clue[]): number => Math.max(0, ...clues.map(({ pips }) => pips));

/** What stands out in a round, counted from 0. Small talk waits until it has been quiet for a round. */
function cueOf({ mine, rivals }: Seen, round: number, wasQuiet: boolean): Cue | undefined {
  const [yours, its] = [mine[round], rivals[round]];
  if (!yours || !its) return undefined;
  if (yours.word === PASS) return 'passed';
  if (yours.pips === 4) return 'youHaveFour';
  if (its.pips === 4) return 'itHasFour';
  if (yours.pips === 3) return 'youHaveThree';
  if (its.pips === 3) return 'itHasThree';
  if (round + 1 === TURNS / 2) return 'halfway';
  if (round + 1 === TURNS - 2) return 'late';
  if (rivals.slice(0, round).some(({ word }) => word === yours.word)) return 'borrowed';
  if (yours.pips === 2 && bestOf(mine.slice(0, round)) < 2) return 'youHaveTwo';
  if (!wasQuiet) return undefined;
  if (yours.pips === 0) return its.pips === 0 ? 'bothMiss' : 'youMiss';
  return its.pips === 0 ? 'itMisses' : undefined;
}

function endingOf({ verdict = [], seat, seen }: Scene<Seen>): Cue {
  const { hasWon, isOut, place } = verdict[seat] ?? {};
  if (hasWon && !verdict[1 - seat]?.hasWon) return seen.mine.length > ROUT_TURNS ? 'beaten' : 'routed';
  return isOut ? 'left' : place === 1 ? 'level' : 'victorious';
}

/** `undefined` where the rival is another caller. */
export function amigaIn(scene: Scene<Seen>): { mood: Mood; line: string | undefined } | undefined {
  const { seen } = scene;
  if (scene.mode === 'live' && scene.amigaSeat === undefined) return undefined;
  const cues: (Cue | undefined)[] = [seen.ownWord === '' ? 'choosing' : 'opening'];
  for (const round of seen.mine.keys()) cues.push(cueOf(seen, round, cues.at(-1) === undefined));
  if (scene.verdict) cues.push(endingOf(scene));

  const now = cues.at(-1);
  const [yours, its] = [bestOf(seen.mine), bestOf(seen.rivals)];
  const standing = yours >= 3 && yours >= its ? 'worried' : its > yours ? 'smug' : 'thinking';
  // Guests' matches all have one id, so the first guess varies the lines too.
  const line = lineFor<Cue>(SCRIPT, cues, `${scene.matchId} ${seen.mine[0]?.word ?? ''}`);
  return { mood: (now && MOODS[now]) ?? standing, line };
}
