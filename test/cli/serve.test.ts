import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { dataFolder } from '../support/folders.ts';
import { logIn } from '../support/lobby.ts';
import { startServer, wordhall } from '../support/server.ts';

describe('wordhall serve', () => {
  it('binds loopback, and says how to call and how to let others in', async () => {
    const { output, ports } = await startServer(dataFolder(['ledge']));
    expect(output).toMatch(/^telnet listening on 127\.0\.0\.1:\d+$/m);
    expect(output).toContain(`telnet localhost ${ports.telnet}`);
    expect(output).toContain('--host 0.0.0.0');
  });

  it('makes the sysop once, with a random password that only its owner can read', async () => {
    const folder = dataFolder(['ledge']);
    const [first, elsewhere] = [await startServer(folder), await startServer(dataFolder(['ledge']))];
    const password = first.sysopPassword();
    expect(password).not.toBe(elsewhere.sysopPassword());
    expect(first.output).not.toContain(password);
    expect(statSync(join(folder, 'sysop-password.txt')).mode & 0o777).toBe(0o600);
    await first.stop();

    const second = await startServer(folder);
    expect(second.output).not.toContain('password');
    const caller = second.dial();
    await logIn(caller, 'sysop', password);
    expect(caller.text).toMatch(/ S +Sysop/);
  });

  it("copies the dictionary on the first run, and never over the sysop's own", async () => {
    const folder = dataFolder();
    const file = join(folder, 'dict.txt');
    await (await startServer(folder)).stop();
    const entriesOf = (path: string) => readFileSync(path, 'utf8').replace(/^#.*\n/gm, '');
    expect(entriesOf(file) === entriesOf(installed('data', 'dict.txt'))).toBe(true);
    writeFileSync(file, 'ledge\n');
    await startServer(folder);
    expect(readFileSync(file, 'utf8')).toBe('ledge\n');
  });

  it.each([
    [['serve', '--port', '70000'], /--port.*0 to 65535/],
    [['serve', '--colour'], /unknown option '--colour'/],
    [['play', '--game', 'chess'], /no game "chess".*wordo, lettrix, twist/],
  ])('answers %j with one line', async (args, message) => {
    const { status, stderr } = await wordhall([...args, '--data', dataFolder(['ledge'])]);
    expect(status).not.toBe(0);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(message)]);
  });
});
