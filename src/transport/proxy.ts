import type { Socket } from 'node:net';
import { normalAddress, type AddressTest } from './addresses.ts';
import { readPreamble, type Parsed } from './preamble.ts';

/** No address means that the proxy speaks for itself, as in a health check, or sent no header. */
export interface ProxyHeader {
  readonly address?: string;
}

const V1_SIGNATURE = Buffer.from('PROXY ');
const V1_LONGEST = 107;
const V2_SIGNATURE = Buffer.from('\r\n\r\n\0\r\nQUIT\n');
const V2_FIXED = 16;
const V2_LONGEST = 4096;
const V2_LOCAL = 0x20;
const V2_PROXY = 0x21;
const V2_IPV4 = 1;
const V2_IPV6 = 2;

/** The protocol asks for at least 3 s, in which TCP can send a lost header again. */
const HEADER_WAIT_MS = 3500;
/** Version 2 begins like two presses of Enter, so up to this many bytes may be a direct caller's typing. */
const AMBIGUOUS_BYTES = 4;
const NO_HEADER: Parsed<ProxyHeader> = { value: {}, length: 0 };

function couldStart(bytes: Buffer, signature: Buffer): boolean {
  return bytes.subarray(0, signature.length).equals(signature.subarray(0, bytes.length));
}

function withAddress(text: string | undefined, length: number): Parsed<ProxyHeader> {
  const address = normalAddress(text ?? '');
  return address === undefined ? 'invalid' : { value: { address }, length };
}

function parseV1(bytes: Buffer): Parsed<ProxyHeader> {
  const end = bytes.subarray(0, V1_LONGEST).indexOf('\r\n');
  if (end < 0) return bytes.length < V1_LONGEST ? 'incomplete' : 'invalid';
  const line = bytes.toString('latin1', 0, end);
  if (/^PROXY UNKNOWN( |$)/.test(line)) return { value: {}, length: end + 2 };
  return withAddress(/^PROXY TCP[46] (\S+) \S+ \d+ \d+$/.exec(line)?.[1], end + 2);
}

function parseV2(bytes: Buffer): Parsed<ProxyHeader> {
  if (bytes.length < V2_FIXED) return 'incomplete';
  const command = bytes.readUInt8(12);
  const family = bytes.readUInt8(13) >> 4;
  const length = V2_FIXED + bytes.readUInt16BE(14);
  if ((command !== V2_LOCAL && command !== V2_PROXY) || length > V2_LONGEST) return 'invalid';
  if (bytes.length < length) return 'incomplete';
  if (command === V2_LOCAL || (family !== V2_IPV4 && family !== V2_IPV6)) return { value: {}, length };

  const body = bytes.subarray(V2_FIXED, length);
  if (body.length < (family === V2_IPV4 ? 12 : 36)) return 'invalid';
  const source =
    family === V2_IPV4
      ? body.subarray(0, 4).join('.')
      : body.toString('hex', 0, 16).match(/..../g)?.join(':');
  return withAddress(source, length);
}

/** HAProxy's PROXY protocol, versions 1 and 2. Bytes that start neither are left unread. */
export function parseProxyHeader(bytes: Buffer): Parsed<ProxyHeader> {
  if (couldStart(bytes, V1_SIGNATURE)) return parseV1(bytes);
  if (couldStart(bytes, V2_SIGNATURE)) return parseV2(bytes);
  return NO_HEADER;
}

/**
 * Undefined if the header is malformed. Silence is taken for a direct call from the proxy's machine, and
 * `cameLate` is called if the first thing that it sends is a header after all.
 */
export function readProxyHeader(socket: Socket, cameLate: () => void): Promise<ProxyHeader | undefined> {
  const checkForHeader = (bytes: Buffer): void => {
    if (bytes.length > AMBIGUOUS_BYTES && parseProxyHeader(bytes) !== NO_HEADER) cameLate();
  };
  return readPreamble(socket, parseProxyHeader, {
    afterMs: HEADER_WAIT_MS,
    parse(bytes) {
      if (bytes.length === 0) socket.once('data', checkForHeader);
      return bytes.length > AMBIGUOUS_BYTES ? 'incomplete' : NO_HEADER;
    },
  });
}

/** The caller behind a chain of listed proxies. Entries further left are the caller's own claim. */
export function forwardedAddress(header: string, isProxy: AddressTest): string | undefined {
  let nearest: string | undefined;
  for (const entry of header.split(',').reverse()) {
    const address = normalAddress(entry.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2'));
    if (address === undefined) break;
    nearest = address;
    if (!isProxy(address)) break;
  }
  return nearest;
}
