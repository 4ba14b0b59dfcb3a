import type { SysopDoor } from '../../src/engine/hall.ts';
import { homeMenu } from './home.ts';
import { runMenu } from './menu.ts';
import { THEME } from './theme.ts';

export const sysop: SysopDoor = {
  kind: 'sysop',
  id: 'sysop',
  name: 'Sysop',
  hotkey: 'S',
  about: 'the dictionary and the board',
  theme: THEME,
  run: (call) => runMenu(call, () => homeMenu(call)),
};
