// The entry point of the one script that a door runs from. `start.ts` compiles it.
export { hasNewFrames, restoreFrames, savedFrames } from '../terminal/layout.ts';

export async function run(): Promise<void> {
  await import('./main.ts');
}
