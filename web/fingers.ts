// Sorts what fingers and the mouse do into taps, drags and pinches, for the screen and the keypad alike.

/** How far a finger may roll and still be tapping. */
const TAP_SLOP_PX = 12;

/** What one finger does to the thing that it landed on. It ends with either `lift` or `cancel`. */
export interface Gesture {
  /** Called once the fingers that landed before this one are done. */
  begin?(): void;
  move?(to: PointerEvent): void;
  /** `at` is the landing itself, unless the finger has moved since. */
  lift(at: PointerEvent): void;
  cancel?(): void;
}

interface Finger {
  readonly landing: PointerEvent;
  readonly gesture: Gesture | undefined;
  hasMoved: boolean;
}

function hasLeft(landing: PointerEvent, { clientX, clientY }: PointerEvent): boolean {
  const slop = landing.pointerType === 'mouse' ? 0 : TAP_SLOP_PX;
  return Math.hypot(clientX - landing.clientX, clientY - landing.clientY) > slop;
}

/**
 * Fingers that overlap and keep still are taps, in the order that they landed, as when two thumbs type. If any of
 * them moves they are a pinch, and nothing counts until all have lifted.
 */
export function followFingers(gestureFor: (landing: PointerEvent) => Gesture | undefined): void {
  /** In the order that they landed. Only the first has begun. */
  let fingers: Finger[] = [];
  let isPinching = false;
  const fingerOf = ({ pointerId }: PointerEvent): Finger | undefined =>
    fingers.find(({ landing }) => landing.pointerId === pointerId);

  function cancelAll(): void {
    fingers[0]?.gesture?.cancel?.();
    fingers = [];
    isPinching = true;
  }

  function land(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.isPrimary || fingers[0]?.hasMoved) cancelAll();
    // A pointer is primary when no other is down.
    if (event.isPrimary) isPinching = false;
    if (isPinching) return;
    const gesture = gestureFor(event);
    if (fingers.push({ landing: event, gesture, hasMoved: false }) === 1) gesture?.begin?.();
  }

  function move(event: PointerEvent): void {
    const finger = fingerOf(event);
    if (!finger) return;
    finger.hasMoved ||= hasLeft(finger.landing, event);
    if (!finger.hasMoved) return;
    if (fingers.length > 1) cancelAll();
    else finger.gesture?.move?.(event);
  }

  /** Fingers that landed earlier and are still down are taken as lifted first, which keeps letters in order. */
  function lift(event: PointerEvent): void {
    while (fingerOf(event)) {
      const first = fingers.shift();
      first?.gesture?.lift(first.hasMoved ? event : first.landing);
      fingers[0]?.gesture?.begin?.();
    }
  }

  addEventListener('pointerdown', land);
  addEventListener('pointermove', move);
  addEventListener('pointerup', lift);
  // The browser cancels a touch when it takes it for zooming.
  addEventListener('pointercancel', cancelAll);
}
