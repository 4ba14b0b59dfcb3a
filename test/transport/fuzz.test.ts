import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Problem } from '../../src/system/problem.ts';
import { networkOf } from '../../src/system/network.ts';
import { parseDropFile } from '../../src/transport/door/drop-file.ts';
import { forwardedAddress, parseProxyHeader } from '../../src/transport/proxy.ts';
import { parseGreeting } from '../../src/transport/rlogin/greeting.ts';
import { TelnetAdapter } from '../../src/transport/telnet/adapter.ts';
import { BBSDEV, bytes, DROP_FILES } from './harness.ts';
import { FUZZ_SCALE, fuzzing } from '../support/fuzz.ts';

const TIMEOUT = { timeout: 60_000 * FUZZ_SCALE };
const check = (property) => fc.assert(property, fuzzing(1000));

const anyByte = fc.nat(255);
const telnetByte = fc.oneof(
  anyByte,
  fc.constantFrom(255, 255, 255, 250, 240, 251, 252, 253, 254, 0, 1, 3, 24, 31, 86, 201),
);
const telnetNoise = fc.array(telnetByte, { maxLength: 400, size: 'max' }).map((list) => Buffer.from(list));
const cuts = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1 });

/** Valid input with some bytes changed, added or removed, and perhaps its end lost. */
function damaged(...samples) {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(2),
    fc.array(fc.oneof(anyByte, fc.constantFrom(0, 10, 13, 32, 45, 57)), { maxLength: 3 }),
  );
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 }), fc.option(fc.nat(), { freq: 2 }))
    .map(([sample, edits, end]) => {
      const list = [...sample];
      for (const [at, remove, add] of edits) list.splice(at % sample.length, remove, ...add);
      return Buffer.from(end === null ? list : list.slice(0, end % sample.length));
    });
}

function runTelnet(input, sizes = [input.length]) {
  const heard = { typed: [], reports: [], replies: '' };
  const adapter = new TelnetAdapter({
    reportData: (data) => heard.typed.push(...data),
    reportSize: (...size) => heard.reports.push(size),
    reportLinesOnly: () => {},
    reportAreYouThere: () => {},
    reportTerminal: (name) => heard.reports.push(name),
    sendCodes: (codes) => (heard.replies += codes),
  });
  adapter.start();
  for (let at = 0, cut = 0; at < input.length; cut++) {
    adapter.receive(input.subarray(at, (at += sizes[cut % sizes.length])));
  }
  return heard;
}

/** A verdict stands whatever follows, and a value never claims more than was sent. */
function expectSteady(parse, input) {
  const verdict = parse(input);
  if (verdict !== 'incomplete')
    expect(parse(Buffer.concat([input, Buffer.from('more\0\r\n')]))).toEqual(verdict);
  if (typeof verdict === 'object') expect(verdict.length).toBeLessThanOrEqual(input.length);
  expect(parse(Buffer.concat([input, Buffer.alloc(5000, 'x')]))).not.toBe('incomplete');
  return verdict;
}

describe('the telnet adapter', TIMEOUT, () => {
  it('hears the same however noise is split into packets', () => {
    check(
      fc.property(telnetNoise, cuts, (noise, sizes) => {
        expect(runTelnet(noise, sizes)).toEqual(runTelnet(noise));
      }),
    );
  });

  it('hears keys again after any noise', () => {
    check(
      fc.property(telnetNoise, (noise) => {
        expect(runTelnet(Buffer.concat([noise, Buffer.alloc(260, 'a'), Buffer.from('z')])).typed.at(-1)).toBe(
          122,
        );
      }),
    );
  });

  it('delivers exactly what was typed between commands', () => {
    const escape = (list) => list.flatMap((byte) => (byte === 255 ? [255, 255] : [byte]));
    const piece = fc.oneof(
      fc.array(telnetByte).map((typed) => ({ typed, wire: escape(typed) })),
      fc
        .tuple(fc.integer({ min: 251, max: 254 }), telnetByte)
        .map((command) => ({ typed: [], wire: [255, ...command] })),
      fc
        .tuple(fc.constantFrom(24, 31, 201), fc.array(telnetByte, { minLength: 4, maxLength: 4 }))
        .map(([option, body]) => ({ typed: [], wire: [255, 250, option, ...escape(body), 255, 240] })),
    );
    check(
      fc.property(fc.array(piece), cuts, (pieces, sizes) => {
        const { typed } = runTelnet(Buffer.from(pieces.flatMap(({ wire }) => wire)), sizes);
        expect(typed).toEqual(pieces.flatMap((each) => each.typed));
      }),
    );
  });
});

describe('handshakes', TIMEOUT, () => {
  const HEADERS = [
    Buffer.from('PROXY TCP4 198.51.100.7 192.0.2.1 4000 23\r\n'),
    Buffer.from('PROXY TCP6 2001:db8::7 ::1 4000 23\r\n'),
    bytes('0d0a0d0a000d0a515549540a 2111 000c c6336407 c0000201 0fa00017'),
    bytes(`0d0a0d0a000d0a515549540a 2121 0024 ${'20'.repeat(36)}`),
  ];
  const GREETING = Buffer.from('\0secret\0[TAG]Night Owl\0xtrn=wordo/9600\0');

  it('waits for the rest of a header or greeting split anywhere', () => {
    const cases = [...HEADERS.map((header) => [parseProxyHeader, header]), [parseGreeting, GREETING]];
    for (const [parse, whole] of cases) {
      for (let end = 1; end < whole.length; end++) expect(parse(whole.subarray(0, end))).toBe('incomplete');
      expect(parse(whole).length).toBe(whole.length);
    }
  });

  it('takes only a real address from a damaged PROXY header', () => {
    check(
      fc.property(damaged(...HEADERS), (input) => {
        const address = expectSteady(parseProxyHeader, input).value?.address;
        if (address !== undefined) expect(isIP(networkOf(address).replace('/64', ''))).not.toBe(0);
      }),
    );
  });

  it('takes only a real address from a damaged X-Forwarded-For', () => {
    check(
      fc.property(
        damaged(Buffer.from('203.0.113.9:80, [2001:db8::7]:443, fe80::1%eth0, ::ffff:10.0.0.1')),
        (input) => {
          const address = forwardedAddress(input.toString('latin1'), () => true);
          if (address !== undefined) expect(isIP(networkOf(address).replace('/64', ''))).not.toBe(0);
        },
      ),
    );
  });

  it('gives a steady verdict on a damaged RLogin greeting', () => {
    check(fc.property(damaged(GREETING), (input) => void expectSteady(parseGreeting, input)));
  });
});

describe('drop files', TIMEOUT, () => {
  const fixtures = ['enigma/door32.sys', 'full/DOOR.SYS', 'enigma/DORINFO4.DEF', 'wwiv/CHAIN.TXT'];
  const samples = fixtures.map((name) => [basename(name), readFileSync(join(DROP_FILES, name))]);

  it.each([...samples, ['BBSDEV.DRP', Buffer.from(BBSDEV.join('\n'))]])(
    'reads a damaged %s or names the line',
    (name, sample) => {
      check(
        fc.property(damaged(sample), (input) => {
          let drop;
          try {
            drop = parseDropFile(name, input, 0);
          } catch (error) {
            expect(error).toBeInstanceOf(Problem);
            expect(error.message).toMatch(/^[ -~]* line \d+[ -~]*$/);
            expect(error.message).not.toContain('LOGS');
            return;
          }
          expect(drop.handle).not.toBe('');
          expect(drop.secondsLeft ?? 0).toSatisfy((seconds) => Number.isInteger(seconds) && seconds >= 0);
        }),
      );
    },
  );
});
