import type { Article } from '../engine/ui/reader.ts';

const SIGNING_UP = ' To sign up, press *A* at the main menu and type a new handle.';

export const helpFor = (isGuest: boolean): Article => ({
  title: 'Help',
  text: `
Every screen lists its keys along the bottom. A hotkey acts at once, in either case, with no Enter. If line noise spoils the screen, *Ctrl-L* draws it again.

In a game, letters type words, so the other keys are not letters:
  *Esc*    leave or suspend          *?*   help
  *+  -*   turn the page             *!*   suggest a refused word

*Guests* can play every game, and their high scores are marked as a guest's. With a *handle* of your own, each move is saved as you make it, so a dropped line costs you nothing; you also get the daily puzzles, streaks and a record.${isGuest ? SIGNING_UP : ''}

Any word in the dictionary is accepted, but only *common* words are ever demanded of you. If the boxes and blocks look wrong, change the character set under *Preferences*; plain mode is there too.
`,
});
