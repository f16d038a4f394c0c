// "What to work on": one player's errors over all the games. #view=work
import {byId, counted, html, refill, setHeading, showView} from './dom.js';
import {cell, columnTitle, listLink, rowTitle, tallyCells, tallyTitles, tryLink}
  from './figures.js';
import {chanceLost, games, legend, readTally, subjectName} from './games.js';
import {select} from './selection.js';

const SERIOUS = {mark: 'serious'};
const MOST_PRIORITIES = 3;

// What it takes to call a group of moves a weak spot: enough moves in it and outside it, enough
// serious errors, and so many times the rate of the other moves.
const WEAK_SPOT = {moves: 30, errors: 5, ratio: 1.5};

const seriousCount = tally => tally.marks[2] + tally.marks[3];
const seriousRate = tally => 100 * seriousCount(tally) / tally.moves;

const bar = (share, figure) => html('td', {class: 'bar'}, html('div', {},
  html('span', {}, html('i', {style: `width: ${100 * share || 0}%`})), figure));

const section = (title, ...children) =>
  html('section', {class: 'card'}, html('h2', {}, title), children);

// Those that occur, the costliest first.
function kindsOfError() {
  return legend.kinds.map(([title, advice], kind) => {
    const selection = {...SERIOUS, kind}, moves = select(selection);
    const lost = moves.reduce((sum, move) => sum + chanceLost(move.game, move.index), 0);
    return {title, advice, selection, count: moves.length, lost};
  }).filter(kind => kind.count > 0).sort((a, b) => b.lost - a.lost);
}

function groupsOfMoves() {
  return legend.groups.map(([heading, title], group) =>
    ({heading, title, group, tally: readTally(games.at(-1).totals[group])}))
    .filter(({tally}) => tally.moves > 0);
}

function weakSpots(groups, all) {
  const spots = groups.flatMap(({title, group, tally}) => {
    const marks = all.marks.map((count, mark) => count - tally.marks[mark]);
    const others = {moves: all.moves - tally.moves, marks};
    const [rate, usual] = [tally, others].map(seriousRate);
    if (Math.min(tally.moves, others.moves) < WEAK_SPOT.moves) return [];
    if (seriousCount(tally) < WEAK_SPOT.errors || rate < WEAK_SPOT.ratio * usual) return [];
    return html('li', {}, listLink({...SERIOUS, group}, '', title),
      `: ${rate.toFixed(1)} in 100 moves, against ${usual.toFixed(1)} otherwise.`);
  });
  return spots.length > 0 &&
    [html('h3', {}, 'Where mistakes and blunders gather'), html('ul', {}, spots)];
}

// Kind 0 is the errors without a reason, of which nothing can be advised.
function priorities(kinds) {
  const explained = kinds.filter(kind => kind.selection.kind > 0).slice(0, MOST_PRIORITIES);
  return html('ol', {class: 'priorities'}, explained.map(({title, advice, selection, count}) =>
    html('li', {},
      html('div', {}, listLink(selection, '', html('b', {}, `${title}: ${count}`)),
        html('p', {}, advice)),
      tryLink(selection, () => 'Try again', 'primary'))));
}

function kindTable(kinds) {
  const lostInAll = kinds.reduce((sum, kind) => sum + kind.lost, 0) || 1;
  return html('table', {},
    html('tr', {}, cell(), columnTitle('Moves'), columnTitle('Share of the cost')),
    kinds.map(({title, selection, count, lost}) => html('tr', {},
      rowTitle(title), cell(listLink(selection, '', count)),
      bar(lost / kinds[0].lost,
        listLink(selection, '', Math.round(100 * lost / lostInAll) + '%')))));
}

function groupTable(groups, heading) {
  const most = Math.max(...groups.map(({tally}) => seriousRate(tally)));
  const rows = groups.filter(group => group.heading === heading).map(({title, group, tally}) => {
    const rate = seriousRate(tally), figure = rate.toFixed(1);
    return html('tr', {}, rowTitle(title), html('td', {class: 'optional'}, tally.moves),
      tallyCells(tally, {group}),
      bar(rate / most, rate > 0 ? listLink({...SERIOUS, group}, '', figure) : figure));
  });
  return section('By ' + heading.toLowerCase(), html('table', {class: 'groups'},
    html('tr', {}, cell(), columnTitle('Moves', 'optional'), tallyTitles(),
      columnTitle('? and ?? in 100 moves')), rows));
}

export function showWork() {
  const kinds = kindsOfError(), groups = groupsOfMoves();
  const all = readTally(games.at(-1).totals[legend.everyMove]);
  const headings = [...new Set(groups.map(group => group.heading))];
  const credits = select({mark: 'credit'}).length;
  showView('work');
  setHeading('What to work on', [subjectName(), counted(games.length, 'game'),
    counted(all.moves, 'move'), all.moves > 0 && `accuracy ${all.accuracy}%`]);
  refill(byId('report'),
    html('div', {},
      section(kinds.length ? 'What cost the most' : 'No mistakes or blunders',
        priorities(kinds), weakSpots(groups, all),
        html('p', {class: 'actions'},
          tryLink(SERIOUS, count => `Try all ${count} again`),
          credits > 0 && listLink({mark: 'credit'}, 'button good',
            counted(credits, 'excellent move')))),
      kinds.length > 0 && section('Mistakes and blunders, by kind', kindTable(kinds))),
    html('div', {}, headings.map(heading => groupTable(groups, heading))));
}
