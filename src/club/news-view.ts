import { UNDER_WAY } from '../engine/scoreboard.ts';
import type { Score } from '../store/scores.ts';
import { LONGEST_LINE } from '../store/wall.ts';
import { type Area, type Canvas, rowsIn, WIDTH } from '../terminal/canvas.ts';
import { COLOUR, type Style } from '../terminal/style.ts';
import { fold, shortened } from '../terminal/wrap.ts';
import { COLUMNS } from '../ui/bars.ts';
import { BACK_KEY } from '../ui/paging.ts';
import type { RowSource, TableSpec } from '../ui/table.ts';
import { LOBBY_THEME } from '../ui/theme.ts';
import type { KeyHint, Layout, LayoutBox, Note, View, Widget, Width } from '../ui/view.ts';
import { byWidth, spokenAs, text } from '../ui/widgets.ts';
import type { GameNews, News, SignedLine } from './news.ts';
import type { Bulletin } from './sheet.ts';

type Slot = 'story' | 'today' | 'callers' | 'wall';
type NamedScore = Pick<Score, 'name' | 'score' | 'isUnderWay'>;

const LABELS = {
  story: 'Yesterday',
  today: 'Played today',
  callers: 'Last callers',
  wall: 'The wall',
};
const box = (name: Slot): { name: Slot; label: string } => ({ name, label: LABELS[name] });

/** The most rows that the story may take from the wall. */
const STORY_ROWS = { wide: 5, narrow: 9 };
const NO_STORY = 'No daily was finished.';
const EMPTY_WALL = 'Nothing is written here yet.';
export const WALL_IS_OFF = 'The sysop has turned the wall off.';

/** The story as one paragraph, without the last sentences if they do not fit. */
function storyRows({ story }: News, width: Width): string[] {
  const rowsOf = (sentences: readonly string[]): string[] =>
    fold(sentences.join(' ') || NO_STORY, COLUMNS[width] - 4);
  const fitting = story.filter((_, index) => rowsOf(story.slice(0, index + 1)).length <= STORY_ROWS[width]);
  return rowsOf(fitting);
}

function layoutOf(news: News): Layout<Slot> {
  const boxes = (width: Width, todayRows: number): LayoutBox<Slot>[] => {
    const todayTop = 2 + storyRows(news, width).length;
    const callersTop = todayTop + 1 + todayRows;
    return [
      { ...box('story'), top: 1, height: todayTop },
      { ...box('today'), top: todayTop, height: todayRows + 2 },
      { ...box('callers'), top: callersTop, height: 3 },
      { ...box('wall'), top: callersTop + 2, bottom: 1 },
    ];
  };
  return { wide: boxes('wide', 5), narrow: boxes('narrow', 3) };
}

function figureOf({ score, isUnderWay }: NamedScore): string {
  return isUnderWay ? `(${UNDER_WAY})` : String(score);
}

/** A heading, and then as many players as fit whole. `total` also counts those missing from `players`. */
function listed(heading: string, players: readonly NamedScore[], total: number, columns: number): string {
  const [first] = players;
  if (!first) return shortened(`${heading}nobody`, columns);
  const items = players.map((player) => `${player.name} ${figureOf(player)}`);
  for (let count = items.length; count > 0; count--) {
    const line = `${heading}${items.slice(0, count).join(', ')}${count < total ? ` and ${total - count} more` : ''}`;
    if (line.length <= columns) return line;
  }
  const rest = ` ${figureOf(first)}${total > 1 ? ` and ${total - 1} more` : ''}`;
  return shortened(heading + first.name, columns - rest.length) + rest;
}

/** Draws lines in grey, with the first `length` characters of the first line in `style`. */
function drawHeaded(
  canvas: Canvas,
  area: Area,
  lines: readonly string[],
  length: number,
  style: Style,
): void {
  lines.slice(0, Math.max(0, area.height)).forEach((line, row) => {
    canvas.text(area.left, area.top + row, line, COLOUR.grey);
    if (row === 0) canvas.text(area.left, area.top, line.slice(0, length), style);
  });
}

function playedLine({ game, today }: GameNews, columns: number): string {
  return listed(`${game.name}: `, today.rows, today.total, columns);
}

function drawGameLines(canvas: Canvas, area: Area, games: readonly GameNews[]): void {
  games.slice(0, area.height).forEach((one, row) => {
    const { name, theme } = one.game;
    drawHeaded(canvas, rowsIn(area, row), [playedLine(one, area.width)], name.length + 1, theme.bright);
  });
}

function drawPlayer(canvas: Canvas, row: Area, { name, score, place, isUnderWay }: Score): void {
  const figure = isUnderWay ? UNDER_WAY : String(score);
  const line = `${isUnderWay ? '-' : (place ?? '')} ${name}`;
  canvas.text(row.left, row.top, shortened(line, row.width - figure.length - 1), COLOUR.grey);
  canvas.textBefore(row.left + row.width, row.top, figure, isUnderWay ? COLOUR.cyan : COLOUR.yellow);
}

/** A column for each game. */
function drawTables(canvas: Canvas, area: Area, games: readonly GameNews[]): void {
  const gap = 3;
  const step = Math.floor((area.width + gap) / games.length);
  games.forEach(({ game, today }, index) => {
    const column = { ...area, left: area.left + index * step, width: step - gap };
    const heading = `${game.name}: ${today.total === 0 ? 'nobody yet' : `${today.total} so far`}`;
    drawHeaded(canvas, column, [shortened(heading, column.width)], game.name.length + 1, game.theme.bright);
    today.rows
      .slice(0, area.height - 1)
      .forEach((score, row) => drawPlayer(canvas, rowsIn(column, row + 1), score));
  });
}

function callersWidget({ callers }: News): Widget {
  const items = callers.map(({ name, when }) => `${name} ${when}`);
  return {
    draw(canvas, area) {
      const lines: string[] = [];
      for (const item of items) {
        const joined = `${lines.at(-1) ?? ''}, ${item}`;
        if (lines.length > 0 && joined.length <= area.width) lines.splice(-1, 1, joined);
        else lines.push(shortened(item, area.width));
      }
      drawHeaded(canvas, area, lines, 0, COLOUR.grey);
    },
    lines: () => [`${LABELS.callers}: ${items.join(', ') || 'nobody'}`],
  };
}

function signatureOf({ name, about }: SignedLine): string {
  return about === '' ? `${name}:` : `${name} on ${about}:`;
}

/** The notice, and under it as many of the newest lines as fit whole. */
function wallWidget({ notice, isOn, lines }: News): Widget {
  const pinned = notice === '' ? [] : [`Notice: ${notice}`];
  const instead = lines.length > 0 ? [] : [isOn ? EMPTY_WALL : WALL_IS_OFF];
  const written = (line: SignedLine): string => `${signatureOf(line)} ${line.text}`;
  return {
    draw(canvas, area, context) {
      const paragraphs = [
        ...pinned.map((text) => ({ text, style: COLOUR.yellow, coloured: Infinity })),
        ...instead.map((text) => ({ text, style: COLOUR.grey, coloured: Infinity })),
        ...lines.map((line) => ({
          text: written(line),
          style: context.theme.bright,
          coloured: signatureOf(line).length,
        })),
      ];
      let top = 0;
      for (const { text, style, coloured } of paragraphs) {
        // Later rows are indented, so that no text can be wrapped to look like another's line.
        const [first = '', ...rest] = fold(text, text.length > area.width ? area.width - 2 : area.width);
        if (top + 1 + rest.length > area.height) break;
        drawHeaded(canvas, rowsIn(area, top++), [first], coloured, style);
        for (const row of rest)
          canvas.text(area.left + 2, area.top + top++, row, coloured === Infinity ? style : COLOUR.grey);
      }
      context.target(area, 'A');
    },
    lines: () => [`${LABELS.wall}:`, ...pinned, ...instead, ...lines.map(written)],
  };
}

function contentOf(news: News): Record<Slot, Widget> {
  const { games, story } = news;
  const look = { style: COLOUR.white };
  return {
    story: spokenAs(
      [`${LABELS.story}:`, ...(story.length > 0 ? story : [NO_STORY])],
      byWidth(text(storyRows(news, 'wide'), look), text(storyRows(news, 'narrow'), look)),
    ),
    today: {
      draw(canvas, area, context) {
        if (context.width === 'wide') drawTables(canvas, area, games);
        else drawGameLines(canvas, area, games);
        context.target(area, 'D');
      },
      lines: () => [`${LABELS.today}:`, ...games.map((one) => playedLine(one, 3 * WIDTH))],
    },
    callers: callersWidget(news),
    wall: wallWidget(news),
  };
}

export function newsView(news: News, note: Note | undefined): View<Slot> {
  const writing: KeyHint[] = news.isOn
    ? [
        ['W', 'Write'],
        ['A', 'All lines'],
      ]
    : [];
  return {
    title: `News, ${news.day}`,
    theme: LOBBY_THEME,
    note,
    keys: [...writing, ['D', 'Day tables'], ['S', 'Standings'], BACK_KEY],
    layout: layoutOf(news),
    content: contentOf(news),
  };
}

export function newsBulletin(news: News): Bulletin {
  const content = contentOf(news);
  const lines = (): string[] => Object.values(content).flatMap((widget) => ['', ...widget.lines()]);
  return { title: `News, ${news.day}`, theme: LOBBY_THEME, layout: layoutOf(news), content, lines };
}

/** The whole wall as a table: who wrote each line and when, and under that its text. */
export function wallTable(source: RowSource<SignedLine>): TableSpec<SignedLine> {
  return {
    title: LABELS.wall,
    theme: LOBBY_THEME,
    columns: [
      { title: 'Caller', width: 27, style: COLOUR.brightCyan, narrow: 17 },
      { title: 'Daily', width: 26, style: COLOUR.cyan, narrow: 11 },
      { title: 'When', width: 5 },
      { title: '', width: LONGEST_LINE, style: COLOUR.white, narrow: 'below' },
    ],
    source,
    cells: ({ name, about, when, text }) => [name, about, when, text],
    empty: EMPTY_WALL,
  };
}
