import { editLine } from '../ui/line-editor.ts';
import { bad, type Note } from '../ui/view.ts';
import { sentence } from '../system/text.ts';
import { hotkey, isCharacter, type Key } from '../terminal/keys.ts';
import { type Entry, MAX_DEFINITIONS, MIN_LETTERS, TIERS, WORD_TYPES } from '../dictionary/entry.ts';
import { definitionFault, tidy, wordFault } from '../dictionary/fields.ts';
import { digitFor } from './menu.ts';

export type ChoiceField = 'type' | 'count' | 'tier';
/** A number is the index of a definition. */
export type TextField = 'word' | number;
export type FieldName = ChoiceField | TextField;

/** An entry being added or modified, one field at a time. */
export interface Form {
  /** It may hold more definitions than `count`, so that lowering the count by mistake loses none. */
  readonly values: Entry & { readonly count: number };
  readonly at: FieldName;
  /** What is being typed. Undefined until the first key, while the field shows its current value. */
  readonly typed?: string | undefined;
  /** Why a character was left out of `typed`. */
  readonly refusal?: Note | undefined;
  readonly note?: Note | undefined;
  readonly isDone?: boolean;
}

type Choices<Field extends ChoiceField> = readonly (readonly [key: string, value: Form['values'][Field]])[];

export const CHOICES: { readonly [Field in ChoiceField]: Choices<Field> } = {
  type: WORD_TYPES.map((type, index) => [digitFor(index), type]),
  count: Array.from({ length: MAX_DEFINITIONS + 1 }, (_, count) => [String(count), count]),
  tier: TIERS.map((tier) => [tier.charAt(0).toUpperCase(), tier]),
};

const CHOICE_FAULTS: Readonly<Record<ChoiceField, string>> = {
  type: "Press a type's digit.",
  count: `A word has from 0 to ${MAX_DEFINITIONS} definitions.`,
  tier: 'Press R, C or P.',
};

export function formOf(entry: Entry, count = entry.definitions.length): Form {
  return { values: { ...entry, count }, at: 'word' };
}

export function entryOf({ values: { count, ...entry } }: Form): Entry {
  return { ...entry, definitions: entry.definitions.slice(0, count) };
}

export function isText(field: FieldName): field is TextField {
  return field === 'word' || typeof field === 'number';
}

export function fieldsOf(form: Form): FieldName[] {
  return ['word', 'type', 'count', ...Array.from({ length: form.values.count }, (_, place) => place), 'tier'];
}

/** A field's value, whatever is being typed over it. */
export function valueOf({ values }: Form, field: FieldName): string {
  return typeof field === 'number' ? (values.definitions[field] ?? '') : String(values[field]);
}

/** Returns to the field with an error, and shows its current value again. */
export function refused(form: Form, field: FieldName, fault: string): Form {
  return { values: form.values, at: field, note: bad(sentence(fault)) };
}

function moved(form: Form, step: 1 | -1): Form {
  const fields = fieldsOf(form);
  const next = fields[Math.max(0, fields.indexOf(form.at) + step)];
  return { values: form.values, at: next ?? form.at, isDone: next === undefined };
}

function goesOn(key: Key): boolean {
  return key === 'enter' || key === 'tab' || key === 'down';
}

function withText(form: Form, field: TextField, text: string): Form {
  const { values } = form;
  if (field === 'word') return { ...form, values: { ...values, word: text } };
  const definitions = [...values.definitions];
  definitions[field] = tidy(text);
  return { ...form, values: { ...values, definitions } };
}

/** Text that is still being typed cannot be too short. */
function typingFault(field: TextField, text: string): string | undefined {
  if (field === 'word') return wordFault(text.padEnd(MIN_LETTERS, 'a'));
  return text.trim() === '' ? undefined : definitionFault(text);
}

function typeCharacter(form: Form, field: TextField, character: string): Form {
  const { typed = '' } = form;
  const text = (typed + (field === 'word' ? character.toLowerCase() : character)).trimStart();
  const fault = typingFault(field, text);
  if (fault === undefined) return { ...form, typed: text, note: undefined };
  const refusal = bad(sentence(fault));
  return { ...form, refusal, note: refusal };
}

function leaveText(form: Form, field: TextField): Form {
  const fault = (field === 'word' ? wordFault : definitionFault)(valueOf(form, field));
  if (fault !== undefined) return refused(form, field, fault);
  // A pasted line brings its own Enter, and must not pass with part of it missing.
  if (form.refusal) return refused(form, field, 'Some of that was left out. Enter keeps what is shown');
  return moved(form, 1);
}

function pressInText(form: Form, field: TextField, key: Key): Form {
  const text = form.typed ?? valueOf(form, field);
  if (isCharacter(key)) return typeCharacter(form, field, key);
  if (goesOn(key)) return leaveText(withText(form, field, text), field);
  if (key === 'up') return field === 'word' ? form : moved(withText(form, field, text), -1);
  const typed = key === 'right' || key === 'end' ? text : editLine(text, key, { longest: Infinity });
  return typed === undefined ? form : { values: form.values, at: field, typed };
}

function pressInChoice(form: Form, field: ChoiceField, key: Key): Form {
  const choices: readonly (readonly [string, string | number])[] = CHOICES[field];
  const choosing = (index: number): Form => ({
    values: { ...form.values, [field]: choices.at(index % choices.length)?.[1] },
    at: field,
  });
  const current = choices.findIndex(([, value]) => value === form.values[field]);
  const picked = choices.findIndex(([choice]) => choice === hotkey(key));
  if (picked >= 0) return moved(choosing(picked), 1);
  if (key === 'left' || key === 'right') return choosing(current + (key === 'left' ? -1 : 1));
  if (key === 'up') return moved(form, -1);
  if (goesOn(key)) return moved(form, 1);
  return isCharacter(key) ? refused(form, field, CHOICE_FAULTS[field]) : form;
}

export function press(form: Form, key: Key): Form {
  return isText(form.at) ? pressInText(form, form.at, key) : pressInChoice(form, form.at, key);
}
