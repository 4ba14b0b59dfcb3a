import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { CP437 } from '../../src/terminal/cp437.ts';

it("agrees with iconv-lite's CP437, but for the controls, which are blanks", () => {
  const bytes = Buffer.from([...Array(256).keys()]);
  expect(CP437).toBe(iconv.decode(bytes, 'cp437').replace(/[\x00-\x1f\x7f]/g, ' '));
});
