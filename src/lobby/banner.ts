import type { Art } from '../ui/gallery.ts';

/** Stands over the lobby's menus. */
export const MENU_ART: Art = { file: 'menu.ans', rows: 7, compactRows: 3 };
