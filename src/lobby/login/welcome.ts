import type { ClubSession } from '../../club/club.ts';
import { keyOf, LONGEST_HANDLE } from '../../hall/members/names.ts';
import type { Account } from '../../store/accounts.ts';
import { isCharacter } from '../../terminal/keys.ts';
import { COLOUR } from '../../terminal/style.ts';
import { HangUp } from '../../ui/call.ts';
import { editLine } from '../../ui/line-editor.ts';
import { withoutMarkup } from '../../ui/markup.ts';
import { confirmLoss, orProblem } from '../../ui/prompts.ts';
import { questionView } from '../../ui/question.ts';
import { LOBBY_THEME } from '../../ui/theme.ts';
import { bad, type Layout, type Note, type View } from '../../ui/view.ts';
import { text } from '../../ui/widgets.ts';
import { logInByPassword, rememberLogin } from './log-in.ts';
import { refuseHandle, signUp } from './sign-up.ts';
import { welcomeArt } from './welcome-art.ts';

const NO_GUESTS = 'This board has no guests. Give a handle.';

const LAYOUT: Layout<'art' | 'advice'> = {
  wide: [
    { name: 'art', top: 1, height: 16 },
    { name: 'prompt', label: 'Log in', left: 1, top: 17, width: 44, height: 6 },
    { name: 'advice', label: 'New here?', right: 1, top: 17, width: 33, height: 6 },
  ],
  narrow: [
    { name: 'art', top: 1, height: 10 },
    { name: 'prompt', label: 'Log in', top: 11, height: 6 },
    { name: 'advice', label: 'New here?', top: 16, height: 6 },
  ],
  keyRows: 2,
};

/** Up to three short lines. */
function adviceFor({ hall, arrival }: ClubSession): string[] {
  const first = hall.config.board.guests ? '*Enter* alone plays as a guest.' : 'This board is for members.';
  if (!hall.members.invitations.areNeeded)
    return [first, 'A *new handle* signs you up,', 'for saves and daily puzzles.'];
  return arrival.invitation === undefined
    ? [first, 'A *new handle* signs you up,', 'if you have an invitation.']
    : ['You have an *invitation*.', 'To sign up, choose a *handle*:', 'the name that others see.'];
}

function welcomeView(session: ClubSession): View<'art' | 'advice'> {
  const { hall, terminal } = session;
  const advice = adviceFor(session);
  const switches = `*!* switches to ${terminal.isPlain ? 'full screens' : 'plain text'}.`;
  const switchKey = ['!', terminal.isPlain ? 'Full screens' : 'Plain mode'] as const;
  const plain = [`This is ${hall.config.board.name}, a hall of word games.`, withoutMarkup(advice.join(' '))];
  return {
    title: 'Welcome',
    theme: LOBBY_THEME,
    keys: [
      ['Enter', hall.config.board.guests ? 'Log in, or play as a guest' : 'Log in'],
      ...(terminal.isPetscii ? [] : [switchKey]),
      ['Esc', session.caller.name === '' ? 'Hang up' : 'Back'],
    ],
    layout: LAYOUT,
    content: {
      art: welcomeArt(session),
      advice: text([...advice, switches], { marked: COLOUR.white, plain }),
    },
  };
}

/** This does not use `ask`, because `!` is a hotkey here even while a handle is being typed. */
async function askHandle(session: ClubSession, firstNote: Note | undefined): Promise<string> {
  let typed = '';
  let note = firstNote;
  for (;;) {
    const backdrop = welcomeView(session);
    const answer = { shown: typed, longest: LONGEST_HANDLE, autofill: 'username' } as const;
    session.show(questionView(backdrop, { text: 'Your handle?', keys: backdrop.keys, answer, note }));
    const key = await session.key();
    session.show(backdrop);
    note = undefined;
    // Password managers, and people used to web forms, press Tab before the password.
    if (key === 'enter' || (key === 'tab' && typed.trim() !== '')) return typed.trim();
    if (key === 'escape' && typed === '') {
      // A guest who came for an account goes back to being a guest.
      if (session.caller.name !== '') return '';
      if (await confirmLoss(session, 'Hang up?')) throw new HangUp('goodbye');
    }

    const edited = key === 'escape' ? '' : editLine(typed, key, { longest: LONGEST_HANDLE });
    if (key === '!') session.terminal.choosePlain(!session.terminal.isPlain);
    else if (edited !== undefined) typed = edited;
    else if (isCharacter(key)) note = bad(`A handle has at most ${LONGEST_HANDLE} characters.`);
  }
}

/** The welcome screen. Resolves to the caller's account, or to `undefined` for a guest. */
export async function welcome(session: ClubSession): Promise<Account | undefined> {
  const { guests } = session.hall.config.board;
  // A caller who has already said that they are a guest, as by SSH, comes here only because there are none.
  let note = !guests && session.arrival.identity?.kind === 'guest' ? bad(NO_GUESTS) : undefined;
  for (;;) {
    const handle = await askHandle(session, note);
    const asGuest = handle === '' || keyOf(handle) === 'guest';
    if (asGuest && guests) return undefined;
    note = asGuest ? bad(NO_GUESTS) : undefined;
    if (asGuest) continue;
    const outcome = await orProblem(async () => {
      const known = await session.hall.members.find(handle);
      return known ? logInByPassword(session, known.handle) : signUp(session, handle);
    });
    if (outcome && 'handle' in outcome) {
      await rememberLogin(session, outcome);
      return outcome;
    }
    if (outcome) await refuseHandle(session, outcome.text);
  }
}
