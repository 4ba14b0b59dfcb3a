import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, DEFAULT_CONFIG } from '../system/config.ts';
import { causeOf, errorCode, Problem } from '../system/problem.ts';
import { checkAccess } from './data-folder.ts';

/** Far more than any board's settings. Parsing takes many times a file's size in memory. */
const LARGEST_MB = 1;

/** The data folder's `wordhall.toml` over the defaults. */
export async function loadConfig(dataFolder: string): Promise<Config> {
  const path = join(dataFolder, 'wordhall.toml');
  let file: Buffer;
  try {
    if (statSync(path).size > LARGEST_MB * 2 ** 20)
      throw new Problem(`it is over the limit of ${LARGEST_MB} MB`);
    file = readFileSync(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return DEFAULT_CONFIG;
    if (errorCode(error) !== 'EACCES') throw new Problem(`wordhall.toml cannot be read: ${causeOf(error)}`);
    // A folder that is closed to this user gives the same error, whether or not it has the file.
    checkAccess(dataFolder);
    throw new Problem(`${path} cannot be read: ${causeOf(error)}; let this user read it`);
  }
  const { parseConfig } = await import('./config-file.ts');
  return parseConfig(file);
}
