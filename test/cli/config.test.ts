import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseConfig } from '../../src/cli/config-file.ts';
import { DEFAULT_CONFIG } from '../../src/system/config.ts';
import { installed } from '../../src/system/install.ts';
import { Problem } from '../../src/system/problem.ts';
import { dataFolder } from '../support/folders.ts';
import { BIN, startServer, whenOpen, wordhall } from '../support/server.ts';
import { fuzzing } from '../support/fuzz.ts';

const parse = (text: string) => parseConfig(Buffer.from(text));

function refusalOf(text: string): string {
  try {
    parse(text);
  } catch (error) {
    expect(error).toBeInstanceOf(Problem);
    return (error as Problem).message;
  }
  throw new Error('It was accepted.');
}

const EVERY_KEY = `version = 1
[board]
name = "Café Owl"
time_zone = "Europe/Oslo"
address = "telnet://bbs.example.org"
sign_up = "invite"
guests = false
[server]
host = "::"
telnet = false
port = 23
ssh_port = 22
web_host = "::1"
web_port = 80
rlogin_port = 513
trusted_proxies = ["10.0.0.0/8"]
web_origins = ["https://bbs.example.org"]
sysop_over_telnet = false
keep_alive_seconds = 9
[door]
bbs = "owl"
sysop_level = 90
[notify]
webhook = "http://127.0.0.1:8080/hook"
format = "slack"
command = ["tell", ""]
[limits]
callers = 101
per_address = 102
login_seconds = 103
idle_seconds = 104
keys_per_second = 105
line_length = 106
output_kb = 107
failed_logins = 108
sign_ups_per_hour = 109
games_per_hour = 110
saves_per_account = 111
suggestions_per_account = 112
log_kb = 113
work_ms_per_second = 114
[[rlogin]]
tag = "OWL"
addresses = ["198.51.100.7"]
[[rlogin]]
tag = "ROOK"
secret = "hunter2"
`;

describe('wordhall.toml', () => {
  test('sets everything there is to set', () => {
    expect(parse(EVERY_KEY)).toEqual({
      board: {
        name: 'Café Owl',
        timeZone: 'Europe/Oslo',
        address: 'telnet://bbs.example.org',
        signUp: 'invite',
        guests: false,
      },
      server: {
        host: '::',
        telnet: false,
        port: 23,
        webHost: '::1',
        sshPort: 22,
        webPort: 80,
        rloginPort: 513,
        trustedProxies: ['10.0.0.0/8'],
        webOrigins: ['https://bbs.example.org'],
        sysopOverTelnet: false,
        keepAliveSeconds: 9,
      },
      door: { bbs: 'owl', sysopLevel: 90 },
      notify: { webhook: 'http://127.0.0.1:8080/hook', format: 'slack', command: ['tell', ''] },
      limits: Object.fromEntries(Object.keys(DEFAULT_CONFIG.limits).map((key, index) => [key, 101 + index])),
      rlogin: [
        { tag: 'OWL', addresses: ['198.51.100.7'] },
        { tag: 'ROOK', addresses: [], secret: 'hunter2' },
      ],
    });
  });

  test('keeps the default of whatever it leaves out', () => {
    expect(parse('')).toStrictEqual(DEFAULT_CONFIG);
    expect(parse('[limits]\ncallers = 9').limits).toStrictEqual({ ...DEFAULT_CONFIG.limits, callers: 9 });
  });

  const windows = EVERY_KEY.replaceAll('\n', '\r\n');
  test.each([
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${windows}`)],
    ['UTF-16 LE', Buffer.from(`\ufeff${windows}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${windows}`, 'utf16le').swap16()],
    ['ANSI', Buffer.from(windows, 'latin1')],
  ])('reads the same when Notepad saves it as %s', (_name, file) => {
    expect(parseConfig(file)).toEqual(parse(EVERY_KEY));
  });

  test.each([
    ['version = 2\n[future]', 'version 2 is for a newer Wordhall'],
    ['version = "1"', 'version must be 1'],
    ['[server]\nprot = 23', 'unknown key "prot" in server'],
    ['[sever]', 'unknown key "sever"'],
    ['port = 23', 'did you mean port under [server]?'],
    ['[server]\nmax-per-address = 3', 'did you mean per_address under [limits]?'],
    ['[notify]\nwebhook = "127.0.0.1/hook"', 'notify.webhook must be a URL that begins https://'],
    ['[notify]\nwebhook = "http://me:hunter2@127.0.0.1/"', 'with no user name or password'],
    ['[notify]\nformat = "irc"', 'notify.format must be "discord", "slack" or "json"'],
    ['[notify]\ncommand = "tell me"', 'notify.command must be a list'],
    ['[notify]\ncommand = []', 'notify.command must begin with a program'],
    ['server = 23', 'server must be a section'],
    ['[[server]]\nport = 23', 'server must be a section'],
    ['rlogin = [[]]', 'rlogin[1] must be a section'],
    ['[server]\nport = 65536', 'server.port must be a whole number from 0 to 65535'],
    ['[server]\nport = "23"', 'server.port must be a whole number'],
    ['[server]\nhost = ""', 'server.host must be a host name'],
    ['[server]\nsysop_over_telnet = "no"', 'server.sysop_over_telnet must be true or false'],
    ['[server]\ntrusted_proxies = "10.0.0.1"', 'server.trusted_proxies must be a list'],
    ['[server]\ntrusted_proxies = ["::1", "10.0.0.0/40"]', 'server.trusted_proxies[2] must be an IP address'],
    ['[server]\nweb_origins = ["example.org"]', 'server.web_origins[1] must be like https://'],
    ['[limits]\nline_length = 49', 'limits.line_length must be a whole number from 50'],
    ['[limits]\ncallers = 1.5', 'limits.callers must be a whole number'],
    ['[limits]\nidle_seconds = inf', 'limits.idle_seconds must be a whole number'],
    [`[board]\nname = "${'x'.repeat(25)}"`, 'board.name must be 1 to 24'],
    ['[board]\nname = "a\\u001b[2J"', 'board.name must be 1 to 24 printable'],
    ['[board]\ntime_zone = "Mars/Olympus"', 'board.time_zone must be a time zone'],
    ['[door]\nbbs = "rlogin:OWL"', 'door.bbs must be a name with no colon'],
    ['[[rlogin]]\ntag = "OWL"', 'rlogin[1] needs addresses or a secret'],
    ['[[rlogin]]\ntag = "OWL"\nsecret = ""', 'rlogin[1].secret must be'],
    ['[[rlogin]]\nsecret = "s"', 'rlogin[1].tag must be'],
    ['[rlogin]\ntag = "OWL"', 'rlogin must be written [[rlogin]]'],
    ['[board]\n\nname = Owl', 'line 3: '],
  ])('refuses %j', (text, cause) => {
    expect(refusalOf(text)).toContain(cause);
  });

  test.each([
    'secret = hunter2',
    'secret = "hunter2',
    'secret = ["hunter2"]',
    'secret = "hunter2"\nsecret = "hunter2"',
    'secret = "hunter2"\noops',
    'password = "hunter2"',
    'addresses = ["hunter2"]',
  ])('never repeats the secret in %j', (lines) => {
    expect(refusalOf(`[[rlogin]]\ntag = "OWL"\n${lines}`)).toMatch(/^wordhall\.toml: (?!.*hunter).*$/);
  });

  test('is read or refused in one line, whatever is done to it', () => {
    const spoilt = fc
      .tuple(fc.nat(EVERY_KEY.length), fc.nat(8), fc.string({ unit: 'binary-ascii', maxLength: 4 }))
      .map(([at, cut, put]) => EVERY_KEY.slice(0, at) + put + EVERY_KEY.slice(at + cut));
    const property = fc.property(spoilt, (text) => {
      try {
        return parse(text).limits.lineLength >= 50;
      } catch (error) {
        return error instanceof Problem && /^wordhall\.toml: [^\0-\x1f]+$/.test(error.message);
      }
    });
    fc.assert(property, fuzzing(500));
  });

  test('is valid as docs/rlogin.md shows it', () => {
    const examples = [
      ...readFileSync(installed('docs', 'rlogin.md'), 'utf8').matchAll(/```toml\n([^`]*)```/g),
    ];
    expect(examples.map(([, text]) => parse(text!))).not.toHaveLength(0);
  });

  test('has every key in docs/settings.md, with its default', () => {
    const [, example] = /```toml\n([^`]*)```/.exec(readFileSync(installed('docs', 'settings.md'), 'utf8'))!;
    const keysOf = (text: string) => new Set([...text.matchAll(/^(?:# )?(\w+) = /gm)].map(([, key]) => key));
    expect(parse(example)).toEqual(DEFAULT_CONFIG);
    expect(keysOf(example)).toEqual(keysOf(EVERY_KEY));
  });

  test('reaches the server, where a flag overrides it', async () => {
    const folder = dataFolder(['ledge']);
    writeFileSync(join(folder, 'wordhall.toml'), '[board]\nname = "Night Owl"\n[server]\nport = 24013');
    const server = await startServer(folder);
    expect(server.ports.telnet).not.toBe(24013);
    await server.dial().sees('Night Owl');
  });

  test('is refused unread when it is huge', async () => {
    const folder = dataFolder(['ledge']);
    writeFileSync(join(folder, 'wordhall.toml'), '[[rlogin]]\n'.repeat(2_000_000));
    const { status, stderr } = await wordhall(['scores', '--data', folder]);
    expect([status, stderr]).toEqual([
      1,
      'wordhall: wordhall.toml cannot be read: it is over the limit of 1 MB\n',
    ]);
  });

  test('stops a command with one line when it is wrong', async () => {
    const folder = dataFolder(['ledge']);
    writeFileSync(join(folder, 'wordhall.toml'), '[limits]\ncallers = 0');
    expect(await wordhall(['serve', '--port', '0', '--data', folder])).toEqual({
      status: 1,
      stdout: '',
      stderr: 'wordhall: wordhall.toml: limits.callers must be a whole number from 1 to 1000000\n',
    });
  });
});

describe('a board behind a proxy', () => {
  function folderWith(server: string) {
    const folder = dataFolder(['ledge']);
    writeFileSync(join(folder, 'wordhall.toml'), `[server]\n${server}`);
    return folder;
  }

  test('keeps its web port on web_host, whatever host the other ports have', async () => {
    const folder = folderWith('web_host = "127.0.0.1"\nweb_port = 0');
    const { output } = await startServer(folder, ['--host', '127.0.0.2']);
    expect(output).toMatch(/^telnet listening on 127\.0\.0\.2:\d+\nweb listening on 127\.0\.0\.1:/);
  });

  test('can shut telnet, which --port opens again', async () => {
    const folder = folderWith('telnet = false\nport = 0\nssh_port = 0');
    const child = spawn(process.execPath, [BIN, 'serve', '--data', folder]);
    onTestFinished(() => void child.kill('SIGKILL'));
    expect(Object.keys((await whenOpen(child)).ports)).toEqual(['ssh']);
    expect(Object.keys((await startServer(folder)).ports)).toEqual(['telnet', 'ssh']);
  });

  test('does not start with every way in shut', async () => {
    const { status, stderr } = await wordhall(['serve', '--data', folderWith('telnet = false')]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('no port is open')]);
  });
});
