import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../../src/system/clock.ts';
import { PHONE } from '../../support/hall.ts';
import { find, openTwist, startRace, tilesOn } from './harness.ts';

describe.each([
  ['80 columns', {}],
  ['a phone', PHONE],
])('a race on %s', (_, options) => {
  it('shows the clock and the standings, hides words, and ends with the places', async () => {
    const { callers, clock } = await startRace(['Ann', 'Bob', 'Cy'], options);
    const [ann, bob, cy] = callers;
    expect(tilesOn(bob)).toBe(tilesOn(ann));
    expect(ann.text).toMatch(/Time +2:00/);
    await find(bob, 'planets', 'ant');
    await find(ann, 'ant');
    await ann.sees(/1 Bob +10[^]*2»Ann +3/);
    expect(ann.text).not.toContain('PLANETS');
    clock.advance(SECOND);
    await ann.sees(/Time +1:59/);
    await cy.press('{esc}', 'forfeit');
    cy.type('f9');
    await ann.sees(/Cy +out/);

    clock.advance(2 * MINUTE);
    await bob.sees('Time! You win with 10 points!');
    const result = await ann.sees(/Bob wins with 10 points\.\s+You\s+are\s+2nd\s+of\s+3/);
    expect(result).toMatch(/1 Bob.* 10[^]*2»Ann.* 3[^]*3 Cy +out/);
    await ann.pause();
    expect(await ann.press('{enter}', 'See the definitions of 4')).toMatch(/Place +2nd/);
  });

  it('gives a player who forfeited no points, and shows nobody as away once it is over', async () => {
    const { callers, clock, enter } = await startRace(['Ann', 'Bob', 'Cy'], options);
    const [ann, bob, cy] = callers;
    await find(cy, 'planets');
    await find(bob, 'ant');
    await cy.hangUp();
    clock.advance(MINUTE);
    await ann.sees(/Cy +out/);
    clock.advance(MINUTE);
    for (const caller of [ann, bob]) await caller.sees('Time!').then(() => caller.hangUp());

    const again = await enter('Cy', options);
    expect(await again.press('mr', /You\s+forfeited/)).not.toContain('away');
    await again.pause();
    await again.press('{enter}', 'Finished, with 0 points');
  });

  it('seats sixteen with long names, keeps the last in sight, and gives all a place', async () => {
    const names = [...'ABCDEFGHIJKLMNOP'].map((letter) => `${letter}ardiff Wordsmith`);
    const { callers, clock } = await startRace(names, options);
    await find(callers[3], 'net');
    await find(callers[4], 'ant');
    await callers[15].sees(/1 Eardiff.* 3/);
    expect(callers[15].text).toContain('3»Pardiff');
    clock.advance(2 * MINUTE);
    await callers[3].sees(/You share the win with 3\s+points!/);
    const result = await callers[15].sees('2 players tie');
    for (const name of names) expect(result).toContain(name);
  });
});

it('says the time at a few marks in plain mode, and the places at the end', async () => {
  const { enter, call, clock } = await openTwist();
  const [bob, guest] = [await enter('Bob'), call()];
  await bob.press('mt', 'Waiting for another');
  await guest.sees('Your handle?');
  await guest.press('!{enter}m', '1/16');
  await guest.press('1', 'Waiting for the host');
  await bob.sees('Press S');
  await bob.press('s', 'Your word');
  await find(bob, 'net');
  await guest.sees('Bob has 3 points.');
  clock.advance(SECOND);
  await bob.sees('1:59');
  clock.advance(MINUTE);
  await guest.sees('Time left: 1:00 or less.');
  expect(guest.received.match(/Time left/g)).toHaveLength(2);
  clock.advance(MINUTE);
  await guest.sees(/1st: Bob has 3 points[^]*2nd: /);
});
