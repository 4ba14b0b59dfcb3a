import type { Emulator } from './emulator.ts';

// Each goes from the welcome screen to the main menu.

export async function signUp(caller: Emulator, handle: string, password = 'open sesame') {
  await caller.sees('Your handle?');
  await caller.press(`${handle}{enter}`, 'Sign up?');
  await caller.press('y', 'Choose a password');
  await caller.press(`${password}{enter}`, 'once more');
  await caller.press(`${password}{enter}`, 'Main menu');
}

export async function logIn(caller: Emulator, handle: string, password = 'open sesame') {
  await caller.sees('Your handle?');
  await caller.press(`${handle}{enter}`, 'Password for');
  await caller.press(`${password}{enter}`, 'Main menu');
}

export async function enterAsGuest(caller: Emulator) {
  await caller.sees('Your handle?');
  await caller.press('{enter}', 'Main menu');
}
