import { expect, it } from 'vitest';
import { dataFolder } from '../support/folders.ts';
import { openTestHall } from '../support/hall.ts';
import { WORDO_WORDS } from '../support/wordo-words.ts';

const WAIT = 'Indexing the dictionary';

it.for([false, true])(
  'tells only a caller who waits for the index what it is for (plain: %s)',
  async (plain) => {
    const { call, enter } = await openTestHall({ folder: dataFolder(WORDO_WORDS) });
    const bystander = await enter('Wren');
    const player = call({ identity: { kind: 'guest' }, game: 'wordo', plain });
    await player.sees('Instructions');
    await player.press('mn', WAIT);
    expect(bystander.text).not.toContain(WAIT);
    await player.sees('Your secret word?');
    if (!plain) expect(player.text).not.toContain(WAIT);
  },
);
