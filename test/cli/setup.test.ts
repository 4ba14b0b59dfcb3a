import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { get as getByHttp } from 'node:http';
import { get as getByHttps } from 'node:https';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseConfig } from '../../src/cli/config-file.ts';
import { defaultDataFolder } from '../../src/cli/data-folder.ts';
import { command, logOf, refusal } from '../support/board.ts';
import { openBrowser, PATIENCE, PHONE, signUpByThumb } from '../support/browser.ts';
import { freePorts, startCaddy } from '../support/caddy.ts';
import { dataFolder } from '../support/folders.ts';
import { needs, needsPty, onPty, run } from '../support/programs.ts';
import { BIN, whenOpen } from '../support/server.ts';
import { openSsh } from '../support/ssh.ts';

const SETUP = ['setup', '--address', 'club.example.org'];
const UNITS = ['wordhall.service', 'wordhall-backup.service', 'wordhall-backup.timer'];

const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');
const configOf = (folder: string) => parseConfig(readFileSync(join(folder, 'wordhall.toml')));

/** A unit's command, as systemd would split and unescape it. */
function commandIn(folder: string, unit: string): string[] {
  const [, line] = /^ExecStart=(.*)/m.exec(read(folder, `setup/${unit}`))!;
  return line
    .replace(/([$%])\1?/g, (sign) => (sign.length === 2 ? sign[0] : '(expanded)'))
    .match(/"(\\.|[^"])*"|'[^']*'|\S+/g)!
    .map((word) => (word[0] === '"' ? JSON.parse(word) : word.replace(/^'|'$/g, '')));
}

describe('wordhall setup', () => {
  it('makes a private board with no cleartext port open to the world', async () => {
    const folder = join(dataFolder(), 'board');
    const output = await command(folder, [...SETUP, '--name', 'Café "Owl"', '--time-zone', 'Europe/Oslo']);
    expect(configOf(folder)).toMatchObject({
      board: {
        name: 'Café "Owl"',
        timeZone: 'Europe/Oslo',
        address: 'https://club.example.org',
        signUp: 'invite',
        guests: false,
      },
      server: { host: '0.0.0.0', sshPort: 2222, telnet: false, webHost: '127.0.0.1', webPort: 8023 },
    });
    expect(statSync(folder).mode & 0o777).toBe(0o700);
    expect(read(folder, 'setup/wordhall.service')).toMatch(/^User=(?!root$|0$)/m);
    expect(output).toContain('systemctl enable --now wordhall wordhall-backup.timer');
    expect(output).toMatch(/^ {2}https:\/\/club\.example\.org\/#invite=\w{4}-\w{4}-\w{4}$/m);
  });

  it('makes an open board, which needs no invitation', async () => {
    const folder = dataFolder();
    expect(await command(folder, [...SETUP, '--open'])).not.toContain('invit');
    expect(configOf(folder).board).toMatchObject({ name: 'Wordhall', signUp: 'open', guests: true });
  });

  it('asks a terminal for what the flags leave out, and again after a slip', async (context) => {
    needsPty(context);
    const folder = dataFolder();
    const setUp = [process.execPath, BIN, 'setup', '--data', folder, '--name', 'Owl'];
    const host = onPty(['sh', '-c', '"$@" 2>&1', 'sh', ...setUp], { rows: 50 });
    await host.sees('The time zone');
    await host.press('Mars/Olympus{enter}', 'It must be a time zone');
    await host.press('Asia/Tokyo{enter}', 'The domain name');
    await host.press('Club.Example.org{enter}', '[private]');
    await host.press('{enter}', 'The first invitation');
    await host.sees('(shown only this once)');
    expect((await host.exited).status).toBe(0);
    expect(configOf(folder).board).toMatchObject({
      name: 'Owl',
      timeZone: 'Asia/Tokyo',
      address: 'https://club.example.org',
      signUp: 'invite',
    });
  });

  it.each([
    [[], '--address must be a domain name'],
    [['--address', 'http://club.example.org'], 'no http://'],
    [['--address', 'example.org/play'], 'no path'],
    [['--address', 'a.org {\n}'], '--address must be a domain name'],
    [['--address', '198.51.100.7'], 'certificate of an IP address'],
    [['--address', 'a.org', '--name', 'x'.repeat(25)], '--name must be 1 to 24'],
    [['--address', 'a.org', '--time-zone', 'Mars'], '--time-zone must be a time zone'],
    [['--address', 'a.org', '--open', '--private'], 'cannot be used with'],
    [['--address', 'a.org:8023'], 'must all differ'],
  ])('refuses %j, and writes nothing', async (flags, cause) => {
    const folder = join(dataFolder(), 'board');
    expect(await refusal(folder, ['setup', ...flags])).toContain(cause);
    expect(existsSync(folder)).toBe(false);
  });

  it.each(['wordhall.toml', 'setup/Caddyfile'])('leaves %s alone, and writes nothing else', async (name) => {
    const folder = dataFolder();
    mkdirSync(join(folder, 'setup'));
    writeFileSync(join(folder, name), '# mine');
    expect(await refusal(folder, SETUP)).toContain(`${join(folder, name)} exists`);
    expect(readdirSync(folder, { recursive: true }).sort()).toEqual(['setup', name].sort());
    expect(read(folder, name)).toBe('# mine');
  });

  it('refuses a folder that has some other use, since the service would be given all of it', async () => {
    const folder = dataFolder();
    writeFileSync(join(folder, '.bashrc'), '');
    expect(await refusal(folder, SETUP)).toContain('holds other files');
  });

  it('takes its files back if the board cannot be opened', async () => {
    const folder = dataFolder();
    writeFileSync(join(folder, 'wordhall.db'), 'rubbish '.repeat(1000));
    expect(await refusal(folder, SETUP)).toContain('the database is damaged');
    expect(readdirSync(folder, { recursive: true }).join()).not.toMatch(/toml|service|Caddyfile/);
  });

  it("leads root's later commands to the board that it made, and nobody else's", () => {
    const service = dataFolder();
    const usual = defaultDataFolder({ isRoot: true, service });
    expect(usual).not.toBe(service);
    expect(defaultDataFolder({ isRoot: true, service, isSettingUp: true })).toBe(service);
    mkdirSync(join(service, 'setup'));
    expect(defaultDataFolder({ isRoot: true, service })).toBe(service);
    expect(defaultDataFolder({ isRoot: false, service, isSettingUp: true })).toBe(usual);
  });
});

describe('what setup writes', () => {
  const awkwardFolder = () => join(dataFolder(), `it's 100% "my" $HOME`);

  it('passes systemd-analyze verify', async (context) => {
    needs(context, 'systemd-analyze');
    const folder = awkwardFolder();
    await command(folder, [...SETUP, '--ssh-port', '22']);
    const units = UNITS.map((unit) => join(folder, 'setup', unit));
    const { status, stderr } = await run(['systemd-analyze', 'verify', ...units]);
    expect([status, stderr]).toEqual([0, expect.not.stringContaining('wordhall')]);
    expect(read(folder, 'setup/wordhall.service')).toContain('CAP_NET_BIND_SERVICE');
  });

  it('is put in place by the commands that setup prints', async () => {
    const [folder, etc] = [awkwardFolder(), dataFolder()];
    for (const name of ['systemd/system', 'caddy']) mkdirSync(join(etc, name), { recursive: true });
    writeFileSync(join(etc, 'caddy/Caddyfile'), '# mine\n');
    const copies = (await command(folder, SETUP)).match(/^ .* \/etc\/.*/gm)!.join('\n');
    // No globs, since the shell of a sysop who uses sudo cannot list the folder.
    const script = `set -ef\n${copies.replaceAll('sudo ', '').replaceAll(' /etc/', ` ${etc}/`)}`;
    expect(await run(['bash', '-c', script])).toMatchObject({ status: 0, stderr: '' });
    expect(readdirSync(join(etc, 'systemd/system')).sort()).toEqual(UNITS.toSorted());
    expect(read(etc, 'caddy/Caddyfile')).toBe('# mine\nimport wordhall.caddy\n');
    expect(read(etc, 'caddy/wordhall.caddy')).toBe(read(folder, 'setup/Caddyfile'));
  });

  it("backs up to the weekday's file, from which the board can be restored", async () => {
    const [folder, backups] = [awkwardFolder(), dataFolder()];
    await command(folder, SETUP);
    const backUp = ['env', `STATE_DIRECTORY=${backups}`, ...commandIn(folder, 'wordhall-backup.service')];
    expect(await run(backUp)).toMatchObject({ status: 0, stderr: '' });
    const [file] = readdirSync(backups);
    expect(file).toMatch(/^(Mon|Tue|Wed|Thu|Fri|Sat|Sun)\.backup$/);

    const restored = dataFolder();
    await command(restored, ['restore', join(backups, file)]);
    expect(configOf(restored)).toEqual(configOf(folder));
  });

  it('serves a phone through Caddy by the first invitation, and a terminal by SSH', async (context) => {
    needsPty(context, 'caddy', 'ssh');
    const [httpPort, httpsPort, sshPort, webPort] = await freePorts(4);
    const [folder, name] = [dataFolder(['ledge']), 'club.localhost'];
    const flags = `--address ${name}:${httpsPort} --ssh-port ${sshPort} --web-port ${webPort}`;
    const [link] = /https:\S+#invite=\S+/.exec(await command(folder, ['setup', ...flags.split(' ')]))!;

    // The flag keeps the test's SSH off the network.
    const [program, ...args] = commandIn(folder, 'wordhall.service');
    const server = spawn(program, [...args, '--host', '127.0.0.1']);
    onTestFinished(() => void server.kill('SIGKILL'));
    expect((await whenOpen(server)).ports).toEqual({ ssh: sshPort, web: webPort });
    const ca = await startCaddy(context, join(folder, 'setup', 'Caddyfile'), httpPort, httpsPort);

    const request = { host: '127.0.0.1', servername: name, headers: { host: name }, agent: false };
    const [plain] = await once(getByHttp({ ...request, port: httpPort }), 'response');
    expect(plain.resume().headers.location).toMatch(/^https:\/\/club\.localhost/);
    const [scores] = await once(getByHttps({ ...request, port: httpsPort, ca, path: '/scores' }), 'response');
    expect(String(await scores.toArray())).toContain('The scores are for members');

    const { page, errors } = await openBrowser(context, {
      ...PHONE,
      ignoreHTTPSErrors: true,
      extraHTTPHeaders: { 'X-Forwarded-For': '198.51.100.7' },
    });
    await page.goto(link);
    await signUpByThumb(page);
    await expect.poll(() => page.context().cookies(), PATIENCE).toMatchObject([{ secure: true }]);
    expect(errors).toEqual([]);
    expect(logOf(folder)).not.toContain('198.51.100.7');

    await onPty(openSsh(folder, sshPort).ssh('new')).sees('Your handle?');
  });
});
