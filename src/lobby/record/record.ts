import type { ClubCall } from '../../club/club.ts';
import type { GameDoor } from '../../engine/door.ts';
import { LONGEST_NAME } from '../../hall/members/names.ts';
import type { Account } from '../../store/accounts.ts';
import type { ResultMode, Totals } from '../../store/results.ts';
import type { HeadToHead } from '../../store/rivals.ts';
import type { Streak } from '../../store/streaks.ts';
import { addDays, dayOf, monthOf } from '../../system/days.ts';
import { counted, grouped } from '../../system/text.ts';
import { type Area, type Canvas, rowsIn } from '../../terminal/canvas.ts';
import { hotkey, pageStep } from '../../terminal/keys.ts';
import { COLOUR } from '../../terminal/style.ts';
import { shortened } from '../../terminal/wrap.ts';
import { BACK_KEY, clamp, drawPageNumber, goesOn, PAGE_KEYS, pageCount } from '../../ui/paging.ts';
import { type RowPage, showTable } from '../../ui/table.ts';
import { LOBBY_THEME, textOn, type Theme } from '../../ui/theme.ts';
import type { KeyHint, Layout, View, Widget } from '../../ui/view.ts';
import { text } from '../../ui/widgets.ts';
import { browseGames } from './kept-games.ts';

type Slot = 'summary' | 'games' | 'rivals';

/** The rivals take the rows that they need, and the games' charts have the rest. */
function layoutFor(rivals: number): Layout<Slot> {
  const height = Math.max(2, rivals) + 2;
  const boxes: Layout<Slot>['wide'] = [
    { name: 'games', border: true, top: 3, bottom: height + 1 },
    { name: 'rivals', label: 'Head to head: won, lost, drawn', height, bottom: 1 },
  ];
  return {
    wide: [{ name: 'summary', top: 2, height: 1 }, ...boxes],
    narrow: [{ name: 'summary', top: 1, height: 2 }, ...boxes],
  };
}

const KEYS: readonly KeyHint[] = [['G', 'Your games'], ['H', 'All rivals'], BACK_KEY];
const CARD_WIDTH = 23;
const CARD_GAP = 3;
const RIVALS_SHOWN = 5;
const DAYS_CHARTED = 21;
const NO_RIVALS = 'Challenges and live games against other accounts are counted here.';

/** One game's figures. */
interface Card {
  readonly game: GameDoor;
  readonly kinds: readonly (readonly [name: string, totals: Totals | undefined])[];
  /** For a game with dailies. `scores` is of the last days, oldest first, and `undefined` where one is not played. */
  readonly daily: { readonly streaks: Streak; readonly scores: readonly (number | undefined)[] } | undefined;
}

function cardOf(game: GameDoor, totals: readonly Totals[], daily: Card['daily']): Card {
  const kinds: [mode: ResultMode, name: string, offer: unknown][] = [
    ['solo', 'Solo', game],
    ['daily', 'Daily', game.daily],
    ['challenge', 'Challenge', 'challengeOf' in game.rules || game.ownChallenge],
    ['live', 'Live', game.live],
    ['amiga', 'vs Amiga', game.live],
  ];
  return {
    game,
    daily,
    kinds: kinds
      .filter(([, , offer]) => offer)
      .map(([mode, name]) => [name, totals.find((one) => one.door === game.id && one.mode === mode)]),
  };
}

function streakText({ current, best }: Streak): string {
  return `Streak ${current}, best ${best}`;
}

/** A column for each day, over a caption. The best score fills the height. */
function drawChart(canvas: Canvas, area: Area, scores: readonly (number | undefined)[], theme: Theme): void {
  const rows = area.height - 1;
  const left = area.left + Math.floor((area.width - scores.length) / 2);
  const best = Math.max(1, ...scores.map((score) => score ?? 0));
  scores.forEach((score, day) => {
    if (score === undefined) canvas.text(left + day, area.top + rows - 1, '·', COLOUR.darkGrey);
    const halves = score === undefined ? 0 : Math.max(1, Math.round((2 * rows * score) / best));
    // Neighbours differ in shade, so that they do not run together.
    const colour = day % 2 === 0 ? theme.bright : theme.dim;
    for (let row = 0; 2 * row < halves; row++)
      canvas.text(left + day, area.top + rows - 1 - row, 2 * row + 1 < halves ? '█' : '▄', colour);
  });
  canvas.centre(area, rows, `Dailies, last ${scores.length} days`, COLOUR.cyan);
}

function drawCard(canvas: Canvas, area: Area, { game, kinds, daily }: Card): void {
  const { left, top, width } = area;
  const step = Math.floor((width - 8) / 3);
  const endOf = (column: number): number => left + width - (2 - column) * step;
  canvas.fill(rowsIn(area, 0), ' ', textOn(game.theme.dim));
  canvas.centre(area, 0, game.name, textOn(game.theme.dim));
  ['Games', 'Won', 'Best'].forEach((title, column) =>
    canvas.textBefore(endOf(column), top + 1, title, COLOUR.cyan),
  );
  kinds.forEach(([name, totals], row) => {
    const y = top + 2 + row;
    canvas.text(left, y, name, game.theme.bright);
    const figures = totals?.games ? [totals.games, totals.wins, totals.best] : ['-'];
    figures.forEach((figure, column) =>
      canvas.textBefore(
        endOf(column),
        y,
        String(figure),
        totals ? (column === 2 ? COLOUR.yellow : COLOUR.white) : COLOUR.grey,
      ),
    );
  });
  if (!daily) return;
  const { streaks, scores } = daily;
  const tableRows = 3 + kinds.length;
  drawChart(canvas, rowsIn(area, tableRows, area.height - tableRows - 1), scores, game.theme);
  canvas.centre(
    area,
    area.height - 1,
    streakText(streaks),
    streaks.current > 0 ? COLOUR.yellow : COLOUR.grey,
  );
}

function cardLines({ game, kinds, daily }: Card): string[] {
  const played = kinds.flatMap(([name, totals]) =>
    totals?.games
      ? `${name}: ${counted(totals.games, 'game')}, ${totals.wins} won, best ${totals.best}.`
      : [],
  );
  if (played.length === 0) return [`${game.name}: not played.`];
  return [...played, ...(daily ? [`${streakText(daily.streaks)}.`] : [])].map(
    (line) => `${game.name}. ${line}`,
  );
}

/** As many to a page as fit side by side. */
function cards(all: readonly Card[]): Widget {
  const perPage = ({ width }: Area): number => Math.floor((width + CARD_GAP) / (CARD_WIDTH + CARD_GAP));
  return {
    paging: {
      focus: 0,
      move: (key, from, area) =>
        pageStep(key) === 0 ? undefined : clamp(from + pageStep(key) * perPage(area), 0, all.length - 1),
    },
    draw(canvas, area, context) {
      const count = perPage(area);
      const page = Math.floor(context.itemInView(0) / count);
      const step = Math.floor((area.width + CARD_GAP) / count);
      all
        .slice(page * count, (page + 1) * count)
        .forEach((card, index) =>
          drawCard(canvas, { ...area, left: area.left + index * step, width: step - CARD_GAP }, card),
        );
      drawPageNumber(canvas, area, context, page, pageCount(all.length, count));
    },
    lines: () => all.flatMap(cardLines),
  };
}

/** A wide row ends in a bar of the wins, draws and losses. */
function rivalRows(rivals: readonly HeadToHead[]): Widget {
  return {
    draw(canvas, area) {
      const nameWidth = Math.min(LONGEST_NAME + 1, area.width - 15);
      rivals.slice(0, area.height).forEach(({ name, wins, losses, draws }, index) => {
        const row = rowsIn(area, index);
        const x = row.left + nameWidth;
        canvas.text(row.left, row.top, shortened(name, nameWidth), COLOUR.white);
        canvas.textBefore(x + 5, row.top, String(wins), COLOUR.yellow);
        canvas.textBefore(x + 10, row.top, String(losses), COLOUR.grey);
        canvas.textBefore(x + 15, row.top, String(draws), COLOUR.grey);
        const bar = Math.max(0, row.width - nameWidth - 18);
        const share = (games: number): number => Math.round((bar * games) / (wins + losses + draws));
        canvas.repeat(x + 18, row.top, '▄', bar, COLOUR.red);
        canvas.repeat(x + 18, row.top, '▄', share(wins + draws), COLOUR.grey);
        canvas.repeat(x + 18, row.top, '▄', share(wins), COLOUR.brightGreen);
      });
    },
    lines: () =>
      rivals.map(
        ({ name, wins, losses, draws }) => `Against ${name}: won ${wins}, lost ${losses}, drawn ${draws}.`,
      ),
  };
}

async function headToHead(
  { hall }: ClubCall,
  account: Account,
  offset: number,
  count: number,
): Promise<RowPage<HeadToHead>> {
  return hall.members.namedPage(await hall.store.rivals.headToHead(account.id, offset, count));
}

function showRivals(call: ClubCall, account: Account): Promise<void> {
  return showTable<HeadToHead>(call, {
    title: 'Head to head',
    theme: LOBBY_THEME,
    columns: [
      { title: 'Rival', width: LONGEST_NAME, style: COLOUR.white, narrow: 17 },
      { title: 'Won', width: 4, align: 'right', style: COLOUR.yellow },
      { title: 'Lost', width: 5, align: 'right' },
      { title: 'Drawn', width: 6, align: 'right' },
    ],
    source: (offset, count) => headToHead(call, account, offset, count),
    cells: ({ name, wins, losses, draws }) => [name, wins, losses, draws].map(String),
    empty: NO_RIVALS,
  });
}

async function recentDailies({ hall }: ClubCall, account: Account, game: GameDoor): Promise<Card['daily']> {
  if (!game.daily) return undefined;
  const { results, streaks } = hall.store;
  const today = hall.today();
  const days = Array.from({ length: DAYS_CHARTED }, (_, index) => addDays(today, index + 1 - DAYS_CHARTED));
  const months = [...new Set(days.map(monthOf))].map((month) => results.dailies(account.id, game.id, month));
  const played = (await Promise.all(months)).flat();
  const scores = days.map((day) => played.find((result) => result.day === day)?.score);
  return { streaks: await streaks.on(account.id, game.id, today), scores };
}

async function recordView(call: ClubCall, account: Account): Promise<View<Slot>> {
  const { hall } = call;
  const totals = await hall.store.results.totals(account.id);
  const { rows: rivals } = await headToHead(call, account, 0, RIVALS_SHOWN);
  const dailies = await Promise.all(hall.games.map((game) => recentDailies(call, account, game)));
  const games = totals.reduce((sum, one) => sum + one.games, 0);
  const wins = totals.reduce((sum, one) => sum + one.wins, 0);
  const since = dayOf(account.createdAt, hall.config.board.timeZone);
  const summary = `*${counted(games, 'game')}* and *${grouped(wins)} won* since ${since}`;
  return {
    title: 'Your record',
    theme: LOBBY_THEME,
    keys: KEYS,
    narrowKeys: [['G', 'Games'], ['H', 'Rivals'], PAGE_KEYS, BACK_KEY],
    layout: layoutFor(rivals.length),
    content: {
      summary: text(summary, { align: 'centre', marked: COLOUR.white }),
      games: cards(hall.games.map((game, index) => cardOf(game, totals, dailies[index]))),
      rivals: rivals.length > 0 ? rivalRows(rivals) : text(NO_RIVALS),
    },
  };
}

/** The caller's own games, wins, bests, streaks and rivals. */
export async function showRecord(call: ClubCall): Promise<void> {
  const { account } = call.caller;
  if (!account) return;
  const view = await recordView(call, account);
  for (;;) {
    call.show(view);
    const key = hotkey(await call.key());
    if (goesOn(key) || key === ' ') return;
    if (key === 'G') await browseGames(call, account);
    if (key === 'H') await showRivals(call, account);
  }
}
