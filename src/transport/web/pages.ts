import type { PublicTable, ScoreLine } from '../../hall/arrival.ts';
import { grouped } from '../../system/text.ts';

/** Makes text safe in HTML, and blanks the invisible characters that could reorder its neighbours. */
function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, ' ').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Fills a template's `{{name}}` slots with HTML, in one pass so that nothing filled in is read as a slot. */
function fill(template: string, slots: Readonly<Record<string, string>>): string {
  return template.replace(/\{\{(\w+)\}\}/g, (_slot, name: string) => slots[name] ?? '');
}

function row({ rank, name, score, detail, date }: ScoreLine): string {
  return `<tr><td class="rank">${rank ?? '-'}</td><td class="name">${escaped(name)}</td>
    <td class="score">${grouped(score)}</td><td class="detail">${escaped(detail)}</td>
    <td class="date">${escaped(date)}</td></tr>`;
}

function pager({ id, page, pages }: PublicTable): string {
  if (pages === 1) return '';
  const link = (to: number, rel: string, label: string): string =>
    to < 1 || to > pages
      ? '<span></span>'
      : `<a rel="${rel}" href="scores?table=${escaped(encodeURIComponent(id))}&amp;page=${to}">${label}</a>`;
  return `<nav aria-label="Pages">${link(page - 1, 'prev', '« Previous')}
    <span>Page ${page} of ${grouped(pages)}</span>${link(page + 1, 'next', 'Next »')}</nav>`;
}

function section(table: PublicTable): string {
  const { id, game, title, scores } = table;
  const body =
    scores.length === 0
      ? '<p>No scores yet. The top line is yours for the taking.</p>'
      : `<table><thead><tr><th class="rank">#</th><th>Player</th><th class="score">Score</th>
        <th class="detail">Game</th><th class="date">Date</th></tr></thead>
        <tbody>${scores.map(row).join('\n')}</tbody></table>`;
  return `<section id="${escaped(id)}" data-game="${escaped(game)}" data-page="${table.page}">
    <h3>${escaped(title)}</h3>${body}${pager(table)}</section>`;
}

export function terminalPage(template: string, board: string): string {
  return fill(template, { board: escaped(board) });
}

/** `isOneTable`: the reader has paged into a table, and needs a way back to the rest. */
export function scoresPage(
  template: string,
  board: string,
  tables: readonly PublicTable[],
  isOneTable: boolean,
): string {
  const groups = [...new Set(tables.map(({ group }) => group))];
  const anchor = (group: string): string => group.toLowerCase().replace(/\W+/g, '-');
  const links = groups.map((group) => `<a href="#${anchor(group)}">${escaped(group)}</a>`);
  const parts = groups.flatMap((group) => [
    `<h2 id="${anchor(group)}">${escaped(group)}</h2>`,
    ...tables.filter((table) => table.group === group).map(section),
  ]);
  return fill(template, {
    board: escaped(board),
    links: isOneTable ? '<a href="scores">All tables</a>' : links.join('\n'),
    tables: parts.join('\n'),
  });
}

/** What a phone needs to put the board on its home screen. Paths are relative, for a proxy's prefix. */
export function manifest(board: string): string {
  return JSON.stringify({
    name: board,
    start_url: './',
    display: 'standalone',
    background_color: '#000000',
    theme_color: '#000000',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  });
}
