// How the Amiga picks what to say, in any game. A line is worked out from the match and never stored, so a resumed
// game or a replay shows the same one.
import { seededRandom, shuffled } from '../system/random.ts';
import type { Scene } from './play/screen.ts';

/** The lines for each cue: a kind of event that the Amiga remarks on. */
export type Script<Cue extends string> = Readonly<Record<Cue, readonly string[]>>;

/**
 * The line for the last of a game's cues so far, where `undefined` means silence. Each cue's lines come in an
 * order that the seed decides, and once they run out that cue is silent, so no line is said twice.
 */
export function lineFor<Cue extends string>(
  script: Script<Cue>,
  cues: readonly (Cue | undefined)[],
  seed: string,
): string | undefined {
  const now = cues.at(-1);
  if (now === undefined) return undefined;
  const earlier = cues.filter((cue) => cue === now).length - 1;
  return shuffled(script[now], seededRandom(`${seed} ${now}`))[earlier];
}

const RACE_SCRIPT: Script<'ahead' | 'level' | 'behind'> = {
  ahead: [
    'No fingers. It saves time.',
    'I did read the dictionary.',
    'Plenty left for everyone.',
    'Do not mind me. Carry on.',
  ],
  level: [
    'Neck and, so to speak, neck.',
    'Level. How sociable.',
    'Nothing between us.',
    'A tie. I never wear them.',
  ],
  behind: [
    'I am pacing myself.',
    'One moment. Swapping disks.',
    'Do leave me a few.',
    'Were you always this quick?',
  ],
};
/** In a race it speaks with this many seconds left, for a few seconds each time. */
const SPEAKS_AT = [105, 75, 45, 15];
const SPEAKS_FOR = 7;

/** What the Amiga says at this second of a race. It goes by the scores and the clock, which every seat sees. */
export function raceLine(race: Scene<{ readonly scores: readonly number[] }>): string | undefined {
  const { amigaSeat, secondsLeft = 0, players, seen, matchId } = race;
  const speech = SPEAKS_AT.findIndex((start) => secondsLeft <= start && secondsLeft > start - SPEAKS_FOR);
  if (amigaSeat === undefined || speech < 0 || race.verdict) return undefined;
  const rivals = seen.scores.filter((_, seat) => seat !== amigaSeat && players[seat]?.presence !== 'out');
  const lead = (seen.scores[amigaSeat] ?? 0) - Math.max(...rivals);
  const standing = lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
  // Earlier standings are not known here, so each speech has a line of its own for every standing.
  return lineFor(RACE_SCRIPT, Array<typeof standing>(speech + 1).fill(standing), String(matchId));
}
