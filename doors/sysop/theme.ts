import type { Theme } from '../../src/engine/theme.ts';
import { COLOUR } from '../../src/terminal/style.ts';

export const THEME: Theme = { dim: COLOUR.red, bright: COLOUR.brightRed };
