import { type Area, type Canvas, HEIGHT, WIDTH } from '../../terminal/canvas.ts';
import { COLOUR, on } from '../../terminal/style.ts';
import type { View } from '../view.ts';

const TITLE_BAR: Area = { left: 0, top: 0, width: WIDTH, height: 1 };
const KEY_BAR: Area = { ...TITLE_BAR, top: HEIGHT - 1 };

function drawTitleBar(canvas: Canvas, view: View, boardName: string, status: string): void {
  const { dim } = view.theme;
  canvas.fill(TITLE_BAR, ' ', on(COLOUR.white, dim));
  let x = canvas.text(1, 0, boardName, on(COLOUR.yellow, dim));
  x = canvas.text(x, 0, ' » ', on(COLOUR.white, dim));
  x = canvas.text(x, 0, view.title, on(COLOUR.white, dim));
  canvas.text(Math.max(x + 2, WIDTH - 1 - status.length), 0, status, on(COLOUR.white, dim));
}

/** A message from the hall takes the title bar's place, and so never covers a game. */
export function drawBanner(canvas: Canvas, text: string): void {
  const style = on(COLOUR.black, COLOUR.grey);
  canvas.fill(TITLE_BAR, ' ', style);
  canvas.centre(TITLE_BAR, 0, text, style);
}

function drawKeyBar(canvas: Canvas, view: View): void {
  const { dim } = view.theme;
  const length = view.keys.reduce((sum, [key, meaning]) => sum + key.length + 1 + meaning.length, 0);
  const gap = Math.max(1, Math.min(3, Math.floor((WIDTH - 2 - length) / (view.keys.length - 1 || 1))));
  canvas.fill(KEY_BAR, ' ', on(COLOUR.white, dim));
  let x = 1;
  for (const [key, meaning] of view.keys) {
    x = canvas.text(x, KEY_BAR.top, key, on(COLOUR.yellow, dim));
    x = canvas.text(x + 1, KEY_BAR.top, meaning, on(COLOUR.white, dim)) + gap;
  }
}

/** `status` goes at the right of the title: who is calling, and for how much longer. */
export function drawBars(canvas: Canvas, view: View, boardName: string, status: string): void {
  drawTitleBar(canvas, view, boardName, status);
  drawKeyBar(canvas, view);
}
