import type { Art } from '../../ui/gallery.ts';
import type { ClubSession } from '../../club/club.ts';
import type { Widget } from '../../ui/view.ts';
import { DEFAULT_CONFIG } from '../../system/config.ts';
import { type Area, type Canvas, rowsIn } from '../../terminal/canvas.ts';
import type { Charset } from '../../terminal/charset.ts';
import { plainForm } from '../../terminal/cp437.ts';
import { COLOUR } from '../../terminal/style.ts';
import { drawLettering } from '../../ui/lettering.ts';

const ART: Art = { file: 'welcome.ans', rows: 16, compactRows: 10 };
/** Our picture has the logo in its top rows, then a scene, and the names of the games in its last row. */
const FORMS = { wide: { file: ART.file, logoRows: 8 }, narrow: { file: 'welcome-40.ans', logoRows: 3 } };

/** Puts the name over the logo, and over the scene too if it needs the room. Failing that, it is ordinary text. */
function drawName(canvas: Canvas, area: Area, logoRows: number, name: string, charset: Charset): void {
  const logo = rowsIn(area, 0, logoRows);
  if ([logo, rowsIn(area, 0, area.height - 1)].some((room) => drawLettering(canvas, room, name, charset)))
    return;
  const rule = '═'.repeat(Math.min(area.width, name.length + 8));
  const middle = Math.floor(logoRows / 2);
  canvas.fill(logo);
  canvas.centre(logo, middle - 1, rule, COLOUR.brightBlue);
  canvas.centre(logo, middle, name, COLOUR.white);
  canvas.centre(logo, middle + 1, rule, COLOUR.brightBlue);
}

/** The sysop's own picture, or else ours with the board's name in place of our logo. */
export function welcomeArt({ hall: { gallery, config }, terminal }: ClubSession): Widget {
  return {
    draw(canvas, area, { width }) {
      const picture = gallery.picture(ART);
      canvas.paste(width === 'wide' ? picture : picture.compact, area.top);
      const { file, logoRows } = FORMS[width];
      if (config.board.name === DEFAULT_CONFIG.board.name || gallery.isSysops(file)) return;
      const name = [...config.board.name].map((character) => plainForm(character) ?? '?').join('');
      drawName(canvas, area, logoRows, name.slice(0, area.width), terminal.charset);
    },
    lines: () => [],
  };
}
