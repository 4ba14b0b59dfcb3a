import { describe, it } from 'vitest';
import { doorOnPipes } from '../support/bbs.ts';
import { dataFolder } from '../support/folders.ts';
import { WORDO_WORDS } from '../support/wordo-words.ts';

describe('the club, between door processes', () => {
  it('shares the wall, the last callers and a try under way', async () => {
    const folder = dataFolder(WORDO_WORDS);
    const lexi = doorOnPipes(folder);
    await lexi.sees('Dailies left');
    await lexi.press('nwkraut{enter}', 'blocked here');
    await lexi.press('{esc}', 'All lines');
    await lexi.press('wanyone about?{enter}', 'Your line is on the wall.');
    await lexi.press('qdw', 'Turn 1');

    const wren = doorOnPipes(folder, { handle: 'Wren', number: 8 });
    await wren.sees('1 new line on the wall.');
    await wren.press('n', /Lexi +under way[^]*Lexi \d\d[:-]\d\d[^]*Lexi: anyone about\?/);
  });
});
