import { DEFAULT_CONFIG } from '../system/config.ts';
import { LogFile } from '../system/log-file.ts';
import { loadConfig } from './config.ts';

/** Puts what a command has done among the sysops' actions. It needs neither a database nor a valid config. */
export async function logCommand(dataFolder: string, action: string): Promise<void> {
  const { limits } = await loadConfig(dataFolder).catch(() => DEFAULT_CONFIG);
  const log = new LogFile(dataFolder, limits.logKb);
  log.write('sysop', { name: 'command line', action });
  await log.flush();
}
