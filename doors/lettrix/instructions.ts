import type { Article } from '../../src/engine/ui/reader.ts';
import { RANKS } from './progress.ts';

function rankRow(ranks: readonly (typeof RANKS)[number][]): string {
  return ranks.map(([name, percent]) => `${String(percent).padStart(4)}% *${name}*`.padEnd(18)).join('');
}

const TEXT = `
*The object.* Sixteen letters make a matrix. Find every common word hidden in it. Type a word and press *Enter*; its path lights up as you type.

A word runs from tile to touching tile: across, up, down or diagonally. It may use each tile once. A *Qu* tile stands for Q or QU.

    *R E G O*     LOVE, REGAL, REST and GUEST are good.
    *S A U A*     REGULAR and LEVEL need a tile twice.
    *T W L V*     So does BOOT, as the second O does not touch the T.
    *B O O E*     In STAB, the A does not touch the B.

*Points.*  Letters   2-4    5    6    7    8 or more
         Points      1    2    3    5   11

Rare words score the same, as a bonus, but you can win without them. When the game is over, you can look through all the words, each with its path and its meaning.

*In play.* *Tab* clears the word and *Up* brings back your last one. *+* and *-* page through your words. If a real word is refused, *!* suggests it to the sysop. *Esc*, or *Q* and Enter, suspends the game.

*At the command level.*
  *P*  Play a new board              *S*  Save the game under a name
  *R*  Resume the game               *L*  Load or delete a save
  *C*  Cancel it, with no score      *M*  Type a matrix of your own
  *G*  Give up and see the words     *D*  Choose a dictionary
  *V*  Hide or show the menu         *W*  Set the shortest and longest word
  *?*  Show the menu                 *Q*  Quit to the hall

*High scores.* A win or G records your score, if the board was rolled, on the main dictionary, with words of 3 to 10 letters. A board counts once: when you have seen its words, every copy of it is unranked.

*Ranks* go by the share of the common words that you have found.
${rankRow(RANKS.slice(0, 4))}
${rankRow(RANKS.slice(4))}

*The daily puzzle* is one board for everybody, and you have one try. Suspend it as often as you like. Your score counts when you win or give up.

*Live games* put two to sixteen callers on one board for three minutes. At the end, a word that more than one player found is cancelled for all of them, so look for what the others will miss. The clock runs while you read this.
`;

export const HELP: Article = { title: 'How to play Lettrix', text: TEXT };
