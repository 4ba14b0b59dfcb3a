import {
  type Call,
  counted,
  GO_ON_KEY,
  good,
  type Key,
  type KeyHint,
  type Note,
  ordinal,
  PAGE_KEYS,
  racersIn,
  raceTable,
  remark,
  type Scene,
  showMeanings,
  showUntil,
  YES_OR_NO,
} from '../../src/engine/index.ts';
import { INFO, PLAY_ON } from './info.ts';
import { PLACES } from './layouts.ts';
import { HUNT, isLong, missedWords, tallyOf } from './level.ts';
import type { Seen } from './rules.ts';
import { levelView, shownScore } from './view.ts';

// Enter is not accepted here: pressed twice after the long word, it would dismiss the missed words unseen.
const isYesOrNo = (key: Key): boolean => key === 'Y' || key === 'N' || key === 'escape';
const isGoOn = (key: Key): boolean => key === 'enter' || key === 'escape' || key === ' ';

const PLAY_ON_KEY: KeyHint = ['P', 'Always play on'];
const OFFER = remark('The long word cost you most of the board. P lets you play on after it.');
const ACCEPTED = good('From now on you play on after the long word. Enter alone moves on.');

/** Whether the long word has just ended a level with most of its slots empty, for a caller who has never chosen. */
function isOfferDue({ mode, seen, verdict }: Scene<Seen>, call: Call): boolean {
  const { level } = seen.game;
  const isCostly = missedWords(level).length > level.rack.common.length / 2;
  return mode === 'solo' && !verdict && isCostly && call.preference(PLAY_ON.key) === undefined;
}

/** The caller's best word that nobody else found, and the missed word that most others did. */
function comparison({ seen, finders }: Scene<Seen>): Note | undefined {
  if (!finders) return undefined;
  const { level } = seen.game;
  const countOf = (word: string): number => finders.counts.get(word) ?? 0;
  const [missed] = missedWords(level).sort((one, other) => countOf(other) - countOf(one));
  const sentences = HUNT.onlyYouFound(finders, level.found, 1);
  if (missed) sentences.push(`You missed ${missed.toUpperCase()}, ${HUNT.foundBy(finders, missed)}.`);
  return sentences.length > 0 ? good(sentences.join(' ')) : undefined;
}

/** Reveals a level's missed words under a headline, and offers their definitions. */
export async function reviewLevel(call: Call, scene: Scene<Seen>, headline: string): Promise<void> {
  const { level } = scene.seen.game;
  // The tiles spell the long word: the caller's own, if they found one.
  const letters = level.found.find(isLong) ?? level.rack.common.find(isLong) ?? level.rack.letters;
  const draft = { letters, tapped: [], focus: 0, typed: '', lastTried: '', note: undefined, notepad: '' };
  const board = levelView(scene, draft);

  const missed = missedWords(level);
  const [question, hints, isAnswer] =
    missed.length > 0
      ? [`See the definitions of ${counted(missed.length, 'missed word')}?`, YES_OR_NO, isYesOrNo]
      : ['A full board: you missed nothing!', [GO_ON_KEY], isGoOn];
  const ask = (note: Note | undefined, offer?: KeyHint): Promise<Key> => {
    const keys = [...hints, ...(offer ? [offer] : []), PAGE_KEYS];
    const asking = { ...board, question: { text: `${headline}\n${question}`, keys }, note };
    return showUntil(call, asking, (key) => isAnswer(key) || key === offer?.[0]);
  };
  const isOffered = isOfferDue(scene, call);
  const answer = await (isOffered ? ask(OFFER, PLAY_ON_KEY) : ask(comparison(scene)));
  // A refusal is stored too, so that the offer is made only once.
  if (isOffered) await call.setPreference(PLAY_ON.key, answer === 'P' ? 'yes' : 'no');
  if ((answer === 'P' ? await ask(ACCEPTED) : answer) === 'Y')
    await showMeanings(call, INFO.theme, 'The words you missed', missed);
  // A question that follows is asked over the board.
  call.show(board);
}

function raceResult(scene: Scene<Seen>): string {
  const all = racersIn(scene);
  const own = all.find(({ isOwn }) => isOwn);
  const [winner, ...tied] = all.filter(({ hasWon }) => hasWon);
  if (!own || !winner) return 'Nobody scored.';
  const points = counted(winner.score, 'point');
  if (own.hasWon) return `You ${tied.length > 0 ? 'share the win' : 'win'} with ${points}!`;
  const winners = tied.length > 0 ? `${tied.length + 1} players tie` : `${winner.name} wins`;
  const standing = own.presence === 'out' ? 'forfeited' : `are ${ordinal(own.place)} of ${all.length}`;
  return `${winners} with ${points}. You ${standing}.`;
}

async function showPlaces(call: Call, scene: Scene<Seen>): Promise<void> {
  const content = { places: raceTable(scene) };
  const places = {
    title: `${scene.title}: the result`,
    theme: INFO.theme,
    keys: [],
    layout: PLACES,
    content,
  };
  const text = `${scene.isTimeUp ? 'Time!' : 'The race is over.'} ${raceResult(scene)}`;
  await showUntil(call, { ...places, question: { text, keys: [GO_ON_KEY] } }, isGoOn);
}

function headlineOf(scene: Scene<Seen>): string {
  const { seen, mode, isContest } = scene;
  const points = counted(shownScore(scene), 'point');
  if (mode === 'solo')
    return scene.verdict?.[0]?.hasWon
      ? `No racks left: you win with ${points}!`
      : `Game over, with ${points}.`;
  const { tieBreak } = tallyOf(seen.game.level).contest;
  return `Finished, with ${points}${isContest && tieBreak > 0 ? ` (tie-break ${tieBreak})` : ''}.`;
}

export async function reviewGame(call: Call, scene: Scene<Seen>): Promise<void> {
  if (scene.mode === 'live') await showPlaces(call, scene);
  await reviewLevel(call, scene, headlineOf(scene));
}
