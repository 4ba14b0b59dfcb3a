import { createCipheriv } from 'node:crypto';

const KEY = Buffer.alloc(16);
const NONCE = Buffer.alloc(12);

/**
 * 32 bits that tell accidental change, not forgery: GMAC under a fixed key. It is as quick as `zlib.crc32`,
 * which Node lacks before 20.15, and three times as quick as SHA-1.
 */
export function checksumOf(content: Uint8Array | string): number {
  return checksumOfParts([typeof content === 'string' ? Buffer.from(content) : content]);
}

/** The same as for the parts joined. */
export function checksumOfParts(parts: Iterable<Uint8Array>): number {
  const cipher = createCipheriv('aes-128-gcm', KEY, NONCE);
  for (const part of parts) cipher.setAAD(part);
  cipher.final();
  return cipher.getAuthTag().readUInt32BE();
}
