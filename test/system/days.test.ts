import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { addDays, dayOf, wallTime, weekdayOf } from '../../src/system/days.ts';
import { inRandomOrder, seededRandom, shuffled } from '../../src/system/random.ts';

describe('days', () => {
  it.each([
    ['2031-03-09T04:59:59Z', '2031-03-08'],
    ['2031-03-09T05:00:00Z', '2031-03-09'],
    // That day has 23 hours, and the second of November 25.
    ['2031-03-10T03:59:59Z', '2031-03-09'],
    ['2031-03-10T04:00:00Z', '2031-03-10'],
    ['2031-11-03T04:59:59Z', '2031-11-02'],
    ['2031-11-03T05:00:00Z', '2031-11-03'],
  ])('%s is %s in New York', (time, day) => {
    expect(dayOf(Date.parse(time), 'America/New_York')).toBe(day);
  });

  it('are the same where Node has no locale but English', () => {
    const { DateTimeFormat } = Intl;
    const english = vi.spyOn(Intl, 'DateTimeFormat').mockImplementation(function (_locale, options) {
      return new DateTimeFormat('en-US', options);
    });
    onTestFinished(() => english.mockRestore());
    expect(wallTime(Date.parse('2031-01-04T23:05:09Z'), 'Europe/Oslo')).toBe('2031-01-05 00:05:09');
  });

  it('count across months, years and leap days', () => {
    expect([addDays('2032-02-28', 1), addDays('2031-01-01', -1)]).toEqual(['2032-02-29', '2030-12-31']);
    expect(weekdayOf('2031-03-10')).toBe(0);
  });
});

describe('seeded random numbers', () => {
  it('shuffle the same way for the same seed, and lose nothing', () => {
    const deal = inRandomOrder([...'abcdef'], seededRandom('one'));
    expect(Array.from({ length: 7 }, deal).sort()).toEqual([...'abcdef', undefined]);
    const order = (seed: string) => shuffled([...'abcdefghijkl'], seededRandom(seed)).join('');
    expect(order('one')).toBe(order('one'));
    expect(order('one')).not.toBe(order('two'));
    expect([...order('one')].sort().join('')).toBe('abcdefghijkl');
  });
});
