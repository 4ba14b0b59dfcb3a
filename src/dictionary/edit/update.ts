import type { Entry } from '../entry.ts';
import { parseDictionary } from '../format.ts';
import { mergeUpdate } from '../import/merge.ts';
import { previewOf } from '../import/preview.ts';
import type { UpdatePreview } from '../library.ts';
import { MAIN } from '../places.ts';
import { mapOfWords } from './changes.ts';
import { DictionaryFile } from './dictionary-file.ts';
import { editionEntries, editionId, firstEditionEntries, keepEdition, shippedBytes } from './editions.ts';

export interface Update {
  readonly entries: readonly Entry[];
  readonly preview: UpdatePreview;
}

/** Merges the shipped dictionary into `mine`, which came from `edition`. Undefined if that is the shipped one. */
export function planUpdate(dataFolder: string, mine: readonly Entry[], edition: string): Update | undefined {
  const shipped = shippedBytes();
  if (editionId(shipped) === edition) return undefined;
  const known = mapOfWords(mine);
  const base = editionEntries(dataFolder, edition, known);
  const theirs = parseDictionary(shipped.toString(), known);
  const { entries, own } = mergeUpdate(base ?? firstEditionEntries(known), mine, theirs);
  return { entries, preview: { ...previewOf(mine, entries), own, isEditionLost: !base } };
}

function planFor(file: DictionaryFile): Update | undefined {
  return planUpdate(file.dataFolder, file.entries(), file.edition());
}

export async function previewUpdate(dataFolder: string): Promise<UpdatePreview | undefined> {
  const file = new DictionaryFile(dataFolder);
  await file.ensure();
  return planFor(file)?.preview;
}

/** Planned afresh, since someone may have saved after the preview. */
export function applyUpdate(
  dataFolder: string,
): Promise<(UpdatePreview & { readonly commentedOut: readonly string[] }) | undefined> {
  const file = new DictionaryFile(dataFolder);
  return file.change(`save ${MAIN}`, () => {
    const update = planFor(file);
    if (!update) return undefined;
    const commentedOut = file.write(update.entries, keepEdition(dataFolder, shippedBytes()));
    return { ...update.preview, commentedOut };
  });
}
