/** A failure that the user can act on. Its message is one line that names the cause, and is shown as it is. */
export class Problem extends Error {
  override readonly name = 'Problem';
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EDQUOT: 'the disk is full',
  EEXIST: 'a file of that name is in the way',
  EFBIG: 'the file may not grow any larger',
  EISDIR: 'it is a folder',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is not a folder',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Why something failed, in one line. A system error is put in plain words, without its path. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return SYSTEM_CAUSES[errorCode(error) ?? ''] ?? message.replace(/\s*\n\s*/g, ' ');
}

/** Throws `fault`, which is a check's reason for refusing something, unless the check found none. */
export function throwIfFault(fault: string | undefined): void {
  if (fault !== undefined) throw new Problem(fault);
}

/** Runs `work`, which must not be async, and throws any error as `explained` words it. */
export function explaining<Result>(action: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explained(error, action);
  }
}

/** Turns a system error into the `Problem` "cannot `action`: its cause". Returns any other error as it is. */
export function explained(error: unknown, action: string): unknown {
  return errorCode(error) === undefined ? error : new Problem(`cannot ${action}: ${causeOf(error)}`);
}
