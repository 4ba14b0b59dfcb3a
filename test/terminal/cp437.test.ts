import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { CP437 } from '../../src/terminal/cp437.ts';

it("agrees with iconv-lite's CP437, but for the controls, which are pictures", () => {
  const theirs = iconv.decode(Buffer.from([...Array(256).keys()]), 'cp437');
  expect(CP437).toHaveLength(256);
  expect(CP437.slice(0x20)).toBe(theirs.slice(0x20).replace('\x7f', '⌂'));
  expect(CP437).not.toMatch(/\p{C}/u);
});
