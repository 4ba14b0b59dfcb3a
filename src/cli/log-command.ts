import { DEFAULT_CONFIG } from '../system/config.ts';
import { LogFile } from '../system/log-file.ts';
import type { LogFields } from '../system/log.ts';
import { loadConfig } from './config.ts';

/** Writes one line of the board's log. It needs neither a database nor a valid config. */
export async function logOnce(dataFolder: string, event: string, fields: LogFields): Promise<void> {
  const { limits } = await loadConfig(dataFolder).catch(() => DEFAULT_CONFIG);
  const log = new LogFile(dataFolder, limits.logKb);
  log.write(event, fields);
  await log.flush();
}

/** Logs what a command has done, as a sysop's action. */
export function logCommand(dataFolder: string, action: string): Promise<void> {
  return logOnce(dataFolder, 'sysop', { name: 'command line', action });
}
