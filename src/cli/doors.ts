import { lettrix } from '../../doors/lettrix/door.ts';
import { twist } from '../../doors/twist/door.ts';
import { wordo } from '../../doors/wordo/door.ts';
import type { Door } from '../club/club.ts';
import { sysop } from '../sysop/door.ts';

/** In the order of the main menu. */
export const DOORS: readonly Door[] = [
  {
    ...wordo,
    needs: {
      what: 'a common five-letter word',
      isMetBy: ({ length, tier }) => length === 5 && tier !== 'rare',
    },
  },
  { ...lettrix, needs: { what: 'words of three letters or more', isMetBy: ({ length }) => length >= 3 } },
  { ...twist, needs: { what: 'a seven-letter word', isMetBy: ({ length }) => length === 7 } },
  sysop,
];
