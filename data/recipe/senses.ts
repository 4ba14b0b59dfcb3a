import { MAX_DEFINITIONS, MAX_LETTERS, type WordType } from '../../src/dictionary/entry.ts';
import { suitedSense, TYPE_OF_INFLECTION } from '../../src/dictionary/search/meaning.ts';
import { possibleReadings, type Reading } from './forms.ts';
import { FOUND_INFLECTION, isMeaning, refuse, type Meaning, type Override } from './overrides.ts';
import { certainTwins, possibleTwins } from './spellings.ts';
import { LEVEL } from './word-lists.ts';
import { levelOf, usesOf, type Sources } from './sources.ts';

export type Sense = Meaning | Reading;

/** Uses in WordNet's tagged texts that show a form, such as BUILDING, to be a word in its own right. */
const USES_OF_A_HEADWORD = 3;

export function typeOf(sense: Sense | undefined): WordType {
  if (!sense) return 'none';
  return isMeaning(sense) ? sense.type : TYPE_OF_INFLECTION[sense.inflection];
}

export function textOf(sense: Sense): string {
  return isMeaning(sense) ? sense.text : `${sense.inflection} ${sense.base}`;
}

/** A modal such as CAN has no forms, and nor has a form such as HATH. Neither is explained with "to". */
function canInflect(sense: Sense): sense is Meaning {
  return isMeaning(sense) && (sense.type !== 'verb' || sense.text.startsWith('to '));
}

/** The best sense that fits of each part of speech. An unused adjective or adverb sense is likely to mislead. */
function wordNetMeanings(word: string, { wordNet }: Sources): Meaning[] {
  const meanings: Meaning[] = [];
  for (const { type, text, uses } of wordNet.get(word) ?? []) {
    const isTrusted = meanings.length === 0 || uses > 0 || type === 'noun' || type === 'verb';
    const isNew = meanings.every((meaning) => meaning.type !== type && meaning.text !== text);
    if (text !== undefined && isTrusted && isNew) meanings.push({ type, text });
  }
  return meanings;
}

/** The parts of speech that a base can be inflected as, the everyday one first. */
function typesOf(base: string, { overrides, wordNet }: Sources): WordType[] {
  const written = overrides.get(base)?.senses.filter(isMeaning).filter(canInflect) ?? [];
  return [...written, ...(wordNet.get(base) ?? [])].map(({ type }) => type);
}

/** The readings whose base is the right part of speech, likeliest first, one for each base. */
function readingsOf(word: string, sources: Sources): Reading[] {
  const typeRank = ({ base, inflection }: Reading): number =>
    typesOf(base, sources).indexOf(TYPE_OF_INFLECTION[inflection]);
  // With no CUSTOMEST, CUSTOMER is no comparative. HIGHLANDEST is too long to be listed, so there the base decides.
  const isFalseComparative = (reading: Reading): boolean =>
    reading.inflection === 'comparative of' &&
    (word.length < MAX_LETTERS
      ? !sources.levels.has(`${word.slice(0, -1)}st`)
      : typeRank(reading) > 0 && !word.endsWith('ier'));
  return possibleReadings(word, (base) => sources.wordNet.has(base) || sources.overrides.has(base))
    .filter((reading) => typeRank(reading) >= 0 && !isFalseComparative(reading))
    .sort(
      (a, b) =>
        levelOf(a.base, sources) - levelOf(b.base, sources) ||
        usesOf(b.base, sources) - usesOf(a.base, sources) ||
        typeRank(a) - typeRank(b),
    )
    .filter(({ base }, index, all) => all.findIndex((other) => other.base === base) === index);
}

/** Whether a word that looks like an inflection is better known for a meaning of its own. */
function standsOnItsOwn(word: string, { base, inflection }: Reading, sources: Sources): boolean {
  const senses = sources.wordNet.get(word) ?? [];
  if (senses.length === 0) return false;
  if (levelOf(base, sources) > Math.max(levelOf(word, sources), LEVEL.common)) return true;
  const uses = usesOf(word, sources);
  if (TYPE_OF_INFLECTION[inflection] === 'noun' || inflection === 'present tense of') {
    return uses > usesOf(base, sources) / 2;
  }
  const hasCommonPlural =
    levelOf(`${word}s`, sources) <= LEVEL.common && senses.some(({ type }) => type === 'noun');
  return uses >= USES_OF_A_HEADWORD || hasCommonPlural || senses.some(({ concrete }) => concrete);
}

function draftSenses(word: string, sources: Sources): Sense[] {
  const readings = readingsOf(word, sources);
  // A second, obscure reading only confuses: LEAVES needs LEAF and LEAVE, but not every base that is spelled right.
  const familiar = readings.filter(({ base }) => levelOf(base, sources) <= LEVEL.common);
  const found = familiar.length > 0 ? familiar : readings.slice(0, 1);

  const written = sources.overrides.get(word)?.senses ?? [];
  if (written.length > 0) return written.flatMap((sense) => (sense === FOUND_INFLECTION ? found : [sense]));
  const [likeliest] = found;
  if (likeliest && !standsOnItsOwn(word, likeliest, sources)) return found;
  return [...wordNetMeanings(word, sources), ...familiar];
}

/** A written inflection that leads nowhere is a mistake. */
function faultsOf({ word, place, senses: written }: Override, all: ReadonlyMap<string, Sense[]>): string[] {
  const kept = all.get(word);
  if (!kept) return [];
  return written.flatMap((sense) => {
    if (sense === FOUND_INFLECTION) {
      return kept.every(isMeaning) ? [`${place}: "${word}" is not a form of any word with a meaning`] : [];
    }
    if (isMeaning(sense) || kept.includes(sense)) return [];
    return [`${place}: the base "${sense.base}" is not another word with a meaning of that kind`];
  });
}

/** Whether the games would show a meaning of the right part of speech beside this inflection. */
function leadsToItsMeaning({ base, inflection }: Reading, senses: readonly Sense[]): boolean {
  const definitions = senses.map(textOf);
  const shown = suitedSense({ word: base, type: typeOf(senses[0]), tier: 'rare', definitions }, inflection);
  return senses.some(
    (sense) => canInflect(sense) && sense.text === shown && sense.type === TYPE_OF_INFLECTION[inflection],
  );
}

/** We define BARB only as a noun, so BARBING needs WordNet's verb to stand after that. */
function lendMeanings(drafts: Map<string, Sense[]>, sources: Sources): void {
  for (const reading of [...drafts.values()].flat()) {
    if (isMeaning(reading)) continue;
    const type = TYPE_OF_INFLECTION[reading.inflection];
    const senses = drafts.get(reading.base) ?? [];
    const meanings = senses.filter(isMeaning);
    if (meanings.length === 0 || senses.length >= MAX_DEFINITIONS) continue;
    if (meanings.some((meaning) => meaning.type === type && canInflect(meaning))) continue;
    const text = sources.wordNet.get(reading.base)?.find((sense) => sense.type === type && sense.text)?.text;
    if (text) drafts.set(reading.base, [...senses, { type, text }]);
  }
}

/** The American spelling of a word that America spells otherwise. */
function americanTwin(word: string, sources: Sources): string | undefined {
  const { levels, variants, wordNet } = sources;
  if (!variants.has(word) && levelOf(word, sources) < LEVEL.unranked) return undefined;
  // Above this level, SCOWL takes POURER for a British PORER.
  const isKnownVariant = (variants.get(word) ?? LEVEL.unranked) <= LEVEL.expert;
  const isConfirmed = (twin: string): boolean =>
    isKnownVariant ||
    certainTwins(word).includes(twin) ||
    (wordNet.get(word) ?? []).some(({ synonyms }) => synonyms.includes(twin));
  return possibleTwins(word).find((twin) => levels.has(twin) && !variants.has(twin) && isConfirmed(twin));
}

/** Whether we have defined this British word, or its base: PRISES comes from our PRISE, and not from PRIZE. */
function hasOwnDefinition(word: string, draft: readonly Sense[], { overrides, variants }: Sources): boolean {
  const isDefined = (each: string): boolean => Boolean(overrides.get(each)?.senses.length);
  return (
    isDefined(word) ||
    draft.some((sense) => !isMeaning(sense) && variants.has(sense.base) && isDefined(sense.base))
  );
}

/** Gives COLOUR the senses of COLOR. Where those name a base, COLOURING's name COLOUR. */
function shareMeanings(drafts: Map<string, Sense[]>, sources: Sources): void {
  for (const [word, draft] of drafts) {
    const senses = drafts.get(americanTwin(word, sources) ?? '') ?? [];
    if (senses.length === 0 || hasOwnDefinition(word, draft, sources)) continue;
    const withOwnBase = (reading: Reading): Reading =>
      possibleReadings(word, (base) => drafts.has(base) && possibleTwins(base).includes(reading.base)).find(
        ({ inflection }) => inflection === reading.inflection,
      ) ?? reading;
    drafts.set(
      word,
      senses.map((sense) => (isMeaning(sense) ? sense : withOwnBase(sense))),
    );
  }
}

/** Every accepted word's senses, the everyday one first. An inflection is always one hop from its meaning. */
export function chooseSenses(sources: Sources): Map<string, Sense[]> {
  const drafts = new Map(
    [...sources.levels.keys()].map((word) => [word, draftSenses(word, sources).slice(0, MAX_DEFINITIONS)]),
  );
  lendMeanings(drafts, sources);
  shareMeanings(drafts, sources);
  const senses = new Map<string, Sense[]>();
  for (const [word, draft] of drafts) {
    const isSound = (sense: Sense): boolean =>
      isMeaning(sense) || (sense.base !== word && leadsToItsMeaning(sense, drafts.get(sense.base) ?? []));
    senses.set(word, draft.filter(isSound));
  }
  const faults = [...sources.overrides.values()].flatMap((override) => faultsOf(override, senses));
  refuse(faults);
  return senses;
}
