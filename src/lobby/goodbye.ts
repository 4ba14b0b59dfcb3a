import type { Art } from '../engine/art.ts';
import type { Session } from '../engine/session/session.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { SCREEN } from '../terminal/canvas.ts';
import { COLOUR } from '../terminal/style.ts';

const ART: Art = { file: 'goodbye.ans', rows: 14 };
/** Many terminals clear the screen when the line drops, so the picture stays a moment first. */
const LINGER_MS = 1000;

export async function sayGoodbye(session: Session): Promise<void> {
  const { hall, caller } = session;
  const thanks = `Thanks for calling, ${caller.name}.`;
  const reason = caller.account
    ? 'Your games are saved, and new daily puzzles come at midnight.'
    : 'Next time, pick a handle: it keeps your games and opens the daily puzzles.';
  session.show({
    title: 'Goodbye',
    theme: LOBBY_THEME,
    keys: [],
    draw(canvas) {
      canvas.paste(hall.gallery.picture(ART), 2);
      canvas.centre(SCREEN, 18, thanks, COLOUR.white);
      canvas.centre(SCREEN, 20, reason, COLOUR.cyan);
    },
    lines: () => [thanks, reason],
  });
  await session.linger(LINGER_MS);
}
