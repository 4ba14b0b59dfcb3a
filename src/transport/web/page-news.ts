import type { OfferedKey, TypedLine, Typing } from '../../terminal/link.ts';

/** What the server tells the page in a text message, as JSON. An empty one is a heartbeat. */
export interface PageNews {
  /** The secret that gets this call back after a lost connection. */
  readonly call?: string;
  readonly typing?: Typing;
  /** `messagesRead` counts the page's binary messages on this socket, so the page can tell if the line is up to date. */
  readonly line?: TypedLine & { readonly messagesRead: number };
  /** Answers the page's `ping`: all that it sent before that has arrived. */
  readonly pong?: true;
  readonly offers?: readonly OfferedKey[];
  /** Where in the menus a redial should return to. */
  readonly place?: string;
  readonly share?: string;
  /** To be traded for the login cookie. */
  readonly ticket?: string;
}
