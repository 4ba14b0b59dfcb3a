import { isCharacter, type Key } from '../terminal/keys.ts';

export interface LineRules {
  readonly longest: number;
  /** The characters that may be typed. Without it, any. */
  accepts?(character: string): boolean;
}

/** The line after a key; `undefined` if the key does not edit it, as when it is refused or the line is full. */
export function editLine(text: string, key: Key, rules: LineRules): string | undefined {
  if (key === 'eraseLine') return '';
  if (key === 'backspace' || key === 'delete') return text.slice(0, -1);
  const fits = isCharacter(key) && text.length < rules.longest && (rules.accepts?.(key) ?? true);
  return fits ? text + key : undefined;
}
