import { join } from 'node:path';

/** OpenSSH's command line for a loopback port. It uses none of this machine's keys or settings. */
export function openSsh(folder: string, port: number) {
  const settings = [
    `Port=${port}`,
    `UserKnownHostsFile=${join(folder, 'known_hosts')}`,
    'GlobalKnownHostsFile=/dev/null',
    'HostKeyAlias=wordhall',
    'StrictHostKeyChecking=accept-new',
    'PubkeyAuthentication=no',
    'IdentityAgent=none',
  ];
  const flags = ['-F', '/dev/null', ...settings.flatMap((setting) => ['-o', setting])];
  const ssh = (user: string, ...more: string[]) => ['ssh', ...flags, ...more, '-l', user, '127.0.0.1'];
  return { flags, ssh };
}

/** The same for Dropbear's client. A second -y keeps it away from known_hosts. */
export function dbclient(port: number, user: string) {
  const noKeys = ['env', '-u', 'SSH_AUTH_SOCK', 'HOME=/nonexistent'];
  return [...noKeys, 'dbclient', '-y', '-y', '-p', `${port}`, '-l', user, '127.0.0.1'];
}
