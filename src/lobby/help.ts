import type { Article } from '../ui/reader.ts';

const KEYS = `Every screen lists its keys along the bottom. A hotkey acts at once, in either case, with no Enter. You can also *tap* or click a key, a menu item or a tile; a terminal needs that switched on under *Preferences*. *Ctrl-L* draws the screen again.

In a game, letters type words, so the other keys are not letters:`;

const WIDE_KEYS = `  *Esc*    leave or suspend          *?*   help
  *+  -*   turn the page             *!*   suggest a refused word`;

const NARROW_KEYS = `  *Esc*    leave or suspend
  *+  -*   turn the page
  *?*      help
  *!*      suggest a refused word`;

const HANDLES = `*Guests* can play every game, and their high scores are marked as a guest's. With a *handle* of your own, each move is saved as you make it, so a dropped line costs you nothing; you also get the daily puzzles, challenges, the wall and a record. Your places in the dailies count toward the title of the month's *champion*; *N* has the news and the standings.`;

const SIGNING_UP = ' To sign up, press *A* at the main menu and type a new handle.';

const WORDS = `Any word in the dictionary is accepted, but only *common* words are ever demanded of you. If the boxes and blocks look wrong, change the character set under *Preferences*; plain mode is there too.`;

/** Only a guest has `A` on the main menu. */
export function helpFor(isGuest: boolean): Article {
  const rest = `${HANDLES}${isGuest ? SIGNING_UP : ''}\n\n${WORDS}`;
  return {
    title: 'Help',
    text: `${KEYS}\n${WIDE_KEYS}\n\n${rest}`,
    narrowText: `${KEYS}\n${NARROW_KEYS}\n\n${rest}`,
  };
}
