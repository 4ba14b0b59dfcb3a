import { print } from './print.ts';
import { withHall } from './with-hall.ts';

export function writeBulletins(dataFolder: string): Promise<void> {
  return withHall(dataFolder, async ({ bulletins }) => {
    await bulletins.writeNow();
    await print([`The bulletins in ${bulletins.folder} are up to date.`]);
  });
}
