import { describe, expect, it, onTestFinished } from 'vitest';
import { lettrix } from '../../../doors/lettrix/door.ts';
import { STANDARD } from '../../../doors/lettrix/game.ts';
import { MINUTE, SECOND } from '../../../src/system/clock.ts';
import { openPorts } from '../../../src/transport/ports.ts';
import { PHONE } from '../../support/hall.ts';
import { enterAsGuest } from '../../support/lobby.ts';
import { dial } from '../../support/telnet.ts';
import { beginLive, BOARD, boardOn, CROWD, find, openLettrix, told, TRIPLES, turned } from './harness.ts';

async function tableOf(...handles: string[]) {
  const opened = await openLettrix();
  const players = [];
  for (const handle of handles) players.push(await opened.enter(handle));
  await beginLive(players);
  const recordOf = async (handle) => opened.hall.store.results.totals((await opened.account(handle)).id);
  return { ...opened, players, recordOf };
}

describe('a live game', () => {
  it('shows the clock and the standings, but not the words of others', async () => {
    const {
      players: [ann, bob],
      clock,
    } = await tableOf('ann', 'bob');
    await ann.press('lo', 'Word LO');
    await find(bob, 'regal');
    expect(await ann.sees(/bob .* 2 .*\n.*»ann .* 0 /)).not.toContain('REGAL');
    clock.advance(61 * SECOND);
    expect(await ann.sees('1:59 left')).toContain('Word LO');
  });

  it('cancels shared words when time is up, and records the result', async () => {
    const {
      players: [ann, bob, cy],
      clock,
      recordOf,
      highScores,
    } = await tableOf('ann', 'bob', 'cy');
    await find(ann, 'regal', 'guest', 'love');
    await find(bob, 'regal', 'rest', 'guar');
    await find(cy, 'guest');
    clock.advance(3 * MINUTE);
    await bob.sees('Time! You win!');
    const result = await ann.sees('Time! bob wins.');
    expect(result).toMatch(/bob +3 +1 +2 .*\n.*ann +3 +2 +1 .*\n.*cy +1 +1 +0 /);
    expect(result).toMatch(/xGUEST[^]*\+LOVE[^]*xREGAL/);
    await ann.pause();
    await told(ann, '{enter}{tab}r', 'REGAL cancelled, common, 2 points fit for a king Found by bob');
    expect(await recordOf('bob')).toMatchObject([{ mode: 'live', games: 1, wins: 1, best: 2 }]);
    expect(await recordOf('ann')).toMatchObject([{ wins: 0, best: 1 }]);
    expect(await highScores()).toEqual([]);
  });

  it('does not let the rest of a word cut short sweep the result away', async () => {
    const {
      players: [ann],
      clock,
    } = await tableOf('ann', 'bob');
    await ann.press('lo', 'Word LO');
    clock.advance(3 * MINUTE);
    await ann.sees('Nobody scored');
    await ann.press('ve{enter}{ctrl-l}', 'the result');
    await ann.pause();
    expect(await ann.press('{enter}{enter}{tab}', 'Hide rare')).toContain('0 of 4 words');
  });

  it('shows sixteen players in both widths', async () => {
    const { enter, clock } = await openLettrix();
    const players = [];
    for (const handle of CROWD) players.push(await enter(handle, players.length === 1 ? PHONE : {}));
    await beginLive(players);
    const [wide, phone] = players;
    await find(players[15], 'love');
    await phone.sees(/1 Pplex/);
    expect(phone.text).toContain('2»Bblex');
    const shown = [wide.text];
    clock.advance(3 * MINUTE);
    for (const player of [wide, phone]) shown.push(await player.sees(`Time! ${CROWD[15]} wins.`));
    for (const screen of shown) for (const handle of CROWD) expect(screen).toContain(handle.slice(0, 8));
  });

  it('shows the right time at once after the instructions', async () => {
    const {
      players: [ann],
      clock,
    } = await tableOf('ann', 'bob');
    await ann.press('?', 'How to play');
    clock.advance(30 * SECOND);
    await ann.press('q', 'Standings');
    clock.advance(0);
    await ann.sees('2:30 left');
  });

  it('keeps its board from M until it ends', async () => {
    const {
      players: [ann],
      clock,
      visit,
    } = await tableOf('ann', 'bob');
    const guest = await visit();
    await told(guest, `m${turned(BOARD, 3)}{enter}`, 'too many of the words of a shared board');
    clock.advance(3 * MINUTE);
    await ann.sees('Time!');
    await (await visit()).press(`m${BOARD}{enter}`, 'Try word');
  });
});

describe('a player who leaves', () => {
  it('can call again and rejoin with their words', async () => {
    const {
      players: [ann, bob],
      clock,
      enter,
    } = await tableOf('ann', 'bob');
    await find(bob, 'regal');
    await bob.hangUp();
    await ann.sees(/bob .*away 2/);
    clock.advance(50 * SECOND);
    const again = await enter('bob');
    expect(await again.press('mr', '2:10 left')).toContain('REGAL');
    clock.advance(130 * SECOND);
    await again.sees('Time! You win!');
  });

  it('forfeits after a minute away, and cancels nothing', async () => {
    const {
      players: [ann, bob],
      clock,
      recordOf,
    } = await tableOf('ann', 'bob');
    await find(bob, 'regal', 'guest');
    await find(ann, 'regal');
    await bob.press('{esc}s', 'Your seat is kept');
    clock.advance(MINUTE);
    await ann.sees(/bob +out/);
    clock.advance(2 * MINUTE);
    expect(await ann.sees('Time! You win!')).toMatch(/ann +1 +0 +2 /);
    expect(await recordOf('bob')).toMatchObject([{ games: 1, wins: 0, best: 0 }]);
  });

  it('can forfeit at once, and the last to do so closes the table', async () => {
    const {
      players: [ann, bob],
      visit,
    } = await tableOf('ann', 'bob');
    expect(await bob.press('{esc}f9', 'Multiplayer')).not.toContain('Rejoin');
    await ann.sees(/bob +out/);
    await ann.press('q{enter}f9', 'Everyone has forfeited.');
    await (await visit()).press(`m${BOARD}{enter}`, 'Try word');
  });
});

describe('over telnet', () => {
  it('a screen and a plain-mode caller play a rolled board to the end', async () => {
    const { hall, handler, folder, clock } = await openLettrix({
      dictionary: TRIPLES,
      doors: [lettrix],
      config: { server: { port: 0 } },
    });
    const lines = await openPorts({
      config: hall.config,
      dataFolder: folder,
      reception: handler,
      log: hall.log,
    });
    onTestFinished(() => lines.close());
    const [ann, bob] = [dial(lines.listening[0].port), dial(lines.listening[0].port)];
    await enterAsGuest(ann);
    await bob.sees('Your handle?');
    await bob.press('!{enter}', 'G: Goodbye');
    const start = bob.received.length;
    await beginLive([ann, bob]);

    const [shared, own] = (await hall.library.main()).wordsOnBoard(boardOn(ann), STANDARD.lengths).common;
    await find(ann, shared);
    await bob.sees(/Guest \d+ has 1 point/);
    await find(bob, shared, own);
    for (let second = 1; second <= 5; second++) {
      clock.advance(SECOND);
      await ann.sees(`2:${60 - second} left`);
    }
    clock.advance(3 * MINUTE);
    await ann.sees(/Time! Guest \d+ wins/);
    expect(await bob.sees('Time! You win!')).toContain(': 2 words, 1 cancelled, 1 point.');
    const printed = bob.received.slice(start);
    expect(printed.match(/Time left: [23]/g)).toHaveLength(1);
    expect(printed).not.toContain('\x1b');
  });
});
