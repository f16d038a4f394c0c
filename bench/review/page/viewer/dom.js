// Makes elements. Whatever comes from a game reaches the page as a text node, never as markup.

export const byId = id => document.getElementById(id);

// Children may be nested in lists. Those that are false, empty or missing are left out.
function append(element, children) {
  for (const child of children.flat(Infinity))
    if (child || child === 0) element.append(child);
  return element;
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === 'onclick') element.onclick = value;
    else element.setAttribute(name, value);
  }
  return append(element, children);
}

export const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS(byId('shapes').namespaceURI, tag), attributes, children);

export const button = (label, onclick, style = '') =>
  html('button', {class: 'button ' + style, 'data-id': label, onclick}, label);

// Replaces the children. Focus passes to the new child of the same data-id, or else to the element.
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren();
  append(element, children);
  if (!focused) return;
  const heirs = [...element.querySelectorAll('[data-id]')];
  const heir = heirs.find(child => child.dataset.id === focused.dataset.id);
  (heir ?? element).focus({preventScroll: true});
}

export function setHeading(title, details) {
  document.title = byId('title').textContent = title;
  byId('subtitle').textContent = details.filter(Boolean).join(' · ');
}

export function showView(view) {
  if (document.body.dataset.view !== view) scrollTo(0, 0);
  document.body.dataset.view = view;
  for (const element of document.querySelectorAll('[data-views]'))
    element.hidden = !element.dataset.views.split(' ').includes(view);
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
