// Browsers open the share sheet or the clipboard only soon after a key or a tap. The text comes a round trip
// later, which may be too late, so a dialog offers buttons if the first try fails.
import { isTouch } from './screen.js';

const byId = (id) => document.getElementById(id);

/** Gives the function that shares a text. */
export function enableSharing(notice) {
  const dialog = byId('sharing');
  const box = byId('shared');

  async function copy() {
    // Over plain HTTP there is no navigator.clipboard, and only a selection can be copied.
    if (dialog.open && copySelection()) return done('Copied to the clipboard.');
    await navigator.clipboard.writeText(box.value);
    done('Copied to the clipboard.');
  }

  function copySelection() {
    box.select();
    return document.execCommand('copy');
  }

  async function openSheet() {
    try {
      await navigator.share({ text: box.value });
      dialog.close();
    } catch (error) {
      // The caller closed the sheet.
      if (error.name !== 'AbortError') throw error;
    }
  }

  function done(message) {
    dialog.close();
    notice(message);
  }

  const refused = () =>
    (byId('share-advice').textContent = 'The browser refused. Select the text to copy it.');
  byId('copy').addEventListener('click', () => copy().catch(refused));
  byId('sheet').addEventListener('click', () => openSheet().catch(refused));
  byId('unshare').addEventListener('click', () => dialog.close());
  byId('sheet').hidden = !navigator.share;

  return (text) => {
    box.value = text;
    box.rows = text.split('\n').length + 1;
    byId('share-advice').textContent = '';
    (isTouch && navigator.share ? openSheet() : copy()).catch(() => dialog.showModal());
  };
}
