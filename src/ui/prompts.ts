import { Problem } from '../system/problem.ts';
import { counted, sentence } from '../system/text.ts';
import { hotkey, isCharacter, type Key } from '../terminal/keys.ts';
import type { TypedLine } from '../terminal/link.ts';
import type { Call } from './call.ts';
import { bad, type KeyHint, type Note, remark, type View } from './view.ts';
import { editLine } from './line-editor.ts';
import { GO_ON_KEY } from './paging.ts';
import { questionView } from './question.ts';

// Each prompt appears over the view that the call is showing, and leaves that view as it found it.

export interface LineQuestion {
  readonly question: string;
  readonly longest: number;
  /** Text to start from. */
  readonly initial?: string;
  readonly isSecret?: boolean;
  readonly autofill?: TypedLine['autofill'];
  /** Why a character may not be typed. */
  refuses?(character: string): string | undefined;
  /** Why an answer will not do. The caller can then correct it. */
  check?(answer: string): string | undefined | Promise<string | undefined>;
  readonly note?: Note | undefined;
  /** The view behind the question, if it should follow what is typed. */
  backdrop?(typed: string): View;
}

const LINE_KEYS: readonly KeyHint[] = [
  ['Enter', 'Done'],
  ['Esc', 'Cancel'],
];

export const YES_OR_NO = [
  ['Y', 'Yes'],
  ['N', 'No'],
] as const;

/** Reads a line, trimmed unless it is secret. `undefined` if the caller presses Esc. */
export async function ask(call: Call, line: LineQuestion): Promise<string | undefined> {
  const shown = call.view;
  const longest = Math.min(line.longest, call.longestLine);
  let text = line.initial ?? '';
  let { note } = line;
  let isCutShort = false;
  for (;;) {
    const backdrop = line.backdrop?.(text) ?? shown;
    const answer = {
      shown: line.isSecret ? '*'.repeat(text.length) : text,
      longest,
      isSecret: line.isSecret,
      autofill: line.autofill,
    };
    call.show(questionView(backdrop, { text: line.question, keys: LINE_KEYS, answer, note }));
    const key = await call.key();
    const given = line.isSecret ? text : text.trim();
    let fault: string | undefined;
    if (key === 'enter') {
      // A pasted line brings its own Enter, and must not pass with its end missing.
      fault = isCutShort
        ? `That was over the limit of ${counted(longest, 'character')}.`
        : await line.check?.(given);
    } else if (isCharacter(key)) {
      fault =
        text.length < longest ? line.refuses?.(key) : `That is the limit: ${counted(longest, 'character')}.`;
    }
    if (key === 'escape' || (key === 'enter' && fault === undefined)) {
      call.show(backdrop);
      return key === 'enter' ? given : undefined;
    }
    isCutShort = isCharacter(key) && fault !== undefined && text.length >= longest;
    if (fault === undefined) text = editLine(text, key, { longest }) ?? text;
    // A line client has already sent its line, and cannot go back into it.
    if (key === 'enter' && (line.isSecret || call.typesByLines)) text = '';
    note = fault === undefined ? undefined : bad(fault);
  }
}

/** Shows a view until a wanted key is pressed, and returns it. Letters are tested and returned as capitals. */
export async function showUntil(call: Call, view: View, wanted: (key: Key) => boolean): Promise<Key> {
  call.show(view);
  let key = hotkey(await call.key());
  while (!wanted(key)) key = hotkey(await call.key());
  return key;
}

/** Asks a question, and waits for a key that is wanted. */
export async function waitForKey(
  call: Call,
  text: string,
  keys: readonly KeyHint[],
  wanted: (key: Key) => boolean,
): Promise<Key> {
  const backdrop = call.view;
  const key = await showUntil(call, questionView(backdrop, { text, keys }), wanted);
  call.show(backdrop);
  return key;
}

/** Waits for one of the choices' keys, which are capitals or digits. `undefined` if the caller presses Esc. */
export async function choose<Choice extends string>(
  call: Call,
  question: string,
  choices: readonly (readonly [key: Choice, meaning: string])[],
  escapeMeans = 'Cancel',
): Promise<Choice | undefined> {
  const chosen = (key: Key): Choice | undefined => choices.find(([choice]) => choice === key)?.[0];
  const keys: KeyHint[] = [...choices, ['Esc', escapeMeans]];
  return chosen(
    await waitForKey(call, question, keys, (key) => key === 'escape' || chosen(key) !== undefined),
  );
}

/** Y or N, and Enter gives the `usual` answer if there is one. `undefined` if the caller presses Esc. */
export async function confirmOrCancel(
  call: Call,
  question: string,
  usual?: boolean,
  escapeMeans?: string,
): Promise<boolean | undefined> {
  const keys: KeyHint[] = [
    [usual === true ? 'Y/Enter' : 'Y', 'Yes'],
    [usual === false ? 'N/Enter' : 'N', 'No'],
  ];
  if (escapeMeans) keys.push(['Esc', escapeMeans]);
  const answers: Record<string, boolean | undefined> = { Y: true, N: false, enter: usual };
  return answers[
    await waitForKey(call, question, keys, (key) => key === 'escape' || answers[key] !== undefined)
  ];
}

/** The same, where Esc is no. */
export async function confirm(call: Call, question: string, usual?: boolean): Promise<boolean> {
  return (await confirmOrCancel(call, question, usual)) ?? false;
}

/** For the sysop's changes. Any key but Y means no, so a stray word with a Y in it confirms nothing. */
export async function confirmByY(call: Call, question: string): Promise<boolean> {
  return (await waitForKey(call, question, YES_OR_NO, () => true)) === 'Y';
}

/** The key that confirms a loss. It is in no word, and far from the keys that lead to such a question. */
export const SURE_KEY = '9';
const LOSS_KEYS: readonly KeyHint[] = [
  [SURE_KEY, 'Yes'],
  ['N/Enter', 'No'],
];

/** For a question whose yes costs the caller a game or the call. Esc is no too, and other keys leave it open. */
export async function confirmLoss(call: Call, question: string): Promise<boolean> {
  const backdrop = call.view;
  for (let note: Note | undefined; ; note = remark(`If you are sure, press ${SURE_KEY}.`)) {
    call.show(questionView(backdrop, { text: question, keys: LOSS_KEYS, note }));
    const key = hotkey(await call.key());
    if (key === SURE_KEY || key === 'N' || key === 'enter' || key === 'escape') {
      call.show(backdrop);
      return key === SURE_KEY;
    }
  }
}

/** Says something and waits for any key. */
export async function tell(call: Call, text: string): Promise<void> {
  await waitForKey(call, text, [GO_ON_KEY], () => true);
}

/** Runs part of a flow, and turns a `Problem` into a note. Anything else, a hang-up too, passes through. */
export async function orProblem<Result>(action: () => Promise<Result>): Promise<Result | Note> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Problem) return bad(sentence(error.message));
    throw error;
  }
}
