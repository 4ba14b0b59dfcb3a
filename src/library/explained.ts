import { causeOf, errorCode, Problem } from '../system/problem.ts';

/** A system error becomes a `Problem` that says what was being done. */
export function explained(error: unknown, action: string): unknown {
  return errorCode(error) === undefined ? error : new Problem(`cannot ${action}: ${causeOf(error)}`);
}
