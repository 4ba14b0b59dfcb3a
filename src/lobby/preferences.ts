import type { ClubSession } from '../club/club.ts';
import { choiceAfter, choiceOf, type Option } from '../engine/door.ts';
import { askNewPassword } from '../session/new-password.ts';
import type { Account } from '../store/accounts.ts';
import type { Charset } from '../terminal/charset.ts';
import { type Command, type Menu, runMenu } from '../ui/menu.ts';
import { BELL, PICTURES } from '../ui/pictures.ts';
import { LOBBY_THEME } from '../ui/theme.ts';
import { good, type Note } from '../ui/view.ts';
import { logInByPassword, rememberLogin } from './login/log-in.ts';

const CHARSET = 'charset';

function charsetOption({ terminal }: ClubSession): Option<Charset | 'auto'> {
  return { key: CHARSET, label: 'Character set', choices: ['auto', ...terminal.charsets] };
}

const PLAIN = { key: 'plain', label: 'Plain mode', choices: ['no', 'yes'] } as const satisfies Option;
const COLUMNS = 'columns';

/** A terminal may misreport its width, so 80 can be forced. The browser's page always reports it rightly. */
function widthOption({ isInBrowser }: ClubSession): Option<'auto' | '40' | '80'> {
  return {
    key: COLUMNS,
    label: 'Screen width',
    choices: isInBrowser ? ['auto', '40'] : ['auto', '40', '80'],
  };
}

/** Off unless asked for, since it takes over a terminal's text selection. */
const POINTING = {
  key: 'pointing',
  label: 'Mouse and touch',
  choices: ['no', 'yes'],
} as const satisfies Option;
const WIDTHS = { auto: undefined, 40: 'narrow', 80: 'wide' } as const;
const DIGITS = '1234567890';

/** A stored "no" does not undo plain mode that was chosen for this call. */
export function applyPreferences(session: ClubSession): void {
  const charset = choiceOf(charsetOption(session), session.preference(CHARSET));
  session.terminal.chooseCharset(charset === 'auto' ? undefined : charset);
  if (session.preference(PLAIN.key) === 'yes') session.terminal.choosePlain(true);
  session.chooseWidth(WIDTHS[choiceOf(widthOption(session), session.preference(COLUMNS))]);
  session.terminal.choosePointing(session.isInBrowser || session.preference(POINTING.key) === 'yes');
}

function valueOf(session: ClubSession, option: Option): string {
  if (option === PLAIN) return session.terminal.isPlain ? 'yes' : 'no';
  return choiceOf(option, session.preference(option.key));
}

async function change(session: ClubSession, option: Option): Promise<undefined> {
  const value = choiceAfter(option, valueOf(session, option));
  await session.setPreference(option.key, value);
  if (option === PLAIN) session.terminal.choosePlain(value === 'yes');
  applyPreferences(session);
  return undefined;
}

async function changePassword(session: ClubSession, account: Account): Promise<Note | undefined> {
  const { members, log } = session.hall;
  if (!(await logInByPassword(session, account.handle, 'Your present password:'))) return undefined;
  const password = await askNewPassword(session);
  if (password === undefined) return undefined;
  await members.setPassword(account, password, session.id);
  await rememberLogin(session, account);
  log.write('password changed', { name: account.handle });
  return good('Your password is changed.');
}

function aboutOf(session: ClubSession, option: Option): string {
  const value = valueOf(session, option);
  if (value === 'moving' && session.link.prefersReducedMotion) return 'auto (still)';
  if (value !== 'auto') return value;
  if (option.key === COLUMNS) return `auto (${session.width === 'wide' ? 80 : 40})`;
  return option.key === CHARSET ? `auto (${session.terminal.charset})` : value;
}

function menuOf(session: ClubSession): Menu<Command> {
  const { account } = session.caller;
  const options = [
    charsetOption(session),
    PLAIN,
    ...session.hall.games.flatMap((game) => game.preferences ?? []),
    widthOption(session),
    ...(session.isInBrowser ? [] : [POINTING]),
    PICTURES,
    BELL,
  ];
  const items: Command[] = options.map((option, index) => ({
    key: DIGITS.charAt(index),
    label: option.label,
    about: aboutOf(session, option),
    run: () => change(session, option),
  }));
  if (account?.bbs === '')
    items.push({ key: 'C', label: 'Change password', run: () => changePassword(session, account) });
  const sample = session.terminal.isPlain ? [] : ['These should be shaded blocks and a box: ░▒▓█ ┌─┐'];
  const text = [...sample, ...(account ? [] : ["A guest's preferences last for this call."])];
  const panel = { label: 'Preferences', width: 64, items: [...items, { key: 'Q', label: 'Back' }], text };
  return { title: 'Preferences', theme: LOBBY_THEME, back: 'Q', panels: [panel] };
}

export function editPreferences(session: ClubSession): Promise<void> {
  return runMenu(session, () => menuOf(session));
}
