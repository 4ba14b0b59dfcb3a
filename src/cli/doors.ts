import { lettrix } from '../../doors/lettrix/door.ts';
import { twist } from '../../doors/twist/door.ts';
import { wordo } from '../../doors/wordo/door.ts';
import type { Door } from '../club/club.ts';
import { sysop } from '../sysop/door.ts';

/** In the order of the main menu. */
export const DOORS: readonly Door[] = [wordo, lettrix, twist, sysop];
