import { Canvas } from '../../terminal/canvas.ts';
import type { KeyHint, Scenery, View } from '../view.ts';
import { drawBars } from './bars.ts';

/** One call's picture of its view's scenery and bars, which a typed letter leaves as they are. */
export class Stage {
  private readonly picture = new Canvas();
  private sceneryOf: object | undefined;
  private keys: readonly KeyHint[] | undefined;
  private title = '';
  private status = '';

  constructor(private readonly boardName: string) {}

  pictureOf(view: View, scenery: Scenery, status: string): Canvas {
    const { picture } = this;
    const hasSameBars = view.keys === this.keys && view.title === this.title && status === this.status;
    if (scenery.of === this.sceneryOf && hasSameBars) return picture;

    picture.clear();
    scenery.draw(picture);
    drawBars(picture, view, this.boardName, status);
    this.sceneryOf = scenery.of;
    this.keys = view.keys;
    this.title = view.title;
    this.status = status;
    return picture;
  }
}
