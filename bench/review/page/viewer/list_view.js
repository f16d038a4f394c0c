// The moves behind a figure, with diagrams: #view=list, a selection, and from=N for a later page.
import {link} from './address.js';
import {diagram} from './board.js';
import {byId, counted, html, refill, setHeading, showView} from './dom.js';
import {tryLink} from './figures.js';
import {dateAndRound, gameTitle, legend} from './games.js';
import {moveName, verdictOf} from './moves.js';
import {verdictWords} from './notation.js';
import {describe, nodeOf, placeOf, select} from './selection.js';

const MOVES_ON_PAGE = 30;

export function moveCard(move) {
  const node = nodeOf(move), {game} = move;
  return link(placeOf(move), 'card entry', diagram(node, move.side, false), html('div', {},
    html('h2', {class: verdictOf(node).style}, moveName(node)),
    html('p', {}, verdictWords(node)),
    html('p', {class: 'faint'},
      [`Game ${game.number}`, gameTitle(game), ...dateAndRound(game)].join(' · '))));
}

export function showList({from, ...selection}) {
  const moves = select(selection), [title, ...details] = describe(selection);
  const first = Math.max(parseInt(from) || 0, 0);
  const end = Math.min(first + MOVES_ON_PAGE, moves.length);
  const advice = legend.kinds[Number(selection.kind)]?.[1];
  showView('list');
  setHeading(title, [...details, counted(moves.length, 'move')]);
  refill(byId('report'),
    html('p', {class: 'actions'},
      tryLink(selection, count => `Try ${count === 1 ? 'it' : count} again`, 'primary'), advice),
    moves.slice(first, end).map(moveCard),
    moves.length > MOVES_ON_PAGE && html('p', {class: 'actions'},
      first > 0 && link({...selection, from: first - MOVES_ON_PAGE}, 'button', 'Earlier'),
      `${first + 1} to ${end} of ${moves.length}`,
      end < moves.length && link({...selection, from: end}, 'button', 'Later')));
  scrollTo(0, 0);
}
