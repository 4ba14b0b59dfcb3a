import type { Terminal } from '@xterm/xterm';

export const isTouch = matchMedia('(pointer: coarse)').matches;
export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** An element of index.html. */
export function element<Kind extends HTMLElement>(selector: string, kind: new () => Kind): Kind {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${selector}.`);
}

export const byId = (id: string): HTMLElement => element(`#${id}`, HTMLElement);

/** An open terminal, and the element that its cells fill exactly. */
export interface Screen {
  readonly terminal: Terminal;
  readonly grid: HTMLElement;
}
