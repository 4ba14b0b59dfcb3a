import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { keyOf } from '../../src/hall/members/names.ts';
import { doorOnPipes } from '../support/bbs.ts';
import { addUser, command, copyOfDatabase, logOf, PASSWORD, refusal, result } from '../support/board.ts';
import { openTestHall } from '../support/hall.ts';
import { needsPty, onPty } from '../support/programs.ts';
import { BIN } from '../support/server.ts';
import { beginGame, gameFolder } from '../support/whole-game.ts';

const RLOGIN = '[[rlogin]]\ntag = "OWL"\naddresses = ["127.0.0.1"]\n';

async function openBoard() {
  const board = await openTestHall({ folder: gameFolder(RLOGIN) });
  const { store } = board.hall;
  const caller = async (handle: string, bbs = 'owl', userNumber = '7') =>
    (await store.accounts.forBbsUser({ handle, key: keyOf(handle), bbs, userNumber }, 0)).id;
  const user = (...args: string[]) => command(board.folder, ['user', ...args]);
  const bulletin = () => readFileSync(join(board.folder, 'bulletins', 'wordo.txt'), 'latin1');
  return { ...board, store, caller, user, bulletin };
}

describe('user rename', () => {
  test("lets a caller's game follow a new handle, number and BBS", async () => {
    const folder = gameFolder();
    const before = doorOnPipes(folder, { flags: ['--game', 'wordo'] });
    await before.sees('Instructions');
    await beginGame(before);
    const said = await command(folder, ['user', 'rename', 'Lexi', 'Night Owl@rook', '--number', '9']);
    expect(said).toBe('Renamed Lexi@bbs to Night Owl@rook.\n');
    const flags = ['--game', 'wordo', '--bbs', 'rook'];
    await doorOnPipes(folder, { handle: 'Night Owl', number: 9, flags }).sees('at turn 2');
  });

  test('keeps the password of an account here, and renames its scores but not its aliases', async () => {
    const { folder, hall, store, user, bulletin } = await openBoard();
    await addUser(folder, 'Lexi');
    await store.results.add(result({ accountId: 1 }));
    await store.results.add(result({ accountId: 1, game: 'another', name: 'Zed (alias)' }));
    await user('rename', 'lexi', 'Wren');
    await expect(hall.members.logIn('Wren', PASSWORD, '192.0.2.1')).resolves.toMatchObject({ id: 1 });
    expect(bulletin()).toMatch(/1 +Wren[^]*1 +Zed \(alias\)/);
    expect(logOf(folder)).toContain('renamed Lexi to Wren');
  });

  test('moves a whole BBS to RLogin, and names those who have called there already', async () => {
    const { caller, user } = await openBoard();
    const ids = [
      await caller('Lexi'),
      await caller('Pip', 'owl', '8'),
      await caller('PIP', 'rlogin:OWL', ''),
    ];
    expect(await user('rename', '@owl', '@rlogin:owl')).toBe(
      'Renamed 1 caller from @owl to @rlogin:OWL.\n' +
        `Left Pip@owl: PIP@OWL is taken. If they are one person: wordhall user merge id:${ids[1]} id:${ids[2]}\n`,
    );
    expect(await caller('Lexi', 'rlogin:OWL', '')).toBe(ids[0]);
    await user('rename', `id:${ids[1]}`, 'Rook@OWL');
    expect(await caller('Rook', 'rlogin:OWL', '')).toBe(ids[1]);
  });
});

describe('user merge', () => {
  test('keeps what both had, and of two tries at one puzzle the first', async () => {
    const { folder, store, caller, user } = await openBoard();
    const [old, heir] = [await caller('Lexi'), await caller('Wren')];
    const daily = { mode: 'daily', game: 'daily 1' } as const;
    await store.results.add(result({ accountId: old, score: 61 }));
    await store.results.add(result({ accountId: old, score: 10, ...daily }));
    await store.results.add(result({ accountId: heir, score: 99, ...daily }));
    const save = (accountId: number, name: string, state: string) =>
      store.saves.keep({ accountId, door: 'wordo', name }, { version: 1, state }, 9);
    await Promise.all([save(old, 'a', 'old a'), save(old, 'b', 'old b'), save(heir, 'b', 'new b')]);
    await store.suggestions.add('bao', `account ${old}`, 9);
    await store.accounts.setPreference(old, 'plain', 'on');
    await store.accounts.setBanned(old, true);

    expect(await user('merge', 'Lexi@owl', 'Wren@owl')).toMatch(
      /^Merged Lexi@owl into Wren@owl.\nDropped 1 saved game.*\nDropped 1 repeated result.*\nThe ban goes/,
    );
    const ask = copyOfDatabase(folder);
    expect(ask('SELECT account_id, score FROM results ORDER BY id')).toEqual([heir, 61, heir, 10]);
    expect(ask('SELECT account_id, state FROM saves ORDER BY slot')).toEqual([heir, 'old a', heir, 'new b']);
    expect(ask('SELECT who FROM suggestions')).toEqual([`account ${heir}`]);
    expect(ask('SELECT handle, banned, preferences FROM accounts')).toEqual(['Wren', 1, '{"plain":"on"}']);
    expect(await command(folder, ['scores', 'wordo'])).toContain('Wren@owl');
  });
});

describe('user delete', () => {
  test("ends the account's call and takes its scores, and no one else's", async () => {
    const { folder, store, caller, user, bulletin } = await openBoard();
    const call = doorOnPipes(folder, { flags: ['--bbs', 'owl'] });
    await call.sees('Main menu');
    await store.results.add(result({ accountId: await caller('Lexi') }));
    await store.results.add(result({ accountId: await caller('Pip'), name: 'Pip' }));
    expect(await user('delete', 'Lexi')).toBe('Deleted Lexi@owl.\n');
    await call.sees('The sysop has merged or deleted this account.');
    expect(bulletin()).toMatch(/ 1 +Pip .*\r\n$/);
    expect(await user('list')).not.toContain('Lexi');
  });
});

test.for([
  ['delete Lexi', 'y', 0, 1],
  ['delete Lexi', '', 1, 2],
  ['merge Lexi Pip', 'y', 0, 1],
  ['merge Lexi Pip', '', 1, 2],
] as const)('user %s asks at a terminal, and heeds %j', async ([words, answer, status, left], context) => {
  needsPty(context);
  const { folder, caller, store } = await openBoard();
  await caller('Lexi');
  await caller('Pip', 'owl', '8');
  const line = [process.execPath, BIN, 'user', ...words.split(' '), '--data', folder];
  const terminal = onPty(['sh', '-c', 'exec "$@" 2>&1', 'sh', ...line]);
  await terminal.sees('for good? [y/N]');
  terminal.type(`${answer}{enter}`);
  expect((await terminal.exited).status).toBe(status);
  expect((await store.accounts.list(0, 9)).total).toBe(left);
});

test('rename, merge and delete refuse what cannot be done, and change nothing', async () => {
  const { folder, account, caller, user } = await openBoard();
  await Promise.all([account('Ada', true), account('Bob'), caller('Lexi'), caller('Pip', 'rlogin:OWL', '')]);
  const before = await user('list');
  for (const [args, cause] of [
    ['rename Bob ada', 'Ada is taken'],
    ['rename Bob Sys0p', 'reserved'],
    ['rename Bob Bob@owl', 'use "user merge"'],
    ['rename Lexi Lexi@rlogin:ROOK', 'no [[rlogin]] with the tag "ROOK"'],
    ['rename Lexi Lexi@play:console', 'no colon'],
    ['rename Lexi @owl', 'handle is empty'],
    ['rename Pip Pip@owl', 'give --number'],
    ['rename @owl @rook --number 7', '--number is for one caller'],
    ['rename @rook @owl', 'the BBSes are: @owl, @rlogin:OWL'],
    ['merge Bob bob', 'give two accounts'],
    ['merge Ada Bob', 'only sysop'],
    ['delete Ada', 'only sysop'],
    ['delete Zed', 'there is no account'],
  ]) {
    expect(await refusal(folder, ['user', ...args.split(' ')])).toContain(cause);
  }
  expect(await user('list')).toBe(before);
});

describe('the bulletins', () => {
  test('lose the name of a caller who is banned', async () => {
    const { folder, store, caller, user } = await openBoard();
    const news = () => readFileSync(join(folder, 'bulletins', 'news.txt'), 'latin1');
    await store.visits.called(await caller('Lexi'), Date.now());
    await command(folder, ['bulletins']);
    expect(news()).toContain('Lexi');
    await user('ban', 'Lexi');
    expect(news()).not.toContain('Lexi');
  });

  test('are there after the first call, with no score made', async () => {
    const folder = gameFolder();
    const call = doorOnPipes(folder);
    await call.sees('Main menu');
    call.child.stdin!.end();
    await call.exited;
    expect(readFileSync(join(folder, 'bulletins', 'twist-day.msg'), 'latin1')).toContain('No scores yet');
  });

  test('are written by a command, which fails if they cannot be', async () => {
    const { folder, store, bulletin } = await openBoard();
    await store.results.add(result({}));
    expect(await command(folder, ['bulletins'])).toContain('are up to date');
    expect(bulletin()).toMatch(/1 +Lexi +60/);

    const blocked = gameFolder();
    writeFileSync(join(blocked, 'bulletins'), '');
    expect(await refusal(blocked, ['bulletins'])).toMatch(/wordo.ans cannot be written: a file/);
  });
});
