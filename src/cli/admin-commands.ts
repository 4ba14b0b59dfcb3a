import type { Command } from 'commander';
import type { RenameOptions } from './user-moves.ts';

const CHANGES = [
  ['promote', 'make an account a sysop'],
  ['demote', 'take the sysop role away, also from a call under way'],
  ['ban', 'shut an account out, and end its calls'],
  ['unban', 'let an account in again'],
] as const;

const ABOUT_PASSWORDS = `
A terminal asks for the password, and a pipe gives it as its first line.
Give none, and a random one is made and printed.`;

const ABOUT_NEW_NAMES = `
For a BBS's caller, the new name is what their BBS sends from now on:
HANDLE, HANDLE@BBS for a door, or HANDLE@rlogin:TAG.`;

function addUserCommands(user: Command, dataFolder: () => string): void {
  user
    .command('list')
    .description('print every account')
    .action(async () => (await import('./user.ts')).listUsers(dataFolder()));
  user
    .command('add <handle>')
    .description('make an account')
    .addHelpText('after', ABOUT_PASSWORDS)
    .action(async (handle: string) => (await import('./user.ts')).addUser(dataFolder(), handle));
  user
    .command('passwd [handle]')
    .description(`set an account's password (default: sysop's)`)
    .addHelpText('after', ABOUT_PASSWORDS)
    .action(async (handle: string | undefined) =>
      (await import('./user.ts')).resetPassword(dataFolder(), handle),
    );
  user
    .command('rename <handle> <new>')
    .description("change a handle or a caller's BBS; with @OLD @NEW, that of all of a BBS's callers")
    .option('--number <n>', 'the user number that the BBS gives them now')
    .addHelpText('after', ABOUT_NEW_NAMES)
    .action(async (handle: string, wanted: string, options: RenameOptions) =>
      (await import('./user-moves.ts')).renameUser(dataFolder(), handle, wanted, options),
    );
  user
    .command('merge <from> <into>')
    .description("give one account's games and scores to another, and delete the first")
    .action(async (from: string, into: string) =>
      (await import('./user-moves.ts')).mergeUsers(dataFolder(), from, into),
    );
  user
    .command('delete <handle>')
    .description('delete an account, with its games and scores')
    .action(async (handle: string) => (await import('./user-moves.ts')).deleteUser(dataFolder(), handle));
  user
    .command('invite')
    .description('print a code, and a link, with which someone can sign up on a private board')
    .option('--uses <n>', 'how many people may sign up with it', '1')
    .action(async ({ uses }: { uses: string }) => (await import('./user.ts')).invite(dataFolder(), uses));
  for (const [change, description] of CHANGES) {
    const command = user
      .command(`${change} <handle>`)
      .description(description)
      .action(async (handle: string, options: { deleteLines?: boolean }) =>
        (await import('./user.ts')).changeUser(dataFolder(), change, handle, options),
      );
    if (change === 'ban') command.option('--delete-lines', 'also delete what they wrote on the wall');
  }
}

export function addAdminCommands(program: Command, dataFolder: () => string): void {
  addUserCommands(program.command('user').description('list and change accounts'), dataFolder);

  program
    .command('scores')
    .description('print the high scores')
    .argument('[game]', 'wordo, lettrix or twist (default: all)')
    .option('--json', 'print them as JSON', false)
    .action(async (game: string | undefined, options: { json: boolean }) =>
      (await import('./scores.ts')).printScores(dataFolder(), game, options),
    );

  program
    .command('bulletins')
    .description("bring the bulletins up to date and send notifications, as in a BBS's nightly event")
    .action(async () => (await import('./bulletins.ts')).writeBulletins(dataFolder()));

  program
    .command('notify')
    .description('send the notifications that are waiting')
    .option('--test', 'send a test message instead, and say how it went', false)
    .action(async (options: { test: boolean }) =>
      (await import('./notify.ts')).notify(dataFolder(), options),
    );

  program
    .command('backup <file>')
    .description('copy the whole board into one file; the board may stay open')
    .action(async (file: string) => (await import('./backup.ts')).backUp(dataFolder(), file));

  program
    .command('restore <file>')
    .description('put a backup in place, and keep what it replaces; the board must be closed')
    .action(async (file: string) => (await import('./restore.ts')).restore(dataFolder(), file));
}
