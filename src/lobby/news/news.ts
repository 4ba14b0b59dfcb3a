import type { ClubCall } from '../../club/club.ts';
import { newsView } from '../../club/news-view.ts';
import { gatherNews } from '../../club/news.ts';
import { hotkey } from '../../terminal/keys.ts';
import { goesBack } from '../../ui/paging.ts';
import { orProblem } from '../../ui/prompts.ts';
import type { Note } from '../../ui/view.ts';
import { browseStandings } from './hall-of-fame.ts';
import { browseDayTables } from './rankings.ts';
import { browseWall, markRead, writeOnWall } from './wall.ts';

export async function showNews(call: ClubCall): Promise<void> {
  const { hall } = call;
  const readerId = call.caller.account?.id;
  const commands: Partial<Record<string, () => Promise<Note | undefined> | Promise<void>>> = {
    W: () => writeOnWall(call),
    A: () => browseWall(call),
    D: () => browseDayTables(call, hall.today()),
    S: () => browseStandings(call),
  };
  let note: Note | undefined;
  for (;;) {
    const staleAt = hall.nextMidnight();
    hall.online.watchers.add(call);
    const news = await gatherNews(hall, readerId);
    markRead(call, news.lines);
    call.show(newsView(news, note));

    // Other events are skipped: the news is read again only after a command, a message or midnight.
    let event = await call.next(staleAt);
    for (; event.kind !== 'timer' && event.kind !== 'message'; event = await call.next(staleAt)) {
      if (event.kind === 'key' && (goesBack(event.key) || commands[hotkey(event.key)])) break;
    }
    if (event.kind !== 'key') continue;
    const command = commands[hotkey(event.key)];
    if (!command) return;
    note = await orProblem(async () => (await command()) ?? undefined);
  }
}
