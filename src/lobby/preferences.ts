import { choiceAfter, choiceOf, type Option } from '../engine/door.ts';
import type { Account } from '../engine/hall.ts';
import type { Session } from '../engine/session/session.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { chooseFrom, type Menu } from '../engine/ui/menu.ts';
import { askNewPassword } from '../engine/ui/new-password.ts';
import { ask, orProblem } from '../engine/ui/prompts.ts';
import { good, type Note } from '../engine/view.ts';
import type { Charset } from '../terminal/charset.ts';
import { rememberLogin } from './stay-logged-in.ts';

const CHARSET = 'charset';

function charsetOption({ terminal }: Session): Option<Charset | 'auto'> {
  return { key: CHARSET, label: 'Character set', choices: ['auto', ...terminal.charsets] };
}

const PLAIN = { key: 'plain', label: 'Plain mode', choices: ['no', 'yes'] } as const satisfies Option;

/** A stored "no" does not undo plain mode that was chosen for this call. */
export function applyPreferences(session: Session): void {
  const charset = choiceOf(charsetOption(session), session.preference(CHARSET));
  session.terminal.chooseCharset(charset === 'auto' ? undefined : charset);
  if (session.preference(PLAIN.key) === 'yes') session.terminal.choosePlain(true);
}

function valueOf(session: Session, option: Option): string {
  if (option === PLAIN) return session.terminal.isPlain ? 'yes' : 'no';
  return choiceOf(option, session.preference(option.key));
}

async function change(session: Session, option: Option): Promise<undefined> {
  const value = choiceAfter(option, valueOf(session, option));
  await session.setPreference(option.key, value);
  if (option === PLAIN) session.terminal.choosePlain(value === 'yes');
  applyPreferences(session);
  return undefined;
}

async function changePassword(session: Session, account: Account): Promise<Note | undefined> {
  const { members, log } = session.hall;
  const old = await ask(session, { question: 'Your present password:', longest: Infinity, isSecret: true });
  if (old === undefined) return undefined;
  await members.logIn(account.handle, old, session.address);
  const password = await askNewPassword(session);
  if (password === undefined) return undefined;
  await members.setPassword(account, password, session.id);
  await rememberLogin(session, account);
  log.write('password changed', { name: account.handle });
  return good('Your password is changed.');
}

function menuOf(session: Session, options: readonly Option[], hasPassword: boolean): Menu {
  const items = options.map((option, index) => {
    const value = valueOf(session, option);
    const about = option.key === CHARSET && value === 'auto' ? `auto (${session.terminal.charset})` : value;
    return { key: String(index + 1), label: option.label, about };
  });
  const password = hasPassword ? [{ key: 'C', label: 'Change password' }] : [];
  const sample = session.terminal.isPlain ? [] : ['These should be shaded blocks and a box: ░▒▓█ ┌─┐'];
  const text = [...sample, ...(session.caller.account ? [] : ["A guest's preferences last for this call."])];
  const panel = {
    label: 'Preferences',
    width: 64,
    items: [...items, ...password, { key: 'Q', label: 'Back' }],
    text,
  };
  return { title: 'Preferences', theme: LOBBY_THEME, back: 'Q', panels: [panel] };
}

export async function editPreferences(session: Session): Promise<void> {
  const options = [
    charsetOption(session),
    PLAIN,
    ...session.hall.games.flatMap((game) => game.preferences ?? []),
  ];
  const { account } = session.caller;
  let note: Note | undefined;
  for (;;) {
    const menu = menuOf(session, options, account?.bbs === '');
    const key = await chooseFrom(session, { ...menu, note });
    const option = options[Number(key) - 1];
    if (option) note = await orProblem(() => change(session, option));
    else if (key === 'C' && account) note = await orProblem(() => changePassword(session, account));
    else return;
  }
}
