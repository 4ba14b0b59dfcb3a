import { MAX_DEFINITION_LENGTH, type WordType } from '../../src/dictionary/entry.ts';

/** Where a remark begins that the phrase before it can do without. */
const ASIDE =
  /,? (?:especially|usually|typically|often|such as|as (?:if|in|by|for)|e\.g\.|i\.e\.|for example)[ ,]/;
/** Where a clause begins that only narrows a noun. */
const NARROWING = /,? (?:that|which|having|with|used|found|native to|consisting of|characterized by) /g;
/** A phrase that ends in one of these, or a bare "any of several kinds", is waiting for the rest. */
const UNFINISHED =
  /\b(?:a|an|the|and|or|but|of|to|in|on|at|by|for|from|with|as|is|are|be|so|such|not|that|which|who|most|more|very|one|something|someone|person|kinds?|made|found|worn|grown|held|kept|known|eaten|given|taken|built|set|spread|heard|written|along|various|several|numerous|large|strong|carnivorous|continuous|\w+ed|\w+ing|\w+ly)$/;
/** "A unit equal to the force" and "such a noise" promise a clause. */
const PROMISES_MORE = /\b(?:such|so)\b| the \w+$/;
/** A gloss may open with its field or subject: "printing: cancel", "of leaves; having teeth". */
const LABEL = /^(?:\w+:|(?:in|of|usually|applies to) [^;:"]*:)/;
const ADJECTIVE_LABEL = /^of (?!or )[^;:",]*;(?! *")/;
/** A remark about a thing, which does not say what it is: "of southern Asia". */
const NO_NOUN = /^(?:of|in|to|from|used|found|has|occurs|similar|distinguished|probably|sometimes) /;
/** "A bone that articulates with" cannot end before its "with". */
const OPEN_CLAUSE = / (?:that|which|who|where) /;
/** WordNet defines a coin by its worth: "100 avos equal 1 pataca in Macao". */
const COIN = /^[\d,]+ \w+ (formerly )?equal\w* [\d,]+ .* in (.*)/;
/** Fewer words than this, as in "a small device", tell the reader nothing. */
const FEWEST_WORDS = { beforeAside: 3, beforeNarrowing: 5 };

export function fits(definition: string): boolean {
  return definition.length <= MAX_DEFINITION_LENGTH && /^[ -~]+$/.test(definition);
}

function standsAlone(phrase: string, fewestWords: number): boolean {
  return phrase.split(' ').length >= fewestWords && !UNFINISHED.test(phrase) && !PROMISES_MORE.test(phrase);
}

/** The gloss's first clause, without a label, examples or brackets. */
function firstClause(gloss: string, type: WordType): string {
  const plain = gloss
    .replace(/\([^()]*\)/g, '')
    .trim()
    .replace(LABEL, '');
  const [clause = ''] = (type === 'adjective' ? plain.replace(ADJECTIVE_LABEL, '') : plain).split(/[;:"]|--/);
  return clause
    .replaceAll('`', "'")
    .replace(/\s+/g, ' ')
    .replaceAll(' ,', ',')
    .replace(/^[ ,]+|[ ,.]+$/g, '')
    .replace(/,? such as$/, '');
}

/** A WordNet gloss as a whole phrase that fits, or nothing where it could only be cut off. */
export function shortenGloss(gloss: string, type: WordType): string | undefined {
  let clause = firstClause(gloss, type).replace(COIN, 'a unit of money $1in $2');
  if (clause === '' || /[()]|^especially|^used (?:of|especially|chiefly)/.test(clause)) return undefined;
  if (type === 'noun' && NO_NOUN.test(clause)) return undefined;
  if (type === 'verb' && clause.startsWith('used ')) return undefined;
  if (type === 'verb' && !clause.startsWith('to ')) clause = `to ${clause}`;
  if (fits(clause)) return clause;

  const [main = ''] = clause.split(ASIDE);
  if (fits(main)) return standsAlone(main, FEWEST_WORDS.beforeAside) ? main : undefined;
  if (type !== 'noun') return undefined;
  return [...main.matchAll(NARROWING)]
    .filter((match) => !match[0].includes('with') || !OPEN_CLAUSE.test(main.slice(0, match.index)))
    .map((match) => main.slice(0, match.index))
    .findLast((phrase) => fits(phrase) && standsAlone(phrase, FEWEST_WORDS.beforeNarrowing));
}
