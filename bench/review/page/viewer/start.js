// Shows the view that the address names, and hands it the keys.
import {addressOf, followAddress, jumpTo} from './address.js';
import {byId} from './dom.js';
import {GAME_KEYS, listenToGame, showGame} from './game_view.js';
import {games, legend, listGames} from './games.js';
import {showList} from './list_view.js';
import {askForMove, catchTyping, listenForMoves} from './move_input.js';
import {TRY_KEYS, listenToTry, showTry} from './try_view.js';
import {showWork} from './work_view.js';

function showPlace(place) {
  const isSelection = place.view === 'list' || place.view === 'try';
  const isWork = legend.subject && !place.game && !isSelection;
  const game = games.length === 1 ? games[0].number : place.game;
  askForMove(null);
  byId('home').hidden = !legend.subject || isWork;
  byId('back').hidden = !(isSelection || isWork) || !game;
  byId('back').href = addressOf({game});
  byId('games').hidden = isSelection || games.length === 1;
  byId('games').value = '';
  if (isWork) showWork();
  else if (place.view === 'list') showList(place);
  else if (place.view === 'try') showTry(place);
  else showGame(place);
}

function pressKey(event) {
  const {key, target} = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target === byId('typed')) return;
  // The list of games keeps its own keys, but for the two that step through the game.
  if (target === byId('games') && key !== 'ArrowLeft' && key !== 'ArrowRight') return;
  const keys = {game: GAME_KEYS, try: TRY_KEYS}[document.body.dataset.view];
  const action = keys?.[key.length === 1 ? key.toLowerCase() : key];
  catchTyping(key);
  if (!action) return;
  event.preventDefault();
  action();
}

export function start() {
  listGames();
  listenToGame();
  listenToTry();
  listenForMoves();
  byId('games').onchange = () => jumpTo({game: byId('games').value});
  document.onkeydown = pressKey;
  followAddress(showPlace);
}
