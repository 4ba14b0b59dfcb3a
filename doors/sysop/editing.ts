import type { Call } from '../../src/engine/call.ts';
import type { WorkingCopy } from '../../src/engine/hall.ts';

/** A sysop with the dictionary open. */
export interface Editing {
  readonly call: Call;
  readonly copy: WorkingCopy;
}
