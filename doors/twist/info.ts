import { COLOUR, type GameInfo, type Option } from '../../src/engine/index.ts';
import { BONUS_WORDS_PER_HINT, RACK_SIZE, SHORTEST_WORD } from './level.ts';

export const INFO: GameInfo = {
  id: 'twist',
  name: 'Text Twist',
  theme: { dim: COLOUR.magenta, bright: COLOUR.brightMagenta },
  scoreboard: { minimum: 51 },
};

export const PLAY_ON = {
  key: 'twist.play_on',
  label: 'Text Twist: play on after the long word',
  choices: ['no', 'yes'],
} as const satisfies Option;

const RULES_TEXT = `
*The game.* Each level gives you seven scrambled letters. The everyday words that they can make, of ${SHORTEST_WORD} to ${RACK_SIZE} letters, hide behind asterisks, in alphabetical order within each length. Type a word, or tap its tiles, and press Enter to uncover it. A second tap takes a letter back.

*Points.* A word scores its length, once. Rarer words have no slot, but score the same as a bonus. Every ${BONUS_WORDS_PER_HINT} of them show a hidden word's first letter.

*Levels.* Any seven-letter word clears the level, so find the short ones first! You then see the words you missed, and may read what they mean. To stay on after the long word, change that in Preferences; Enter alone then moves on.

*The end.* There is no timer. A game lasts until you give up, or win by clearing every rack in the dictionary. A score over ${INFO.scoreboard.minimum - 1} joins the high scorers.

*Dailies and challenges* are one rack, and you play on until you finish. Only the words with slots rank you; bonus words break ties.

*A live race* is one rack for two minutes. Every word counts, even if others find it too, and the most points win.

With an account, every word is kept as you play it, even if the line drops.
`;

const KEYS = [
  ['Enter', 'Try the word.'],
  ['Space', 'Twist the letters.'],
  ['Backspace', 'Take back a letter.'],
  ['Tab', 'Clear the word.'],
  ['Up', 'Bring back the last word.'],
  ['+ -', 'Turn the page.'],
  ['!', 'Suggest a refused word.'],
  ['?', 'Show these pages.'],
  ['Ctrl-L', 'Draw the screen again.'],
  ['Esc', 'Give up, or suspend.'],
] as const;

export const HELP = {
  title: `How to play ${INFO.name}`,
  text: `${RULES_TEXT}
*The keys*
${KEYS.map(([key, does]) => `*${key}*`.padEnd(12) + does).join('\n')}`,
};
