import { describe, expect, it, vi } from 'vitest';
import { DOORS as ALL } from '../../../src/cli/doors.ts';
import type { Emulator } from '../../support/emulator.ts';
import { PHONE } from '../../support/hall.ts';
import { GAMES, openGames, playOneWord } from './games.ts';

function pictureOf(caller: Emulator) {
  const { cols, rows, buffer } = caller.terminal;
  const cells = Array.from({ length: cols * rows }, (_, at) => caller.cell(at % cols, Math.floor(at / cols)));
  const looks = cells.map(
    ({ character, colour, background }) => `${character}${character === ' ' ? '' : colour}/${background}`,
  );
  return [caller.text, looks.join(), buffer.active.cursorX, buffer.active.cursorY];
}

/** Sends one key in a packet of its own, as a person does, and waits for the screen that answers it. */
async function pressAlone(caller: Emulator, key: string) {
  const { length } = caller.received;
  caller.type(key);
  await expect.poll(() => caller.received.length, { interval: 2 }).toBeGreaterThan(length);
  await new Promise<void>((resolve) => caller.terminal.write('', resolve));
}

describe.each(GAMES)('a letter typed in $name', (game) => {
  it.each([
    ['wide', {}],
    ['narrow', PHONE],
  ])('builds no view, and leaves the %s screen as a redraw has it', async (_, options) => {
    const { screen } = ALL.filter((door) => door.kind === 'game').find(({ id }) => id === game.id)!;
    const caller = await (await openGames()).enter('Ann', options);
    await playOneWord(caller, { ...game, board: /Esc/ });
    await pressAlone(caller, '{ctrl-l}');
    const view = vi.spyOn(screen, 'view');
    for (const letter of 'relatzr') {
      view.mockClear();
      await pressAlone(caller, letter);
      expect(view).not.toHaveBeenCalled();
      const typed = pictureOf(caller);
      await pressAlone(caller, '{ctrl-l}');
      expect(typed).toEqual(pictureOf(caller));
    }
  });
});
