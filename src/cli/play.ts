import type { Identity } from '../hall/arrival.ts';
import { localLink } from '../transport/stdio-link.ts';
import { loadConfig } from './config.ts';
import { checkGame, hostOneCall } from './one-call.ts';
import { openHall } from './open-hall.ts';

export interface PlayOptions {
  readonly game?: string;
  readonly sysop?: boolean;
}

/** Whoever can run this can already change the data folder. No --bbs name may hold a colon. */
const CONSOLE: Identity = { kind: 'bbs', bbs: 'play:console', userNumber: '', handle: 'Sysop', sysop: true };

export async function play(dataFolder: string, options: PlayOptions): Promise<void> {
  const game = options.game?.toLowerCase();
  checkGame(game);
  const hall = await openHall(dataFolder, await loadConfig(dataFolder));
  const identity = options.sysop ? CONSOLE : undefined;
  await hostOneCall(hall, {
    link: localLink(),
    via: 'local',
    address: 'local',
    identity,
    game,
  });
}
