export interface Limits {
  /** Connections at once, over every way in. */
  readonly callers: number;
  readonly perAddress: number;
  /** From connecting, or from the last key, to passing the welcome screen. */
  readonly loginSeconds: number;
  readonly idleSeconds: number;
  readonly keysPerSecond: number;
  /** Of the server's time, for one call's costly keys and screens. */
  readonly workMsPerSecond: number;
  /** The longest line a caller can type. */
  readonly lineLength: number;
  /** Output queued for a caller who does not read. */
  readonly outputKb: number;
  /** For one address and account together, in a quarter of an hour. */
  readonly failedLogins: number;
  readonly signUpsPerHour: number;
  /** For one account. */
  readonly gamesPerHour: number;
  readonly savesPerAccount: number;
  readonly suggestionsPerAccount: number;
  readonly logKb: number;
}

/** A BBS that may send callers by RLogin. It must match every credential that it is given. */
export interface RloginBbs {
  readonly tag: string;
  /** IP addresses or CIDR ranges. */
  readonly addresses: readonly string[];
  readonly secret?: string | undefined;
}

export const WEBHOOK_FORMATS = ['discord', 'slack', 'json'] as const;

export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

export interface Config {
  readonly board: {
    readonly name: string;
    readonly timeZone: string;
    /** Where to find the board, for a shared result and an invitation's link. */
    readonly address?: string | undefined;
    /** `invite`: signing up needs a code from the sysop. */
    readonly signUp: 'open' | 'invite';
    /** False: nothing but the welcome screen is shown to anyone who has not logged in. */
    readonly guests: boolean;
  };
  readonly server: {
    readonly host: string;
    /** False: `port` is not opened. */
    readonly telnet: boolean;
    readonly port: number;
    readonly sshPort?: number | undefined;
    readonly webPort?: number | undefined;
    /** The web port's address, if it is not `host`: behind a proxy, loopback. */
    readonly webHost?: string | undefined;
    readonly rloginPort?: number | undefined;
    /** IP addresses or CIDR ranges whose PROXY headers and X-Forwarded-For are believed. */
    readonly trustedProxies: readonly string[];
    /** Origins that may open the WebSocket, besides the page's own, and show the page in a frame. */
    readonly webOrigins: readonly string[];
    readonly sysopOverTelnet: boolean;
    /** The longest that a call's line stays silent, so that a proxy does not cut it. */
    readonly keepAliveSeconds: number;
  };
  readonly door: {
    readonly bbs?: string | undefined;
    readonly sysopLevel?: number | undefined;
  };
  readonly notify: {
    /** A secret: whoever has it can post. */
    readonly webhook?: string | undefined;
    readonly format: WebhookFormat;
    /** A program and its arguments. */
    readonly command?: readonly string[] | undefined;
  };
  readonly limits: Limits;
  readonly rlogin: readonly RloginBbs[];
}

export const DEFAULT_CONFIG: Config = {
  board: { name: 'Wordhall', timeZone: 'UTC', signUp: 'open', guests: true },
  server: {
    host: '127.0.0.1',
    telnet: true,
    port: 2323,
    trustedProxies: [],
    webOrigins: [],
    sysopOverTelnet: true,
    keepAliveSeconds: 30,
  },
  door: {},
  notify: { format: 'json' },
  limits: {
    callers: 5000,
    perAddress: 16,
    loginSeconds: 120,
    idleSeconds: 900,
    keysPerSecond: 100,
    lineLength: 64,
    outputKb: 256,
    failedLogins: 5,
    signUpsPerHour: 10,
    gamesPerHour: 200,
    savesPerAccount: 20,
    suggestionsPerAccount: 50,
    logKb: 4096,
    workMsPerSecond: 5,
  },
  rlogin: [],
};
