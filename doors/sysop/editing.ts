import type { WorkingCopy, HallCall } from '../../src/engine/hall.ts';

/** A sysop with the dictionary open. */
export interface Editing {
  readonly call: HallCall;
  readonly copy: WorkingCopy;
}
