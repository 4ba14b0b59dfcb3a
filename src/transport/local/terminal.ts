import type { Link } from '../../terminal/link.ts';
import { StdioLink } from '../stdio-link.ts';

/** The terminal, or the pipes, that this process was started on. */
export function localLink(): Link {
  const { stdout } = process;
  const link = new StdioLink();
  link.reportTerminal(process.env.TERM ?? '');
  link.reportSize(stdout.columns, stdout.rows);
  stdout.on('resize', () => link.reportSize(stdout.columns, stdout.rows));
  return link;
}
