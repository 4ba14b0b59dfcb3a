/** A call of one method of a named object, as data that can be queued or sent to a thread. */
export type Request = readonly [target: string, method: string, args: readonly unknown[]];

export type Send = (request: Request) => Promise<unknown>;

/** An object with every method made async. */
export type Remote<Target> = {
  readonly [Method in keyof Target]: Target[Method] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** A proxy for `own` that creates each missing property on first use, by calling `make`. */
export function filledIn(own: object, make: (name: string) => unknown): unknown {
  return new Proxy(own as Record<string | symbol, unknown>, {
    // With a `then`, `await` would take the proxy for a promise.
    get: (made, name) =>
      typeof name === 'symbol' || name === 'then' ? undefined : (made[name] ??= make(name)),
  });
}

/** A proxy for the object called `target`: each call of a method that `own` lacks becomes a request. */
export function remote<Target>(target: string, send: Send, own: Partial<Target> = {}): Remote<Target> {
  const method =
    (name: string) =>
    (...args: unknown[]) =>
      send([target, name, args]);
  return filledIn(own, method) as Remote<Target>;
}

/** Calls a request's method on `target`. */
export function invoke(target: object, [, method, args]: Request): unknown {
  return Reflect.apply(Reflect.get(target, method) as () => unknown, target, args);
}
