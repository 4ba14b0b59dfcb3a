/** "1 word", "1,043 words". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** With commas between the thousands. `toLocaleString` would load the locale data, which slows a door's start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/**
 * Turns a phrase, such as a `Problem`'s message, into a sentence for a screen. A first word such as `dict.txt` gets no
 * capital. A phrase that already ends in a full stop is left alone, since it may begin with a lower-case handle.
 */
export function sentence(phrase: string): string {
  if (/[.!?]$/.test(phrase)) return phrase;
  return `${/^[a-z']+,?( |$)/.test(phrase) ? phrase.charAt(0).toUpperCase() + phrase.slice(1) : phrase}.`;
}

/** "2nd". */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'][place % 10]) ?? 'th'}`;
}

/** "Ann", "Ann and Bob", "Ann and 2 others". */
export function namesText([first = '', ...rest]: readonly string[]): string {
  if (rest.length === 0) return first;
  return `${first} and ${rest.length === 1 ? rest.join() : `${rest.length} others`}`;
}
