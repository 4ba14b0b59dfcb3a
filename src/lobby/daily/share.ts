import type { ClubCall } from '../../club/club.ts';
import type { Layout } from '../../ui/view.ts';
import { text } from '../../ui/widgets.ts';

/** Empty, because this view is shown only in plain mode, which ignores layouts. */
const LAYOUT: Layout<'shared'> = { wide: [], narrow: [] };

/**
 * Offers lines for the caller to pass on, with the board's address under them. The browser's page takes them to
 * the clipboard or the share sheet. Any other terminal prints them bare, to be selected, until a key is pressed.
 */
export async function share(call: ClubCall, lines: readonly string[]): Promise<void> {
  const { address } = call.hall.config.board;
  const shared = address === undefined ? lines : [...lines, address];
  if (call.link.share) {
    call.link.share(shared);
    return;
  }

  const backdrop = call.view;
  await call.inPlainMode(async () => {
    call.show({
      title: 'Select these lines to copy them',
      theme: backdrop.theme,
      keys: [['Enter', 'Back']],
      layout: LAYOUT,
      content: { shared: text(['', ...shared, '']) },
    });
    await call.key();
  });
  call.show(backdrop);
}
