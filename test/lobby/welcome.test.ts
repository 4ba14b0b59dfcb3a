import { describe, expect, it } from 'vitest';
import { openTestHall } from '../support/hall.ts';
import { enterAsGuest, logIn, signUp } from '../support/lobby.ts';

const dictionary = ['ledge', 'wedge'];

describe('the welcome screen', () => {
  it('signs a new handle up, and knows it in any case after a restart', async () => {
    const first = await openTestHall({ dictionary });
    const caller = first.call();
    await signUp(caller, 'Rook');
    expect(caller.received).not.toContain('sesame');
    expect(JSON.stringify(await first.hall.log.recent(9))).toMatch(/^(?!.*sesame).*sign-up/);
    await first.close();

    const again = (await openTestHall({ folder: first.folder })).call();
    await logIn(again, 'rOOK');
    expect(again.text).toContain('Good to see you, Rook.');
  });

  it('says why a handle or a password will not do, and asks again', async () => {
    const caller = (await openTestHall({ dictionary })).call();
    await caller.press('Sys0p{enter}', 'That name is reserved.');
    await caller.press('{enter}Rook{enter}yabc{enter}', 'at least 6 characters');
    await caller.press('secret1{enter}secret2{enter}', 'The two were not the same.');
    await caller.press('secret1{enter}secret1{enter}', 'Good to see you, Rook.');
  });

  it('still welcomes a throttled address, and lets it play as a guest', async () => {
    const { hall, call } = await openTestHall({ dictionary, config: { limits: { failedLogins: 1 } } });
    await hall.members.add('Rook', 'secret1');
    await call().press('Rook{enter}nope{enter}', 'Wrong password.');
    const caller = call();
    await caller.press('Rook{enter}secret1{enter}', 'Too many failed logins.');
    caller.type('{esc}');
    await enterAsGuest(caller);
  });

  it('obeys an erase at the first prompt', async () => {
    await (await openTestHall({ dictionary })).call().press('ab\x7fc\n', 'ac is new here');
  });

  it('turns a banned account away', async () => {
    const { hall, call } = await openTestHall({ dictionary });
    await hall.members.setBanned(await hall.members.add('Rook', 'secret1'), true);
    await call().press('Rook{enter}secret1{enter}', 'This account is banned.');
  });
});

describe('the main menu', () => {
  it('lets a guest sign up without calling again', async () => {
    const caller = await (await openTestHall({ dictionary })).enter();
    await caller.press('d', 'Daily puzzles need an account.');
    caller.type('a');
    await signUp(caller, 'Rook');
    await caller.press('d', 'One ranked try each.');
  });

  it('has S for a sysop alone', async () => {
    const { enter } = await openTestHall({ dictionary });
    expect((await enter('Boss', { sysop: true })).text).toMatch(/ S +Sysop/);
    const caller = await enter('Rook');
    expect(caller.text).not.toContain('Sysop');
    await caller.press('sp', 'Character set');
  });

  it('can be worked by the arrows and Enter', async () => {
    const caller = await (await openTestHall({ dictionary })).enter();
    await caller.press('{down}', '»W«');
    await caller.press('{enter}', '» Wordo');
  });

  it('changes a password, given the old one', async () => {
    const { call } = await openTestHall({ dictionary });
    const caller = call();
    await signUp(caller, 'Rook');
    await caller.press('pcwrong{enter}', 'Wrong password.');
    await caller.press('open sesame{enter}shut barley{enter}shut barley{enter}', 'Your password is changed.');
    await logIn(call(), 'Rook', 'shut barley');
  });

  it('lists who is online and where, without addresses or those still at the welcome screen', async () => {
    const { call, enter } = await openTestHall({ dictionary });
    await call().sees('Your handle?');
    await (await enter('Wren', { via: 'ssh' })).press('w', '» Wordo');
    const screen = await (await enter('Rook')).press('o', '2 callers online');
    expect(screen).toMatch(/Wren +Wordo +ssh[^]*Rook \(you\)/);
    expect(screen).not.toContain('192.0.2.1');
  });

  it('logs a lost carrier with the place, and a goodbye as a goodbye', async () => {
    const { hall, enter } = await openTestHall({ dictionary });
    const [dropped, polite] = [await enter('Rook'), await enter('Wren')];
    await dropped.press('w', '» Wordo');
    await dropped.hangUp();
    await polite.press('q', 'Thanks for calling, Wren.');
    await polite.hangUp();
    expect(await hall.log.recent(2)).toMatchObject([
      { event: 'goodbye', name: 'Wren' },
      { event: 'lost carrier', name: 'Rook', in: 'Wordo' },
    ]);
  });
});
