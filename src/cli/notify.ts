import type { Notifier } from '../club/notify/notifier.ts';
import { Problem } from '../system/problem.ts';
import { counted } from '../system/text.ts';
import { loadConfig } from './config.ts';
import { openHall } from './open-hall.ts';
import { print } from './print.ts';

async function sendTest(notifier: Notifier): Promise<void> {
  const trials = await notifier.test();
  if (trials.length === 0) throw new Problem('wordhall.toml has no webhook or command under [notify]');
  await print(trials.flatMap(([name, failure]) => (failure ? [] : `The ${name} took the test message.`)));
  const causes = trials.flatMap(([name, failure]) => (failure ? `the ${name} ${failure.cause}` : []));
  if (causes.length > 0) throw new Problem(causes.join('; '));
}

/** `wordhall notify`. Doors start it for each message, so it does not check the whole database as other commands do. */
export async function notify(dataFolder: string, { test }: { readonly test: boolean }): Promise<void> {
  const hall = await openHall(dataFolder, await loadConfig(dataFolder));
  try {
    if (test) await sendTest(hall.notifier);
    else
      await print([
        `Sent ${counted(await hall.notifier.sendWaiting(), 'message')}. Any failure is in the log.`,
      ]);
  } finally {
    await hall.close();
  }
}
