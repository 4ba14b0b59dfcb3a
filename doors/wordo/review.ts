import type { Call } from '../../src/engine/call.ts';
import type { Scene } from '../../src/engine/match/screen.ts';
import { meaningIn, showMeanings } from '../../src/engine/ui/meanings.ts';
import { GO_ON_KEY, goesOn } from '../../src/engine/ui/paging.ts';
import { showUntil } from '../../src/engine/ui/prompts.ts';
import type { KeyHint, Layout, Widget } from '../../src/engine/view.ts';
import { hotkey } from '../../src/terminal/keys.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { foldInto, shortened } from '../../src/terminal/wrap.ts';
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
  return {
    draw(canvas, area, { width }) {
      const { left, top } = area;
      const isWide = width === 'wide';
      if (!isWide) canvas.centre(area, 0, headlineOf(duel), WORDO.theme.bright);
      scores.forEach(({ name, score, sum }, index) => {
        const y = top + 1 + (isWide ? index : 2 * index);
        canvas.text(left, y, shortened(name, 27), COLOUR.white);
        const [x, row] = isWide ? [left + 33, y] : [left + 4, y + 1];
        canvas.textBefore(x - 1, row, String(score), WORDO.theme.bright);
        canvas.text(x, row, sum, COLOUR.grey);
      });
      const y = top + (isWide ? 4 : 5);
      canvas.text(left, y, word, COLOUR.white);
      foldInto(meaning, area.width - 7, 3).forEach((line, row) =>
        canvas.text(left + 7, y + row, line, COLOUR.cyan),
      );
    },
    lines: () => [
      `The word to find was ${word}: ${meaning.join(': ')}`,
      `Scores: ${scores.map(({ name, score }) => `${score} for ${name}`).join(', ')}`,
      ...(scene.isContest ? ['Only the Wordo Score of a win counts here; pips add nothing.'] : []),
    ],
  };
}

/** The finished board, with the coach and the definitions a key away. */
export async function review(call: Call, scene: Scene<Seen>): Promise<void> {
  const { seen } = scene;
  if (!seen.finished) return;
  const { me, rival } = seen.finished;
  const meaning = meaningIn([await call.dictionaries.main()], rival.secret);
  const { secret, mine, rivals, status } = boardContent(scene);
  const content = { secret, mine, rivals, status, result: result(scene, seen.finished, meaning) };
  const played = new Set([rival.secret, me.secret, ...me.guesses, ...rival.guesses]);
  played.delete(PASS);
  let lessons: Lesson[] | undefined;
  for (;;) {
    call.show({ title: scene.title, theme: WORDO.theme, keys: KEYS, layout: LAYOUT, content });
    const key = hotkey(await call.key());
    if (goesOn(key)) return;
    if (key === 'D') await showMeanings(call, WORDO.theme, "This game's words", [...played]);
    if (key !== 'C') continue;
    lessons ??= await lessonsOf(seen, () => call.breathe());
    await showUntil(call, coachView(lessons, seen.hint !== undefined), goesOn);
  }
}
