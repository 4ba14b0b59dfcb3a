import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { systemClock } from '../../src/system/clock.ts';
import { LateTyping } from '../../src/session/late-typing.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The keys that reach a result's screen, of those typed from the moment it is shown. */
function keysLetThrough(keys, gapMs) {
  const through = [];
  const lateTyping = new LateTyping(systemClock, {}, false, ({ key }) => through.push(key));
  for (const key of keys) {
    if (!lateTyping.takes({ key })) through.push(key);
    vi.advanceTimersByTime(gapMs);
  }
  vi.runAllTimers();
  return through;
}

describe('typing that begins as a game ends', () => {
  it.each([50, 350, 550])('is swallowed when it is words, at %d ms a key', (gapMs) => {
    expect(keysLetThrough([...'quit', 'enter', ...'cry', 'enter'], gapMs)).toEqual([]);
  });

  it('is let through when it is a lone hotkey', () => {
    expect(keysLetThrough(['q'], 0)).toEqual(['q']);
  });
});
