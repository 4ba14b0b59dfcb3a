// The page's text fields. A phone's keyboard composes whole words, which xterm.js holds back until they end, and a
// password manager needs a form. So a line is typed in a real field, and every change to it is sent as keys.
import type { Typing } from '../src/terminal/link.ts';
import type { PageNews } from '../src/transport/web/page-news.ts';
import { byId, element, isTouch } from './elements.ts';
import { codeOf } from './keypad.ts';

type BoardLine = PageNews['line'];

/** The keys that go to the board from a field, by the browser's names for them. */
const PASSED_ON = new Map([
  ['Enter', 'enter'],
  ['Escape', 'escape'],
  ['Tab', 'tab'],
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
]);

/** The keys that turn the board's copy of one text into another. */
function keysBetween(before: string, after: string): string {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const erased = before.slice(same);
  // Beyond ASCII the board may have kept none or several characters for one, so the whole line is typed again.
  if (/[^ -~]/.test(erased)) return codeOf('eraseLine') + after;
  return codeOf('backspace').repeat(erased.length) + after.slice(same);
}

export class TextFields {
  private readonly form = element('#keys', HTMLFormElement);
  private readonly text = element('#text', HTMLInputElement);
  private readonly handle = element('#handle', HTMLInputElement);
  private readonly password = element('#password', HTMLInputElement);
  private readonly terminal = element('.xterm-helper-textarea', HTMLTextAreaElement);
  private field: HTMLInputElement | undefined;
  private typing: Typing = 'none';
  private line: BoardLine;
  /** The field's text, as far as it has been sent. */
  private sent = '';
  private isComposing = false;
  /** The caller has asked for the phone's keyboard where the board has not. */
  private wantsKeyboard = false;
  /** A new password that a manager made up. The caller could not type it a second time. */
  private generated = '';

  /** `hasReadAll` tells whether a count of messages that the board has read is all that were sent. */
  constructor(
    private readonly send: (keys: string) => void,
    private readonly hasReadAll: (messagesRead: number) => boolean,
  ) {
    // The terminal keeps the focus for a keyboard with real keys, but never brings up the phone's.
    if (isTouch) this.terminal.inputMode = 'none';
    this.form.addEventListener('input', (event) => this.edited(event));
    this.form.addEventListener('keydown', (event) => this.keyDown(event));
    this.form.addEventListener('compositionstart', () => (this.isComposing = true));
    this.form.addEventListener('compositionend', () => {
      this.isComposing = false;
      // Some browsers report the composition's last change after its end.
      setTimeout(() => this.showBoardLine());
    });
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.send(codeOf('enter'));
      if (!this.line) this.setText('');
    });
    byId('keyboard').addEventListener('click', () => {
      this.wantsKeyboard = !this.wantsKeyboard;
      this.arrange();
    });
  }

  /** Sets what kind of typing the board expects, and its copy of the line so far. */
  want(typing: Typing, line?: BoardLine): void {
    if (typing !== this.typing) this.wantsKeyboard = false;
    this.typing = typing;
    this.line = line;
    this.arrange();
    this.showBoardLine();
  }

  /** Presses a key of the keypad. */
  press(key: string): void {
    // A password manager offers to save what a form submits.
    if (key === 'enter') this.form.requestSubmit();
    else this.send(codeOf(key));
  }

  focus(): void {
    (this.field ?? this.terminal).focus({ preventScroll: true });
  }

  /** Clears the handle after a login, or a manager would save under it a password that a sysop sets for another. */
  forgetLogin(): void {
    this.handle.value = '';
  }

  private wantedField(): HTMLInputElement | undefined {
    if (this.typing === 'password') return this.password;
    if (this.line?.autofill === 'username') return this.handle;
    return isTouch && (this.typing === 'text' || this.wantsKeyboard) ? this.text : undefined;
  }

  private arrange(): void {
    const field = this.wantedField();
    const hasChanged = field !== this.field;
    const isElsewhere = document.activeElement?.matches('a, footer button, dialog *');
    this.field = field;
    document.body.dataset.typing = field ? 'field' : this.typing;
    this.password.autocomplete = this.line?.autofill === 'new-password' ? 'new-password' : 'current-password';
    // A phone keeps its keyboard up only if the focus goes straight from one field to the next.
    if (field) field.hidden = field.disabled = false;
    if (!isElsewhere) this.focus();
    if (!hasChanged) return;
    // A manager must not fill a field that is not asked for, but it reads the handle along with the password.
    for (const other of [this.text, this.handle, this.password]) other.hidden = other !== field;
    for (const other of [this.text, this.password]) other.disabled = other !== field;
    this.password.value = this.generated = '';
    this.isComposing = false;
    this.setText('');
  }

  private setText(text: string): void {
    this.sent = text;
    if (this.field && this.field.value !== text) this.field.value = text;
  }

  /** The board may change or refuse what was typed, and its line is the one that counts. */
  private showBoardLine(): void {
    const { line, generated } = this;
    if (this.isComposing || (line && !this.hasReadAll(line.messagesRead))) return;
    const text = line?.text ?? '';
    if (this.field !== this.password) return this.setText(text);
    // The board echoes a password as asterisks, so only an empty line says anything: it is asking again.
    if (text !== '') return;
    this.generated = '';
    this.setText(generated);
    this.send(generated);
  }

  private edited(event: Event): void {
    const { field } = this;
    if (!field || event.target !== field) return;
    const isAutofilled = !(event instanceof InputEvent) || event.inputType === 'insertReplacementText';
    this.generated = isAutofilled && field.autocomplete === 'new-password' ? field.value : '';
    this.send(keysBetween(this.sent, field.value));
    this.sent = field.value;
    // At a menu or in a game the board has no line, and the field only passes keys on.
    if (this.typing !== 'text' && field === this.text) this.showBoardLine();
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.target !== this.field || event.isComposing || (event.shiftKey && event.key === 'Tab')) return;
    const key = event.key === 'Backspace' && this.sent === '' ? 'backspace' : PASSED_ON.get(event.key);
    if (key === undefined) return;
    event.preventDefault();
    this.press(key);
  }
}
