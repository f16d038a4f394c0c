// The marked moves that a place selects. Each of these in the place narrows the choice:
//   game, side   a game's number; 0 for White or 1 for Black
//   group, kind  indexes into the legend
//   mark         1 to 3, "serious" for 2 and 3, or "credit". Without it, every error
//   only         moves as game.index, joined by "_"
import {SIDES, gameNumbered, games, legend, moverAt, playerName} from './games.js';
import {MARKS} from './moves.js';
import {treeOf} from './tree.js';

let markedMoves;

function everyMarkedMove() {
  markedMoves = markedMoves ?? games.flatMap(game => game.findings.flatMap((finding, index) =>
    (finding.groups ? {game, index, finding, side: moverAt(game, index)} : [])));
  return markedMoves;
}

export const keyOf = ({game, index}) => `${game.number}.${index}`;
export const nodeOf = ({game, index}) => treeOf(game).main.nodes[index];
export const placeOf = ({game, index}) => ({game: game.number, at: index});

function hasMark(finding, mark) {
  if (mark === 'credit') return finding.credit;
  if (mark === 'serious') return finding.mark >= 2;
  return mark === undefined ? finding.mark : finding.mark === Number(mark);
}

export function select({game, side, group, kind, mark, only}) {
  const fits = (wanted, value) => wanted === undefined || Number(wanted) === value;
  const keys = only && new Set(only.split('_'));
  return everyMarkedMove().filter(move =>
    fits(game, move.game.number) && fits(side, move.side) && fits(kind, move.finding.kind) &&
    (group === undefined || move.finding.groups >> group & 1) && hasMark(move.finding, mark) &&
    (!keys || keys.has(keyOf(move))));
}

// Those whose answers are known.
export const selectExercises = place => select(place).filter(move => move.finding.good);

// What is selected, in words: the kind of moves first, and then where they were played.
export function describe({game, side, group, kind, mark}) {
  const marks = {credit: 'Excellent moves', serious: 'Mistakes and blunders'};
  const groupTitle = Number(group) !== legend.everyMove && legend.groups[Number(group)]?.[1];
  const oneGame = gameNumbered(game);
  return [
    legend.kinds[Number(kind)]?.[0] ?? MARKS[Number(mark)]?.plural ??
      (Object.hasOwn(marks, mark) ? marks[mark] : 'Errors'),
    oneGame && SIDES[Number(side)] && playerName(oneGame, side), oneGame && `game ${game}`,
    groupTitle,
  ];
}
