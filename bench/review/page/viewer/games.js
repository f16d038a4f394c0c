// The data that page.c writes, and the names of games and players.
import {byId} from './dom.js';

export const SIDES = ['White', 'Black'];

export const legend = JSON.parse(document.getElementById('legend').content.textContent);

export const games = [...document.querySelectorAll('script[type="application/json"]')]
  .map(data => JSON.parse(data.textContent));

export const gameNumbered = number => games.find(game => game.number === Number(number));

// Empty if the value is unknown.
export function tag(game, name) {
  const value = game[name].replace(/\\(["\\])/g, '$1');
  return /^[-?.\s]*$/.test(value) ? '' : value;
}

export const playerName = (game, side) => tag(game, SIDES[side]) || SIDES[side];

export function ratedName(game, side) {
  const rating = tag(game, SIDES[side] + 'Elo');
  return playerName(game, side) + (rating && ` (${rating})`);
}

export const gameTitle = game => `${playerName(game, 0)} – ${playerName(game, 1)}`;

export const resultOf = game => game.result.replace(/1\/2/g, '½').replace('-', '–');

export function dateAndRound(game) {
  const date = tag(game, 'Date').replace(/(\.\?\?){1,2}$/, ''), round = tag(game, 'Round');
  return [date, round && `round\u00a0${round}`].filter(Boolean);
}

// The side that moved into the position at this index of the main line.
export const moverAt = (game, index) => (game.firstPly + index + 1) % 2;

// The points of winning chance that the move to this index gave away.
export function chanceLost(game, index) {
  const gain = game.findings[index].chance - game.findings[index - 1].chance;
  return Math.max(moverAt(game, index) ? gain : -gain, 0);
}

export function readTally([moves, accuracy, averageLoss, ...errors]) {
  return {moves, accuracy, averageLoss, marks: [0, ...errors]};
}

// The full name where the games agree on it, since --player may have had only a part.
export function subjectName() {
  const names = new Set(games.map(game => tag(game, SIDES[game.isMarked.indexOf(1)])));
  return (names.size === 1 && [...names][0]) || legend.subject;
}

export function listGames() {
  for (const game of games) {
    const parts = [`${game.number}. ${gameTitle(game)}`, resultOf(game), ...dateAndRound(game)];
    byId('games').append(new Option(parts.join(', '), game.number));
  }
}
