import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { command, copyOfDatabase, logOf, refusal } from '../support/board.ts';
import { openBrowser, PATIENCE, PHONE, signUpByThumb } from '../support/browser.ts';
import { dataFolder } from '../support/folders.ts';
import { needsPty, onPty } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { openSsh } from '../support/ssh.ts';

function privateFolder(more = '') {
  const folder = dataFolder(['ledge']);
  writeFileSync(join(folder, 'wordhall.toml'), `[board]\nsign_up = "invite"\nguests = false\n${more}`);
  return folder;
}

const invite = async (folder: string, ...flags: string[]) =>
  (await command(folder, ['user', 'invite', ...flags])).split('\n');

describe('wordhall user invite', () => {
  it('prints the code first and then its link, and keeps neither', async () => {
    const folder = privateFolder('address = "https://bbs.example.org"');
    const [code, link, terms, rest] = await invite(folder, '--uses', '12');
    expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
    expect([link, rest]).toEqual([`https://bbs.example.org/#invite=${code}`, '']);
    expect(terms).toMatch(/^It lets 12 people sign up, and expires on \d{4}-/);
    const kept = logOf(folder) + copyOfDatabase(folder)('SELECT * FROM sign_up_codes').join();
    expect(kept).toContain(`made the invitation ${code.slice(0, 4)}`);
    expect(kept).not.toContain(code.slice(-4));
  });

  it('says what a link and a private board need, and refuses a wrong count', async () => {
    const folder = dataFolder(['ledge']);
    expect((await invite(folder)).join('\n')).toMatch(/set address = [^]*1 person[^]*sign_up = "invite"/);
    for (const uses of ['0', '101', 'two'])
      expect(await refusal(folder, ['user', 'invite', '--uses', uses])).toContain('1 to 100 people');
  });
});

describe('a private board', () => {
  it("takes a running server's new code by telnet, once", async () => {
    const folder = privateFolder();
    const server = await startServer(folder);
    const [code] = await invite(folder);
    await server.dial().press(`Rook{enter}y${code}{enter}secret1{enter}secret1{enter}`, 'Main menu');
    await server.dial().press(`Wren{enter}y${code}{enter}`, 'used up');
  });

  it("leads SSH's guest and new to the welcome screen and its code, and names no guest", async (context) => {
    needsPty(context, 'ssh');
    const folder = privateFolder();
    const server = await startServer(folder, ['--ssh-port', '0']);
    const { ssh } = openSsh(folder, server.ports.ssh);
    expect(server.output).toContain('new@localhost');
    await onPty(ssh('guest')).sees('This board has no guests.');
    const caller = onPty(ssh('new'));
    await caller.sees('Your handle?');
    await caller.press('Rook{enter}y', 'Your invitation code?');

    const stranger = onPty(
      ssh('nobody', '-o', 'NumberOfPasswordPrompts=1', '-o', 'PasswordAuthentication=no'),
    );
    await stranger.sees(/password:/i);
    stranger.type('secret1{enter}');
    expect((await stranger.exited).stderr).toContain('Log in with your handle, or as "new" to sign up.');
  });

  it('signs a phone up by its link, and shows the scores only while it is logged in', async (context) => {
    const { page, requests } = await openBrowser(context, PHONE);
    const folder = privateFolder();
    const site = `http://127.0.0.1:${(await startServer(folder, ['--web-port', '0'])).ports.web}`;
    const scores = async (query = '') => (await page.request.get(`${site}/scores${query}`)).status();
    expect([await scores(), await scores('?table=wordo')]).toEqual([403, 403]);
    const stale = { cookie: `wordhall_login_${new URL(site).port}=made-up` };
    expect((await fetch(`${site}/scores`, { headers: stale })).status).toBe(403);

    const [code] = await invite(folder);
    page.on('websocket', (socket) => requests.push(socket.url()));
    await page.goto(`${site}/#invite=${code}`);
    await signUpByThumb(page);
    expect(requests.map((url) => url.split('#')[0]).join()).not.toContain(code);
    await expect.poll(scores, PATIENCE).toBe(200);
    expect((await page.request.get(`${site}/scores`)).headers()['cache-control']).toContain('private');

    await command(folder, ['user', 'ban', 'Lexi']);
    expect(await scores()).toBe(403);
  });
});
