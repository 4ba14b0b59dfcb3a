import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makeFolder } from '../system/folders.ts';
import { causeOf } from '../system/problem.ts';
import { replaceFile } from '../system/staged-file.ts';
import { writeAns } from '../terminal/picture-files.ts';
import { type Cancel, MINUTE, SECOND } from './clock.ts';
import type { Day } from './days.ts';
import type { GameDoor } from './door.ts';
import type { Hall } from './hall.ts';
import { dayScores, highScores, monthScores, type Ranking } from './scoreboard.ts';
import { scoreSheet } from './ui/score-sheet.ts';

/** Scores that come close together share one writing. */
const GATHER_MS = 2 * SECOND;

/** The score tables as .ANS and .TXT files in `bulletins/`, for a BBS to display. */
export class Bulletins {
  private readonly folder: string;
  private writing = Promise.resolve();
  private writtenOn: Day | undefined;
  private cancelRefresh: Cancel | undefined;
  private cancelWatch: Cancel | undefined;

  constructor(
    private readonly hall: Hall,
    dataFolder: string,
  ) {
    this.folder = join(dataFolder, 'bulletins');
  }

  /** Call it whenever a table may have changed. */
  refreshSoon(): void {
    this.cancelRefresh ??= this.hall.clock.after(GATHER_MS, () => this.refresh());
  }

  /** Writes them soon, and again whenever a new day empties the daily tables. */
  keepCurrent(): void {
    if (this.writtenOn !== this.hall.today()) this.refreshSoon();
    this.cancelWatch = this.hall.clock.after(MINUTE, () => this.keepCurrent());
  }

  async stop(): Promise<void> {
    this.cancelWatch?.();
    if (this.cancelRefresh) this.refresh();
    await this.writing;
  }

  private refresh(): void {
    this.cancelRefresh?.();
    this.cancelRefresh = undefined;
    this.writing = this.writing
      .then(() => this.writeAll())
      .catch((error: unknown) => this.hall.log.write('error', { in: 'bulletins', cause: causeOf(error) }));
  }

  private async writeAll(): Promise<void> {
    const { hall } = this;
    const today = (this.writtenOn = hall.today());
    makeFolder(this.folder);
    for (const game of hall.games) {
      await this.write(game.id, game, highScores(hall, game));
      if (!game.daily) continue;
      await this.write(`${game.id}-day`, game, dayScores(hall, game, today));
      await this.write(`${game.id}-month`, game, monthScores(hall, game, today));
    }
  }

  private async write(name: string, game: GameDoor, ranking: Ranking): Promise<void> {
    const { picture, text } = await scoreSheet(ranking, game.theme);
    await this.replace(`${name}.ans`, writeAns(picture));
    await this.replace(`${name}.txt`, text);
  }

  private async replace(name: string, content: Buffer): Promise<void> {
    const file = join(this.folder, name);
    const old = await readFile(file).catch(() => undefined);
    if (old?.equals(content)) return;
    // Any process may be writing them, and one lost to a power cut is written again.
    replaceFile(file, content, { isShared: true, isDurable: false });
  }
}
