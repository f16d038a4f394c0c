// What a user of the page can see and do, with real keys, clicks and touches.
import {Browser} from './browser.mjs';

export class User extends Browser {
  // The visible words, with single spaces.
  text(selector) {
    return this.run(wanted => document.querySelector(wanted).innerText.replace(/\s+/g, ' ').trim(),
      selector);
  }

  // That attribute of each element that is shown.
  values(selector, attribute) {
    return this.run((wanted, name) => [...document.querySelectorAll(wanted)]
      .filter(element => element.checkVisibility()).map(element => element.getAttribute(name)),
    selector, attribute);
  }

  async position() {
    return (await this.values('#board', 'aria-label'))[0];
  }

  arrows() {
    return this.values('#board .arrow', 'data-squares');
  }

  // Of the first element that is shown and starts with those words, after scrolling to it if asked.
  box(selector, words = '', scrolls = false) {
    return this.run((wanted, start, isScrolled) => {
      const found = [...document.querySelectorAll(wanted)].find(element =>
        element.checkVisibility() && element.textContent.replace(/\s+/g, ' ').startsWith(start));
      if (!found) throw new Error(`no ${wanted} shows "${start}"`);
      if (isScrolled) found.scrollIntoView({block: 'nearest'});
      const {left, top, right, bottom, width} = found.getBoundingClientRect();
      const isInSight = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return {left, top, width, isInSight, x: (left + right) / 2, y: (top + bottom) / 2};
    }, selector, words, scrolls);
  }

  // A link changes the page a little after the click.
  async settle() {
    await this.run(() => new Promise(done => requestAnimationFrame(() => setTimeout(done))));
  }

  async tap({x, y}) {
    await this.drag({x, y});
    await this.settle();
  }

  async click(selector, words) {
    await this.tap(await this.box(selector, words, true));
  }

  async square(name, isFlipped = false) {
    const {left, top, width} = await this.box('#board', '', true);
    const [file, rank] = ['abcdefgh'.indexOf(name[0]), 8 - name[1]];
    const offset = index => width * ((isFlipped ? 7 - index : index) + 0.5) / 8;
    return {x: left + offset(file), y: top + offset(rank)};
  }

  async tapSquares(...names) {
    for (const name of names) await this.tap(await this.square(name));
  }

  async type(move) {
    await this.press(...move, 'Enter');
  }

  async travel(steps) {
    await this.run(count => new Promise(done => {
      addEventListener('popstate', () => done(), {once: true});
      history.go(count);
    }), steps);
    await this.settle();
  }

  addressBecomes(fragment) {
    return this.until(wanted => location.hash === wanted, fragment);
  }

  focused() {
    return this.run(() => document.activeElement.dataset.id ?? document.activeElement.id);
  }
}
