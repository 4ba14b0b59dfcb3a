#!/usr/bin/env node
// The `wordhall` command. Under a BBS every call starts it afresh, so a door runs from one script, already compiled.
// This file is built as CommonJS, which spares a door the start of Node's module loader.
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import type * as DoorScript from './door-script.ts';
import { privateFolder, readStartCache, writeStartCache } from './start-cache.ts';

/** Code is compiled as it is first run, so a call that went somewhere new has more of it to leave. */
const WORTH_KEEPING = 1.01;

type Wrapper = (module: { exports?: typeof DoorScript }, load: typeof loadLazily, url: string) => void;

/** Parts of Node that are slow to load, and that the first screen does without. */
const LOADED_ON_USE = ['node:child_process', 'node:crypto', 'node:worker_threads', 'node:zlib'];

const load = createRequire(__filename);

/** The script's `require`. The script reads a module's members only where it uses them. */
function loadLazily(name: string): unknown {
  if (!LOADED_ON_USE.includes(name)) return load(name);
  return new Proxy({}, { get: (_, member): unknown => Reflect.get(load(name) as object, member) });
}

/** V8 knows a script only by its length, so the name tells apart every version of the file, and of Node. */
function nameOfCache(file: string): string {
  const { ino, size, ctimeMs } = statSync(file);
  return [process.version, process.arch, ino, size, ctimeMs].join('-');
}

function runDoorScript(file: string): void {
  const name = nameOfCache(file);
  const source = readFileSync(file, 'latin1');
  // An upgrade may have replaced it between the two.
  const folder = name === nameOfCache(file) ? privateFolder(process.env.TMPDIR || '/tmp') : undefined;
  const cache = folder === undefined ? undefined : readStartCache(join(folder, name));

  const script = new Script(source, { filename: file, cachedData: cache?.code });
  const loaded: Parameters<Wrapper>[0] = {};
  (script.runInThisContext() as Wrapper)(loaded, loadLazily, pathToFileURL(file).href);
  const { restoreFrames, savedFrames, hasNewFrames, run } = loaded.exports as typeof DoorScript;
  if (cache) restoreFrames(cache.frames);

  if (folder !== undefined) {
    process.once('exit', () => {
      const code = script.createCachedData();
      const kept = script.cachedDataRejected ? undefined : cache?.code;
      if (!kept || code.length > kept.length * WORTH_KEEPING)
        writeStartCache(join(folder, name), { code, frames: savedFrames() });
      else if (hasNewFrames()) writeStartCache(join(folder, name), { code: kept, frames: savedFrames() });
    });
  }
  void run();
}

// Both are the whole program, so it does no harm if "door" is some other command's argument.
if (process.argv.includes('door')) runDoorScript(join(__dirname, 'door-script.js'));
else void import('./main.ts');
