import type { ClubCall } from '../../club/club.ts';
import { replay } from '../../engine/play/replay.ts';
import type { Account } from '../../store/accounts.ts';
import type { KeptMatch } from '../../store/matches.ts';
import { dayOf } from '../../system/days.ts';
import { ordinal } from '../../system/text.ts';
import { COLOUR } from '../../terminal/style.ts';
import { goesBack } from '../../ui/paging.ts';
import { orProblem } from '../../ui/prompts.ts';
import { pickRow, rowsOf, Table, type TableSpec } from '../../ui/table.ts';
import { LOBBY_THEME } from '../../ui/theme.ts';
import type { Note } from '../../ui/view.ts';
import { gamesToSend, requireRoomToSend, sendableAmong, sendGame } from '../challenges/send.ts';

// The lists of an account's finished games whose moves are still kept.

/** The stored verdict in a word. */
function verdictText({ mode, verdict, hasRivals, unplaced }: KeptMatch): string {
  const { hasWon, isOut, wasAway, place, score } = verdict;
  if (unplaced) return unplaced;
  if (hasWon) return 'won';
  if (hasRivals && mode !== 'live') return score > 0 ? ordinal(place) : 'no score';
  if (isOut) return wasAway ? 'forfeit' : 'resigned';
  if (place === 1) return hasRivals && score === 0 ? 'no score' : 'drawn';
  return hasRivals ? ordinal(place) : 'lost';
}

function gameColumns(call: ClubCall): Pick<TableSpec<KeptMatch>, 'theme' | 'columns' | 'cells'> {
  return {
    theme: LOBBY_THEME,
    columns: [
      { title: 'Date', width: 10, style: COLOUR.cyan },
      { title: 'Game', width: 12, style: COLOUR.white, narrow: 10 },
      { title: 'Result', width: 8, style: COLOUR.brightCyan },
      { title: 'Score', width: 5, align: 'right', style: COLOUR.yellow, narrow: 4, narrowTitle: 'Pts' },
      { title: 'Kind', width: 9, narrow: 'below' },
      { title: 'Notes', width: 21 },
    ],
    cells: (match) => [
      match.day || dayOf(match.endedAt, call.hall.config.board.timeZone),
      call.hall.gameOf(match)?.name ?? match.door,
      verdictText(match),
      String(match.verdict.score),
      match.counts ? match.mode : 'practice',
      match.verdict.detail,
    ],
  };
}

export async function browseGames(call: ClubCall, account: Account): Promise<void> {
  let sendable: KeptMatch[] = [];
  const table = new Table<KeptMatch>({
    ...gameColumns(call),
    title: 'Your games',
    async source(offset, count) {
      const page = await call.hall.store.matches.kept(account.id, offset, count);
      sendable = await sendableAmong(call, page.rows);
      return page;
    },
    refuses: (key, match) => key === 'C' && !(match && sendable.includes(match)),
    empty: 'A game that you finish is kept here.',
    selects: true,
    keys: [
      ['Enter', 'Replay'],
      ['C', 'Challenge'],
    ],
  });
  for (let key = await table.browse(call); !goesBack(key); key = await table.browse(call)) {
    const match = table.selected;
    const game = match && call.hall.gameOf(match);
    if (key === 'enter' && game)
      table.note = await orProblem(() => replay(call, game, match.id, match.seat).then(() => undefined));
    if (key === 'C' && match) table.note = await orProblem(() => sendGame(call, account, match));
  }
}

export async function pickGameToSend(call: ClubCall, account: Account): Promise<Note | undefined> {
  await requireRoomToSend(call, account);
  const match = await pickRow(call, {
    ...gameColumns(call),
    title: 'Send which game?',
    source: rowsOf(await gamesToSend(call, account)),
    empty: 'Finish a solo game or a live race, and you can send it.',
  });
  return match && sendGame(call, account, match);
}
