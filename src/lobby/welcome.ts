import type { Art } from '../engine/art.ts';
import { HangUp } from '../engine/call.ts';
import type { Account } from '../engine/hall.ts';
import { keyOf, LONGEST_HANDLE, nameFault } from '../engine/members/names.ts';
import type { Session } from '../engine/session/session.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { drawMarkup, withoutMarkup } from '../engine/ui/markup.ts';
import { askNewPassword } from '../engine/ui/new-password.ts';
import { ask, confirm, erased, orProblem } from '../engine/ui/prompts.ts';
import { questionView } from '../engine/ui/question.ts';
import { bad, type Note, type View } from '../engine/view.ts';
import { isCharacter } from '../terminal/keys.ts';
import { frameFor } from '../terminal/layout.ts';
import { COLOUR } from '../terminal/style.ts';
import { rememberLogin } from './stay-logged-in.ts';

const ART: Art = { file: 'welcome.ans', rows: 16 };
const ADVICE = [
  '*Enter* alone plays as a guest.',
  'A *new handle* signs you up,',
  'for saves and daily puzzles.',
];

function welcomeView(session: Session): View {
  const { hall } = session;
  const { dim, bright } = LOBBY_THEME;
  const { picture, areas } = frameFor<'login' | 'advice'>('welcome', () => [
    {
      name: 'login',
      label: 'Log in',
      left: 1,
      top: 17,
      width: 44,
      height: 6,
      border: dim,
      style: bright,
      padding: 1,
    },
    {
      name: 'advice',
      label: 'New here?',
      right: 1,
      top: 17,
      width: 33,
      height: 6,
      border: dim,
      style: bright,
      padding: 1,
    },
  ]);
  const plain = session.terminal.isPlain ? '*!* switches to full screens.' : '*!* switches to plain text.';
  return {
    title: 'Welcome',
    theme: LOBBY_THEME,
    keys: [
      ['Enter', 'Log in, or play as a guest'],
      ['!', session.terminal.isPlain ? 'Full screens' : 'Plain mode'],
      ['Esc', 'Hang up'],
    ],
    promptArea: areas.login,
    draw(canvas) {
      const { left, top } = areas.advice;
      canvas.paste(picture);
      canvas.paste(hall.gallery.picture(ART), 1);
      [...ADVICE, plain].forEach((line, row) =>
        drawMarkup(canvas, left, top + row, line, COLOUR.grey, COLOUR.white),
      );
    },
    lines: () => [
      `This is ${hall.config.board.name}, a hall of word games.`,
      withoutMarkup(ADVICE.join(' ')),
    ],
  };
}

/** Not `ask`, because here one character is a hotkey. */
async function askHandle(session: Session, firstNote: Note | undefined): Promise<string> {
  let text = '';
  let note = firstNote;
  for (;;) {
    const backdrop = welcomeView(session);
    const answer = { shown: text, longest: LONGEST_HANDLE };
    session.show(questionView(backdrop, { text: 'Your handle?', keys: backdrop.keys, answer, note }));
    const key = await session.key();
    session.show(backdrop);
    note = undefined;
    if (key === 'enter') return text.trim();
    if (key === 'escape' && text === '') throw new HangUp('goodbye');

    if (key === '!') session.terminal.choosePlain(!session.terminal.isPlain);
    else if (key === 'escape') text = '';
    else if (!isCharacter(key)) text = erased(text, key) ?? text;
    else if (text.length < LONGEST_HANDLE) text += key;
    else note = bad(`A handle has at most ${LONGEST_HANDLE} characters.`);
  }
}

async function logIn(session: Session, handle: string): Promise<Account | undefined> {
  const password = await ask(session, {
    question: `Password for ${handle}?`,
    longest: Infinity,
    isSecret: true,
  });
  if (password === undefined) return undefined;
  return session.hall.members.logIn(handle, password, session.address);
}

async function signUp(session: Session, handle: string): Promise<Account | Note | undefined> {
  const { members } = session.hall;
  const fault = nameFault(handle) ?? members.signUpFault(session.address);
  if (fault !== undefined) return bad(fault);
  if (!(await confirm(session, `${handle} is new here. Sign up?`, true))) return undefined;
  const password = await askNewPassword(session);
  return password === undefined ? undefined : members.signUp(handle, password, session.address);
}

/** The welcome screen. Resolves to the caller's account, or to `undefined` for a guest. */
export async function welcome(session: Session): Promise<Account | undefined> {
  let note: Note | undefined;
  for (;;) {
    const handle = await askHandle(session, note);
    if (handle === '' || keyOf(handle) === 'guest') return undefined;
    const outcome = await orProblem(async () => {
      const known = await session.hall.members.find(handle);
      return known ? logIn(session, known.handle) : signUp(session, handle);
    });
    if (outcome && 'handle' in outcome) {
      await rememberLogin(session, outcome);
      return outcome;
    }
    note = outcome;
  }
}
