import type { Art } from '../../ui/gallery.ts';
import type { ClubSession } from '../../club/club.ts';
import type { Widget } from '../../ui/view.ts';
import { rowsIn } from '../../terminal/canvas.ts';
import { drawBoardName } from '../banner.ts';

const ART: Art = { file: 'welcome.ans', rows: 16, compactRows: 10 };
/** Our picture has the logo in its top rows, then a scene, and the names of the games in its last row. */
const FORMS = { wide: { file: ART.file, logoRows: 8 }, narrow: { file: 'welcome-40.ans', logoRows: 3 } };

/** The sysop's own picture, or else ours with the board's name in place of our logo. */
export function welcomeArt(session: ClubSession): Widget {
  return {
    draw(canvas, area, { width }) {
      const picture = session.hall.gallery.picture(ART);
      canvas.paste(width === 'wide' ? picture : picture.compact, area.top);
      const { file, logoRows } = FORMS[width];
      drawBoardName(session, file, canvas, rowsIn(area, 0, logoRows), rowsIn(area, 0, area.height - 1));
    },
    lines: () => [],
  };
}
