import { createServer, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { Notification } from '../../src/club/notify/formats.ts';
import { listen } from './ports.ts';

/** The part of the URL that no log or message may show. */
export const TOKEN = 's3cr3t-t0ken';

/** A webhook on loopback that lasts for the running test. Set `answer` to make it fail or stall. */
export async function startWebhook() {
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      webhook.requests.push({
        method: request.method,
        url: request.url,
        type: request.headers['content-type'],
      });
      webhook.bodies.push(body as Notification);
      webhook.answer(response);
    });
  });
  const webhook = {
    url: `http://127.0.0.1:${await listen(server)}/hooks/${TOKEN}`,
    requests: [] as Record<string, string | undefined>[],
    bodies: [] as Notification[],
    answer: (response: ServerResponse): unknown => response.writeHead(204).end(),
    texts: (): string[] => webhook.bodies.map(({ text }) => text),
  };
  onTestFinished(() => server.closeAllConnections());
  return webhook;
}
