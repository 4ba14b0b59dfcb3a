import { expect, test } from 'vitest';
import { command, refusal, result } from '../support/board.ts';
import { openTestHall } from '../support/hall.ts';

async function boardWithScores() {
  const { hall, folder } = await openTestHall({ dictionary: ['ledge'] });
  await hall.store.results.add(result({ name: 'Lexi', score: 60, detail: 'THINK, hints' }));
  await hall.store.results.add(result({ name: 'Rook (guest)', score: 102, detail: 'TRY, no hints' }));
  await hall.store.results.add(result({ name: 'Unlisted', score: 200, isListed: false }));
  await hall.store.results.add(result({ door: 'twist', name: 'Wren', score: 75 }));
  return { hall, folder };
}

test('prints the high scores of every game', async () => {
  const { folder } = await boardWithScores();
  expect((await command(folder, ['scores'])).split('\n')).toEqual([
    'Wordo high scores',
    '1  Rook (guest)  102  2026-03-01  TRY, no hints',
    '2  Lexi           60  2026-03-01  THINK, hints',
    '',
    'Lettrix high scores',
    'None yet.',
    '',
    'Text Twist high scores',
    '1  Wren  75  2026-03-01',
    '',
  ]);
});

test("prints one game's as JSON", async () => {
  const { folder } = await boardWithScores();
  expect(JSON.parse(await command(folder, ['scores', 'Twist', '--json']))).toEqual([
    {
      game: 'twist',
      title: 'Text Twist',
      scores: [{ rank: 1, name: 'Wren', score: 75, detail: '', date: '2026-03-01' }],
    },
  ]);
});

test("gives Wordo's twenty places, and the whole of Text Twist's list", async () => {
  const { hall, folder } = await openTestHall({ dictionary: ['ledge'] });
  const many = ['wordo', 'twist'].flatMap((door) => Array(300).fill(result({ door })));
  await Promise.all(many.map((one) => hall.store.results.add(one)));
  const tables = JSON.parse(await command(folder, ['scores', '--json']));
  expect(tables.map(({ scores }) => scores.length)).toEqual([20, 0, 300]);
});

test('prints a long list whole, in order and in line, with ties from page to page', async () => {
  const { hall, folder } = await openTestHall({ dictionary: ['ledge'] });
  const added = Array.from({ length: 1300 }, (_, at) => ({ name: `P${at}`, score: at % 2 ? 100 : 60 }));
  added.push({ name: 'The last and longest', score: 51 });
  await Promise.all(added.map((one) => hall.store.results.add(result({ door: 'twist', ...one }))));
  const ranked = added.toSorted((one, other) => other.score - one.score);

  const [{ scores }] = JSON.parse(await command(folder, ['scores', 'twist', '--json']));
  expect(scores).toMatchObject(ranked.map((one, at) => ({ rank: at + 1, ...one })));
  const lines = (await command(folder, ['scores', 'twist'])).split('\n').slice(1, -1);
  expect(lines).toEqual(
    ranked.map(
      ({ name, score }, at) =>
        `${`${at + 1}`.padStart(4)}  ${name.padEnd(20)}  ${`${score}`.padStart(3)}  2026-03-01`,
    ),
  );
});

test('names the games when given another', async () => {
  const { folder } = await boardWithScores();
  expect(await refusal(folder, ['scores', 'chess'])).toContain('the games are wordo, lettrix, twist');
});
