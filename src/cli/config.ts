import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, DEFAULT_CONFIG } from '../system/config.ts';
import { causeOf, errorCode, Problem } from '../system/problem.ts';

/** The data folder's `wordhall.toml` over the defaults. */
export async function loadConfig(dataFolder: string): Promise<Config> {
  let file: Buffer;
  try {
    file = readFileSync(join(dataFolder, 'wordhall.toml'));
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return DEFAULT_CONFIG;
    throw new Problem(`wordhall.toml cannot be read: ${causeOf(error)}`);
  }
  const { parseConfig } = await import('./config-file.ts');
  return parseConfig(file);
}
