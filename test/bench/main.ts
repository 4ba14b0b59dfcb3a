// npm run bench [NAME...]
import { benchBystander } from './bystander.ts';
import { benchDoor } from './door.ts';
import { benchImport } from './import.ts';
import { benchLive } from './live.ts';
import { benchCapacity, benchLoad } from './load/bench.ts';
import { benchMemory } from './memory.ts';
import { benchOldBoard } from './old-board/bench.ts';
import { benchSolver } from './solver.ts';
import { benchWordo } from './wordo.ts';

const USUAL = {
  wordo: benchWordo,
  solver: benchSolver,
  import: benchImport,
  door: benchDoor,
  live: benchLive,
  load: benchLoad,
};
const ALL: Record<string, () => Promise<void>> = {
  ...USUAL,
  capacity: benchCapacity,
  bystander: benchBystander,
  memory: benchMemory,
  'old-board': benchOldBoard,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in ALL));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(ALL).join(', ')}`);
  process.exit(1);
}
for (const name of asked.length > 0 ? asked : Object.keys(USUAL)) {
  await ALL[name]();
  console.log();
}
