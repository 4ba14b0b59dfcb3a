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
  showMeanings,
  showsPictures,
  showUntil,
  spokenAs,
  text,
  tiles,
  type Widget,
} from '../../src/engine/index.ts';
import { BOARD, boardContent, type BoardSlot, headlineOf, namesOf, PIP_STYLES, TILES } from './board.ts';
import { coachView, type Lesson, lessonsOf } from './coach.ts';
import { type Clue, type Duel, PASS, scoreOf, skylineOf, turned, winningScore } from './duel.ts';
import { face, speech } from './face.ts';
import { WORDO } from './info.ts';
import type { Seen } from './rules.ts';
import { amigaIn } from './talk.ts';

const KEYS: readonly KeyHint[] = [['C', 'Coach'], ['D', 'Definitions'], GO_ON_KEY];
const SKYLINE_COLUMNS = 29;
const LAYOUT: Layout<BoardSlot | 'result' | 'skyline'> = {
  wide: [
    ...BOARD.wide,
    { name: 'result', label: 'Result', top: 13, width: 46, height: 10 },
    { name: 'skyline', label: 'Pips, turn by turn', top: 13, left: 46, height: 10 },
  ],
  narrow: [...BOARD.narrowFinished, { name: 'result', label: 'Result', top: 13, bottom: 1 }],
};

/** Each score as its table counts it, and how it was made. A contest has no score for the Amiga. */
function scoresOf(scene: Scene<Seen>, duel: Duel): { name: string; score: number; sum: string }[] {
  const [own, rivals] = namesOf(scene);
  if (scene.isContest) {
    const score = winningScore(duel);
    const sum = score > 0 ? `points: found on turn ${duel.me.guesses.length}` : 'points: only a win scores';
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
  const defined = beside(
    text(word, { style: COLOUR.white }),
    7,
    text(meaning, { style: COLOUR.cyan, mostRows: 2 }),
  );
  const amiga = amigaIn(scene);
  const names = ['You', amiga ? 'Amiga' : 'Rival'];
  const sums = scores.map(({ score, sum }, side) =>
    row(
      { text: names[side] ?? '', style: COLOUR.white, width: 5 },
      { text: `${score} `, style: WORDO.theme.bright, width: 4, align: 'right' },
      { text: sum, width: 'fill' },
    ),
  );
  const { hasWon, place } = scene.verdict?.[scene.seat] ?? {};
  const look = TILES[hasWon ? 'known' : place === 1 ? 'likely' : 'missed'];
  const banner = tiles([{ letters: headlineOf(scene), look }], { perRow: 1, widest: 42 });
  const reaction =
    amiga &&
    beside(
      showsPictures(scene) ? face(amiga.mood) : gap(4),
      16,
      spokenAs(
        [],
        [text(headlineOf(scene), { style: WORDO.theme.bright, align: 'centre' }), gap(), speech(amiga.line)],
      ),
    );
  const wide = [banner, ...sums, gap(), defined];
  const narrow = [reaction ?? banner, ...sums, gap(3 - sums.length - (reaction ? 1 : 0)), defined];
  const lines = [
    headlineOf(scene),
    `The word to find was ${word}: ${meaning.join(': ')}`,
    `Scores: ${scores.map(({ name, score }) => `${score} for ${name}`).join(', ')}`,
    ...(scene.isContest ? ['Only the Wordo Score of a win counts here; pips add nothing.'] : []),
  ];
  return spokenAs(lines, byWidth(wide, narrow));
}

/** A column of squares for each of the caller's guesses, over its number of pips. */
function skyline(clues: readonly Clue[]): Widget {
  const width = Math.min(3, Math.floor(SKYLINE_COLUMNS / clues.length));
  const margin = { text: '', width: Math.floor((SKYLINE_COLUMNS + width - 1 - width * clues.length) / 2) };
  const rowOf = (marks: string): Widget =>
    row(
      margin,
      ...clues.map(({ pips }, turn) => {
        const mark = marks.charAt(turn);
        const style = mark === '.' ? COLOUR.darkGrey : (PIP_STYLES[pips] ?? COLOUR.grey);
        return { text: { '#': '■', '.': '·' }[mark] ?? mark, style, width };
      }),
    );
  const figures = clues.map(({ pips }) => pips).join('');
  return spokenAs([], [gap(), ...[...skylineOf(clues), figures].map(rowOf)]);
}

/** The finished board, with the coach and the definitions a key away. */
export async function review(call: Call, scene: Scene<Seen>): Promise<void> {
  const { seen } = scene;
  if (!seen.finished) return;
  const { me, rival } = seen.finished;
  const meaning = meaningIn([await call.dictionaries.main()], rival.secret);
  const content = {
    ...boardContent(scene, []),
    result: result(scene, seen.finished, meaning),
    skyline: skyline(seen.mine),
  };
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
