import { drawField } from '../../src/engine/ui/question.ts';
import { PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import type { KeyHint, Note, Scenery, View } from '../../src/engine/view.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { tracePath } from '../../src/words/board.ts';
import { LETTRIX } from './info.ts';
import { drawMatrix, drawPath, matrixLines } from './matrix.ts';
import { type Progress, progressOf } from './progress.ts';
import type { Game } from './rules.ts';
import { countsLeftLine, drawCountsLeft, drawProgress, progressLine } from './status.ts';
import { drawCaption, drawCommands, gameWindows, rowsOf, type Windows } from './windows.ts';
import { foundLines, foundWindow, type WordWindow } from './word-window.ts';

/** More than any word, so that one too long can be typed whole and told so. */
export const LONGEST_TYPED = 17;
const FIELD_LABEL = 'Word';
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

/** The screen between two words. */
export class Scene implements Scenery {
  readonly of: object = this;
  readonly page: number;
  readonly pages: number;
  readonly progress: Progress;
  private readonly words: WordWindow;
  private readonly newest: number;
  private readonly keys: readonly KeyHint[];
  private readonly fieldArea: Area;
  private readonly noteArea: Area;

  /** Without a `page`, the words window turns to the newest word. */
  constructor(
    private readonly setting: Setting,
    private readonly game: Game,
    page?: number,
  ) {
    const { status } = setting.windows.areas;
    const { left, top } = rowsOf(status, -3);
    this.words = foundWindow(game);
    this.newest = game.found.toSorted().indexOf(game.found.at(-1) ?? '');
    this.page = page ?? this.words.pageOf(this.newest);
    this.pages = this.words.pages;
    this.progress = progressOf(game);
    this.keys = [['Enter', 'Try word'], ['Esc', setting.leaving], PAGE_KEYS, ['!', 'Suggest'], ['?', 'Help']];
    this.noteArea = rowsOf(status, -2, 2);
    this.fieldArea = { left: left + FIELD_LABEL.length + 1, top, width: LONGEST_TYPED + 1, height: 1 };
  }

  draw(canvas: Canvas): void {
    const { setting, game, progress } = this;
    const { picture, areas } = setting.windows;
    canvas.paste(picture);
    drawMatrix(canvas, areas.matrix, game.board);
    drawProgress(canvas, areas.status, progress);
    this.words.draw(canvas, this.page, this.newest);
    if (game.found.length === 0) canvas.centre(areas.words, 2, HOW_TO_BEGIN, COLOUR.grey);
    setting.draw(canvas, progress);
    canvas.text(areas.status.left, this.fieldArea.top, FIELD_LABEL, LETTRIX.theme.bright);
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
      field: { label: FIELD_LABEL, text },
      scenery: this,
      draw: (canvas) => {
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
