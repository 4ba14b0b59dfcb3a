import { choiceOf } from '../../src/engine/door.ts';
import type { Scene } from '../../src/engine/match/screen.ts';
import { counted } from '../../src/system/text.ts';
import { type Alphabets, alphabetsWith } from './alphabets.ts';
import { EXTENDED_FROM } from './amiga.ts';
import {
  type Clue,
  type Duel,
  LETTERS,
  PIPS_PER_HINT,
  scoreOf,
  totalPips,
  turned,
  verdictOf,
} from './duel.ts';
import { AUTO_STRIKE } from './info.ts';
import type { Seen } from './rules.ts';

export interface Column {
  readonly name: string;
  readonly clues: readonly Clue[];
}

/** All that a player may see of a duel. It is worked out once for each move, not for each key. */
export interface Board {
  readonly title: string;
  readonly mine: Column;
  readonly rivals: Column;
  /** Empty while it is being chosen. */
  readonly ownWord: string;
  readonly alphabets: Alphabets;
  /** The rival's word as far as hints have shown it, and when the next one comes. */
  readonly hint: { readonly letters: string; readonly next: string } | undefined;
  /** Up to three short lines about the rival. */
  readonly status: readonly string[];
  readonly ending: Ending | undefined;
}

export interface Ending {
  readonly headline: string;
  readonly rivalsWord: string;
  readonly scores: readonly [mine: number, rivals: number];
}

function hintFor(shown: string, pips: number): Board['hint'] {
  const next =
    shown.length < LETTERS ? `next in ${counted(PIPS_PER_HINT - (pips % PIPS_PER_HINT), 'pip')}` : '';
  return { letters: [...shown.toUpperCase().padStart(LETTERS, '_')].join(' '), next };
}

function endingOf(duel: Duel): Ending | undefined {
  const verdict = verdictOf(duel);
  if (!verdict) return undefined;
  const headlines = {
    won: duel.rival.hasResigned ? 'You win by forfeit!' : 'You win!',
    lost: duel.me.hasResigned ? 'You resigned.' : 'You lose.',
    drawn: 'A draw.',
  };
  return {
    headline: headlines[verdict],
    rivalsWord: duel.rival.secret,
    scores: [scoreOf(duel), scoreOf(turned(duel))],
  };
}

function statusOf({ seen, mode, players, seat }: Scene<Seen>): string[] {
  if (mode === 'live') {
    const isHere = players[1 - seat]?.presence === 'here';
    const doing = isHere ? (seen.isRivalReady ? 'is ready' : 'is thinking') : 'has stepped out';
    return ['Your rival', doing, ...(seen.entry === undefined ? [] : [`You: ${seen.entry.toUpperCase()}`])];
  }
  const turns = seen.rivals.length;
  const thought = `${(seen.terms.thoughtMs / 1000).toFixed(4)}s${turns >= EXTENDED_FROM ? '-E' : ''}`;
  return [`Amiga: ${seen.terms.mode}`, ...(turns > 0 ? [`thought ${thought}`] : [])];
}

const boards = new WeakMap<Scene<Seen>, readonly [notepad: string, board: Board]>();

export function boardOf(scene: Scene<Seen>, notepad: string): Board {
  const kept = boards.get(scene);
  if (kept?.[0] === notepad) return kept[1];
  const { seen, players, seat } = scene;
  const strikes = choiceOf(AUTO_STRIKE, scene.preference(AUTO_STRIKE.key)) === 'yes';
  const board = {
    title: scene.title,
    mine: { name: players[seat]?.name ?? '', clues: seen.mine },
    rivals: { name: players[1 - seat]?.name ?? 'The Amiga', clues: seen.rivals },
    ownWord: seen.ownWord,
    alphabets: alphabetsWith(
      seen.terms.alphabets,
      strikes ? seen.mine.filter(({ pips }) => pips === 0) : [],
      notepad,
    ),
    hint: seen.hint === undefined ? undefined : hintFor(seen.hint, totalPips(seen.mine)),
    status: statusOf(scene),
    ending: seen.finished && endingOf(seen.finished),
  };
  boards.set(scene, [notepad, board]);
  return board;
}
