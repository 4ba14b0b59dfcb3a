import { statSync } from 'node:fs';
import { join } from 'node:path';
import { closeMonths } from '../../../src/club/championship.ts';
import { keyOf } from '../../../src/hall/members/names.ts';
import { databaseFile } from '../../../src/store/store.ts';
import { indexDictionary, inScratchFolder, report } from '../support.ts';
import { BOARD_COMMANDS, type Cost, run, WORD_COMMANDS, writeInputs } from './commands.ts';
import { NOW, TODAY, VETERANS_HANDLE, writeOldBoard } from './history.ts';
import { openHall, timeScreens } from './screens.ts';

const MOST_TIMES_ONE_YEAR = 2;
const MOST_MB = 200;
/** The commands that must stream the database, however large it is. */
const STREAMING = /^(backup|restore|scores)/;

const cells = (...values: (string | undefined)[]) => values.map((value = '') => value.padStart(9)).join('');
const costCells = ({ seconds, cpuSeconds, peakMb }: Cost) =>
  cells(seconds.toFixed(1), cpuSeconds.toFixed(1), peakMb.toFixed(0));

function largest(figures: ReadonlyMap<string, number>): [name: string, figure: number] {
  return [...figures].reduce((most, other) => (other[1] > most[1] ? other : most));
}

/** A board with an indexed dictionary and one account, the sysop's. */
async function makeNewBoard(folder: string): Promise<void> {
  await indexDictionary(folder);
  const { hall } = await openHall(folder);
  const handle = VETERANS_HANDLE;
  await hall.store.accounts.create({ handle, key: keyOf(handle), passwordHash: '', isSysop: true }, NOW);
  await hall.close();
}

/** Returns the cost of its upgrade. */
async function makeOldBoard(folder: string, years: number, newBoard: string): Promise<Cost> {
  await indexDictionary(folder);
  const { hall: dealer } = await openHall(newBoard);
  await writeOldBoard(folder, years, dealer);
  await dealer.close();
  const upgrade = await run(folder, ['user invite']);
  const { hall } = await openHall(folder);
  await closeMonths(hall.store, TODAY);
  await hall.close();
  return upgrade;
}

async function reportScreens(folders: readonly string[]): Promise<void> {
  const costs = await timeScreens(folders);
  const [, oneYear, tenYears] = costs;
  console.log('Screens, ms of CPU'.padEnd(48) + cells('new', '1 year', '10 years'));
  for (const name of tenYears.keys())
    console.log(`  ${name.padEnd(46)}${cells(...costs.map((board) => board.get(name)?.toFixed(1)))}`);
  const [slowest, cost] = largest(tenYears);
  report(`Slowest of ${tenYears.size} screens at ten years (${slowest})`, cost, 'ms');
  const [grown, ratio] = largest(
    new Map([...tenYears].map(([name, cost]) => [name, cost / oneYear.get(name)!])),
  );
  report(`Ten years against one, at worst (${grown})`, ratio, 'times', MOST_TIMES_ONE_YEAR);
}

async function reportCommands(newBoard: string, oldBoard: string, upgrade: Cost): Promise<void> {
  console.log('Commands: new board, then ten years'.padEnd(39) + cells('s', 'CPU s', 'MB').repeat(2));
  const costs = [newBoard, oldBoard].map(() => new Map<string, Cost>());
  for (const [board, folder] of [newBoard, oldBoard].entries()) {
    writeInputs(folder);
    for (const command of board === 0 ? [...BOARD_COMMANDS, ...WORD_COMMANDS] : BOARD_COMMANDS)
      costs[board].set(command[0], await run(folder, command));
  }
  const [young, old] = costs;
  for (const [line, cost] of young)
    console.log(
      `  ${line.slice(0, 36).padEnd(37)}${costCells(cost)}${old.has(line) ? costCells(old.get(line)!) : ''}`,
    );
  console.log(`  ${'the upgrade from 1.1.0'.padEnd(37)}${cells('', '', '')}${costCells(upgrade)}`);
  const peaks = [...old].flatMap(([line, { peakMb }]) => (STREAMING.test(line) ? [peakMb] : []));
  report('Peak memory of backup, restore and scores at ten years', Math.max(...peaks), 'MB', MOST_MB);
}

export function benchOldBoard(): Promise<void> {
  return inScratchFolder(async (scratch) => {
    const [newBoard, oneYear, tenYears] = ['new', 'one', 'ten'].map((name) => join(scratch, name));
    await makeNewBoard(newBoard);
    await makeOldBoard(oneYear, 1, newBoard);
    const upgrade = await makeOldBoard(tenYears, 10, newBoard);
    console.log(
      `Ten years make a database of ${(statSync(databaseFile(tenYears)).size / 2 ** 20).toFixed(0)} MB`,
    );
    await reportScreens([newBoard, oneYear, tenYears]);
    await reportCommands(newBoard, tenYears, upgrade);
  });
}
