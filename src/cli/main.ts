#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import type { ImportOptions } from '../dictionary/import/import.ts';
import { installed } from '../system/install.ts';
import { causeOf } from '../system/problem.ts';
import { TIERS } from '../dictionary/entry.ts';
import { addAdminCommands } from './admin-commands.ts';
import { defaultDataFolder, shareWithGroup, watchForNewBoard } from './data-folder.ts';
import type { DoorOptions } from './door.ts';
import type { PlayOptions } from './play.ts';
import type { ServeOptions } from './serve.ts';
import type { SetupOptions } from './setup.ts';

// Each command is imported when it runs: under a BBS every call starts this program afresh.

function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${lowest} to ${highest}.`);
  };
}

const port = wholeNumber(0, 65535);
const fixedPort = wholeNumber(1, 65535);
const count = wholeNumber(1, 1_000_000);
const wordLength = wholeNumber(2, 10);

const { version } = JSON.parse(readFileSync(installed('package.json'), 'utf8')) as { version: string };

const program = new Command('wordhall')
  .description('A BBS door with three word games: Wordo, Lettrix and Text Twist.')
  .version(version)
  .addOption(new Option('--data <dir>', "the data folder (default: this user's)").env('WORDHALL_DATA'))
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({
    outputError: (text, write) => write(`wordhall: ${causeOf(text.replace(/^error: /, '').trim())}\n`),
  });

function dataFolder(): string {
  const isSettingUp = program.args[0] === 'setup';
  return resolve(program.opts<{ data?: string }>().data || defaultDataFolder({ isSettingUp }));
}

program
  .command('serve')
  .description('answer calls by telnet, and by SSH, browser and RLogin if given their ports')
  .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
  .option('--port <n>', 'the telnet port; 0 picks a free one (default: 2323)', port)
  .option('--ssh-port <n>', 'answer SSH too', port)
  .option('--web-port <n>', 'serve the browser page too', port)
  .option('--rlogin-port <n>', 'be a door server for the BBSes in wordhall.toml', port)
  .option('--max-callers <n>', 'connections at once (default: 5000)', count)
  .option('--max-per-address <n>', 'connections from one address (default: 16)', count)
  .action(async (options: ServeOptions) => (await import('./serve.ts')).serve(dataFolder(), options));

program
  .command('setup')
  .description('prepare a board for the internet: its settings, a service, nightly backups and HTTPS')
  .option('--name <name>', "the board's name")
  .option('--time-zone <zone>', "whose midnight brings new puzzles (default: this machine's)")
  .option('--address <domain>', 'the domain name that points to this machine')
  .option('--private', 'sign-up needs an invitation, and there are no guests (default)')
  .addOption(new Option('--open', 'anyone may sign up, or play as a guest').conflicts('private'))
  .option('--ssh-port <n>', 'the port for terminals', fixedPort, 2222)
  .option('--web-port <n>', 'the port on loopback that Caddy passes calls to', fixedPort, 8023)
  .action(async (options: SetupOptions) => (await import('./setup.ts')).setUp(dataFolder(), options));

program
  .command('play')
  .description('play in this terminal, with no network')
  .option('--game <name>', 'go straight to wordo, lettrix or twist')
  .option('--sysop', 'skip the login, and be the sysop')
  .action(async (options: PlayOptions) => (await import('./play.ts')).play(dataFolder(), options));

program
  .command('door')
  .exitOverride()
  .description('run as a door for one caller of a BBS')
  .argument('[dropfile]', 'the drop file or its folder (default: $BBSDEV_DRP, else this folder)')
  .option('--game <name>', 'go straight to wordo, lettrix or twist')
  .option('--bbs <name>', "the BBS's name, which is part of its callers' identity")
  .option('--connect <port>', 'connect back to this local port instead of using standard I/O', fixedPort)
  .option('--sysop-level <n>', 'the security level from which a caller is a sysop', wholeNumber(0, 1_000_000))
  .addOption(
    new Option('--charset <name>', "what the BBS expects (default: the drop file's, else cp437)").choices([
      'cp437',
      'utf8',
      'ascii',
    ]),
  )
  .option('--logon', "show the caller what is waiting for them, and stop; for a BBS's logon")
  .option('--check', 'print what was read and which I/O was chosen, try the data folder, and stop')
  .action(async (dropFile: string | undefined, options: DoorOptions) =>
    (await import('./door.ts')).door(dataFolder(), dropFile, options),
  );

program
  .command('solve')
  .description("print a 16-letter board's words")
  .argument('<letters>', 'the board, row by row')
  .option('--dict <file>', "a dictionary to use in place of the data folder's")
  .option('--min <n>', 'the shortest word', wordLength, 3)
  .option('--max <n>', 'the longest word', wordLength, 10)
  .action(async (letters: string, options: { dict?: string; min: number; max: number }) =>
    (await import('./solve.ts')).solve(dataFolder(), letters, options),
  );

const dict = program.command('dict').description('import, export and look into the dictionary');
dict
  .command('import <file>')
  .description('merge a word list or a table into the dictionary')
  .option('--replace', 'replace the dictionary instead', false)
  .addOption(
    new Option('--tier <tier>', "the new words' tier (default: the file's, else common)").choices(TIERS),
  )
  .option('--words-only', 'take just the words, whatever the layout')
  .option('--encoding <name>', "the file's encoding, such as cp437 (default: detected)")
  .option('--keep-blocked', 'keep the slurs and non-words that Wordhall leaves out')
  .action(async (file: string, options: ImportOptions) =>
    (await import('./dict.ts')).importDictionary(dataFolder(), file, options),
  );
dict
  .command('update')
  .description('preview, then bring in, what the shipped dictionary has gained; your own changes stay')
  .option('--yes', 'do not ask', false)
  .action(async (options: { yes: boolean }) =>
    (await import('./dict.ts')).updateDictionary(dataFolder(), options),
  );
dict
  .command('export')
  .description('print the dictionary')
  .action(async () => (await import('./dict.ts')).exportDictionary(dataFolder()));
dict
  .command('check <file>')
  .description('say what an import would read from a file, and change nothing')
  .option('--words-only', 'take just the words, whatever the layout')
  .option('--encoding <name>', "the file's encoding, such as cp437 (default: detected)")
  .action(async (file: string, options: ImportOptions) =>
    (await import('./dict.ts')).checkDictionary(file, options),
  );
dict
  .command('show <word>')
  .description("print a word's entry")
  .action(async (word: string) => (await import('./dict.ts')).showWord(dataFolder(), word));
dict
  .command('revert')
  .description('bring back the dictionary as it was before the last save or import')
  .action(async () => (await import('./dict.ts')).revertDictionary(dataFolder()));

addAdminCommands(program, dataFolder);

let tellOfNewBoard: (() => void) | undefined;
program.hook('preAction', (_program, command) => {
  shareWithGroup(dataFolder());
  if (!['restore', 'setup'].includes(command.name())) tellOfNewBoard = watchForNewBoard(dataFolder());
});

/** Commander has already printed the fault in a door's command line, where a BBS's caller may not see it. */
async function endDoorAfter({ exitCode, message }: CommanderError): Promise<void> {
  process.exitCode = exitCode;
  if (exitCode === 0) return;
  shareWithGroup(dataFolder());
  await (await import('./door.ts')).refuseFlags(dataFolder(), new Error(message.replace(/^error: /, '')));
}

try {
  await program.parseAsync().finally(() => tellOfNewBoard?.());
} catch (error) {
  if (error instanceof CommanderError) await endDoorAfter(error);
  else process.stderr.write(`wordhall: ${causeOf(error)}\n`, () => process.exit(1));
}
