import type { Identity } from '../hall/arrival.ts';
import { localLink } from '../transport/stdio-link.ts';
import { loadConfig } from './config.ts';
import { gameNamed, hostOneCall } from './one-call.ts';
import { openHall } from './open-hall.ts';

export interface PlayOptions {
  readonly game?: string;
  readonly sysop?: boolean;
}

/** Needs no password: its user can already change the data folder. No BBS can pose as it, as --bbs refuses a colon. */
const CONSOLE: Identity = { kind: 'bbs', bbs: 'play:console', userNumber: '', handle: 'Sysop', sysop: true };

export async function play(dataFolder: string, options: PlayOptions): Promise<void> {
  const game = gameNamed(options.game);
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
