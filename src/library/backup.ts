import { readDictionary } from '../words/read.ts';
import { DictionaryFile } from './dictionary-file.ts';
import { MAIN } from './places.ts';
import { readNamed } from './read-file.ts';

/** `dict.txt`, byte for byte. */
export async function readDictionaryFile(dataFolder: string): Promise<Buffer> {
  const file = new DictionaryFile(dataFolder);
  await file.ensure();
  return file.bytes();
}

/** Replaces `dict.txt` whole and keeps the previous one. Content that is no dictionary is refused. */
export async function replaceDictionaryFile(dataFolder: string, bytes: Uint8Array): Promise<void> {
  readNamed(`the new ${MAIN}`, bytes, readDictionary);
  const file = new DictionaryFile(dataFolder);
  await file.change(`replace ${MAIN}`, () => file.writeBytes(bytes));
}
