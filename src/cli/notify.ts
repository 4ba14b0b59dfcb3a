import type { Notifier } from '../club/notify/notifier.ts';
import { openStore } from '../store/store.ts';
import { Problem } from '../system/problem.ts';
import { counted } from '../system/text.ts';
import { withHall } from './open-hall.ts';
import { print } from './print.ts';

async function sendTest(notifier: Notifier): Promise<void> {
  const trials = await notifier.test();
  if (trials.length === 0) throw new Problem('wordhall.toml has no webhook or command under [notify]');
  await print(trials.flatMap(([name, failure]) => (failure ? [] : `The ${name} took the test message.`)));
  const causes = trials.flatMap(([name, failure]) => (failure ? `the ${name} ${failure.cause}` : []));
  if (causes.length > 0) throw new Problem(causes.join('; '));
}

async function sendWaiting(notifier: Notifier): Promise<void> {
  const sent = await notifier.sendWaiting();
  await print([`Sent ${counted(sent, 'message')}. Any failure is in the log.`]);
}

/** `wordhall notify`. Doors start it for each message, so it does not check the whole database as other commands do. */
export function notify(dataFolder: string, { test }: { readonly test: boolean }): Promise<void> {
  return withHall(dataFolder, ({ notifier }) => (test ? sendTest : sendWaiting)(notifier), openStore);
}
