import type { Call } from './call.ts';

/** The preference for art and flourishes. `none` is for a slow line. */
export const PICTURES = { key: 'pictures', label: 'Pictures', choices: ['moving', 'still', 'none'] } as const;
export const BELL = { key: 'bell', label: 'Bell for a big moment', choices: ['no', 'yes'] } as const;

export function showsPictures(caller: Pick<Call, 'preference'>): boolean {
  return caller.preference(PICTURES.key) !== 'none';
}
