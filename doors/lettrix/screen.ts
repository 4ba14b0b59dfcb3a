import type { Call } from '../../src/engine/call.ts';
import {
  type Draft,
  LEAVING_LIVE,
  type PlayScreen,
  type Scene as EngineScene,
} from '../../src/engine/match/screen.ts';
import { clamp } from '../../src/engine/ui/paging.ts';
import { good, type Note, remark } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { pageStep } from '../../src/terminal/keys.ts';
import { type Game, isRare, isWon, pointsFor, scoreOf, whyUnranked } from './game.ts';
import { HELP } from './instructions.ts';
import { type Hand, rivalsFor, settle } from './live-rules.ts';
import { liveSetting, resultView, type Runner, verdictOf } from './live-view.ts';
import { LONGEST_TYPED, Scene, type Setting, soloSetting } from './play-view.ts';
import { showsMenu } from './preferences.ts';
import { progressOf } from './progress.ts';
import { answersOf, reviewWords } from './review.ts';
import { answerWindow } from './review-view.ts';
import type { Move, Seen } from './rules.ts';

export interface Typing extends Draft {
  /** Without it, the words window turns to the newest word. */
  readonly page?: number | undefined;
}

export function captionOf(game: Game, isRepeat: boolean): string {
  const reason = whyUnranked(game) ?? (isRepeat ? 'you have seen its words' : undefined);
  return reason === undefined ? 'Ranked game' : `Unranked: ${reason}`;
}

export function endingNote(game: Game): Note {
  const points = counted(scoreOf(game.found), 'point');
  return isWon(game) ? good(`You win, with ${points}!`) : remark(`Game over, with ${points}.`);
}

function settingOf(scene: EngineScene<Seen>): Setting {
  const { mode, seen, players } = scene;
  if (mode === 'solo')
    return soloSetting('Lettrix game', captionOf(seen.game, scene.isRepeat), 'Suspend', showsMenu(scene));
  if (mode !== 'live')
    return soloSetting(scene.title, 'The daily puzzle: one try', 'Leave', showsMenu(scene));
  const runners = players.map(({ name, presence }, seat): Runner => ({
    name,
    score: presence === 'out' ? -1 : (seen.scores[seat] ?? 0),
    state: presence === 'here' ? 'playing' : presence,
    isYou: seat === scene.seat,
  }));
  return liveSetting(
    runners.sort((one, other) => other.score - one.score),
    scene.secondsLeft ?? 0,
  );
}

const boards = new WeakMap<EngineScene<Seen>, Scene>();

function boardOf(scene: EngineScene<Seen>, page: number | undefined): Scene {
  const kept = boards.get(scene);
  const board = kept && kept.page === page ? kept : new Scene(settingOf(scene), scene.seen.game, page);
  boards.set(scene, board);
  return board;
}

async function reviewLive(
  call: Call,
  { seen: { game }, seat, players }: EngineScene<Seen>,
  hands: readonly Hand[],
): Promise<void> {
  const placings = settle(hands).map((placing, other) => ({ ...placing, name: players[other]?.name ?? '' }));
  const you = placings[seat];
  if (!you) return;
  const all = answersOf(game, (word) => rivalsFor(placings, seat, word).map(({ name }) => name));
  const answers = all.filter(({ fate }) => fate !== 'missed');
  const result = {
    board: game.board,
    placings,
    you,
    verdict: verdictOf(placings, you),
    answers,
    window: answerWindow(answers),
  };
  let page = 0;
  for (;;) {
    call.show(resultView(result, page));
    const key = await call.key();
    if (key === 'escape') return;
    if (key === 'enter') return reviewWords(call, game, result.verdict, all);
    page = clamp(page + pageStep(key), 0, result.window.pages - 1);
  }
}

export const SCREEN: PlayScreen<Seen, Typing, Move> = {
  longestTyped: LONGEST_TYPED,
  help: HELP,
  begin({ seen }, blank) {
    const hasOnlyRare = seen.game.words.common.length === 0;
    return hasOnlyRare
      ? { ...blank, note: remark('This board has only rare words. Find them all to win.') }
      : blank;
  },
  input(scene, draft, input) {
    if (input.kind !== 'key') return undefined;
    if (input.key === 'escape') return { draft: { ...draft, typed: '' }, move: 'leave' };
    const step = pageStep(input.key);
    return step === 0
      ? undefined
      : { draft: { ...draft, page: boardOf(scene, draft.page).turned(step).page } };
  },
  submit: (_scene, draft, word) => ({ draft, move: word === 'q' ? 'leave' : { word } }),
  afterMove({ seen: { game } }, draft, { word }, before) {
    const { rank } = progressOf(game);
    const bonus = isRare(game, word) ? ' A rare word!' : '';
    const promotion = rank === progressOf(before.game).rank ? '' : ` New rank: ${rank}!`;
    const note = good(
      `${word.toUpperCase()} scores ${counted(pointsFor(word), 'point')}.${bonus}${promotion}`,
    );
    return { ...draft, page: undefined, note };
  },
  view: (scene, { page, typed, note }) => boardOf(scene, page).view(typed, note),
  leaving({ mode }) {
    if (mode === 'solo') return undefined;
    if (mode === 'live') return LEAVING_LIVE;
    return {
      question: 'Suspend the puzzle for later, or finish and record your score?',
      choices: [
        ['S', 'Suspend', 'suspend'],
        ['G', 'Finish', 'resign'],
      ],
      stay: 'Play on',
    };
  },
  review(call, scene) {
    const { game, hands } = scene.seen;
    return scene.mode === 'live' && hands
      ? reviewLive(call, scene, hands)
      : reviewWords(call, game, endingNote(game));
  },
};
