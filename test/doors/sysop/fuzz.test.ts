import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addScore, openBoard } from './harness.ts';

const NAMED = ['enter', 'enter', 'enter', 'esc', 'up', 'down', 'left', 'end', 'pgdn', 'backspace', 'tab'];
const KEYS = [...NAMED.map((name) => `{${name}}`), ...'1234567890acdeghklmprsty +é', 'ledge{enter}'];
const RUNS = Number(process.env.FUZZ_SCALE ?? 1);

test.each([...'ds1ouhl'])(
  'random keys in %s cause no error, and leave a dictionary that opens',
  async (room) => {
    const board = await openBoard();
    await addScore(board.hall, 'wordo', 'Bob', 60);
    await board.hall.store.suggestions.add('sedge', 'someone', 5);
    // Each burst starts by entering the room, and stays short enough to be played out after a hang-up.
    const bursts = fc.sample(fc.array(fc.constantFrom(...KEYS), { minLength: 40, maxLength: 60 }), {
      seed: room.charCodeAt(0),
      numRuns: 4 * RUNS,
    });
    for (const keys of bursts) {
      const ada = await board.sysop();
      ada.type(room + keys.join(''));
      await ada.hangUp();
    }
    expect((await board.hall.log.recent(10_000)).filter(({ event }) => event === 'error')).toEqual([]);
    await board.editor();
  },
);
