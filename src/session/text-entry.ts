import { plainForm } from '../terminal/cp437.ts';
import { isCharacter, isLetter, type Key, type Paste, type Stroke } from '../terminal/keys.ts';
import type { Typing } from '../terminal/link.ts';
import { fieldOf } from '../ui/arrangement.ts';
import type { View } from '../ui/view.ts';

const CHARACTER_LEFT_OUT = 'Left out: a character that the board cannot show.';
const PASTE_LEFT_OUT = 'Left out: pasted text with no field to go in.';

/** What a view's field takes. Every game's word is `letters`, whether or not it opens a phone's keyboard. */
function fieldIn(view: View): Typing {
  const answer = view.question?.answer;
  if (answer) return answer.isSecret ? 'password' : 'text';
  if (view.typing === 'text' && !view.question) return 'text';
  return fieldOf(view) ? 'letters' : 'none';
}

/**
 * Fits what a caller types or pastes to the screen that receives it. Pasted text never presses hotkeys, and a field
 * gets only characters that the board can show. It runs when a key leaves the queue, as only then is its screen known.
 */
export class TextEntry {
  /** How many of the latest characters were left out. Backspace takes these back before any letter. */
  private leftOut = 0;
  /** The paste being read. `isTypeAhead`: it only looked like one. `isReported`: the caller has had the notice. */
  private current: { readonly paste: Paste; isTypeAhead: boolean; isReported: boolean } | undefined;

  constructor(private readonly say: (notice: string) => void) {}

  /** The strokes that take this one's place: usually itself, and sometimes none or several. */
  fit(stroke: Stroke, view: View): Stroke[] {
    if (!('key' in stroke)) {
      this.leftOut = 0;
      return [stroke];
    }
    const field = fieldIn(view);
    if (stroke.paste && !this.admits(stroke.paste, stroke.key, view)) return [];
    // A password is never shown, and must reach its check as it was typed.
    const keys = field === 'text' || field === 'letters' ? this.plainKeys(stroke.key) : [stroke.key];
    return keys.map((key) => ({ ...stroke, key }));
  }

  private admits(paste: Paste, key: Key, view: View): boolean {
    const field = fieldIn(view);
    if (this.current?.paste !== paste) {
      // Unmarked text that starts with a hotkey was typed ahead. At the login it comes from a dialling script.
      const startsInText = field === 'text' && view.question?.answer?.autofill !== 'username';
      this.current = { paste, isTypeAhead: !paste.isCertain && !startsInText, isReported: false };
    }
    const { current } = this;
    // In a game, digits and signs are hotkeys.
    const fits = field === 'letters' ? isLetter(key) || key === ' ' || key === 'enter' : field !== 'none';
    if (fits || current.isTypeAhead) return true;
    if (key !== 'enter' && !current.isReported) {
      current.isReported = true;
      this.say(PASTE_LEFT_OUT);
    }
    return false;
  }

  private plainKeys(key: Key): Key[] {
    if (key === 'backspace' && this.leftOut > 0) {
      this.leftOut--;
      return [];
    }
    if (!isCharacter(key)) {
      this.leftOut = 0;
      return [key];
    }
    const plain = plainForm(key);
    if (plain === undefined && this.leftOut++ === 0) this.say(CHARACTER_LEFT_OUT);
    if (plain) this.leftOut = 0;
    return [...(plain ?? '')].filter(isCharacter);
  }
}
