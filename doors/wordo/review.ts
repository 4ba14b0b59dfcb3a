import {
  beside,
  byWidth,
  type Call,
  COLOUR,
  gap,
  GO_ON_KEY,
  goesOn,
  type KeyHint,
  type Layout,
  meaningIn,
  row,
  type Scene,
  shortened,
  showMeanings,
  showUntil,
  type Span,
  spokenAs,
  text,
  type Widget,
} from '../../src/engine/index.ts';
import { BOARD, boardContent, type BoardSlot, headlineOf, namesOf } from './board.ts';
import { coachView, type Lesson, lessonsOf } from './coach.ts';
import { type Duel, PASS, scoreOf, turned, winningScore } from './duel.ts';
import { WORDO } from './info.ts';
import type { Seen } from './rules.ts';

const KEYS: readonly KeyHint[] = [['C', 'Coach'], ['D', 'Definitions'], GO_ON_KEY];
const LAYOUT: Layout<BoardSlot | 'result'> = {
  wide: [...BOARD.wide, { name: 'result', label: 'Result', top: 13, height: 9, padding: 2 }],
  narrow: [...BOARD.narrow, { name: 'result', label: 'Result', top: 13, bottom: 1 }],
};

/** Each score as its table counts it, and how it was made. A contest has no score for the Amiga. */
function scoresOf(scene: Scene<Seen>, duel: Duel): { name: string; score: number; sum: string }[] {
  const [own, rivals] = namesOf(scene);
  if (scene.isContest) {
    const score = winningScore(duel);
    const sum = `= ${score > 0 ? 'Wordo Score' : 'no win'}; pips add nothing`;
    return [{ name: own, score, sum }];
  }
  return [duel, turned(duel)].map((side, index) => {
    const [score, win] = [scoreOf(side), winningScore(side)];
    const sum = win > 0 ? `= Wordo Score ${win} + pips ${score - win}` : '= pips alone';
    return { name: index === 0 ? own : rivals, score, sum };
  });
}

/** `meaning` is that of the rival's word. */
function result(scene: Scene<Seen>, duel: Duel, meaning: readonly string[]): Widget {
  const scores = scoresOf(scene, duel);
  const word = duel.rival.secret.toUpperCase();
  const nameOf = (name: string): Span => ({ text: shortened(name, 27), style: COLOUR.white, width: 27 });
  const sumOf = (score: number, sum: string, width: number): Span[] => [
    { text: `${score} `, style: WORDO.theme.bright, width, align: 'right' },
    { text: sum },
  ];
  const defined = beside(
    text(word, { style: COLOUR.white }),
    7,
    text(meaning, { style: COLOUR.cyan, mostRows: 3 }),
  );
  const wide = scores.map(({ name, score, sum }) => row(nameOf(name), ...sumOf(score, sum, 6)));
  const narrow = scores.flatMap(({ name, score, sum }) => [row(nameOf(name)), row(...sumOf(score, sum, 4))]);
  const headline = text(headlineOf(scene), { style: WORDO.theme.bright, align: 'centre' });
  const lines = [
    `The word to find was ${word}: ${meaning.join(': ')}`,
    `Scores: ${scores.map(({ name, score }) => `${score} for ${name}`).join(', ')}`,
    ...(scene.isContest ? ['Only the Wordo Score of a win counts here; pips add nothing.'] : []),
  ];
  return spokenAs(
    lines,
    byWidth(
      [gap(), ...wide, gap(3 - wide.length), defined],
      [headline, ...narrow, gap(4 - narrow.length), defined],
    ),
  );
}

/** The finished board, with the coach and the definitions a key away. */
export async function review(call: Call, scene: Scene<Seen>): Promise<void> {
  const { seen } = scene;
  if (!seen.finished) return;
  const { me, rival } = seen.finished;
  const meaning = meaningIn([await call.dictionaries.main()], rival.secret);
  const content = { ...boardContent(scene), result: result(scene, seen.finished, meaning) };
  const played = new Set([rival.secret, me.secret, ...me.guesses, ...rival.guesses]);
  played.delete(PASS);
  let lessons: Lesson[] | undefined;
  const view = { title: scene.title, theme: WORDO.theme, keys: KEYS, layout: LAYOUT, content };
  for (;;) {
    const key = await showUntil(call, view, (key) => key === 'C' || key === 'D' || goesOn(key));
    if (goesOn(key)) return;
    if (key === 'D') await showMeanings(call, WORDO.theme, "This game's words", [...played]);
    if (key !== 'C') continue;
    lessons ??= await lessonsOf(seen, () => call.breathe());
    await showUntil(call, coachView(lessons, seen.hint !== undefined), goesOn);
  }
}
