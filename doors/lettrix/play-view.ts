import { drawField } from '../../src/engine/ui/question.ts';
import { PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import type { KeyHint, Note, View } from '../../src/engine/view.ts';
import { type Area, Canvas } from '../../src/terminal/canvas.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { tracePath } from '../../src/words/board.ts';
import { LETTRIX } from './info.ts';
import { drawMatrix, drawPath, matrixLines } from './matrix.ts';
import { type Progress, progressOf } from './progress.ts';
import type { Game } from './rules.ts';
import { countsLeftLine, drawCountsLeft, drawProgress, progressLine } from './status.ts';
import { drawCaption, drawCommands, gameWindows, rowsOf, type Windows } from './windows.ts';
import { foundLines, foundWindow } from './word-window.ts';

/** More than any word, so that one too long can be typed whole and told so. */
export const LONGEST_TYPED = 17;
const HOW_TO_BEGIN = 'Type a word that runs through touching tiles, and press Enter.';

/** What sets a solo, daily or live game's screen apart. */
export interface Setting {
  readonly title: string;
  readonly windows: Windows;
  /** What Esc does. */
  readonly leaving: string;
  /** Draws the status window's middle rows and the side window. */
  draw(canvas: Canvas, progress: Progress): void;
  lines(progress: Progress): readonly string[];
}

/** `caption` says what kind of game it is, and `leaving` what Esc does. */
export function soloSetting(title: string, caption: string, leaving: string, showsMenu: boolean): Setting {
  const windows = gameWindows(showsMenu ? 2 : 0);
  const { status, side } = windows.areas;
  const commands: KeyHint[] = [
    ['Tab', 'Clear the word'],
    ['Up ', 'Last word'],
    ['Q Enter', leaving],
    ['Ctrl-L ', 'Redraw'],
  ];
  return {
    title,
    windows,
    leaving,
    draw(canvas, progress) {
      drawCountsLeft(canvas, rowsOf(status, 2), progress);
      drawCaption(canvas, status, caption);
      if (showsMenu) drawCommands(canvas, side, commands);
    },
    lines: (progress) => [caption, countsLeftLine(progress)],
  };
}

/** The screen between two words. It is painted once, and typing is drawn over a copy. */
export class Scene {
  readonly page: number;
  readonly pages: number;
  readonly progress: Progress;
  private readonly picture = new Canvas();
  private readonly keys: readonly KeyHint[];
  private readonly fieldArea: Area;
  private readonly noteArea: Area;

  /** Without a `page`, the words window turns to the newest word. */
  constructor(
    private readonly setting: Setting,
    private readonly game: Game,
    page?: number,
  ) {
    const { picture, areas } = setting.windows;
    const words = foundWindow(game);
    const newest = game.found.toSorted().indexOf(game.found.at(-1) ?? '');
    const row = rowsOf(areas.status, -3);
    this.page = page ?? words.pageOf(newest);
    this.pages = words.pages;
    this.progress = progressOf(game);
    this.keys = [['Enter', 'Try word'], ['Esc', setting.leaving], PAGE_KEYS, ['!', 'Suggest'], ['?', 'Help']];
    this.noteArea = rowsOf(areas.status, -2, 2);

    this.picture.paste(picture);
    drawMatrix(this.picture, areas.matrix, game.board);
    drawProgress(this.picture, areas.status, this.progress);
    words.draw(this.picture, this.page, newest);
    if (game.found.length === 0) this.picture.centre(areas.words, 2, HOW_TO_BEGIN, COLOUR.grey);
    setting.draw(this.picture, this.progress);
    const left = this.picture.text(row.left, row.top, 'Word ', LETTRIX.theme.bright);
    this.fieldArea = { ...row, left, width: LONGEST_TYPED + 1 };
  }

  view(typed: string, note: Note | undefined): View {
    const { setting, game, progress } = this;
    const text = typed.toUpperCase();
    return {
      title: setting.title,
      theme: LETTRIX.theme,
      keys: this.keys,
      note,
      noteArea: this.noteArea,
      promptArea: setting.windows.areas.status,
      field: { label: 'Word', text },
      draw: (canvas) => {
        canvas.paste(this.picture);
        if (typed !== '')
          drawPath(canvas, setting.windows.areas.matrix, game.board, tracePath(game.board, typed));
        drawField(canvas, this.fieldArea, text, LETTRIX.theme);
      },
      lines: () => [
        ...matrixLines(game.board),
        ...foundLines(game),
        progressLine(progress),
        ...setting.lines(progress),
      ],
    };
  }
}
