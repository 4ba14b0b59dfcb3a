import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SECOND } from '../../src/system/clock.ts';
import { copyOfDatabase } from '../support/board.ts';
import { signUp } from '../support/lobby.ts';
import { expectWordPlayed, GAMES, openGames, playOneWord, runSql } from './games.ts';

describe.each(GAMES)('a solo game of $name', (game) => {
  it('goes with a guest who signs up, and is there on their next call', async () => {
    const { enter } = await openGames();
    const guest = await enter();
    await playOneWord(guest, game);
    await guest.press(`${game.suspend}qa`, 'Your handle?');
    await signUp(guest, 'Rook');
    await guest.hangUp();
    await expectWordPlayed(await enter('Rook'), game, `${game.key}r`);
  });

  it('that a guest has finished is in their record once they sign up', async () => {
    const guest = await (await openGames()).enter();
    await playOneWord(guest, game);
    await guest.press(game.giveUp, game.result);
    while (!guest.text.includes('Main menu')) {
      const before = guest.text;
      await guest.pause();
      guest.type('{esc}');
      await guest.until(() => guest.text !== before);
    }
    await guest.press('a', 'Your handle?');
    await signUp(guest, 'Rook');
    await guest.press('r', '1 game and 0 won');
    expect(await guest.press('g{enter}{end}{left}', /Move \d of/)).toMatch(game.played);
  });

  it("replaces an account's own game at login only if the caller says so", async () => {
    const { enter, hall } = await openGames();
    await hall.members.add('Rook', 'open sesame');
    await (await enter('Rook')).press(game.key + game.begin, game.board);
    const guest = await enter();
    await playOneWord(guest, game);
    await guest.press(`${game.suspend}qaRook{enter}open sesame{enter}`, 'Replace it');
    await guest.press('9', 'Main menu');
    await expectWordPlayed(guest, game, `${game.key}r`);
  });

  it('stays with a guest who thinks better of signing up', async () => {
    const guest = await (await openGames()).enter();
    await playOneWord(guest, game);
    await guest.press(`${game.suspend}qa`, 'Your handle?');
    await expectWordPlayed(guest, game, `{esc}${game.key}r`);
  });

  it.each([
    ['empty', `UPDATE matches SET puzzle = '{}'`, 'is damaged'],
    ['cut short', 'UPDATE matches SET puzzle = substr(puzzle, 1, 40)', 'is damaged'],
    ['spoilt in its log', `UPDATE moves SET move = '{"kind":7}'`, 'is damaged'],
    ['from a newer release', 'UPDATE matches SET version = 99', 'is from a newer Wordhall'],
  ])('that is %s is set aside, and another can be played', async (_, sql, reason) => {
    const { enter, folder, hall } = await openGames();
    const first = await enter('Rook');
    await playOneWord(first, game);
    await first.hangUp();
    await runSql(folder, sql);

    const rook = await enter('Rook');
    await rook.press(game.key, `game ${reason}`);
    await rook.press(`{enter}${game.begin}`, game.board);
    expect(copyOfDatabase(folder)('SELECT stage FROM matches ORDER BY id')).toEqual(['aside', 'playing']);
    expect(JSON.stringify(await hall.log.recent(9))).toContain(reason);
  });

  it('cannot have a move taken back from a second line', async () => {
    const { enter, folder, clock } = await openGames();
    const first = await enter('Rook');
    await first.press(game.key + game.begin, game.board);
    const second = await (await openGames({ folder, clock })).enter('Rook');
    await second.press(`${game.key}r`, game.board);
    await first.press(`${game.word}{enter}${game.word}{enter}`, /already/);
    await expectWordPlayed(second, game);
  });

  it('keeps its result on show through a doubled Enter and the next word', async () => {
    const { enter, hall } = await openGames();
    const rook = await enter('Rook');
    await playOneWord(rook, game);
    await rook.press(`${game.finish}{enter}quincy{enter}`, game.result);
    await hall.online.post({ kind: 'broadcast', text: 'Still here?' });
    expect(await rook.sees('Still here?')).toMatch(game.result);
  });

  it('is replayed from the record, move by move and with its review, whatever the dictionary is now', async () => {
    const before = await openGames();
    const first = await before.enter('Rook');
    await playOneWord(first, game);
    await first.press(game.giveUp, game.result);
    await before.close();

    const { folder } = before;
    writeFileSync(`${folder}/dict.txt`, 'whizzed\n');
    const rook = await (await openGames({ folder })).enter('Rook');
    await rook.press('rg', new RegExp(`${game.name} +resigned +\\d+ +solo`));
    expect(await rook.press('{enter}', 'The start.')).not.toMatch(game.played);
    expect(await rook.press('{end}{left}', /Move \d of/)).toMatch(game.played);
    await rook.press('{enter}', game.result);
  });
});

describe('an account', () => {
  it('keeps its last 20 solo matches, and every result', async () => {
    const { enter, folder, clock } = await openGames();
    const rook = await enter('Rook');
    await rook.press('t', 'Instructions');
    for (let round = 0; round < 22; round++) {
      await rook.press('p{esc}g9', 'Game over');
      clock.advance(SECOND);
      await rook.press('n', 'Instructions');
    }
    const counts =
      'SELECT count(*), min(id), (SELECT count(*) FROM moves), (SELECT count(*) FROM results) FROM matches';
    expect(copyOfDatabase(folder)(counts)).toEqual([20, 3, 20, 22]);
  });

  it('has a damaged daily puzzle dealt again', async () => {
    const { enter, folder } = await openGames();
    const rook = await enter('Rook');
    await runSql(
      folder,
      `INSERT INTO puzzles (door, name, version, state) VALUES ('twist', 'daily:2031-03-14', 1, '{')`,
    );
    await rook.press('dt', 'is damaged');
    await rook.press('{enter}plane{enter}', 'PLANE scores');
  });

  it('reaches the daily puzzle from a door that opens on one game', async () => {
    const { call, account } = await openGames();
    const rook = call({
      game: 'twist',
      identity: { kind: 'account', accountId: (await account('Rook')).id },
    });
    await rook.sees('the daily puzzle');
    await rook.press('t', 'Daily Text Twist');
  });

  it('comes back to its game after a redial', async () => {
    const { call, enter, account } = await openGames();
    const first = await enter('Rook');
    await first.press('tpplane{enter}{esc}sqdtant{enter}', 'ANT scores');
    await first.hangUp();
    const identity = { kind: 'account', accountId: (await account('Rook')).id } as const;
    await call({ identity, resume: ['T', 'R'] }).sees(/level 1[^]*PLANE/);
    await call({ identity, resume: ['D', 'T', '2031-03-14'] }).sees(/Daily Text Twist[^]*ANT/);
    await call({ identity, resume: ['D', 'T', '1999-01-01'] }).sees('Daily puzzles');
  });
});

describe('a malformed notice', () => {
  it.each(['{', 'null', '{"kind":"broadcast"}', '{"kind":"later"}'])(
    'such as %s is logged, and blocks no other',
    async (body) => {
      const { enter, folder, hall, clock } = await openGames();
      const rook = await enter('Rook');
      await hall.online.post({ kind: 'tables' });
      await runSql(folder, `INSERT INTO notices (body, at) VALUES ('${body}', ${clock.now()})`);
      await hall.online.post({ kind: 'broadcast', text: 'Closing at ten' });
      await rook.sees('Closing at ten');
      expect(JSON.stringify(await hall.log.recent(9))).toContain('is malformed');
    },
  );
});
