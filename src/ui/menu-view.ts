import { type Area, type Canvas, columnsIn, rowsIn } from '../terminal/canvas.ts';
import { isCharacter } from '../terminal/keys.ts';
import { COLOUR, on } from '../terminal/style.ts';
import { drawWithSquares } from './squares.ts';
import { textOn } from './theme.ts';
import type { DrawContext, KeyHint, View, Widget, Width } from './view.ts';
import {
  KEY_WIDTH,
  type Menu,
  type MenuItem,
  type Panel,
  type PlacedItem,
  type MenuPlan,
  planNarrow,
  planWide,
  statusLines,
} from './menu-plan.ts';
import { art } from './widgets.ts';

function statusWidget(menu: Menu): Widget {
  return {
    draw: (canvas, area, { width }) =>
      statusLines(menu, width).forEach((line, row) => {
        if (width === 'wide') canvas.centre(area, row, line, COLOUR.yellow);
        else canvas.text(area.left, area.top + row, line, COLOUR.yellow);
      }),
    lines: () => menu.status ?? [],
  };
}

function textRows({ label, about, aboutAt }: PlacedItem): number {
  return Math.max(label.length, aboutAt.top + about.length);
}

function drawItem(
  canvas: Canvas,
  panel: Area,
  placed: PlacedItem,
  isLit: boolean,
  context: DrawContext,
): void {
  const { item, label, about, aboutAt } = placed;
  const { dim, bright } = item.theme ?? context.theme;
  const area = columnsIn(rowsIn(panel, placed.top, placed.height), placed.left, placed.width);
  const x = area.left + KEY_WIDTH;
  const room = area.width - KEY_WIDTH;
  if (isLit) canvas.fill(rowsIn(area, 0, textRows(placed)), ' ', textOn(dim));
  canvas.text(area.left, area.top, isLit ? `»${item.key}«` : ` ${item.key} `, on(COLOUR.white, dim));
  label.forEach((line, row) => canvas.text(x, area.top + row, line, isLit ? textOn(dim) : bright, room));
  about.forEach((line, row) => {
    const style = isLit ? textOn(dim) : COLOUR.grey;
    canvas.text(x + aboutAt.left, area.top + aboutAt.top + row, line, style, room - aboutAt.left);
  });
  if (isCharacter(item.key)) context.target(rowsIn(area, 0, textRows(placed)), item.key);
}

/** Shares the blank rows under an item between the space above and below it, so that its text is in the middle. */
function targetAround(panel: Area, placed: PlacedItem, { target }: DrawContext): void {
  const { item, left, width, height } = placed;
  const top = panel.top + placed.top - (height - textRows(placed)) / 2;
  if (isCharacter(item.key)) target({ left: panel.left + left, top, width, height }, item.key);
}

function hintOf({ key, label, about }: MenuItem): KeyHint {
  return [key, about ? `${label} - ${about}` : label];
}

function panelLines({ label, items, text = [] }: Panel): string[] {
  const lines = items?.map((item) => hintOf(item).join(': '));
  return [...(lines ?? [`${label}:`]), ...text];
}

/** `lit` is the item that the arrow keys have reached. */
export function menuView(menu: Menu, lit?: MenuItem): View {
  const plans: Partial<Record<Width, MenuPlan>> = {};
  const planFor = (width: Width): MenuPlan =>
    (plans[width] ??= (width === 'wide' ? planWide : planNarrow)(menu));
  const content: Record<string, Widget | undefined> = { art: menu.art && art(menu.art) };
  menu.panels.forEach((panel, index) => {
    const isLast = index === menu.panels.length - 1;
    content[`panel ${index}`] = {
      keys: panel.items?.map(hintOf),
      draw(canvas, area, context) {
        const placed = planFor(context.width).panels[index];
        if (!placed) return;
        const { left, top } = placed.textAt;
        for (const one of placed.items) targetAround(area, one, context);
        for (const one of placed.items) drawItem(canvas, area, one, one.item.key === lit?.key, context);
        placed.text.forEach((line, row) => {
          const [x, y] = [area.left + left, area.top + top + row];
          if (panel.hasSquares) drawWithSquares(canvas, x, y, line, context.theme);
          else canvas.text(x, y, line, COLOUR.grey);
        });
      },
      lines: () => [...panelLines(panel), ...(lit && isLast ? [`Selected: ${lit.label}`] : [])],
    };
  });
  content.status = menu.status && statusWidget(menu);
  const back: KeyHint[] = menu.back === undefined ? [] : [['Esc', 'Back']];
  return {
    title: menu.title,
    theme: menu.theme,
    note: menu.note,
    keys: [['Hotkey', 'Choose'], ['Arrows, Enter', 'Pick'], ...back, ['Ctrl-L', 'Redraw']],
    narrowKeys: [['Hotkey', 'Choose'], ...back],
    // Getters, because a caller needs only one of the two layouts, and the narrow one is slow to work out.
    layout: {
      get wide() {
        return planFor('wide').boxes;
      },
      get narrow() {
        return planFor('narrow').boxes;
      },
    },
    content,
  };
}
