import type { ClubSession } from '../club/club.ts';
import { guestGames } from '../engine/play/solo.ts';
import { COLOUR } from '../terminal/style.ts';
import type { Art } from '../ui/gallery.ts';
import { confirmLoss } from '../ui/prompts.ts';
import { showsPictures } from '../ui/pictures.ts';
import { LOBBY_THEME } from '../ui/theme.ts';
import type { Layout } from '../ui/view.ts';
import { art, gap, text } from '../ui/widgets.ts';

const ART: Art = { file: 'goodbye.ans', rows: 14, compactRows: 12 };
const LAYOUT: Layout<'art' | 'words'> = {
  wide: [
    { name: 'art', top: 2, height: 14 },
    { name: 'words', top: 18, bottom: 1 },
  ],
  narrow: [
    { name: 'art', top: 2, height: 12 },
    { name: 'words', top: 15, bottom: 1, padding: 1 },
  ],
};
/** Many terminals clear the screen when the line drops, so the picture stays a moment first. */
const LINGER_MS = 1000;

/** Asks first if hanging up would cost the caller a game. False if they stay. */
export async function wantsToLeave(session: ClubSession): Promise<boolean> {
  const seat = await session.hall.liveTables.keptSeat(session);
  const losses = [
    ...(seat?.stage === 'playing' ? ['forfeit your live game'] : []),
    ...guestGames(session).map(({ name }) => `lose your ${name} game`),
  ];
  return losses.length === 0 || confirmLoss(session, `Hang up, and ${losses.join(', and ')}?`);
}

export async function sayGoodbye(session: ClubSession): Promise<void> {
  const { hall, caller } = session;
  const thanks = `Thanks for calling, ${caller.name}.`;
  const reason = caller.account
    ? 'Your games are saved, and new daily puzzles come at midnight.'
    : 'Next time, pick a handle: it keeps your games and opens the daily puzzles.';
  session.show({
    title: 'Goodbye',
    theme: LOBBY_THEME,
    keys: [],
    layout: LAYOUT,
    content: {
      art: showsPictures(session) ? art(hall.gallery.picture(ART)) : undefined,
      words: [
        text(thanks, { style: COLOUR.white, align: 'centre' }),
        gap(),
        text(reason, { style: COLOUR.cyan, align: 'centre' }),
      ],
    },
  });
  await session.linger(LINGER_MS);
}
