const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `work`, and then `cleanUp` however it ends. On a signal it cleans up, and then the signal ends the process. */
export async function cleaningUp<Result>(work: () => Promise<Result>, cleanUp: () => void): Promise<Result> {
  function finish(): void {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    cleanUp();
  }

  function interrupt(signal: NodeJS.Signals): void {
    try {
      finish();
    } finally {
      process.kill(process.pid, signal);
    }
  }

  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work();
  } finally {
    finish();
  }
}
