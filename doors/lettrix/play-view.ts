import { drawField } from '../../src/engine/ui/question.ts';
import { clamp, PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import type { KeyHint, Note, Scenery, View } from '../../src/engine/view.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { tracePath } from '../../src/words/board.ts';
import { LETTRIX } from './info.ts';
import { drawMatrix, drawPath, matrixLines } from './matrix.ts';
import { type Progress, progressOf } from './progress.ts';
import type { Game } from './game.ts';
import { countsLeftLine, drawCountsLeft, drawProgress, progressLine } from './status.ts';
import { drawCaption, drawCommands, gameWindows, rowsOf, type Windows } from './windows.ts';
import { foundLines, foundWindow } from './word-window.ts';

/** More than any word, so that one too long can be typed whole and told so. */
export const LONGEST_TYPED = 17;
const FIELD_LABEL = 'Word';
const HOW_TO_BEGIN = 'Type a word that runs through touching tiles, and press Enter.';

/** What sets a solo, daily or live game's screen apart. */
export interface Setting {
  readonly title: string;
  readonly windows: Windows;
  readonly keys: readonly KeyHint[];
  /** Draws the status window's middle rows and the side window. */
  draw(canvas: Canvas, progress: Progress): void;
  lines(progress: Progress): readonly string[];
}

/** `leaving` is what Esc does. */
export function playKeys(leaving: string): KeyHint[] {
  return [['Enter', 'Try word'], ['Esc', leaving], PAGE_KEYS, ['!', 'Suggest'], ['?', 'Help']];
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
    keys: playKeys(leaving),
    draw(canvas, progress) {
      drawCountsLeft(canvas, rowsOf(status, 2), progress);
      drawCaption(canvas, status, caption);
      if (showsMenu) drawCommands(canvas, side, commands);
    },
    lines: (progress) => [caption, countsLeftLine(progress)],
  };
}

/** Where the last word found stands among them all. */
function newestOf({ found }: Game): number {
  const newest = found.at(-1);
  return newest === undefined ? -1 : found.filter((word) => word < newest).length;
}

function drawTyping(canvas: Canvas, row: Area, text: string): void {
  const left = canvas.text(row.left, row.top, FIELD_LABEL, LETTRIX.theme.bright) + 1;
  drawField(canvas, { left, top: row.top, width: LONGEST_TYPED + 1, height: 1 }, text, LETTRIX.theme);
}

/** The screen between two words. */
export class Scene implements Scenery {
  readonly of: object = this;
  readonly progress: Progress;

  /** Without a `page`, the words window turns to the newest word. */
  constructor(
    private readonly setting: Setting,
    private readonly game: Game,
    readonly page?: number,
  ) {
    this.progress = progressOf(game);
  }

  turned(step: number): Scene {
    const words = foundWindow(this.game);
    const page = this.page ?? words.pageOf(newestOf(this.game));
    return new Scene(this.setting, this.game, clamp(page + step, 0, words.pages - 1));
  }

  draw(canvas: Canvas): void {
    const { setting, game, progress } = this;
    const { picture, areas } = setting.windows;
    const words = foundWindow(game);
    const newest = newestOf(game);
    canvas.paste(picture);
    drawMatrix(canvas, areas.matrix, game.board);
    drawProgress(canvas, areas.status, progress);
    words.draw(canvas, this.page ?? words.pageOf(newest), newest);
    if (game.found.length === 0) canvas.centre(areas.words, 2, HOW_TO_BEGIN, COLOUR.grey);
    setting.draw(canvas, progress);
  }

  view(typed: string, note: Note | undefined): View {
    const { setting, game, progress } = this;
    const { status, matrix } = setting.windows.areas;
    const text = typed.toUpperCase();
    return {
      title: setting.title,
      theme: LETTRIX.theme,
      keys: setting.keys,
      note,
      noteArea: rowsOf(status, -2, 2),
      promptArea: status,
      field: { label: FIELD_LABEL, text },
      scenery: this,
      draw: (canvas) => {
        if (typed !== '') drawPath(canvas, matrix, game.board, tracePath(game.board, typed));
        drawTyping(canvas, rowsOf(status, -3), text);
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
