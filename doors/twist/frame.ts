import { type Frame, frameFor } from '../../src/terminal/layout.ts';
import { INFO } from './info.ts';

const SIDE_WIDTH = 16;

/** The four windows: the words above, and the score, the rack and the bonus words below. */
export function frame(): Frame<'words' | 'score' | 'rack' | 'bonus'> {
  return frameFor(INFO.id, () => {
    const box = { border: INFO.theme.dim, style: INFO.theme.bright, padding: 1 };
    const below = { ...box, top: 14, height: 8 };
    return [
      { ...box, name: 'words', label: 'Words', top: 1, height: 13 },
      { ...below, name: 'score', label: 'Game', left: 0, width: SIDE_WIDTH },
      { ...below, name: 'rack', label: 'Letters', left: SIDE_WIDTH, right: SIDE_WIDTH },
      { ...below, name: 'bonus', label: 'Bonus', right: 0, width: SIDE_WIDTH },
    ];
  });
}
