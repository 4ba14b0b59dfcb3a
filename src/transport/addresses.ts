import { BlockList, isIP, SocketAddress } from 'node:net';
import { Problem } from '../system/problem.ts';

/** One spelling for each IP address, with IPv4 taken out of its IPv6 wrapping. Undefined if it is not one. */
export function normalAddress(text: string): string | undefined {
  if (isIP(text) === 4) return text;
  const withoutZone = text.replace(/%.*/, '');
  if (isIP(withoutZone) !== 6) return undefined;
  return new SocketAddress({ address: withoutZone, family: 'ipv6' }).address.replace(/^::ffff:(?=\d+\.)/, '');
}

export type AddressTest = (address: string) => boolean;

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return address.includes(':') ? 'ipv6' : 'ipv4';
}

/** Tests addresses against a list of addresses and CIDR ranges. `setting` names the list in an error. */
export function addressTest(entries: readonly string[], setting: string): AddressTest {
  if (entries.length === 0) return () => false;
  const list = new BlockList();
  for (const entry of entries) {
    const [, network = '', prefix] = /^([^/]*)(?:\/(\d+))?$/.exec(entry) ?? [];
    const family = familyOf(network);
    try {
      if (prefix === undefined) list.addAddress(network, family);
      else list.addSubnet(network, Number(prefix), family);
    } catch {
      throw new Problem(`${setting}: ${JSON.stringify(entry)} is not an IP address or a CIDR range`);
    }
  }
  return (address) => list.check(address, familyOf(address));
}

export function isLoopback(address: string): boolean {
  return address === '::1' || (isIP(address) === 4 && address.startsWith('127.'));
}
