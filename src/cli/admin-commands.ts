import type { Command } from 'commander';

export function addAdminCommands(program: Command, dataFolder: () => string): void {
  program.command('where').action(() => console.log(dataFolder()));
}
