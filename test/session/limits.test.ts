import { describe, expect, it } from 'vitest';
import { DOORS } from '../../src/cli/doors.ts';
import { HOUR, MINUTE, SECOND } from '../../src/system/clock.ts';
import { openTestHall } from '../support/hall.ts';
import { signUp } from '../support/lobby.ts';

const dictionary = ['ledge', 'wedge'];

describe('time limits', () => {
  it('cannot be outlasted by typing on', async () => {
    const { enter, clock, hall, account } = await openTestHall({ dictionary });
    const caller = await enter('Rook', { secondsLeft: 600 });
    await caller.press('w', 'Instructions');
    caller.type('p');
    clock.advance(10 * MINUTE);
    caller.type('nledge{enter}');
    await caller.sees('Your time is up.');
    expect(await hall.store.matches.underWay((await account('Rook')).id, 'wordo solo')).toBeUndefined();
  });

  it('drop a caller who never logs in, and no other', async () => {
    const { call, enter, clock } = await openTestHall({ dictionary });
    const [scanner, guest] = [call(), await enter()];
    await scanner.sees('Your handle?');
    clock.advance(2 * MINUTE);
    await scanner.hungUp();
    expect(scanner.text).toContain('You took too long to log in.');
    expect(await guest.press('o', '» Who is online')).toContain('1 caller online');
  });

  it("show no call as begun in the future, after the system's clock is set back", async () => {
    const { enter, clock } = await openTestHall({ dictionary });
    const sysop = await enter('Ann', { sysop: true });
    clock.step(-HOUR);
    await sysop.press('o', /Ann \(you\).* 0 /);
    await sysop.press('qso', /192\.0\.2\.1 +0 /);
  });

  it('give a caller who is typing up to three times as long to log in', async () => {
    const { call, clock } = await openTestHall({ dictionary });
    const caller = call();
    await caller.sees('Your handle?');
    for (const typed of ['Z', 'Ze', 'Zel']) {
      clock.advance(119 * SECOND);
      await caller.press(typed.slice(-1), typed);
    }
    clock.advance(3 * SECOND);
    await caller.hungUp();
    expect(caller.text).toContain('You took too long to log in.');
  });

  it.each([-HOUR, HOUR])('are not moved when the system clock is stepped by %d ms', async (step) => {
    const { enter, clock } = await openTestHall({ dictionary, config: { limits: { idleSeconds: 300 } } });
    const caller = await enter('Rook', { secondsLeft: 20 * 60 });
    clock.step(step);
    clock.advance(4 * MINUTE);
    await caller.sees('the call ends in 60 seconds');
    await caller.press('p', '16 min left');
    clock.advance(5 * MINUTE);
    await caller.hungUp();
    expect(caller.text).toContain('idle for too long');
  });

  it('warn an idle caller, start again at a key, and then end the call', async () => {
    const { enter, clock } = await openTestHall({ dictionary, config: { limits: { idleSeconds: 300 } } });
    const caller = await enter();
    clock.advance(4 * MINUTE);
    await caller.sees('the call ends in 60 seconds');
    expect(await caller.press('p', 'Character set')).not.toContain('Still there?');
    clock.advance(4 * MINUTE);
    await caller.sees('Still there?');
    clock.advance(MINUTE);
    await caller.hungUp();
    expect(caller.text).toContain('idle for too long');
  });

  it("show and honour a BBS's time", async () => {
    const { enter, clock } = await openTestHall({ dictionary });
    const caller = await enter('Rook', { secondsLeft: 7 * 60 });
    await caller.sees('7 min left');
    clock.advance(2 * MINUTE);
    await caller.sees('You have 5 minutes left.');
    clock.advance(5 * MINUTE);
    await caller.hungUp();
    expect(caller.text).toContain('Your time is up.');
  });
});

describe('limits on typing', () => {
  it('drop keys past the rate, and end a flood, while another caller plays on', async () => {
    const { enter } = await openTestHall({ dictionary, config: { limits: { keysPerSecond: 1 } } });
    const [flooder, other] = [await enter(), await enter()];
    await flooder.press('x'.repeat(100), 'Too many keys at once');
    flooder.type('x'.repeat(100));
    await flooder.hungUp();
    expect(flooder.text).toContain('Too many keys, too fast.');
    await other.press('p', 'Character set');
  });

  it('stop a line at its length, and say so', async () => {
    const { call } = await openTestHall({ dictionary, config: { limits: { lineLength: 20 } } });
    const caller = call();
    await caller.press('Rook{enter}y', 'Choose a password');
    expect(await caller.press('x'.repeat(21), 'the limit: 20 characters')).toMatch(/ \*{20} /);
  });
});

describe('limits for an address or an account', () => {
  it('refuse sign-ups past the hourly share, from that address alone', async () => {
    const { call } = await openTestHall({ dictionary, config: { limits: { signUpsPerHour: 1 } } });
    await signUp(call(), 'Rook');
    await call().press('Wren{enter}', 'Too many sign-ups');
    await signUp(call({ address: '192.0.2.2' }), 'Wren');
  });

  it('last their hour, whatever the system clock is set to', async () => {
    const { call, clock } = await openTestHall({ dictionary, config: { limits: { signUpsPerHour: 1 } } });
    await signUp(call(), 'Rook');
    clock.step(2 * HOUR);
    await call().press('Wren{enter}', 'Too many sign-ups');
    clock.step(-4 * HOUR);
    clock.advance(HOUR);
    await signUp(call(), 'Wren');
  });

  it('refuse suggestions past the limit', async () => {
    const { enter } = await openTestHall({ dictionary, config: { limits: { suggestionsPerAccount: 1 } } });
    const caller = await enter('Rook');
    await caller.press('wpn1zzzzz{enter}!', 'ZZZZZ is with the sysop');
    await caller.press('!', 'already suggested ZZZZZ');
    await caller.press('yyyyy{enter}!', 'Too many suggestions');
  });
});

describe('an error in one call', () => {
  const [wordo] = DOORS;
  const fail = () => {
    throw new TypeError('a secret detail');
  };
  const drawnBy = (draw) => ({
    title: 'Broken',
    theme: wordo.theme,
    keys: [],
    layout: { wide: [{ name: 'all', top: 1, bottom: 1 }] },
    content: { all: { draw, lines: () => [] } },
  });
  const faults = {
    flow: async () => fail(),
    view: async (call) => {
      call.show(drawnBy(fail));
      await call.key();
    },
    // Drawn from the transport's callback, where no flow is there to catch it.
    redraw: async (call) => {
      let draws = 0;
      call.show(drawnBy(() => draws++ > 0 && fail()));
      call.flush();
      setImmediate(() => call.announce('A broadcast'));
      await call.key();
    },
  };

  it.each(Object.keys(faults))('in its %s ends that call alone, and is logged', async (kind) => {
    const { enter, hall } = await openTestHall({
      dictionary,
      doors: [{ ...wordo, run: ({ call }) => faults[kind](call) }],
    });
    const [unlucky, other] = [await enter('Rook'), await enter('Wren')];
    unlucky.type('w');
    await unlucky.hungUp();
    expect(unlucky.text).toContain('Something went wrong');
    expect(unlucky.received).not.toContain('a secret detail');
    await other.press('o', '1 caller online');
    expect(JSON.stringify(await hall.log.recent(9))).toMatch(/"error","name":"Rook".*a secret detail/);
  });
});
