export interface Paintable {
  paint(): void;
  send(): void;
}

let due = new Set<Paintable>();

function goRound(): void {
  const screens = due;
  due = new Set();
  for (const screen of screens) screen.paint();
  for (const screen of screens) screen.send();
}

/**
 * The screens that fall due in one turn of the event loop are painted together, and then sent together. On a
 * busy server that keeps each step's code in the processor's cache; on a quiet one it delays nothing.
 */
export function paintSoon(screen: Paintable): void {
  if (due.size === 0) setImmediate(goRound);
  due.add(screen);
}
