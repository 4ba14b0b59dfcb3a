import type { ClubCall } from '../../club/club.ts';
import type { Seat } from '../../engine/play/seat.ts';
import type { Series } from '../../store/live-seats.ts';
import { Problem } from '../../system/problem.ts';
import { counted } from '../../system/text.ts';
import { hotkey } from '../../terminal/keys.ts';
import { COLOUR } from '../../terminal/style.ts';
import { shortened } from '../../terminal/wrap.ts';
import { BACK_KEY, goesOn, PAGE_KEYS } from '../../ui/paging.ts';
import { type Column, table } from '../../ui/table-view.ts';
import { good, type Layout, type View, type Widget } from '../../ui/view.ts';
import { wordColumns } from '../../ui/word-columns.ts';
import { type HeadedList, listings, turnList, wordList } from '../challenges/compare-view.ts';

type Slot = 'totals' | 'words';

/** The most players whose totals fit above the words. With more, a wide screen puts them side by side. */
const MOST_ROWS_ABOVE = 6;
const MOST_PANELS = 4;
const SHORTEST_HEADING = 16;

function layoutFor(players: number, hasFinds: boolean): Layout<Slot> {
  const label = hasFinds ? 'Words that nobody else found' : 'Turn by turn';
  const height = Math.min(players, MOST_ROWS_ABOVE) + 2;
  const note = { name: 'note', bottom: 1, height: 1, padding: 1 } as const;
  const stacked = [
    { name: 'totals', border: true, top: 1, height },
    { name: 'words', label, top: 1 + height, bottom: 2 },
    note,
  ] as const;
  const sideBySide = [
    { name: 'totals', border: true, top: 1, bottom: 2, width: 42 },
    { name: 'words', label, top: 1, bottom: 2, left: 42 },
    note,
  ] as const;
  return { wide: players > MOST_ROWS_ABOVE ? sideBySide : stacked, narrow: stacked };
}

/** Most wins first, and then most points. Where not all fit it shows the leaders, and always the caller. */
function totalsTable({ match, number }: Seat, { totals }: Series): Widget {
  const { record, verdict } = match;
  const players = record.seats
    .map(({ name }, seat) => {
      const { wins = 0, points = 0 } = totals[seat] ?? {};
      const score = verdict[seat]?.isOut ? 'out' : verdict[seat]?.score;
      return { seat, wins, points, cells: [name, score, wins, points].map(String) };
    })
    .sort((one, other) => other.wins - one.wins || other.points - one.points);
  const columns: Column[] = [
    { title: 'Player', width: players.length > MOST_ROWS_ABOVE ? 18 : 27, style: COLOUR.white, narrow: 17 },
    { title: 'Game', width: 4, align: 'right', narrow: 4 },
    { title: 'Wins', width: 4, align: 'right', style: COLOUR.yellow, narrow: 5 },
    { title: 'Total', width: 6, align: 'right', style: COLOUR.yellow, narrow: 6 },
  ];
  return {
    draw(canvas, area, context) {
      const shown = players.slice(0, area.height);
      const own = players.find(({ seat }) => seat === number);
      if (own && !shown.includes(own)) shown.splice(-1, 1, own);
      const lit = own && shown.indexOf(own);
      table({ columns, rows: shown.map(({ cells }) => cells), empty: '', lit }).draw(canvas, area, context);
    },
    lines: () =>
      players.map(({ cells: [name, score], wins, points }) => {
        return `${name ?? ''}: ${score ?? ''} this game; ${counted(wins, 'win')} and ${counted(points, 'point')} in all.`;
      }),
  };
}

/** For each player, their turns or the words that only they found. The caller comes first. */
function playerListings({ match, number }: Seat): HeadedList[] {
  const { game, record, state } = match;
  const finds = record.seats.map((_, seat) => game.rules.findsOf?.(state, seat));
  const all = record.seats.map(({ name }, seat): HeadedList => {
    const unique = finds[seat]?.filter((word) =>
      finds.every((other, finder) => finder === seat || !other?.includes(word)),
    );
    return {
      headings: seat === number ? ['You'] : [name, shortened(name, SHORTEST_HEADING)],
      items: unique ? wordList(unique) : turnList(match, seat),
      style: seat === number ? COLOUR.white : COLOUR.yellow,
    };
  });
  return [...all.splice(number, 1), ...all];
}

/** A large table has few unique words each, so they run on under each name and not in a panel apiece. */
function wordsWidget(all: readonly HeadedList[], hasFinds: boolean): Widget {
  const empty = hasFinds ? 'Nobody had a word to themselves.' : 'No word was played.';
  const panels = listings(all, empty);
  if (all.length <= MOST_PANELS) return panels;
  const words = all.flatMap(({ headings, items, style }) => [
    ...(items.length > 0 ? [{ text: headings.at(-1) ?? '', style: COLOUR.brightCyan }] : []),
    ...items.map((item) => ({ text: ` ${item}`, style })),
  ]);
  return wordColumns({ groups: [{ words }], empty, lines: () => panels.lines() });
}

function summaryView(seat: Seat, series: Series): View<Slot> {
  const { game, record } = seat.match;
  const hasFinds = game.rules.findsOf !== undefined;
  const [first, ...others] = series.waitingForRematch;
  const who = others.length > 0 ? `${others.length + 1} want` : `${shortened(first ?? '', 16)} wants`;
  return {
    title: `${game.name}, after ${counted(series.round, 'game')}`,
    theme: game.theme,
    note: first === undefined ? undefined : good(`${who} a rematch.`),
    keys: [['R', 'Rematch'], PAGE_KEYS, BACK_KEY],
    layout: layoutFor(record.seats.length, hasFinds),
    content: {
      totals: totalsTable(seat, series),
      words: wordsWidget(playerListings(seat), hasFinds),
    },
  };
}

/** Shows how everyone did, until the caller says whether they want a rematch. */
async function askForRematch(call: ClubCall, seat: Seat): Promise<boolean> {
  const { store, online } = call.hall;
  online.watchers.add(call);
  for (;;) {
    call.show(summaryView(seat, await store.liveSeats.series(seat.match.record.id)));
    const event = await call.next();
    const key = event.kind === 'key' ? hotkey(event.key) : undefined;
    if (key !== undefined && (key === 'R' || goesOn(key))) return key === 'R';
  }
}

/** Gives the table of the rematch, if the caller wants one. */
export async function offerRematch(call: ClubCall, seat: Seat): Promise<number | undefined> {
  const { store, online, clock, liveTables } = call.hall;
  const { id } = seat.match.record;
  const wantsRematch = await askForRematch(call, seat);
  online.watchers.delete(call);
  // The seat is released only now, so that a player whose line drops can come back to the result.
  await store.liveSeats.release(id, call.id);
  if (!wantsRematch) {
    if (await store.liveSeats.declineRematch(id, call.caller.account?.id ?? null, call.id))
      liveTables.updateAll();
    return undefined;
  }
  const rematch = await store.liveSeats.rematch(id, clock.now());
  if (rematch === undefined) throw new Problem('That game is no longer kept, so it can have no rematch.');
  return rematch;
}
