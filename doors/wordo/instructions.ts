import type { Call } from '../../src/engine/call.ts';
import { chooseFrom, type Menu, type MenuItem } from '../../src/engine/ui/menu.ts';
import { confirm } from '../../src/engine/ui/prompts.ts';
import { type Article, read } from '../../src/engine/ui/reader.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { CHAPTERS, SYSOP_CHAPTERS } from './help.ts';
import { WORDO } from './info.ts';

const ALTERNATE_THEME = { dim: COLOUR.brown, bright: COLOUR.white };

/** The chapters by number, and then the number that leaves. */
function contents(
  title: string,
  chapters: readonly Article[],
  leave: string,
  more: readonly MenuItem[] = [],
): Menu {
  const items = [...chapters.map((chapter) => chapter.title), leave].map((label, index) => {
    return { key: String(index + 1), label, theme: index % 2 ? ALTERNATE_THEME : WORDO.theme };
  });
  return {
    title,
    theme: WORDO.theme,
    back: 'Q',
    alsoKeys: ['Q'],
    panels: [{ label: 'Contents', width: 44, items: [...items, ...more] }],
  };
}

async function readAsSysop(call: Call): Promise<void> {
  const menu = contents('Wordo for the sysop', SYSOP_CHAPTERS, 'Return to the instructions');
  for (;;) {
    const chapter = SYSOP_CHAPTERS[Number(await chooseFrom(call, menu)) - 1];
    if (!chapter || !call.caller.isSysop) return;
    await read(call, WORDO.theme, chapter);
  }
}

export async function showInstructions(call: Call): Promise<'play' | undefined> {
  const forSysop = (): MenuItem[] => (call.caller.isSysop ? [{ key: '8', label: 'For the sysop' }] : []);
  for (;;) {
    const key = await chooseFrom(call, () =>
      contents('Wordo instructions', CHAPTERS, 'Quit the instructions', forSysop()),
    );
    const chapter = CHAPTERS[Number(key) - 1];
    if (chapter) await read(call, WORDO.theme, chapter);
    else if (key === '8') await readAsSysop(call);
    else return key === '7' && (await confirm(call, 'Start a game of Wordo now?', true)) ? 'play' : undefined;
  }
}
