import type { ClubCall, SysopDoor } from '../club/club.ts';
import { grouped } from '../system/text.ts';
import type { Command } from '../ui/menu.ts';
import { orProblem } from '../ui/prompts.ts';
import { maintainDictionary } from './dictionary.ts';
import { manageInvitations } from './invitations.ts';
import { readLog } from './log.ts';
import { BACK, type CommandMenu, runMenu, THEME } from './menu.ts';
import { broadcast, watchCallers } from './online.ts';
import { manageScores } from './scores.ts';
import { maintainGame } from './settings.ts';
import { reviewSuggestions, waitingWords } from './suggestions.ts';
import { manageUsers } from './users.ts';
import { manageWall } from './wall.ts';
import { withWorkingCopy } from './working-copy.ts';

async function wordCommands(call: ClubCall): Promise<Command[]> {
  // A dictionary that cannot be read must not shut the sysop out of the rest.
  const waiting = await orProblem(() => waitingWords(call.hall));
  return [
    {
      key: 'D',
      label: 'Dictionary',
      about: (await call.hall.library.hasUpdate()) ? 'update waiting' : 'maintenance',
      run: () => withWorkingCopy(call, maintainDictionary),
    },
    {
      key: 'S',
      label: 'Suggestions',
      about: Array.isArray(waiting) ? `${grouped(waiting.length)} waiting` : '',
      run: () => reviewSuggestions(call),
    },
  ];
}

function gameCommands(call: ClubCall): Command[] {
  return call.hall.games.map((game, index) => ({
    key: String(index + 1),
    label: game.name,
    about: game.settings ? 'settings, reset' : 'reset',
    theme: game.theme,
    run: () => maintainGame(call, game),
  }));
}

async function boardCommands(call: ClubCall): Promise<Command[]> {
  const { length } = await call.hall.online.visitors();
  return [
    { key: 'O', label: 'Online', about: `${grouped(length)} now; disconnect`, run: () => watchCallers(call) },
    { key: 'B', label: 'Broadcast', about: 'tell everyone', run: () => broadcast(call) },
    { key: 'U', label: 'Users', about: 'password, ban, role', run: () => manageUsers(call) },
    { key: 'I', label: 'Invite', about: 'make, revoke a code', run: () => manageInvitations(call) },
    { key: 'H', label: 'Scores', about: 'remove one', run: () => manageScores(call) },
    { key: 'W', label: 'Wall', about: 'notice, delete, mute', run: () => manageWall(call) },
    { key: 'L', label: 'Log', about: 'calls and actions', run: () => readLog(call) },
  ];
}

async function homeMenu(call: ClubCall): Promise<CommandMenu> {
  return {
    title: "Sysop's menu",
    panels: [
      { label: 'Words and games', width: 37, items: [...(await wordCommands(call)), ...gameCommands(call)] },
      { label: 'The board', width: 39, items: [...(await boardCommands(call)), BACK] },
    ],
  };
}

export const sysop: SysopDoor = {
  kind: 'sysop',
  id: 'sysop',
  name: 'Sysop',
  hotkey: 'S',
  about: 'the dictionary and the board',
  theme: THEME,
  run: (call) => runMenu(call, () => homeMenu(call)),
};
