import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/system/clock.ts';
import { encodePuzzle } from '../../src/engine/match/keeper.ts';
import { RESIGN } from '../../src/engine/match/position.ts';
import { openGames } from './games.ts';

/** A dealt live match of two accounts, with no caller at it. `again` opens it as another process would. */
async function dealt(id = 'lettrix') {
  const { hall, clock, account } = await openGames();
  const { store, matches } = hall;
  const game = hall.games.find((one) => one.id === id)!;
  const matchId = await store.liveSeats.open(id, clock.now());
  for (const name of ['Rook', 'Wren']) {
    const sitter = { accountId: (await account(name)).id, name, address: '', callId: name };
    await store.liveSeats.sit(matchId, sitter, 2, clock.now());
  }
  await store.liveSeats.start(matchId, encodePuzzle(game, await matches.deal(game, 'live')), 2, clock.now());
  const stored = async () => (await store.matches.load(matchId))!;
  const again = async () => matches.open(game, await stored());
  const logged = async () => (await stored()).entries.map(({ seat, move }) => `${seat} ${move}`);
  return { store, clock, matchId, match: await again(), again, logged };
}

describe('the engine', () => {
  it('refuses a move from a seat that another process has forfeited meanwhile', async () => {
    const { match: stalled, again, logged } = await dealt();
    await (await again()).play(0, RESIGN);
    expect(await stalled.play(0, { word: 'guest' })).toEqual({ text: 'You are out of this game.' });
    expect(await logged()).toEqual(['0 "resign"']);
  });

  it('refuses a move after the deadline, though the game has another round to take it', async () => {
    const { match, clock, logged } = await dealt('wordo');
    await match.play(0, { kind: 'secret', word: 'gleam' });
    await match.play(1, { kind: 'secret', word: 'ledge' });
    clock.advance(MINUTE);
    expect((await match.play(0, { kind: 'guess', word: 'ledge' }))?.text).toContain('Too late');
    expect((await logged()).slice(2)).toEqual(['-1 "timeout"']);
  });

  it.each(['finished', 'set aside'])('appends nothing to a match that is %s', async (fate) => {
    const { store, clock, matchId, match, logged } = await dealt();
    if (fate === 'set aside') await store.matches.setAside(matchId, clock.now());
    else for (const seat of [0, 1]) await match.play(seat, RESIGN);
    const before = await logged();
    const entry = { seat: 0, at: 0, move: '{"word":"love"}' };
    expect(await store.matches.append(matchId, before.length, [entry])).toBeUndefined();
    expect(await logged()).toEqual(before);
  });
});
