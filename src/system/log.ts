/** Values are written as JSON strings, so a caller's text cannot forge a line. Never pass a password. */
export type LogFields = Readonly<Record<string, string | number | undefined>>;

export interface Log {
  /** Never throws and never waits. */
  write(event: string, fields?: LogFields): void;
}
