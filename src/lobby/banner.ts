import type { ClubCall } from '../club/club.ts';
import { DEFAULT_CONFIG } from '../system/config.ts';
import { type Area, type Canvas, NARROW_WIDTH } from '../terminal/canvas.ts';
import { plainForm } from '../terminal/cp437.ts';
import { COLOUR } from '../terminal/style.ts';
import type { Art, Picture } from '../ui/gallery.ts';
import { drawLettering } from '../ui/lettering.ts';

const MENU_ART: Art = { file: 'menu.ans', rows: 7, compactRows: 3 };
/** Where our menu pictures have the logo. The wide one has a pillar at each side, and a rule below. */
const WIDE_LOGO = { left: 8, top: 0, width: 63, height: 6 };
const NARROW_LOGO = { left: 0, top: 0, width: NARROW_WIDTH, height: 3 };

/**
 * Puts a board's own name over our logo, unless the picture in `file` is the sysop's. It is in large letters if
 * they fit the logo's place or the `larger` one, and otherwise in ordinary text.
 */
export function drawBoardName(
  call: ClubCall,
  file: string,
  canvas: Canvas,
  logo: Area,
  ...larger: Area[]
): void {
  const { gallery, config } = call.hall;
  if (config.board.name === DEFAULT_CONFIG.board.name || gallery.isSysops(file)) return;
  const name = [...config.board.name]
    .map((character) => plainForm(character) ?? '?')
    .join('')
    .slice(0, logo.width);
  if ([logo, ...larger].some((room) => drawLettering(canvas, room, name, call.terminal.charset))) return;
  const rule = '═'.repeat(Math.min(logo.width, name.length + 8));
  const middle = Math.floor(logo.height / 2);
  canvas.fill(logo);
  canvas.centre(logo, middle - 1, rule, COLOUR.brightBlue);
  canvas.centre(logo, middle, name, COLOUR.white);
  canvas.centre(logo, middle + 1, rule, COLOUR.brightBlue);
}

/** The picture that stands over the lobby's menus. */
export function menuArt(call: ClubCall): Picture {
  const picture = call.hall.gallery.picture(MENU_ART);
  drawBoardName(call, MENU_ART.file, picture, WIDE_LOGO);
  drawBoardName(call, 'menu-40.ans', picture.compact, NARROW_LOGO);
  return picture;
}
