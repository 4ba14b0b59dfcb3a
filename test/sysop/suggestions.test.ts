import { expect, test } from 'vitest';
import { add, finishForm, openBoard, WORDS } from './harness.ts';

async function openQueue() {
  const board = await openBoard();
  for (const [word, votes] of Object.entries({ zzz: 1, hedge: 3, sedge: 2 })) {
    for (let vote = 0; vote < votes; vote++)
      await board.hall.store.suggestions.add(word, `caller ${vote}`, 9);
  }
  const waiting = async () => (await board.hall.store.suggestions.queue(0, 9)).rows.map(({ word }) => word);
  return { ...board, waiting, ada: await board.sysop() };
}

test('the most wanted come first, and are added as rare unless the sysop says otherwise', async () => {
  const { ada, saved, waiting, actions } = await openQueue();
  expect(ada.text).toContain('3 waiting');
  expect(await ada.press('s', 'Suggested words')).toMatch(/HEDGE +3[^]*SEDGE +2[^]*ZZZ +1/);

  await ada.press('a', /HEDGE +3 +added as rare; not in games until you save/);
  await finishForm(ada, 'e{enter}11a grass{enter}c', /SEDGE +2 +added as common/);
  await ada.press('{down}d', 'Dismissed ZZZ');
  expect(saved()).toEqual(WORDS);

  expect(await ada.press('s', 'for new games')).toContain('No words are waiting');
  expect(saved().slice(3)).toEqual([
    expect.stringMatching(/^hedge\t.*\trare$/),
    'sedge\tnoun\tcommon\ta grass',
  ]);
  expect(await waiting()).toEqual([]);
  expect(await actions()).toContain('Ada dismissed ZZZ');
});

test('a suggestion outlives an addition that is discarded', async () => {
  const { ada, waiting } = await openQueue();
  await ada.press('saq', 'which no game sees yet');
  expect(await ada.press('dy', 'Discarded')).toContain('3 waiting');
  expect(await waiting()).toContain('hedge');
});

test('dismissing a word that was added takes the addition back', async () => {
  const { ada } = await openQueue();
  await ada.press('sa{up}d', 'Dismissed HEDGE');
  await ada.press('s', 'There is nothing new to save');
});

test('dismissing a word keeps the entry that the sysop typed for it', async () => {
  const { ada, saved } = await openQueue();
  await finishForm(ada, 'se{enter}11a row of bushes{enter}c', 'added as common');
  await ada.press('d', 'Dismissed HEDGE; your entry for it stays');
  await ada.press('a{up}', /SEDGE +2 +added as rare/);
  await finishForm(ada, 'e{enter}11a grass{enter}r', 'Modified SEDGE');
  await ada.press('d', 'Dismissed SEDGE; your entry for it stays');
  await ada.press('s', 'for new games');
  expect(saved().slice(3)).toEqual(['hedge\tnoun\tcommon\ta row of bushes', 'sedge\tnoun\trare\ta grass']);
  await ada.press('u', 'SEDGE is in the dictionary now');
});

test('a dismissal can be undone after Q and Stay, and the bar goes to its word', async () => {
  const { ada } = await openQueue();
  await ada.press('sad', 'Dismissed SEDGE');
  await ada.press('q', 'which no game sees yet');
  await ada.press('{esc}', /^(?![^]*which no game)/);
  await ada.press('u', 'Brought back SEDGE');
  await ada.press('d', 'Dismissed SEDGE');
});

test('dismissals can be undone, last first, with their votes and their additions', async () => {
  const { ada } = await openQueue();
  await ada.press('sa{up}dd', 'Dismissed SEDGE');
  await ada.press('u', 'Brought back SEDGE');
  expect(await ada.press('u', 'Brought back HEDGE')).toMatch(/HEDGE +3 +added as rare[^]*SEDGE +2 +waiting/);
  await ada.press('u', 'You have dismissed nothing');
});

test('a word that is added in dictionary maintenance leaves the queue too', async () => {
  const { ada, waiting } = await openQueue();
  await ada.press('d', 'Your working copy');
  await add(ada, 'sedge');
  await ada.press('8s', '2 waiting');
  expect(await waiting()).toEqual(['hedge', 'zzz']);
});
