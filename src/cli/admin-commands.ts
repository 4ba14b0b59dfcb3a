import type { Command } from 'commander';

const CHANGES = [
  ['promote', 'make an account a sysop'],
  ['demote', 'take the sysop role away, also from a call under way'],
  ['ban', 'shut an account out, and end its calls'],
  ['unban', 'let an account in again'],
] as const;

const ABOUT_PASSWORDS = `
A terminal asks for the password, and a pipe gives it as its first line.
Give none, and a random one is made and printed.`;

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
  for (const [change, description] of CHANGES) {
    user
      .command(`${change} <handle>`)
      .description(description)
      .action(async (handle: string) => (await import('./user.ts')).changeUser(dataFolder(), change, handle));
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
    .command('backup <file>')
    .description('copy the whole board into one file; the board may stay open')
    .action(async (file: string) => (await import('./backup.ts')).backUp(dataFolder(), file));

  program
    .command('restore <file>')
    .description('put a backup in place, and keep what it replaces; the board must be closed')
    .action(async (file: string) => (await import('./restore.ts')).restore(dataFolder(), file));
}
