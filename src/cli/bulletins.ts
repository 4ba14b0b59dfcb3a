import { indexAhead } from './indexing.ts';
import { withHall } from './open-hall.ts';
import { print } from './print.ts';

/** `wordhall bulletins`: a BBS's nightly event, and the first trial of a new board. */
export function writeBulletins(dataFolder: string): Promise<void> {
  return withHall(dataFolder, async ({ bulletins, library, notifier }) => {
    try {
      await bulletins.writeNow();
      await indexAhead(library);
    } finally {
      await notifier.sendWaiting();
    }
    await print([`The bulletins in ${bulletins.folder} are up to date.`]);
  });
}
