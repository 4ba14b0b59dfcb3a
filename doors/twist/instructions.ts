import type { Article } from '../../src/engine/ui/reader.ts';
import { INFO } from './info.ts';
import { LOWEST_HIGH_SCORE, RACK_SIZE, SHORTEST_WORD } from './level.ts';

const TEXT = `
*The game.* Each level gives you seven scrambled letters. The everyday words that they can make, of ${SHORTEST_WORD} to ${RACK_SIZE} letters, hide behind asterisks, in alphabetical order within each length. Type a word and press Enter to uncover it. There is no timer.

*Points.* A word scores its length, once. Rarer words have no slot on the board, but score the same as a bonus.

*Levels.* Any seven-letter word clears the level, so find the short ones first! You then see the words you missed, and may read what they mean. To stay on after the long word, change that in the hall's Preferences. In the daily puzzle, everyone stays on.

*The end.* A game lasts until you give up, or win by clearing every rack in the dictionary. A score over ${LOWEST_HIGH_SCORE - 1} joins the high scorers.

*The keys*
*Enter*       Try the word. If you stayed on, Enter alone moves on.
*Space*       Twist the letters into a new order.
*Backspace*   Take back a letter.
*Tab*         Clear the word.
*Up*          Bring back the last word you tried.
*+ -*         Turn the page, as PgDn and PgUp do.
*!*           Suggest a refused word to the sysop.
*?*           Show these pages.
*Ctrl-L*      Draw the screen again.
*Esc*         Give up, or suspend the game to resume it later.

With an account, every word is kept as you play it, even if the line drops.
`;

export const HELP: Article = { title: `How to play ${INFO.name}`, text: TEXT };
