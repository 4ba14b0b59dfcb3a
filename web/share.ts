// Browsers open the share sheet or the clipboard only soon after a key or a tap. The text comes a round trip
// later, which may be too late, so a dialog offers buttons if the first try fails.
import { byId, element, isTouch } from './elements.ts';

/** Returns the function that shares a text. */
export function enableSharing(notice: (text: string) => void): (text: string) => void {
  const dialog = element('#sharing', HTMLDialogElement);
  const box = element('#shared', HTMLTextAreaElement);
  const hasSheet = 'share' in navigator;

  function copySelection(): boolean {
    box.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Over plain HTTP there is no navigator.clipboard.
    return document.execCommand('copy');
  }

  async function copy(): Promise<void> {
    if (!(dialog.open && copySelection())) await navigator.clipboard.writeText(box.value);
    dialog.close();
    notice('Copied to the clipboard.');
  }

  async function openSheet(): Promise<void> {
    try {
      await navigator.share({ text: box.value });
      dialog.close();
    } catch (error) {
      const wasClosedByCaller = error instanceof DOMException && error.name === 'AbortError';
      if (!wasClosedByCaller) throw error;
    }
  }

  function refused(): void {
    byId('share-advice').textContent = 'The browser refused. Select the text to copy it.';
  }

  byId('copy').addEventListener('click', () => void copy().catch(refused));
  byId('sheet').addEventListener('click', () => void openSheet().catch(refused));
  byId('unshare').addEventListener('click', () => dialog.close());
  byId('sheet').hidden = !hasSheet;

  return (text) => {
    box.value = text;
    box.rows = text.split('\n').length + 1;
    byId('share-advice').textContent = '';
    (isTouch && hasSheet ? openSheet() : copy()).catch(() => dialog.showModal());
  };
}
