import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scoreTable } from '../engine/score-table.ts';
import { dayScores, highScores, monthScores, type Ranking } from '../engine/scoreboard.ts';
import { type Cancel, type Clock, MINUTE, SECOND } from '../system/clock.ts';
import { type Day, monthOf } from '../system/days.ts';
import { makeFolder } from '../system/folders.ts';
import type { Log } from '../system/log.ts';
import { causeOf, Problem } from '../system/problem.ts';
import { replaceFile } from '../system/staged-file.ts';
import { writeAns, writeMsg, writeTxt } from '../terminal/picture-files.ts';
import { closeMonths, standings, standingsTable } from './championship.ts';
import { newsBulletin } from './news-view.ts';
import { gatherNews, type NewsSource } from './news.ts';
import { type Bulletin, pictureOf, tableBulletin, textOf } from './sheet.ts';

/** Scores that arrive within this long of each other are written together. */
const BATCH_MS = 2 * SECOND;

/** `.40col` is how Synchronet names a file for that width. */
const WIDTHS = [
  ['wide', ''],
  ['narrow', '.40col'],
] as const;

interface BulletinParts extends NewsSource {
  readonly clock: Clock;
  readonly log: Log;
}

/** Yields each bulletin with the base name of its files. */
async function* bulletinsOf(hall: BulletinParts, today: Day): AsyncGenerator<readonly [string, Bulletin]> {
  for (const game of hall.games) {
    const sheetOf = (ranking: Ranking): Promise<Bulletin> => tableBulletin(scoreTable(ranking, game.theme));
    yield [game.id, await sheetOf(highScores(hall, game))];
    if (!game.daily) continue;
    yield [`${game.id}-day`, await sheetOf(dayScores(hall, game, today))];
    yield [`${game.id}-month`, await sheetOf(monthScores(hall, game, today))];
  }
  yield ['standings', await tableBulletin(standingsTable(standings(hall, monthOf(today))))];
  // Anyone can read a bulletin, so it has the news that a guest gets, without the remarks on the dailies.
  yield ['news', newsBulletin(await gatherNews(hall, undefined))];
}

function holds(file: string, content: Buffer): boolean {
  try {
    return readFileSync(file).equals(content);
  } catch {
    return false;
  }
}

/** Keeps each bulletin in `bulletins/` as .ANS, .MSG and .TXT, in 80 columns and in 40. */
export class Bulletins {
  readonly folder: string;
  private writing = Promise.resolve();
  private writtenOn: Day | undefined;
  private cancelRefresh: Cancel | undefined;
  private cancelWatch: Cancel | undefined;

  constructor(
    private readonly hall: BulletinParts,
    dataFolder: string,
  ) {
    this.folder = join(dataFolder, 'bulletins');
  }

  /** Call it whenever a table may have changed. */
  refreshSoon(): void {
    this.cancelRefresh ??= this.hall.clock.after(BATCH_MS, () => this.refresh());
  }

  /** Writes them soon, and again whenever a new day empties the daily tables. */
  keepCurrent(): void {
    if (this.writtenOn !== this.hall.today()) this.refreshSoon();
    this.cancelWatch = this.hall.clock.after(MINUTE, () => this.keepCurrent());
  }

  /** Rejects if they cannot be written. The other methods log that instead. */
  async writeNow(): Promise<void> {
    this.writtenOn = this.hall.today();
    for await (const [name, bulletin] of bulletinsOf(this.hall, this.writtenOn)) {
      for (const [width, suffix] of WIDTHS) {
        const picture = pictureOf(bulletin, width);
        this.replace(`${name}${suffix}.ans`, writeAns(picture));
        this.replace(`${name}${suffix}.msg`, writeMsg(picture));
        this.replace(`${name}${suffix}.txt`, writeTxt(textOf(bulletin, width)));
      }
    }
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
      .then(() => this.writeNow().finally(() => this.closeMonths()))
      .catch((error: unknown) => this.hall.log.write('error', { in: 'bulletins', cause: causeOf(error) }));
  }

  /** Whatever can change a past month's standings also refreshes the bulletins, so this is the time to store them. */
  private closeMonths(): Promise<void> {
    return closeMonths(this.hall.store, this.hall.today());
  }

  private replace(name: string, content: Buffer): void {
    const file = join(this.folder, name);
    if (holds(file, content)) return;
    try {
      makeFolder(this.folder);
      // Another process may be writing the same file. It is not synced, since a lost one is written again.
      replaceFile(file, content, { isShared: true, isDurable: false });
    } catch (error) {
      throw new Problem(`${file} cannot be written: ${causeOf(error)}`);
    }
  }
}
