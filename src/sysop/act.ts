import type { ClubCall } from '../club/club.ts';

export const SYSOP_EVENT = 'sysop';

/**
 * Every change that a sysop makes passes through here: the role is checked first, and success is logged and
 * reaches the bulletins. `action` says what was done. As a function it may give nothing, for work that changed
 * nothing.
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
