import type { Config, WebhookFormat } from '../../system/config.ts';
import { shortened } from '../../terminal/wrap.ts';
import type { Message } from './messages.ts';

/** A message as a program gets it. docs/notifications.md describes it. */
export interface Notification extends Message {
  readonly version: 1;
  /** The same when a message is tried again. */
  readonly id: number;
  readonly board: string;
  readonly link: string | undefined;
}

export function notificationOf(message: Message, id: number, { board }: Config): Notification {
  return { version: 1, id, board: board.name, link: board.address, ...message };
}

/** Discord takes 2,000 characters. This leaves room for the link. */
const DISCORD_TEXT_LENGTH = 1900;
const DISCORD_NO_PREVIEWS = 1 << 2;
const ZERO_WIDTH_SPACE = '\u200b';

/** Chat services turn @names, #channels, :emoji: and addresses into links or icons. An invisible space stops that. */
function inertText({ board, text }: Notification): string {
  return `${board}: ${text}`.replace(/[@#:.](?=\S)/g, `$&${ZERO_WIDTH_SPACE}`);
}

function withLink(text: string, { link }: Notification): string {
  return link === undefined ? text : `${text}\n${link}`;
}

function discord(notification: Notification): object {
  // No line begins with a caller's text, so the marks for headings, lists and quotes need no escape.
  const text = inertText(notification).replace(/[\\*_~`|<[\]]/g, '\\$&');
  return {
    content: withLink(shortened(text, DISCORD_TEXT_LENGTH), notification),
    allowed_mentions: { parse: [] },
    flags: DISCORD_NO_PREVIEWS,
  };
}

/** Slack has no escape for its bold and italics, so they are turned off. It asks for just these three entities. */
function slack(notification: Notification): object {
  const text = withLink(inertText(notification), notification)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
  return { text, mrkdwn: false, unfurl_links: false };
}

/** What each format posts, before it is written as JSON. */
export const BODIES: Readonly<Record<WebhookFormat, (notification: Notification) => object>> = {
  discord,
  slack,
  json: (notification) => notification,
};
