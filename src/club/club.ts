import type { DoorInfo, Entrance, GameDoor } from '../engine/door.ts';
import { GameHall } from '../engine/game-hall.ts';
import type { HallParts } from '../hall/hall.ts';
import type { HallCall } from '../session/hall-call.ts';
import { Session } from '../session/session.ts';
import { Bulletins } from './bulletins.ts';
import { Notifier } from './notify/notifier.ts';

/** Shown and opened only to a sysop. */
export interface SysopDoor extends DoorInfo, Entrance {
  readonly kind: 'sysop';
  run(call: ClubCall): Promise<void>;
}

export type Door = GameDoor | SysopDoor;

/** The whole board as one process has it: the hall, its games, and the bulletins and notifications that report on them. */
export class Club extends GameHall {
  readonly dataFolder: string;
  readonly doors: readonly Door[];
  readonly bulletins: Bulletins;
  readonly notifier: Notifier;

  constructor(parts: HallParts & { readonly doors: readonly Door[] }) {
    super(
      parts,
      parts.doors.filter((door) => door.kind === 'game'),
    );
    this.dataFolder = parts.dataFolder;
    this.doors = parts.doors;
    this.bulletins = new Bulletins(this, parts.dataFolder);
    this.notifier = new Notifier(this, parts.dataFolder);
  }

  scoresChanged(): void {
    this.bulletins.refreshSoon();
  }

  override async close(): Promise<void> {
    await this.notifier.stop();
    await this.bulletins.stop();
    await super.close();
  }
}

export type ClubCall = HallCall<Club>;
export type ClubSession = Session<Club>;
