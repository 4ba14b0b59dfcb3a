import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/system/clock.ts';
import { hasSlur } from '../../src/dictionary/import/blocked.ts';
import { PHONE } from '../support/hall.ts';
import { openClub, RESIGN } from './harness.ts';

async function bulletins(club) {
  await club.hall.bulletins.writeNow();
  return ['txt', 'ans', 'msg'].map((kind) =>
    readFileSync(join(club.folder, `bulletins/news.${kind}`), 'latin1'),
  );
}

describe('the wall', () => {
  it('shows a new line on a menu and a news screen that are open already', async () => {
    const club = await openClub();
    const [ann, bob, cy] = [await club.enter('Ann'), await club.enter('Bob'), await club.enter('Cy')];
    await cy.press('n', 'The wall');
    await ann.press('nwHello all{enter}', 'Your line is on the wall.');
    await bob.sees('1 new line on the wall.');
    await cy.sees('Ann: Hello all');
    expect(await cy.press('q', 'Main menu')).not.toContain('new line');
  });

  it('does not count as new a remark that was read under its daily', async () => {
    const club = await openClub();
    for (const handle of ['Ann', 'Bob']) await club.play(handle, 'wordo', 50);
    await club.write('Ann', 'Tough one', 'wordo');
    const bob = await club.enter('Bob');
    await bob.sees('1 new line');
    await bob.press('dwr', 'Tough one');
    await bob.hangUp();
    expect((await club.enter('Bob')).text).not.toContain('new line');
  });

  it('carries a line to another process, a guest and the bulletin, as text', async () => {
    const club = await openClub();
    const other = await openClub({ folder: club.folder });
    const ann = await club.enter('Ann');
    await ann.press('nw*Hi* |04 @HANGUP@ {enter}', 'Your line is on the wall.');
    const bob = await other.enter('Bob');
    await bob.sees('1 new line on the wall.');
    await bob.press('n', 'Ann: *Hi* |04 @HANGUP@');
    expect(await bob.press('q', 'Main menu')).not.toContain('new line');
    const guest = await other.enter();
    expect(await guest.press('nw', 'Writing needs an account')).toContain('Ann: *Hi*');
    for (const file of await bulletins(club)) expect(file).toContain('*Hi* _04 _HANGUP_');
  });

  it('takes 60 characters, and shows them all on a phone, by taps', async () => {
    const ann = await (await openClub()).enter('Ann', PHONE);
    const line = 'aaaaaaaaaaaaaaa bbbbbbbbbbbbbbbbbbbbbbbb ccccccccccccccccccd';
    ann.tap('News and wall');
    await ann.sees('Last callers');
    ann.tap('Write');
    await ann.sees('Your line.');
    await ann.press(`${line}e{enter}`, 'over the limit of 60');
    await ann.press('{enter}', 'Your line is on the wall.');
    ann.tap('All lines');
    expect((await ann.sees('When')).replace(/[^a-e]/g, '')).toContain(line.replaceAll(' ', ''));
  });

  it("stands under the day's leaders, whose names give way to their scores on a phone", async () => {
    const club = await openClub();
    await club.play('Bobbington Smythe', 'twist', 54);
    await club.play('Bob', 'twist', 3);
    await (await club.enter('Ann', PHONE)).press('n', /Text Twist: Bobb\w+~ 54 and 1 more/);
  });

  it('is joined to the boxes above it', async () => {
    const ann = await (await openClub()).enter('Ann');
    await ann.press('n', /├─ Last callers[^]*├─ The wall ─+┤/);
  });

  it('can be read and written in plain mode', async () => {
    const club = await openClub();
    await club.play('Bob', 'wordo', 54);
    const ann = await club.enter('Ann', { plain: true });
    await ann.press('n', /Wordo: Bob 54[^]*Last callers: Ann 12:00/);
    await ann.press('whello{enter}', 'Ann: hello');
  });

  it('refuses a blocked word, and lets the writer put it right', async () => {
    const ann = await (await openClub()).enter('Ann');
    await ann.press('nwyou w0p{enter}', 'blocked here');
    await ann.press('{backspace}{backspace}in{enter}', 'Ann: you win');
    expect(['KRAUTS!', 'k.r.a.u.t', 'a,kraut', 'kr@ut'].filter((text) => !hasSlur(text))).toEqual([]);
    expect(['sauerkraut', 'raccoon', '20 ms by ssh', 'go ok', ''].filter(hasSlur)).toEqual([]);
  });

  it('limits an account over all processes, even if its lines are deleted', async () => {
    const club = await openClub();
    const other = await openClub({ folder: club.folder, clock: club.clock });
    await club.account('Ann');
    const refusals = await Promise.all(
      [club, other, club, other, club, other].map((one) => one.write('Ann', 'hi')),
    );
    expect(refusals.filter((refusal) => refusal === undefined)).toHaveLength(4);
    for (const { id } of await club.hall.store.wall.read(null, 9)) await club.hall.store.wall.remove(id);
    const ann = await other.enter('Ann');
    await ann.press('nw', 'Write again in 5 minutes.');
    expect(await club.write('Bob', 'hi')).toBeUndefined();
    club.clock.step(5 * MINUTE);
    await ann.press('wagain{enter}', 'Ann: again');
    await ann.press('w', 'Write again in 5 minutes.');
  });

  it('keeps its newest 200 lines, and remarks apart from them', async () => {
    const club = await openClub();
    await club.play('Ann', 'wordo', 54);
    await club.write('Ann', 'a remark', 'wordo');
    const writes = Array.from({ length: 205 }, (_, index) =>
      club.hall.store.wall.write(
        1,
        { door: '', day: '' },
        `line ${index}`,
        club.clock.now() + index * 5 * MINUTE,
      ),
    );
    await Promise.all(writes);
    const texts = (await club.hall.store.wall.read(1, 999)).map(({ text }) => text);
    expect([texts.length, texts[0], ...texts.slice(-2)]).toEqual([201, 'line 204', 'line 5', 'a remark']);
  });
});

describe('a remark on a daily', () => {
  it('reaches only those who have finished that daily', async () => {
    const club = await openClub();
    const ann = await club.enter('Ann');
    await ann.press('dw', 'Turn 1');
    await ann.press(RESIGN, 'You resigned.');
    await ann.pause();
    await ann.press('{enter}', 'Remarks');
    await ann.press('rwit was a SPOILER{enter}', 'Your remark is up.');

    await club.play('Bob', 'lettrix', 9);
    const underWay = await club.begin('Bob', 'wordo');
    expect(await club.write('Bob', 'early', 'wordo')).toEqual({ reason: 'unfinished' });
    const [bob, guest, sysop] = [
      await club.enter('Bob'),
      await club.enter(),
      await club.enter('Ada', { sysop: true }),
    ];
    expect(bob.text).not.toContain('new line');
    for (const caller of [bob, guest]) await caller.press('na', 'When');
    await sysop.press('swl', 'hidden until you have finished');
    await sysop.press('d', 'Delete Ann');
    const outside = [...(await bulletins(club)), JSON.stringify(await club.handler.publicTables())];
    for (const text of [...[bob, guest, sysop].map(({ received }) => String(received)), ...outside])
      expect(text).not.toContain('SPOILER');

    await underWay.finish(30);
    await bob.press('q', 'Ann on Wordo: it was a SPOILER');
    await sysop.press('y', 'deleted');
    expect(await club.actions()).toEqual(["deleted Ann's remark on the daily wordo of 2031-03-14"]);
  });
});

describe("the sysop's wall", () => {
  it('pins, deletes, mutes and turns off, for other processes too, and logs each', async () => {
    const club = await openClub();
    const other = await openClub({ folder: club.folder });
    await other.write('Bob', 'buy my word list');
    const sysop = await club.enter('Ada', { sysop: true });
    const bob = await other.enter('Bob');
    await sysop.press('swnBe kind{enter}', 'pinned');
    await bob.press('n', /Notice: Be kind[^]*Bob: buy/);
    await bob.press('wone more', 'one more');
    await sysop.press('lmy', 'Bob is muted.');
    await sysop.press('dy', 'The line is deleted.');
    expect(await bob.press('{enter}', 'has muted you')).not.toMatch(/buy my|one more/);
    await sysop.press('qmu', 'Bob may write again.');
    await bob.press('wsorry{enter}', 'Bob: sorry');
    await sysop.press('qo', 'The wall is off.');
    expect(await bob.press('w', 'turned the wall off')).not.toContain('sorry');
    expect((await bulletins(club)).join()).not.toContain('sorry');
    await sysop.press('o', 'The wall is on.');
    await bob.press('a', 'sorry');
    expect(await club.actions()).toEqual([
      'pinned the notice "Be kind"',
      'muted Bob',
      `deleted Bob's line "buy my word list"`,
      'unmuted Bob',
      'turned the wall off',
      'turned the wall on',
    ]);
  });

  it('keeps a mute through a merge', async () => {
    const { hall, account, write } = await openClub();
    await write('Bob', 'hi');
    await hall.store.wall.mute((await account('Old')).id, true);
    await hall.members.remove(await account('Old'), await account('Bob'));
    expect(await write('Bob', 'hi')).toEqual({ reason: 'muted' });
  });
});
