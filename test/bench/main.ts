// npm run bench [NAME...]
import { benchBystander } from './bystander.ts';
import { benchDoor } from './door.ts';
import { benchEditor } from './editor.ts';
import { benchImport } from './import.ts';
import { benchLive } from './live.ts';
import { benchBlessed, benchLoad } from './load/bench.ts';
import { benchOldBoard } from './old-board/bench.ts';
import { benchSolver } from './solver.ts';
import { benchWordo } from './wordo.ts';

/** What callers and sysops feel. */
const USUAL = {
  load: benchLoad,
  blessed: benchBlessed,
  bystander: benchBystander,
  door: benchDoor,
  live: benchLive,
  editor: benchEditor,
  'old-board': benchOldBoard,
};
const ALL: Record<string, () => Promise<void>> = {
  ...USUAL,
  wordo: benchWordo,
  solver: benchSolver,
  import: benchImport,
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
