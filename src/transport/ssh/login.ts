import type { AuthContext, AuthenticationType, KeyboardAuthContext } from 'ssh2';
import type { Identity, Reception } from '../../hall/arrival.ts';
import { causeOf } from '../../system/problem.ts';
import type { Connection, ServerOptions } from '../connection.ts';

const METHODS: AuthenticationType[] = ['keyboard-interactive', 'password'];
const PASSWORD_TRIES = 3;
/** Not a banner, which would go to every caller, and which SyncTERM shows as a dialog that holds up the call. */
const HINTS = {
  withGuests: 'Log in with your handle, as "guest" to look around, or as "new" to sign up.',
  withoutGuests: 'Log in with your handle, or as "new" to sign up.',
};

/** One connection's authentication. */
export class Login {
  /** Stays absent for `new`, who signs up at the welcome screen. */
  identity: Identity | undefined;
  readonly #connection: Connection;
  readonly #reception: Reception;
  readonly #hint: string;
  #tries = 0;

  constructor(connection: Connection, { reception, config }: ServerOptions) {
    this.#connection = connection;
    this.#reception = reception;
    this.#hint = config.board.guests ? HINTS.withGuests : HINTS.withoutGuests;
  }

  attempt(context: AuthContext): void {
    this.#attempt(context).catch((error: unknown) => this.#connection.drop(causeOf(error)));
  }

  async #attempt(context: AuthContext): Promise<void> {
    const name = context.username.toLowerCase();
    if (name === 'guest' || name === 'new') {
      this.identity = name === 'guest' ? { kind: 'guest' } : undefined;
      context.accept();
    } else if (this.#tries >= PASSWORD_TRIES) {
      this.#connection.drop('too many wrong passwords');
    } else if (context.method === 'password') {
      if ((await this.#check(context, context.password)) !== undefined) context.reject(METHODS);
    } else if (context.method === 'keyboard-interactive') {
      await this.#converse(context);
    } else {
      context.reject(METHODS);
    }
  }

  /** Unlike the password method, this one can tell the caller why they were refused. */
  async #converse(context: KeyboardAuthContext): Promise<void> {
    const isKnown = await this.#reception.hasAccount(context.username);
    const [password] = await ask(context, ['Password: '], isKnown ? '' : this.#hint);
    const reason = await this.#check(context, password);
    if (reason === undefined) return;
    await ask(context, [], reason);
    context.reject(METHODS);
  }

  /** Accepts the caller, or gives the reason not to. A request to change the password is not a string. */
  async #check(context: AuthContext, password: unknown): Promise<string | undefined> {
    if (++this.#tries > PASSWORD_TRIES || typeof password !== 'string') return 'No password was checked.';
    const outcome = await this.#reception.logIn(context.username, password, this.#connection.address);
    if (!outcome.ok) return outcome.reason;
    this.identity = { kind: 'account', accountId: outcome.accountId };
    context.accept();
    return undefined;
  }
}

/** The caller's answers, or none if they moved on to another method. */
function ask(context: KeyboardAuthContext, prompts: readonly string[], notice: string): Promise<unknown[]> {
  const hidden = prompts.map((prompt) => ({ prompt, echo: false }));
  return new Promise((resolve) => {
    context.prompt(hidden, '', notice, (answers: unknown) => resolve(Array.isArray(answers) ? answers : []));
  });
}
