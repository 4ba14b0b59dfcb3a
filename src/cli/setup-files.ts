// The files that `wordhall setup` writes.
import type { Answers } from './setup-questions.ts';

export interface SetupPlan extends Answers {
  readonly dataFolder: string;
  /** The account that the services run as. */
  readonly user: string;
  /** Node and Wordhall's script by their full paths, since a service has its own PATH. */
  readonly program: readonly string[];
  readonly sshPort: number;
  readonly webPort: number;
}

const FIRST_UNPRIVILEGED_PORT = 1024;

/** JSON's escapes are TOML's too. */
const inToml = JSON.stringify;

function settings({ name, timeZone, address, isPrivate, sshPort, webPort }: SetupPlan): string {
  return `# Every setting is in docs/settings.md. After a change: sudo systemctl restart wordhall
version = 1

[board]
name = ${inToml(name)}
time_zone = ${inToml(timeZone)}
address = "${address.origin}"
sign_up = "${isPrivate ? 'invite' : 'open'}"
guests = ${!isPrivate}

[server]
host = "0.0.0.0"
ssh_port = ${sshPort}

# Telnet and plain HTTP carry passwords in clear. Telnet is shut, and only Caddy can reach the web port.
telnet = false
web_host = "127.0.0.1"
web_port = ${webPort}
trusted_proxies = ["127.0.0.1"]
web_origins = ["${address.origin}"]
`;
}

/** One word of a unit's setting. JSON's escapes are systemd's too, and a % would start a specifier. */
function inUnit(word: string): string {
  return /^[\w/.-]+$/.test(word) ? word : JSON.stringify(word).replaceAll('%', '%%');
}

/** A command of Wordhall's for `ExecStart`, where a $ would start a variable. */
function commandOf({ program, dataFolder }: SetupPlan, command: string): string {
  const words = [...program, command, '--data', dataFolder];
  return words.map((word) => inUnit(word).replaceAll('$', () => '$$')).join(' ');
}

function confinement({ user, dataFolder }: SetupPlan): string {
  return `User=${inUnit(user)}
UMask=0077
NoNewPrivileges=true
PrivateTmp=true
ProtectSystem=strict
ProtectHome=read-only
ReadWritePaths=${inUnit(dataFolder)}`;
}

function service(plan: SetupPlan): string {
  const needsLowPort = Math.min(plan.sshPort, plan.webPort) < FIRST_UNPRIVILEGED_PORT;
  return `[Unit]
Description=Wordhall
After=network.target

[Service]
ExecStart=${commandOf(plan, 'serve')}
Restart=on-failure
RestartSec=5
LimitNOFILE=65536
${confinement(plan)}
${needsLowPort ? 'AmbientCapabilities=CAP_NET_BIND_SERVICE\n' : ''}
[Install]
WantedBy=multi-user.target
`;
}

function backupService(plan: SetupPlan): string {
  const toTodaysFile = `/bin/sh -c 'exec "$$@" "$$STATE_DIRECTORY/$$(LC_ALL=C date +%%a).backup"' sh`;
  return `[Unit]
Description=Back up Wordhall

[Service]
Type=oneshot
# One file for each day of the week, in /var/lib/wordhall-backups.
ExecStart=${toTodaysFile} ${commandOf(plan, 'backup')}
StateDirectory=wordhall-backups
StateDirectoryMode=0700
Nice=10
${confinement(plan)}
`;
}

function backupTimer(): string {
  return `[Unit]
Description=Back up Wordhall every night

[Timer]
OnCalendar=*-*-* 04:00
# A backup that was missed while the machine was off is made when it starts.
Persistent=true

[Install]
WantedBy=timers.target
`;
}

function caddyfile({ address, webPort }: SetupPlan): string {
  return `${address.host} {\n\treverse_proxy 127.0.0.1:${webPort}\n}\n`;
}

/** What makes each file, by its path in the data folder. */
export const SETUP_FILES: Readonly<Record<string, (plan: SetupPlan) => string>> = {
  'wordhall.toml': settings,
  'setup/wordhall.service': service,
  'setup/wordhall-backup.service': backupService,
  'setup/wordhall-backup.timer': backupTimer,
  'setup/Caddyfile': caddyfile,
};
