import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { writeNewFile } from '../../system/folders.ts';
import { causeOf, errorCode, Problem } from '../../system/problem.ts';

/** ECDSA is for SyncTERM before 1.10, which does not know Ed25519. */
const GENERATORS = {
  ed25519: () => ssh2.utils.generateKeyPairSync('ed25519'),
  ecdsa: () => ssh2.utils.generateKeyPairSync('ecdsa', { bits: 256 }),
};

type KeyType = keyof typeof GENERATORS;

function isPrivateKey(text: string): boolean {
  // An OpenSSH file that holds no key parses to undefined.
  const key = ssh2.utils.parseKey(text) as ssh2.ParsedKey | Error | undefined;
  return key !== undefined && !(key instanceof Error) && key.isPrivateKey();
}

/** A hard link appears whole and never replaces a file, so servers that start together agree on one key. */
async function createKey(path: string, type: KeyType): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  try {
    writeNewFile(draft, GENERATORS[type]().private, 0o600);
    await link(draft, path);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  } finally {
    await rm(draft, { force: true });
  }
}

/** One of the server's private keys, made on first use and kept in the data folder. */
export async function hostKey(dataFolder: string, type: KeyType): Promise<string> {
  const path = join(dataFolder, `ssh_host_${type}_key`);
  let key: string;
  try {
    await mkdir(dataFolder, { recursive: true });
    if (!existsSync(path)) await createKey(path, type);
    key = await readFile(path, 'utf8');
  } catch (error) {
    throw new Problem(`cannot open the SSH host key ${path}: ${causeOf(error)}`);
  }
  if (!isPrivateKey(key)) {
    throw new Problem(`the SSH host key ${path} is damaged; restore it, or delete it to get a new one`);
  }
  return key;
}
