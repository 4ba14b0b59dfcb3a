import type { ClubCall } from '../club/club.ts';

export const SYSOP_EVENT = 'sysop';

/**
 * Runs every change that a sysop makes: checks their role, does the work, logs it and refreshes the bulletins.
 * `action` is the text for the log, or a function of the result that returns `undefined` if nothing changed.
 */
export async function act<Result>(
  call: ClubCall,
  action: string | ((result: Result) => string | undefined),
  work: () => Promise<Result>,
): Promise<Result> {
  await call.requireSysop();
  const result = await work();
  const done = typeof action === 'string' ? action : action(result);
  if (done !== undefined) call.hall.log.write(SYSOP_EVENT, { name: call.caller.name, action: done });
  call.hall.bulletins.refreshSoon();
  return result;
}
