/** A call of one method of a named object, as data that can be queued or sent to a thread. */
export type Request = readonly [target: string, method: string, args: readonly unknown[]];

export type Send = (request: Request) => Promise<unknown>;

/** An object with every method made async. */
export type Remote<Target> = {
  readonly [Method in keyof Target]: Target[Method] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** `own`, with any property that it lacks made by `make` on first use. */
export function filledIn(own: object, make: (name: string) => unknown): unknown {
  return new Proxy(own as Record<string | symbol, unknown>, {
    // A made-up `then` would pass the object off as a promise.
    get: (made, name) =>
      typeof name === 'symbol' || name === 'then' ? undefined : (made[name] ??= make(name)),
  });
}

/** Stands in for the object called `target`: each call of a method that `own` lacks becomes a request. */
export function remote<Target>(target: string, send: Send, own: Partial<Target> = {}): Remote<Target> {
  const method =
    (name: string) =>
    (...args: unknown[]) =>
      send([target, name, args]);
  return filledIn(own, method) as Remote<Target>;
}

/** Carries a request out on the object that it names. */
export function invoke(target: object, [, method, args]: Request): unknown {
  return Reflect.apply(Reflect.get(target, method) as () => unknown, target, args);
}
