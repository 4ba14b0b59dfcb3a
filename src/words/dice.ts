// prettier-ignore
export const DICE: readonly string[] = [
  'aaeegn', 'abbjoo', 'achops', 'affkps', 'aoottw', 'cimotu', 'deilrx', 'delrvy',
  'distty', 'eeghnw', 'eeinsu', 'ehrtvw', 'eiosst', 'elrtty', 'himnqu', 'hlnnrz',
];

/** Sixteen letters in reading order. `pick` gives a whole number from 0 up to, but not including, `bound`. */
export function rollBoard(pick: (bound: number) => number): string {
  const cup = [...DICE];
  let board = '';
  while (cup.length > 0) {
    const [die = ''] = cup.splice(pick(cup.length), 1);
    board += die.charAt(pick(die.length));
  }
  return board;
}
