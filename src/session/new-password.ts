import { ask } from '../ui/prompts.ts';
import { bad, type Note } from '../ui/view.ts';
import type { HallCall } from './hall-call.ts';

/** Asks twice, and again until the two agree. `undefined` if the caller presses Esc. */
export async function askNewPassword(call: HallCall, note?: Note): Promise<string | undefined> {
  const secret = { longest: Infinity, isSecret: true, autofill: 'new-password' } as const;
  const check = (answer: string): string | undefined => call.hall.members.passwordFault(answer);
  const password = await ask(call, { ...secret, question: 'Choose a password:', check, note });
  if (password === undefined) return undefined;
  const again = await ask(call, { ...secret, question: 'Type it once more:' });
  if (again === undefined || again === password) return again;
  return askNewPassword(call, bad('The two were not the same.'));
}
