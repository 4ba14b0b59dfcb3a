import { isIP } from 'node:net';
import type { Config } from '../../system/config.ts';
import { Problem } from '../../system/problem.ts';
import { isLoopback } from '../addresses.ts';

function webUrl(text: string): URL | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}

/** Keeps other sites from using a visitor's browser to reach the board. */
export class OriginPolicy {
  readonly #listed: readonly URL[];
  readonly #private: boolean;

  constructor({ host, webHost = host, webOrigins }: Config['server']) {
    this.#private = webHost === 'localhost' || isLoopback(webHost);
    this.#listed = webOrigins.map((origin) => {
      const url = webUrl(origin);
      if (url !== undefined) return url;
      throw new Problem(`web_origins: ${JSON.stringify(origin)} is not like https://bbs.example.org`);
    });
  }

  /** The sites that may show the pages in a frame, as a Content-Security-Policy lists them. */
  get frameAncestors(): string {
    return this.#listed.map((url) => url.origin).join(' ') || "'none'";
  }

  /** Any site can point a name of its own at 127.0.0.1, so a private server answers only to names it knows. */
  allowsHost(host: string | undefined): boolean {
    // A browser always names a host. A proxy's health check may not.
    if (!this.#private || host === undefined) return true;
    const name = webUrl(`http://${host}`)?.hostname;
    if (name === undefined) return false;
    const isAddress = isIP(name.replace(/^\[|\]$/g, '')) !== 0;
    return isAddress || name === 'localhost' || this.#listed.some((url) => url.hostname === name);
  }

  /** A client that sends no Origin is not a browser, so no site is steering it. */
  allowsOrigin(origin: string | undefined, host = ''): boolean {
    if (origin === undefined) return true;
    const url = webUrl(origin);
    if (url === undefined) return false;
    return url.host === host.toLowerCase() || this.#listed.some((listed) => listed.origin === url.origin);
  }
}
