import type { ScoreLine, ScoreTable } from '../../engine/arrival.ts';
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
  return `<tr><td class="rank">${rank}</td><td class="name">${escaped(name)}</td>
    <td class="score">${grouped(score)}</td><td class="detail">${escaped(detail)}</td>
    <td class="date">${escaped(date)}</td></tr>`;
}

function section({ game, title, scores }: ScoreTable): string {
  const body =
    scores.length === 0
      ? '<p>No scores yet. The top line is yours for the taking.</p>'
      : `<table><thead><tr><th class="rank">#</th><th>Player</th><th class="score">Score</th>
        <th class="detail">Game</th><th class="date">Date</th></tr></thead>
        <tbody>${scores.map(row).join('\n')}</tbody></table>`;
  return `<section data-game="${escaped(game)}"><h2>${escaped(title)}</h2>${body}</section>`;
}

export function terminalPage(template: string, board: string): string {
  return fill(template, { board: escaped(board) });
}

export function scoresPage(template: string, board: string, tables: readonly ScoreTable[]): string {
  return fill(template, { board: escaped(board), tables: tables.map(section).join('\n') });
}
