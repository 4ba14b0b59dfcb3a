import { type Config, DEFAULT_CONFIG } from '../system/config.ts';

export function parseConfig(file: Buffer): Config {
  throw new Error(`not written yet ${file.length} ${DEFAULT_CONFIG.board.name}`);
}
