import { byId } from './elements.ts';

/** A PC speaker's beep. */
const BEEP = { hertz: 880, seconds: 0.12, volume: 0.04 };
const FLASH_MS = 250;

let audio: AudioContext | undefined;

/** Beeps, and outlines the screen for a moment, since a phone may be muted. */
export function ringBell(): void {
  const outline = '2px solid var(--bright-yellow)';
  byId('terminal').animate({ outline: [outline, outline] }, FLASH_MS);
  // A browser plays nothing before the first key or tap, and would save the beep until then.
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  void audio.resume();
  const tone = new OscillatorNode(audio, { type: 'square', frequency: BEEP.hertz });
  tone.connect(new GainNode(audio, { gain: BEEP.volume })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + BEEP.seconds);
}
