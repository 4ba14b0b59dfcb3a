import {
  type Entry,
  MAX_DEFINITION_LENGTH,
  MAX_DEFINITIONS,
  MAX_LETTERS,
  MIN_LETTERS,
  type Tier,
  TIERS,
} from '../dictionary/entry.ts';
import type { GameDoor } from '../engine/door.ts';
import type { Area, Canvas } from '../terminal/canvas.ts';
import { isCharacter } from '../terminal/keys.ts';
import { COLOUR, on } from '../terminal/style.ts';
import type { DrawContext, KeyHint, View, Widget } from '../ui/view.ts';
import { drawField } from '../ui/widgets.ts';
import { drawFact, type Fact, factLine, FACTS_LAYOUT, factsLayout, valuesIn } from './facts-view.ts';
import {
  type ChoiceField,
  CHOICES,
  type FieldName,
  fieldsOf,
  type Form,
  formOf,
  isText,
  type TextField,
  valueOf,
} from './form.ts';
import { THEME } from './menu.ts';

type Games = readonly Pick<GameDoor, 'name' | 'longestWord'>[];

const TIER_MEANINGS: Readonly<Record<Tier, string>> = {
  rare: 'accepted, never required',
  common: 'may be required',
  puzzle: 'may also be a secret word or a rack',
};

/** Notes get one row, so that they do not cover the advice. */
const FORM_LAYOUT = factsLayout(1);
const ROWS = { word: 0, letters: 1, type: 2, count: 4, firstDefinition: 5, tier: 6 + MAX_DEFINITIONS };
const LABELS = { word: 'Word', type: 'Type', count: 'Definitions', tier: 'Tier' };
const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five'];
const CHOICES_PER_ROW = { type: 4, count: 3, tier: 1 };

function tierText(tier: Tier): string {
  return `${tier} (${TIER_MEANINGS[tier]})`;
}

function rowOf(field: FieldName): number {
  return typeof field === 'number' ? ROWS.firstDefinition + field : ROWS[field];
}

function labelOf(field: FieldName): string {
  return typeof field === 'number' ? `Definition ${field + 1}` : LABELS[field];
}

function textOf(form: Form, field: FieldName): string {
  const text = (field === form.at ? form.typed : undefined) ?? valueOf(form, field);
  if (field === 'tier') return tierText(form.values.tier);
  return field === 'word' ? text.toUpperCase() : text;
}

/** The number of letters, with a warning if the word is too long for one of the games. */
function lettersFact(games: Games, word: string): { fact: Fact; isTooLong: boolean } {
  const game = games.find(({ longestWord = MAX_LETTERS }) => word.length > longestWord);
  const warning = game ? ` - too long for ${game.name}, which uses up to ${String(game.longestWord)}` : '';
  return { fact: ['Letters', `${word.length}${warning}`], isTooLong: game !== undefined };
}

/** The fields as lines for plain mode, with the number of letters after the word. */
function linesOf(games: Games, form: Form, fields: readonly FieldName[]): string[] {
  return fields.flatMap((field) => [
    factLine([labelOf(field), textOf(form, field)]),
    ...(field === 'word' ? [factLine(lettersFact(games, form.values.word).fact)] : []),
  ]);
}

function drawEntry(canvas: Canvas, values: Area, games: Games, form: Form): void {
  for (const field of fieldsOf(form)) {
    const label = typeof field === 'number' ? `${field + 1}.` : labelOf(field);
    drawFact(canvas, values, rowOf(field), [label, textOf(form, field)], COLOUR.white);
  }
  const { fact, isTooLong } = lettersFact(games, textOf(form, 'word'));
  drawFact(canvas, values, ROWS.letters, fact, isTooLong ? COLOUR.yellow : COLOUR.grey);
}

/** Every field of an entry. */
export function entryView(games: Games, title: string, entry: Entry): View {
  const form = formOf(entry);
  const facts: Widget = {
    draw: (canvas, area) => drawEntry(canvas, valuesIn(area), games, form),
    lines: () => linesOf(games, form, fieldsOf(form)),
  };
  return { title, theme: THEME, keys: [], layout: FACTS_LAYOUT, content: { facts } };
}

function captionOf(field: ChoiceField, value: string | number): string {
  if (field === 'count')
    return `${COUNTS[Number(value)] ?? value} ${value === 1 ? 'definition' : 'definitions'}`;
  const tier = TIERS.find((other) => other === value);
  return tier ? tierText(tier) : String(value);
}

function textAdvice(field: TextField): string {
  return field === 'word'
    ? `From ${MIN_LETTERS} to ${MAX_LETTERS} letters, A to Z.`
    : `Up to ${MAX_DEFINITION_LENGTH} characters. The games show the first definition.`;
}

function adviceFor(field: FieldName): string {
  if (isText(field)) return textAdvice(field);
  if (field === 'count') return `How many definitions, from 0 to ${MAX_DEFINITIONS}?`;
  return CHOICES[field].map(([key, value]) => `${key} ${captionOf(field, value)}`).join(', ');
}

function drawChoices(canvas: Canvas, area: Area, form: Form, field: ChoiceField, context: DrawContext): void {
  const perRow = CHOICES_PER_ROW[field];
  const width = Math.ceil(area.width / perRow);
  CHOICES[field].forEach(([key, value], index) => {
    const [x, y] = [area.left + (index % perRow) * width, area.top + Math.floor(index / perRow)];
    const isChosen = value === form.values[field];
    const end = canvas.text(x, y, isChosen ? `»${key}«` : ` ${key} `, on(COLOUR.white, THEME.dim));
    canvas.text(end + 1, y, captionOf(field, value), isChosen ? COLOUR.white : COLOUR.grey);
    if (isCharacter(key)) context.target({ left: x, top: y, width, height: 1 }, key);
  });
}

function drawActiveField(canvas: Canvas, values: Area, form: Form): void {
  const { at } = form;
  const text = textOf(form, at);
  const longest = typeof at === 'number' ? MAX_DEFINITION_LENGTH : Math.max(MAX_LETTERS, text.length);
  const strip = { ...values, top: values.top + rowOf(at), width: longest + 1 };
  canvas.text(strip.left - 1, strip.top, '»', COLOUR.yellow);
  drawField(canvas, strip, text, THEME);
  if (typeof at === 'number')
    canvas.textBefore(values.left + values.width, strip.top, `${text.length}/${longest}`, COLOUR.grey);
  if (!isText(at)) canvas.cursor = undefined;
}

function drawAdvice(canvas: Canvas, area: Area, form: Form, context: DrawContext): void {
  const { at } = form;
  if (isText(at)) {
    canvas.text(area.left, area.top, textAdvice(at), COLOUR.grey);
    const offer = 'Enter keeps this, typing replaces it, and Backspace or End edits it.';
    if (form.typed === undefined && textOf(form, at) !== '')
      canvas.text(area.left, area.top + 1, offer, COLOUR.grey);
  } else {
    drawChoices(canvas, area, form, at, context);
  }
}

/** The hints say that a choice's key moves on by itself, since an Enter after it would answer the next field. */
function keysFor(field: FieldName): KeyHint[] {
  if (isText(field)) return [['Enter', 'Next field']];
  return [
    field === 'tier' ? ['R C P', 'Choose and finish'] : ['Digit', 'Choose and go on'],
    ['Enter', 'Keep as shown'],
  ];
}

export function formView(games: Games, title: string, form: Form): View {
  const { at } = form;
  const offer = valueOf(form, at);
  const earlier = fieldsOf(form).slice(0, fieldsOf(form).indexOf(at));
  return {
    title,
    theme: THEME,
    keys: [...keysFor(at), ['Up', 'Field before'], ['Esc', 'Cancel']],
    note: form.note,
    typing: 'text',
    layout: FORM_LAYOUT,
    content: {
      facts: {
        field: { label: offer === '' ? labelOf(at) : `${labelOf(at)} [${offer}]`, text: form.typed ?? '' },
        draw(canvas, area) {
          drawEntry(canvas, valuesIn(area), games, form);
          drawActiveField(canvas, valuesIn(area), form);
        },
        lines: () => linesOf(games, form, earlier),
      },
      advice: {
        draw: (canvas, area, context) => drawAdvice(canvas, area, form, context),
        lines: () => [adviceFor(at)],
      },
    },
  };
}
