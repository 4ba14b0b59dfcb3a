import { createCipheriv } from 'node:crypto';

const KEY = Buffer.alloc(16);
const NONCE = Buffer.alloc(12);

/**
 * A 32-bit checksum, which detects accidental change but not tampering. It is GMAC with a fixed key, which is as fast
 * as `zlib.crc32` (missing before Node 20.15) and three times as fast as SHA-1. Stored files hold these checksums.
 */
export function checksumOf(content: Uint8Array | string): number {
  return checksumOfParts([typeof content === 'string' ? Buffer.from(content) : content]);
}

/** The checksum of the parts concatenated. */
export function checksumOfParts(parts: Iterable<Uint8Array>): number {
  const cipher = createCipheriv('aes-128-gcm', KEY, NONCE);
  for (const part of parts) cipher.setAAD(part);
  cipher.final();
  return cipher.getAuthTag().readUInt32BE();
}
