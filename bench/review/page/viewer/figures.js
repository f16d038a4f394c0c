// Tables of accuracy and errors, in which each figure leads to its moves.
import {link} from './address.js';
import {html} from './dom.js';
import {playerName, readTally} from './games.js';
import {MARKS} from './moves.js';
import {selectExercises} from './selection.js';

const ERROR_MARKS = [1, 2, 3];

export const listLink = (selection, style, ...label) =>
  link({view: 'list', ...selection}, style, label);

// Nothing if the selection has no error to try.
export function tryLink(selection, label, style = '') {
  const count = selectExercises(selection).length;
  return count > 0 && link({...selection, view: 'try'}, 'button ' + style, label(count));
}

export const cell = (...children) => html('td', {}, children);
export const columnTitle = (title, style = '') => html('th', {scope: 'col', class: style}, title);
export const rowTitle = title => html('th', {scope: 'row'}, title);

export const tallyTitles = () => [
  columnTitle('Accuracy'),
  columnTitle(html('abbr', {title: 'Average loss in centipawns'}, 'Avg. loss'), 'optional'),
  ERROR_MARKS.map(mark =>
    columnTitle(html('abbr', {title: MARKS[mark].plural}, MARKS[mark].glyph), 'mark' + mark)),
];

// The figures of a side that is not marked have no moves to lead to, and no selection.
export function tallyCells(tally, selection) {
  const hasErrors = tally.marks.some(Boolean);
  const figure = (value, isLink, mark) =>
    (selection && isLink ? listLink({...selection, mark}, 'mark' + (mark ?? 0), value) : value);
  return [
    cell(figure(tally.accuracy + '%', hasErrors)),
    html('td', {class: 'optional'}, figure(tally.averageLoss, hasErrors)),
    ERROR_MARKS.map(mark => cell(figure(tally.marks[mark], tally.marks[mark] > 0, mark))),
  ];
}

export function gameTallies(game) {
  const rows = game.tallies.map(readTally).map((tally, side) => {
    const selection = game.isMarked[side] ? {game: game.number, side} : null;
    return tally.moves > 0 && html('tr', {},
      rowTitle(playerName(game, side)), tallyCells(tally, selection),
      html('td', {class: 'action'}, selection && tryLink(selection, () => 'Try again', 'primary')));
  });
  return rows.some(Boolean) && html('table', {}, html('tr', {}, cell(), tallyTitles()), rows);
}
