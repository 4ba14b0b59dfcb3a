import type { Call } from '../../src/engine/call.ts';
import { foundBy, foundByNobodyElse, type Scene } from '../../src/engine/match/screen.ts';
import { showMeanings } from '../../src/engine/ui/meanings.ts';
import { PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { keyWhere } from '../../src/engine/ui/prompts.ts';
import { questionView } from '../../src/engine/ui/question.ts';
import { ordinal, standings } from '../../src/engine/ui/standings.ts';
import { good, type Note, type View } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import type { Key } from '../../src/terminal/keys.ts';
import { INFO } from './info.ts';
import { PLACES } from './layouts.ts';
import { contestOf, isLong, missedWords } from './level.ts';
import type { Seen } from './rules.ts';
import { levelView, shownScore, standingsIn } from './view.ts';

// Enter is no answer here: pressed twice after the long word, it would sweep the missed words away.
const YES_OR_NO = {
  hints: [
    ['Y', 'Yes'],
    ['N', 'No'],
  ],
  keys: ['Y', 'N', 'escape'],
} as const;
const GO_ON = { hints: [['Enter', 'Go on']], keys: ['enter', 'escape', ' '] } as const;

function answerTo(call: Call, view: View, answers: readonly Key[]): Promise<Key> {
  call.show(view);
  return keyWhere(call, (key) => answers.includes(key));
}

/** The caller's best word that nobody else found, and the missed word that most others did. */
function comparison({ seen, finders }: Scene<Seen>): Note | undefined {
  if (!finders) return undefined;
  const { level } = seen.game;
  const countOf = (word: string): number => finders.counts.get(word) ?? 0;
  const [only, ...more] = foundByNobodyElse(finders, level.found);
  const [missed] = missedWords(level).sort((one, other) => countOf(other) - countOf(one));
  const sentences = [
    only && `Only you found ${only.toUpperCase()}${more.length > 0 ? ` and ${more.length} more` : ''}.`,
    missed && `You missed ${missed.toUpperCase()}, ${foundBy(finders, missed)}.`,
  ];
  return only || missed ? good(sentences.filter(Boolean).join(' ')) : undefined;
}

/** Reveals a level's missed words under a headline, and offers their definitions. */
export async function reviewLevel(call: Call, scene: Scene<Seen>, headline: string): Promise<void> {
  const { level } = scene.seen.game;
  // The tiles spell the long word: the caller's own, if they found one.
  const letters = level.found.find(isLong) ?? level.rack.common.find(isLong) ?? level.rack.letters;
  const draft = { letters, tapped: [], focus: 0, typed: '', lastTried: '', note: undefined, notepad: '' };
  const board = levelView(scene, draft);

  const missed = missedWords(level);
  const [question, answers] =
    missed.length > 0
      ? [`See the definitions of ${counted(missed.length, 'missed word')}?`, YES_OR_NO]
      : ['A full board: you missed nothing!', GO_ON];
  const keys = [...answers.hints, PAGE_KEYS];
  const asking = questionView(board, { text: `${headline}\n${question}`, keys, note: comparison(scene) });
  if ((await answerTo(call, asking, answers.keys)) === 'Y')
    await showMeanings(call, INFO.theme, 'The words you missed', missed);
  // A question that follows is asked over the board.
  call.show(board);
}

function raceResult(scene: Scene<Seen>): string {
  const all = standingsIn(scene);
  const own = all.find(({ isOwn }) => isOwn);
  const [winner, ...tied] = all.filter(({ place }) => place === 1);
  if (!own || !winner?.score) return 'Nobody scored.';
  const points = counted(winner.score, 'point');
  if (own.place === 1) return `You ${tied.length > 0 ? 'share the win' : 'win'} with ${points}!`;
  const winners = tied.length > 0 ? `${tied.length + 1} players tie` : `${winner.name} wins`;
  const standing = own.presence === 'out' ? 'forfeited' : `are ${ordinal(own.place)} of ${all.length}`;
  return `${winners} with ${points}. You ${standing}.`;
}

export async function reviewGame(call: Call, scene: Scene<Seen>): Promise<void> {
  const { seen, mode, title } = scene;
  const points = counted(shownScore(scene), 'point');
  if (mode === 'solo')
    return reviewLevel(
      call,
      scene,
      seen.won ? `No racks left: you win with ${points}!` : `Game over, with ${points}.`,
    );
  if (mode === 'live') {
    const content = { places: standings(standingsIn(scene), true) };
    const places: View = {
      title: `${title}: the result`,
      theme: INFO.theme,
      keys: [],
      layout: PLACES,
      content,
    };
    const text = `${seen.isTimeUp ? 'Time!' : 'The race is over.'} ${raceResult(scene)}`;
    await answerTo(call, questionView(places, { text, keys: GO_ON.hints }), GO_ON.keys);
  }
  const { tieBreak } = contestOf(seen.game.level);
  return reviewLevel(
    call,
    scene,
    `Finished, with ${points}${scene.isContest && tieBreak > 0 ? ` (tie-break ${tieBreak})` : ''}.`,
  );
}
