// The place on the page is the fragment of its address, as in #game=17&at=23. All that is shown
// follows from it, so links, reloading, Back and Forward need nothing else.
import {html} from './dom.js';

// Browsers refuse to change the address as often as a held key repeats.
const ADDRESS_DELAY_MS = 100;

const router = {show: null, unwritten: null, timer: 0};

export function addressOf(place) {
  const given = Object.entries(place).filter(([, value]) => value !== undefined);
  return '#' + new URLSearchParams(given);
}

function writeAddress() {
  if (router.unwritten) history.replaceState(null, '', router.unwritten);
  router.unwritten = null;
}

const showAddress = address =>
  router.show(Object.fromEntries(new URLSearchParams(address.slice(1))));

// A jump, which Back undoes.
export function jumpTo(place) {
  const address = addressOf(place);
  writeAddress();
  if (address !== location.hash) history.pushState(null, '', address);
  showAddress(address);
}

// A small step, which leaves no trace in the history.
export function stepTo(place) {
  router.unwritten = addressOf(place);
  clearTimeout(router.timer);
  router.timer = setTimeout(writeAddress, ADDRESS_DELAY_MS);
  showAddress(router.unwritten);
}

export const link = (place, style, ...children) =>
  html('a', {href: addressOf(place), class: style}, children);

// `show` gets each new place as an object of strings, which may hold anything.
export function followAddress(show) {
  router.show = show;
  onpopstate = () => {
    router.unwritten = null;
    showAddress(location.hash);
  };
  showAddress(location.hash);
}
