import type { Call } from '../../src/engine/call.ts';
import { meaningIn, showMeanings } from '../../src/engine/ui/meanings.ts';
import { goesBack } from '../../src/engine/ui/paging.ts';
import { rowsOf, showTable } from '../../src/engine/ui/table.ts';
import { remark } from '../../src/engine/view.ts';
import { grouped } from '../../src/system/text.ts';
import { hotkey } from '../../src/terminal/keys.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import type { Board } from './board.ts';
import { type Lesson, lessonsOf } from './coach.ts';
import { PASS } from './duel.ts';
import { WORDO } from './info.ts';
import { endingView } from './view.ts';
import type { Seen } from './rules.ts';

function average(count: number): string {
  return count < 10 ? count.toFixed(1) : grouped(Math.round(count));
}

async function showCoach(call: Call, lessonSource: Iterable<Lesson>, hasHints: boolean): Promise<void> {
  const lessons: Lesson[] = [];
  for (const lesson of lessonSource) {
    lessons.push(lesson);
    await call.breathe();
  }
  await showTable<Lesson>(
    call,
    {
      title: 'Wordo coach',
      theme: WORDO.theme,
      columns: [
        { title: 'Turn', width: 4, align: 'right' },
        { title: 'Possible', width: 9, align: 'right', style: COLOUR.yellow },
        { title: 'Guess', width: 6, style: COLOUR.white },
        { title: 'Pips', width: 4, align: 'right' },
        { title: 'Left', width: 6, align: 'right', style: COLOUR.yellow },
        { title: 'Expect', width: 7, align: 'right' },
        { title: 'Best guess', width: 12, style: COLOUR.brightGreen },
        { title: 'Expect', width: 6, align: 'right' },
      ],
      source: rowsOf(lessons),
      cells: ({ turn, possible, guess, pips, left, best, guessLeaves, bestLeaves }) => [
        String(turn),
        grouped(possible),
        guess.toUpperCase(),
        String(pips),
        pips === guess.length ? 'found' : grouped(left),
        average(guessLeaves),
        best === guess ? 'yours!' : best.toUpperCase(),
        average(bestLeaves),
      ],
      empty: 'You made no guess.',
    },
    remark(
      `Expect: the words that a guess leaves on average. ${hasHints ? 'Left counts hints too.' : 'Fewer is better.'}`,
    ),
  );
}

/** The finished board, with the coach and the definitions a key away. */
export async function review(call: Call, { finished: duel, words }: Seen, board: Board): Promise<void> {
  if (!board.ending || !duel) return;
  const { me, rival } = duel;
  const meaning = meaningIn([await call.dictionaries.main()], rival.secret);
  const played = new Set([rival.secret, me.secret, ...me.guesses, ...rival.guesses]);
  played.delete(PASS);
  const hasHints = board.hint !== undefined;
  for (;;) {
    call.show(endingView(board, board.ending, meaning));
    const key = hotkey(await call.key());
    if (key === 'enter' || goesBack(key)) return;
    if (key === 'C') await showCoach(call, lessonsOf(duel, words.common, hasHints), hasHints);
    if (key === 'D') await showMeanings(call, WORDO.theme, "This game's words", [...played]);
  }
}
