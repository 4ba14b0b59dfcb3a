import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addScore, openBoard } from './harness.ts';
import { fuzzing } from '../support/fuzz.ts';

const NAMED = ['enter', 'enter', 'enter', 'esc', 'up', 'down', 'left', 'end', 'pgdn', 'backspace', 'tab'];
const KEYS = [...NAMED.map((name) => `{${name}}`), ...'1234567890acdeghklmprsty +é', 'ledge{enter}'];

test.each([...'ds1ouhl'])(
  'random keys in %s cause no error, and leave a dictionary that opens',
  async (room) => {
    const board = await openBoard();
    await addScore(board.hall, 'wordo', 'Bob', 60);
    await board.hall.store.suggestions.add('sedge', 'someone', 5);
    // Each burst starts by entering the room, and stays short enough to be played out after a hang-up.
    const bursts = fc.sample(
      fc.array(fc.constantFrom(...KEYS), { minLength: 40, maxLength: 60 }),
      fuzzing(4),
    );
    for (const keys of bursts) {
      const ada = await board.sysop();
      ada.type(room + keys.join(''));
      await ada.hangUp();
    }
    expect((await board.hall.log.recent(10_000)).filter(({ event }) => event === 'error')).toEqual([]);
    await board.editor();
  },
);
