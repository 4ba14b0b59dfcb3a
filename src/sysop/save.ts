import type { Entry } from '../dictionary/entry.ts';
import type { SaveOutcome, WordTally } from '../dictionary/library.ts';
import { MAIN as DICTIONARY_FILE } from '../dictionary/places.ts';
import { counted, grouped } from '../system/text.ts';
import { choose, confirmByY, tell } from '../ui/prompts.ts';
import { bad, good, type Note, remark } from '../ui/view.ts';
import { act } from './act.ts';
import type { Editing } from './edit.ts';
import { type Fact, factsView } from './facts-view.ts';
import { showBusy } from './menu.ts';

type Winner = 'mine' | 'theirs';

const CLASHES_SHOWN = 3;

function write({ call, copy }: Editing, onClash: Winner | 'stop'): Promise<SaveOutcome> {
  const how = { stop: '', mine: ", overruling another's changes", theirs: ", yielding to another's changes" }[
    onClash
  ];
  showBusy(call, 'Saving');
  return act(
    call,
    (outcome) => (outcome.kind === 'saved' ? `saved ${counted(outcome.words, 'word')}${how}` : undefined),
    () => copy.save(onClash),
  );
}

function summaryOf(entry: Entry | undefined): string {
  if (!entry) return 'deleted';
  const { type, tier, definitions } = entry;
  return [`${type}, ${tier}`, ...definitions].join('; ');
}

async function askWhoWins(
  { call, copy }: Editing,
  { count, examples }: WordTally,
): Promise<Winner | undefined> {
  const saved = await call.hall.library.main();
  const facts: Fact[] = [];
  for (const word of examples.slice(0, CLASHES_SHOWN)) {
    const [mine, theirs] = [summaryOf(await copy.find(word)), summaryOf(saved.entry(word))];
    facts.push([word.toUpperCase(), `yours:  ${mine}`], ['', `theirs: ${theirs}`]);
  }
  if (count > CLASHES_SHOWN) facts.push(['', `and ${grouped(count - CLASHES_SHOWN)} more`]);
  call.show(factsView('Someone else has saved', facts));
  const question = `You and someone else have both changed ${counted(count, 'word')}. Whose version stands? All other changes, yours and theirs, are kept either way.`;
  const choice = await choose(
    call,
    question,
    [
      ['M', 'Mine'],
      ['T', 'Theirs'],
    ],
    'Do not save',
  );
  return choice && (choice === 'M' ? 'mine' : 'theirs');
}

/** `undefined` if the sysop would rather not save after all. */
async function settle(editing: Editing, clashes: WordTally): Promise<SaveOutcome | undefined> {
  const winner = await askWhoWins(editing, clashes);
  if (!winner) return undefined;
  // The answer covers only the clashes that were shown. Another save may have added some while the question was up.
  const outcome = await write(editing, 'stop');
  const isAnswered =
    outcome.kind === 'conflict' && JSON.stringify(outcome.clashes) === JSON.stringify(clashes);
  return isAnswered ? write(editing, winner) : outcome;
}

async function tellOfSkipped({ call }: Editing, skipped: readonly string[]): Promise<void> {
  const facts = skipped.map((line): Fact => ['Skipped', line]);
  call.show(factsView(`Lines of ${DICTIONARY_FILE} that are not entries`, facts));
  await tell(call, 'Saved. These lines are kept as comments that begin "# skipped:".');
}

export function damageText(steps: number): string {
  return `${counted(steps, 'unsaved change')} ${steps === 1 ? 'is' : 'are'} lost: the draft on disk is damaged.`;
}

export async function save(editing: Editing): Promise<Note> {
  const { unsavedChanges, damagedSteps } = await editing.copy.status();
  if (unsavedChanges === 0 && damagedSteps === 0) return remark('There is nothing new to save.');
  const goesOn =
    damagedSteps === 0 || (await confirmByY(editing.call, `${damageText(damagedSteps)} Save the rest?`));
  let outcome: SaveOutcome | undefined = goesOn ? await write(editing, 'stop') : undefined;
  while (outcome?.kind === 'conflict') outcome = await settle(editing, outcome.clashes);
  if (!outcome) return bad('Not saved. Your changes are still in your working copy.');
  if (outcome.skipped.length > 0) await tellOfSkipped(editing, outcome.skipped);
  const where = outcome.merged ? ", with another's changes too," : ` to ${DICTIONARY_FILE}`;
  return good(`Saved ${counted(outcome.words, 'word')}${where} for new games; today's dailies keep theirs.`);
}
