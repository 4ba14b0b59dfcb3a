import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { manyLines } from '../dictionary/edit/command.ts';
import { dataFolder } from '../support/folders.ts';
import { enterAsGuest, logIn } from '../support/lobby.ts';
import { startServer, wordhall } from '../support/server.ts';
import { savePirate } from '../support/sysop.ts';
import { usedBoard } from '../support/used-board.ts';

type Server = Awaited<ReturnType<typeof startServer>>;

/** Its one seven-letter word is every game's first rack. */
const DICTIONARY = ['painter', 'paint', 'train'];

async function playTwist(server: Server) {
  const caller = server.dial();
  await enterAsGuest(caller);
  await caller.press('t', 'Instructions');
  await caller.press('p', '*******');
  return caller;
}

async function enterSysopMode(server: Server) {
  const sysop = server.dial();
  await logIn(sysop, 'sysop', server.sysopPassword());
  await sysop.press('s', "Sysop's menu");
  return sysop;
}

test("a word that the sysop adds over telnet is in another caller's next game, also after a restart", async () => {
  const folder = await usedBoard(dataFolder(DICTIONARY));
  const server = await startServer(folder);
  const early = await playTwist(server);
  await early.press('pirate{enter}', 'PIRATE is not in the dictionary');

  const sysop = await enterSysopMode(server);
  await savePirate(sysop, 4);

  await (await playTwist(server)).press('pirate{enter}', 'PIRATE scores 6');
  // A game under way keeps its words.
  await early.press('paint{enter}', 'PAINT scores 5');
  await early.press('pirate{enter}', 'PIRATE is not in the dictionary');

  expect(await server.stop()).toBe(0);
  await (await playTwist(await startServer(folder))).press('pirate{enter}', 'PIRATE scores 6');
});

test("a caller's suggestion, added before a crash and saved after it, scores as a rare word", async () => {
  const folder = await usedBoard(dataFolder(DICTIONARY));
  const server = await startServer(folder);
  await (await playTwist(server)).press('pirate{enter}!', 'PIRATE is with the sysop');
  await (await enterSysopMode(server)).press('sa', 'Added PIRATE as rare');
  await server.stop('SIGKILL');

  const restarted = await startServer(folder);
  const sysop = await enterSysopMode(restarted);
  await sysop.press('s', 'not in games until you save');
  await sysop.press('s', 'Saved 4 words');
  await (await playTwist(restarted)).press('pirate{enter}', 'PIRATE scores 6 as a bonus');
});

test('a sysop who is demoted on the command line loses the mode without pressing a key', async () => {
  const folder = await usedBoard(dataFolder(DICTIONARY));
  const sysop = await enterSysopMode(await startServer(folder));
  await sysop.press('d', 'Dictionary maintenance');
  for (const command of ['add Ada', 'promote Ada', 'demote sysop']) {
    const { status, stderr } = await wordhall(
      ['user', ...command.split(' '), '--data', folder],
      'open sesame\n',
    );
    expect(status, stderr).toBe(0);
  }
  await sysop.sees('You are no longer a sysop');
});

test.skipIf(process.platform === 'win32')(
  'a Save on a full disk says so, loses nothing, and works once there is room',
  async () => {
    // A limit on file size stands in for the disk: the database and the draft fit under it, and the dictionary does not.
    const folder = dataFolder([...DICTIONARY, manyLines(80_000)]);
    const before = readFileSync(join(folder, 'dict.txt'));
    const server = await startServer(folder, [], ['sh', '-c', 'ulimit -f 2000 && exec "$@"', 'sh']);
    const sysop = await enterSysopMode(server);
    await sysop.press('d2paint{enter}y', 'Deleted PAINT');
    expect(await sysop.press('6', 'Cannot save dict.txt')).toContain('1 unsaved change');
    expect(readFileSync(join(folder, 'dict.txt')).equals(before)).toBe(true);
    expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
    await (await playTwist(server)).press('paint{enter}', 'PAINT scores 5');

    await server.stop();
    await (await enterSysopMode(await startServer(folder))).press('d6', 'Saved 80,002 words');
  },
);
