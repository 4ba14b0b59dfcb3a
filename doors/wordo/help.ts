import {
  type Article,
  type Call,
  chooseFrom,
  COLOUR,
  confirm,
  type Menu,
  read,
} from '../../src/engine/index.ts';
import { WORDO } from './info.ts';

/** On a narrow screen, each entry of a list has its meaning under it and not beside it. */
function fitted(article: Article): Article {
  const narrowText = article.text
    .replace(/^ {2}(\*[^*]+\*(?: and a \w+)?) {2,}/gm, '$1\n  ')
    .replace(/^ {4}/gm, '');
  return { narrowText, ...article };
}

export const QUICK_HELP = fitted({
  title: 'Wordo help',
  text: `
Find your rival's five-letter word before they find yours. A guess earns one *pip* for each letter in the right place, and nothing for a letter in the wrong place. If the word is LEAST, LEMON earns 2 and TALES earns 0.

  *A-Z*      type a word; the list follows, and dims what you strike out
  *Enter*    guess the typed word
  *1-5*      guess a word from the list
  *+  -*     move the list by five; the arrows and PgUp, PgDn do too

  *Tab*      switch between guessing and the *MENU* for the alphabets
  *!*        suggest a refused word to the sysop
  *Esc*      suspend the game, or resign

In the MENU, *S*, *R* or *H* and then a letter will strike, replace or highlight that letter, and move on to the next alphabet. *C* and a digit chooses an alphabet.

Tap a word twice to guess it, or an alphabet to mark its letters.
`,
});

/** Pages 1 to 6 of the instructions. */
const CHAPTERS: readonly Article[] = [
  {
    title: 'The object of the game',
    text: `
Wordo is a duel. You hold a five-letter word, and so does the computer, which answers to *the Amiga*. You take turns to guess each other's word, you first, for at most *20 turns*.

Each guess earns a *pip* for every letter that is in the right place. That is all you are told: not which letters they are, and nothing of letters in the wrong place.

    The word is    L E D G E
    You guess      W *E D G E*    4 pips
    You guess      G L E A M    0 pips

*Five pips* ends the game. The Amiga plays fair: it is told its pips, as you are, and never sees your word.

Score *50* or more, and you may earn a place among the high scores.
`,
  },
  {
    title: 'Choosing words',
    text: `
First you choose your secret word, and then a guess on each turn. Both come from the same place: the *list of five words*, which is a window on all the common words in alphabetical order.

  *1-5*      takes the word with that number
  *+  -*     moves five words on or back; so do the arrows, PgDn, PgUp
  *A-Z*      jumps to that start letter; more letters narrow it down
  *Enter*    takes the word that you have typed

Your *secret* must be a common word, and the Amiga's is always a familiar one. A *guess* may be any word in the dictionary, even one too rare for the list.

A word that is not in the dictionary, or that you have already guessed, is refused and costs you no turn. If a real word is refused, *!* suggests it to the sysop.
`,
  },
  {
    title: 'Hints',
    text: `
If the sysop allows hints, you are asked at the start whether you want them.

With hints on, every *5 pips* that you gather uncover one more letter of the Amiga's word, from the *right*:

     5 pips    _ _ _ _ *E*
    10 pips    _ _ _ *G E*
    15 pips    _ _ *D G E*

and so on, until the whole word shows at 25.

Hints cost no points, but the high score list says who had them.
`,
  },
  {
    title: 'The playing screen',
    text: `
*Your guesses* fill the two columns at the left, and *the Amiga's* the two at the right. Before each is its Wordo Score, which is what a win on that turn is worth, and after it are its pips.

*Your own word* is at the top between them. Under it is the Amiga, whose talk never gives its word away. The *big tiles* are that word: green for a hint, and brown for a letter that you have highlighted.

Under its guesses is how long it thought, marked *-E* from turn 11.

Below are the five *alphabets*, and the *list of words*, in which a word with a struck letter is dim. The *menu* and your *hint* are at the bottom left, and *prompts* at the bottom right.

When the game is over, *C* calls the coach, who shows how many words were still possible at each guess, and what the best guess was.
`,
    narrowText: `
*Your guesses* fill the box at the left, each with its pips. At its foot is what a win is worth now.

At the right are the Amiga's last two guesses and *your own word*. Under them is the Amiga, whose talk never gives its word away. The five *tiles* are that word: green for a hint, and brown for a letter that you have highlighted.

Below are the five *alphabets*. Beside them are the turn, your pips, the Amiga's mode and how long it thought, marked *-E* from turn 11.

In the *list of words*, a word with a struck letter is dim.

When the game is over, *C* calls the coach, who shows how many words were still possible at each guess, and what the best guess was.
`,
  },
  {
    title: 'The eliminating alphabets',
    text: `
The alphabets are your notepad, one for each letter of the Amiga's word, *1st* to *5th*. After a guess with 0 pips you know five letters that do not belong, each in its own place, and they are struck out for you. *Preferences* in the main menu can turn that off.

*Tab* switches between guessing and the *MENU*, where:

  *S* and a letter    strikes it out
  *H* and a letter    highlights it as likely, and shows it on its tile
  *R* and a letter    replaces it, until a later 0 strikes it
  *C* and a digit     chooses an alphabet

After S, H or R you move on to the next alphabet, so *SG SL SE SA SM* strikes out all of GLEAM.

A *tap* on a letter strikes it, a second highlights it, and a third puts it back. A tap on *1st* to *5th* spreads that alphabet out in larger keys.
`,
  },
  {
    title: 'Scoring',
    text: `
Each guess has a *Wordo Score*: 60 on the first turn, and 3 less on each turn after.

  *The winner*   scores the last guess's Wordo Score + all their pips
  *The loser*    scores all their pips

If neither word is found in 20 turns it is a draw, and each of you scores your pips. To resign is to lose.

So a win on turn 8 with 16 pips scores 39 + 16 = *55*.

The high score list has 20 places, and takes scores of *50* or more. If the sysop allows it, you may be listed under an alias instead of your handle. The Amiga can earn a place too.

In a *daily puzzle* or a *challenge*, only a win's Wordo Score counts.
`,
  },
].map(fitted);

const SYSOP_CHAPTERS: readonly Article[] = [
  {
    title: 'Maintenance',
    text: `
Wordo's five options are in the sysop's mode: *S* at the main menu.

*1 Reset* empties the high scores, and puts the options below back to their defaults. It asks first.

*2 Amiga high scores* lets the computer enter the list as "The Amiga!" when it earns a place. Default: *yes*.

*3 Alias high scores* lets a caller be listed under another name, which is marked as an alias and is never someone else's handle. Default: *yes*.

*4 Thinking mode* is how hard the Amiga plays. Default: *THINK*.

*5 Allow hints* offers hints at the start of a game. Default: *yes*.
`,
  },
  {
    title: 'Thinking modes',
    text: `
On turns 1 to 10 the Amiga guesses common words at random, but never puts a letter in a place where it has scored 0 pips.

On turns 11 to 20 it uses extended thinking, marked *-E*: it walks the alphabet, trying an A word, then a B word, and so on.

The mode sets the turn from which it *deduces* instead, choosing the guess that best splits the words still possible:

  *GUESS*    never deduces; it is slow, and often fails
  *TRY*      from about turn 15; it takes its time, but always gets there
  *THINK*    from turn 11; it nearly always wins by turn 15
  *MASTER*   from turn 1; it needs about 7 turns

Whatever you set, a caller can take on MASTER from the title menu.
`,
  },
  {
    title: 'Where Wordo comes from',
    text: `
The first Wordo was a door for CNet boards on the Amiga. The documents of version 2.3, dated October 1995, are signed by *Dotoran* of Frontiers BBS.

Its author meant to write *Jotto*, in which a letter counts wherever it stands, and had misread the rules. A friend who tried the game pointed this out, found it harder and better than Jotto, and would not hear of its being corrected. The same friend thought of the hints.

That game knew 570 words. This one is written afresh from its description, and the computer keeps its old name.
`,
  },
].map(fitted);

const ALTERNATE_THEME = { dim: COLOUR.brown, bright: COLOUR.white };

/** The chapters by number, and then the number that leaves. */
function contents(title: string, chapters: readonly Article[], leave: string, offersSysop = false): Menu {
  const items = [...chapters.map((chapter) => chapter.title), leave].map((label, index) => {
    return { key: String(index + 1), label, theme: index % 2 ? ALTERNATE_THEME : WORDO.theme };
  });
  const forSysop = offersSysop ? [{ key: '8', label: 'For the sysop' }] : [];
  const panels = [{ label: 'Contents', width: 44, items: [...items, ...forSysop] }];
  return { title, theme: WORDO.theme, back: 'Q', alsoKeys: ['Q'], panels };
}

async function readAsSysop(call: Call): Promise<void> {
  const menu = contents('Wordo for the sysop', SYSOP_CHAPTERS, 'Return to the instructions');
  for (;;) {
    const chapter = SYSOP_CHAPTERS[Number(await chooseFrom(call, menu)) - 1];
    if (!chapter || !call.caller.isSysop) return;
    await read(call, WORDO.theme, chapter);
  }
}

export async function showInstructions(call: Call): Promise<'play' | undefined> {
  const menu = (): Menu =>
    contents('Wordo instructions', CHAPTERS, 'Quit the instructions', call.caller.isSysop);
  for (;;) {
    const key = await chooseFrom(call, menu);
    const chapter = CHAPTERS[Number(key) - 1];
    if (chapter) await read(call, WORDO.theme, chapter);
    else if (key === '8') await readAsSysop(call);
    else return key === '7' && (await confirm(call, 'Start a game of Wordo now?', true)) ? 'play' : undefined;
  }
}
