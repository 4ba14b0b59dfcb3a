import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawLettering } from '../../src/ui/lettering.ts';
import { BLANK, Canvas, contains, WIDTH } from '../../src/terminal/canvas.ts';
import { fuzzing } from '../support/fuzz.ts';
import { type CallOptions, openTestHall, PHONE } from '../support/hall.ts';

const openBoard = (name: string) => openTestHall({ dictionary: ['ledge'], config: { board: { name } } });

/** The rows under the top bar, without their margins. */
async function pictureOf(name: string, way: CallOptions = {}) {
  const screen = await (await openBoard(name)).call({ charset: 'utf8', ...way }).sees('Your handle?');
  return screen
    .split('\n')
    .slice(1)
    .map((line) => line.trim());
}

describe("the board's name over the menus", () => {
  it('takes the place of our logo, between the pillars', async () => {
    const { enter } = await openBoard('Hi');
    const wide = await enter('Ann', { charset: 'utf8' });
    expect(wide.lines[4]).toMatch(/^ █▓██ +██████ {4}██ +██▓█/);
    await wide.press('d', /Daily puzzles[^]*█▓██ +██████ {4}██ +██▓█/);
    expect((await enter('Bob', { ...PHONE, charset: 'utf8' })).lines[1].trim()).toBe('█ █ ▀█▀');
  });

  it("gives way to a sysop's own picture", async () => {
    const { folder, enter } = await openBoard('Hi');
    mkdirSync(join(folder, 'ansi'));
    writeFileSync(join(folder, 'ansi', 'menu.ans'), 'OUR OWN');
    expect(await (await enter('Ann', { charset: 'utf8' })).sees('OUR OWN')).not.toContain('█');
  });
});

describe("the board's name on the welcome screen", () => {
  it.each([
    ['UTF-8', {}],
    ['CP437', { charset: 'cp437', terminal: { charset: 'cp437' } }],
  ])('is as tall as our logo in %s', async (_charset, way) => {
    expect((await pictureOf('Hé', way)).slice(0, 8)).toEqual([
      '██  ██  ██████',
      '██  ██  ██▀▀▀▀',
      '██  ██  ██',
      '██████  ████',
      '██▀▀██  ██▀▀',
      '██  ██  ██',
      '██  ██  ██████',
      '▀▀  ▀▀  ▀▀▀▀▀▀',
    ]);
  });

  it('is in whole cells for a terminal that has only ASCII', async () => {
    expect((await pictureOf('Hi', { charset: 'ascii' })).slice(1, 6)).toEqual([
      '##  ##  ######',
      '##  ##    ##',
      '######    ##',
      '##  ##    ##',
      '##  ##  ######',
    ]);
  });

  it('stands over the scene on a phone, or takes its place if it needs more lines', async () => {
    const short = await pictureOf('Hi', PHONE);
    expect(short.slice(0, 3)).toEqual(['█ █ ▀█▀', '█▀█  █', '▀ ▀ ▀▀▀']);
    expect(short.join()).toMatch(/O.+R.+D/);
    const long = (await pictureOf('Tuesday Word Club', PHONE)).slice(0, 9);
    expect(long.join('')).toMatch(/^[ ▀▄█]+$/);
    expect(long.filter(Boolean)).toHaveLength(6);
  });

  it.each(['Table #1', 'Sesquipedalians'])('is ordinary text on a phone if it is %s', async (name) => {
    expect((await pictureOf(name, PHONE))[1]).toBe(name);
  });

  it('is said in words in plain mode', async () => {
    const screen = await (await openBoard('Night Owl')).call({ plain: true }).sees('Your handle?');
    expect(screen).toContain('This is Night Owl,');
    expect(screen).not.toMatch(/[█#]/);
  });

  it("gives way to a sysop's own picture, at the width that has one", async () => {
    const { folder, call } = await openBoard('Hi');
    mkdirSync(join(folder, 'ansi'));
    writeFileSync(join(folder, 'ansi', 'welcome.ans'), 'OUR OWN');
    expect(await call({ charset: 'utf8' }).sees('OUR OWN')).not.toContain('█');
    await call({ ...PHONE, charset: 'utf8' }).sees('█ █ ▀█▀');
  });

  it('is drawn whole and within its area, or not at all', () => {
    const area = { left: 2, top: 1, width: 39, height: 9 };
    fc.assert(
      fc.property(fc.stringMatching(/^[A-Za-z0-9][A-Za-z0-9 '.,:!?+&/()#-]{0,23}$/), (name) => {
        const canvas = new Canvas();
        const isDrawn = drawLettering(canvas, area, name, 'utf8');
        const inked = [...canvas.cells.keys()].filter((index) => canvas.cells[index] !== BLANK);
        expect(inked.length > 0).toBe(isDrawn);
        expect(inked.every((at) => contains(area, { x: at % WIDTH, y: Math.floor(at / WIDTH) }))).toBe(true);
        expect(canvas.clipped).toBeUndefined();
      }),
      fuzzing(200),
    );
  });
});
