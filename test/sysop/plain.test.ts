import { expect, test } from 'vitest';
import { addScore, openBoard } from './harness.ts';

test('every screen works in plain mode, from a client that sends whole lines', async () => {
  const board = await openBoard();
  await addScore(board.hall, 'wordo', 'Cheat', 99);
  await board.hall.store.suggestions.add('sedge', 'someone', 5);
  await board.account('Bob');
  const ada = await board.sysop('Ada', { plain: true, terminal: { echoesLocally: true } });

  const conversation = [
    ['d', '1: Add - a new word'],
    ['1', 'Word>'],
    ['hedgerowings', 'Word [hedgerowin]>'],
    ['hedgerow', 'too long for Text Twist'],
    ['1', 'How many definitions'],
    ['1', 'Definition 1>'],
    ['a row of bushes', 'Tier [common]>'],
    ['', 'Is this right?'],
    ['y', 'Added HEDGEROW'],
    ['3', 'Modify which word?'],
    ['gaur', 'Word [gaur]>'],
    ['', 'Type [noun]>'],
    ['', 'Definitions [1]>'],
    ['', 'Definition 1 [a wild ox]>'],
    ['a big ox', 'Tier [rare]>'],
    ['c', 'Is this right?'],
    ['y', 'Modified GAUR'],
    ['4', 'View the dictionary'],
    ['1', 'HEDGEROW  noun  common  a row of bushes'],
    ['>', 'WEDGE'],
    ['', 'Definition 1: to jam in'],
    ['q', 'All words'],
    ['{esc}', 'View the dictionary'],
    ['q', 'Your working copy'],
    ['7', 'dict.txt'],
    ['', 'To remove: 1: HEDGEROW'],
    ['n', 'Your working copy'],
    ['8', 'S: Save'],
    ['s', 'Saved 4 words'],
    ['s', 'SEDGE  1  waiting'],
    ['d', 'Dismissed SEDGE'],
    ['q', '0 waiting'],
    ['1', '4: Thinking mode - THINK'],
    ['2', 'Amiga high scores: no'],
    ['q', 'O: Online'],
    ['o', 'Ada (you)  Sysop  telnet'],
    ['q', 'U: Users'],
    ['u', 'Bob'],
    ['>', 'Bob'],
    ['b', 'Ban Bob?'],
    ['y', 'Bob  banned'],
    ['q', 'H: Scores'],
    ['h', 'Cheat  99'],
    ['q', 'L: Log'],
    ['l', 'Ada  banned Bob'],
    ['', 'action: banned Bob'],
  ];
  for (const [line, answer] of conversation) {
    const start = ada.received.length;
    ada.type(`${line}\n`);
    await ada.until(() => ada.received.includes(answer, start), answer);
  }
  expect(ada.received).not.toContain('\x1b');
  expect(board.saved().slice(2)).toEqual([
    'gaur\tnoun\tcommon\ta big ox',
    'hedgerow\tnoun\tcommon\ta row of bushes',
  ]);
});
