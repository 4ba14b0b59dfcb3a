import { chunks } from './panels.ts';
import { HINTS_FROM_PERCENT, RANKS } from './progress.ts';

const COMMANDS = [
  ['*P*  Play a new board', '*S*  Save the game under a name'],
  ['*R*  Resume the game', '*L*  Load or delete a save'],
  ['*C*  Cancel it, with no score', '*M*  Type a matrix of your own'],
  ['*G*  Give up and see the words', '*D*  Choose a dictionary'],
  ['*V*  Hide or show the menu', '*W*  Set the word lengths'],
  ['*?*  Show the menu', '*Q*  Quit to the hall'],
].flat();
const RANK_CELLS = RANKS.map(([name, percent]) => `${String(percent).padStart(3)}% *${name}*`);

function inColumns(cells: readonly string[], columns: number, width: number): string {
  const rows = chunks(cells, columns);
  return rows.map((row) => ` ${row.map((cell) => cell.padEnd(width)).join('')}`.trimEnd()).join('\n');
}

/** `columns` is 1 for a narrow screen and 2 for a wide one. */
const textIn = (columns: number): string => `
*The object.* Sixteen letters make a matrix. Find every common word hidden in it. Type a word and press *Enter*; its path lights up as you type.

A word runs from tile to touching tile: across, up, down or diagonally. It may use each tile once. A *Qu* tile stands for Q or QU.

  *R E G O*   LOVE, REGAL, REST and
  *S A U A*   GUEST are good. LEVEL
  *T W L V*   needs a tile twice. In
  *B O O E*   STAB, no A touches B.

*With a finger or the mouse,* drag across the tiles and lift to enter the word; drag back to undo a tile. Or tap the tiles one by one, and tap the last again.

*Points*
  Letters  2-4   5   6   7   8+
  Points     1   2   3   5   11

Rare words score the same, as a bonus, but you can win without them. When the game is over you see the words that you missed, each with its path and its meaning. *Tab* adds the rare ones.

*In play.* *Space* turns the board. *Tab* clears the word and *Up* brings back your last one. *+* and *-* page through your words. If a real word is refused, *!* suggests it to the sysop. *Esc*, or *Q* and Enter, suspends the game.

*Hints.* Once you have ${HINTS_FROM_PERCENT}% of the common words, a number on a tile says how many more start there. A tile that none of them needs is shaded, but rare words may still use it.

*At the command level*
${inColumns(COMMANDS, columns, 36)}

*High scores.* A win or G records your score, if the board was rolled, on the main dictionary, with words of 3 to 10 letters. A board counts once: when you have seen its words, every copy of it is unranked.

*Ranks* go by the share of the common words that you have found.
${inColumns(RANK_CELLS, 2 * columns, 18)}

*The daily puzzle,* like a challenge, is one board and one try. Suspend it as often as you like, until you win or finish. Its table counts the points for common words; those for rare words only break ties.

*Live games* put two to sixteen players on one board for three minutes. At the end, a word that more than one player found is cancelled for all of them, so look for what the others will miss. The clock runs while you read this.
`;

export const HELP = { title: 'How to play Lettrix', text: textIn(2), narrowText: textIn(1) };
