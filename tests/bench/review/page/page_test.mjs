// The review's page as a user meets it. The games are judged by material alone, and their errors
// are gross ones, so no change of the search or the network moves a verdict that is used here.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {User} from './user.mjs';

const DESK = {width: 1280, height: 800}, SHORT = {width: 683, height: 325};
const PHONE = {width: 360, height: 700, isPhone: true};

const folder = mkdtempSync(join(tmpdir(), 'tura-page-'));

function review(name, ...flags) {
  const page = join(folder, name), games = join(dirname(process.argv[1]), 'games.pgn');
  const {status, stderr} = spawnSync(process.env.TURA,
    ['review', games, '--network', 'material', '--depth', '4', '--html', page, ...flags],
    {encoding: 'utf8'});
  assert.equal(status, 0, stderr);
  return {url: pathToFileURL(page).href, stderr};
}

const everybody = review('everybody.html'), student = review('student.html', '--player', 'student');
let user;

async function open(page, fragment = '', window = DESK) {
  await user.setWindow(window);
  await user.open(page.url + fragment);
}

const shows = async (selector, words) => assert.match(await user.text(selector), words);
const stands = async pieces => assert.match(await user.position(), pieces);
const chosenGame = () => user.run(() => document.getElementById('games').value);

const TESTS = {
  async 'keys and buttons step through the game'() {
    await open(everybody, '#game=6');
    await user.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    await shows('#now h2', /^1… e5/);
    await user.click('#steps button', '›');
    await stands(/Nf3 e4\. Black: e5 /);
    await user.press('End');
    await stands(/^White: Kc1 a2 b2 c2 f2 g2 h2 e4 Bg5 Rd8\. Black: e5 Qe6 a7 f7 g7 h7 Nb8 /);
    await shows('#now', /Checkmate/);
    assert.ok((await user.box('#moves [aria-current]')).isInSight);
    const king = await user.box('#board [data-square=c1]');
    await user.press('f');
    assert.ok((await user.box('#board [data-square=c1]')).y < king.y);
    await user.press('Home');
    await shows('#now h2', /^Start/);
  },

  async 'variations, glyphs and comments are in place and playable'() {
    await open(student, '#game=1');
    await shows('#moves', new RegExp('Nf3! .*Sharper is 2. f4 exf4 \\(Declined: 2… d5!\\? ' +
      '3. exd5 c5 4. dxc6\\) 3. Nf3 \\+= or 2. Bc4 with play. 2… Qg5'));
    await user.click('#moves .move', '2… d5');
    await shows('#now', /^Variation instead of 2… exf4 .*Declined:/);
    await user.press('End');
    await stands(/ f4 c6\. Black: e5 a7 b7 f7 /);
    await user.press('ArrowUp', 'ArrowRight');
    await stands(/Nf3 e4\. Black: f4 /);
    await user.press('ArrowDown');
    await stands(/Bc4 e4\. Black: e5 /);
    await user.press('Escape');
    await shows('#now h2', /^2. Nf3!/);
  },

  async 'names and comments stay text'() {
    await open(everybody);
    await shows('h1', /^Student – <img src=x> Müller$/);
    await shows('#moves', /The <b>centre<\/b>\./);
  },

  async 'commands become clocks, arrows and squares'() {
    await open(student, '#game=1&at=1');
    assert.deepEqual(await user.arrows(), ['g1f3', 'd2d4']);
    assert.deepEqual(await user.values('#board .ring.red', 'data-square'), ['f7']);
    await user.press('ArrowRight', 'ArrowRight');
    await shows('#now', /took 12 s, 4:50 left/);
    await shows('#table', /Müller 4:58 .*Student 4:50$/);
    assert.doesNotMatch(await user.text('body'), /\[%/);
  },

  async 'an error has its reason, its refutation, and arrows on the right positions'() {
    await open(student, '#game=3');
    await user.press('n');
    await shows('#now', /^3… Nf6\?\? Blunder.*mate in 1.*Refutation 4. Qxf7#/);
    assert.deepEqual(await user.arrows(), ['h5f7']);
    await user.click('#now .refutation .move');
    await shows('#now h2', /^Refutation of 3… Nf6/);
    await stands(/Qf7\. Black/);
    await open(student, '#game=5');
    assert.deepEqual(await user.arrows(), ['b1c1', 'g1h3']);
    await user.press('ArrowRight');
    await stands(/^White: Kc1 Rd1 Ng1 /);
    assert.deepEqual(await user.values('#board .badge', 'data-square'), ['c1']);
  },

  async 'a reload and a copied address come to the same place'() {
    await open(everybody, '#game=5');
    await user.press('n', 'ArrowDown', 'f');
    await user.addressBecomes('#game=5&at=1-better-1&flip=1');
    const seen = await user.text('body'), address = await user.run(() => location.href);
    await stands(/Nh3/);
    await user.load('Page.reload');
    assert.equal(await user.text('body'), seen);
    await user.open(address);
    assert.equal(await user.text('body'), seen);
  },

  async 'Back and Forward keep the list and the board together, and focus stays'() {
    await open(everybody);
    await user.press('Tab', 'ArrowDown', 'ArrowDown', 'ArrowRight');
    assert.equal(await user.focused(), 'games');
    await user.addressBecomes('#game=3&at=1');
    await user.travel(-1);
    assert.equal(await chosenGame(), '2');
    await shows('h1', /^Other/);
    await user.travel(1);
    // Out of the page and into it again, where a browser may restore the list by itself.
    await user.load('Page.navigate', {url: 'about:blank'});
    const {entries} = await user.send('Page.getNavigationHistory');
    await Promise.all([user.next('Page.frameNavigated'),
      user.send('Page.navigateToHistoryEntry', {entryId: entries.at(-2).id})]);
    await user.until(() => document.readyState === 'complete');
    assert.equal(await chosenGame(), '3');
    await shows('#now h2', /^1. e4/);
  },

  async 'Enter on a move keeps the focus'() {
    await open(student, '#game=1&at=5');
    for (const [list, id] of [['#moves', '2'], ['#now', '5-better-1']]) {
      await user.run(wanted => document.querySelector(wanted).focus(), `${list} [data-id="${id}"]`);
      await user.press('Enter');
      await user.addressBecomes('#game=1&at=' + id);
      assert.equal(await user.focused(), id);
      await user.press('n');
    }
  },

  async 'any address shows something'() {
    for (const fragment of ['#game=99&at=x', '#game=7&at=3-better-9', '#view=list&kind=x&from=-4',
      '#view=try&n=99', '#view=list&mark=constructor&group=map&side=at&game=1', '#%']) {
      await open(student, fragment);
      await shows('h1', /^[A-Z]/);
    }
  },

  async 'games have the numbers of standard error, with date and round'() {
    await open(student, '#game=1');
    const numbers = [...student.stderr.matchAll(/^Game (\d+):/gm)].map(match => match[1]);
    assert.deepEqual(numbers, ['1', '3', '4', '5', '7']);
    assert.deepEqual(
      await user.run(() => [...document.querySelectorAll('option')].map(each => each.value)),
      ['', ...numbers]);
    await shows('#subtitle', /^Game 1 · Notes · 2024.03.09 · round 4/);
  },

  async 'the summary has the figures of standard error, and each leads to its moves'() {
    await open(student);
    await shows('header', /^What to work on Student · 5 games/);
    const figures = student.stderr.match(/All +(.*)/)[1].replace(/ +/g, ' ');
    await shows('#report', new RegExp(`By phase .* All ${figures} .*By colour .*By time left`));
    await shows('#report', /Under 30 s left 1 \d+% \d+ 0 0 1 /);
    const counts = 'td > a:is(.mark1, .mark2, .mark3), table:not(.groups) td > a';
    for (const [address, count] of await user.run(wanted =>
      [...document.querySelectorAll(wanted)].map(link => [link.hash, link.textContent]), counts)) {
      await user.run(fragment => location.assign(fragment), address);
      await user.settle();
      assert.equal((await user.values('.entry', 'href')).length, Number(count), address);
    }
    await open(student);
    await user.click('.groups tr:last-child a[href*="group=5"].mark3');
    await user.click('.entry', '');
    await shows('#now h2', /^3… Nf6/);
  },

  async 'trying again hides the answer, and takes taps'() {
    await open(student, '#game=1', PHONE);
    await user.click('#tallies a', 'Try again');
    assert.doesNotMatch(await user.text('body'), /Nxg5|queen/);
    assert.deepEqual(await user.arrows(), ['a2a3']);
    await user.tapSquares('f3', 'f5', 'h2', 'h3');
    await shows('#task', /h3 is not good enough/);
    await user.tapSquares('f3', 'g5');
    await shows('#task', /^Yes, Nxg5 is the best move.*Better 3. Nxg5.*Refutation/);
    assert.ok((await user.box('#actions button', 'Finish')).isInSight);
    await user.click('#task .refutation .move');
    await stands(/ a3 Nf3 /);
    await user.click('#actions button', 'Finish');
    await shows('#report', /^You found 0 of 1 at the first try/);
    await user.click('#report a', 'Repeat');
    await shows('#task', /^Find a better move for White/);
  },

  async 'trying again takes a drag, and any good move'() {
    for (const [window, from, to] of [[DESK, 'd8', 'e7'], [PHONE, 'g7', 'g6']]) {
      await open(student, '#view=try&game=3', window);
      const path = [];
      for (const name of [from, 'd4', to]) path.push(await user.square(name, true));
      await user.drag(...path);
      await shows('#task', /^Yes, (Qe7|g6) is/);
    }
  },

  async 'trying again takes typed moves, and gives hints one by one'() {
    await open(student, '#view=try&game=1');
    for (const [move, words] of [['Ke3', /not a legal move/], ['a2a3', /the move of the game/]]) {
      await user.type(move);
      await shows('#task', words);
    }
    await user.click('#actions button', 'Hint');
    assert.doesNotMatch(await user.text('#task'), /f3/);
    await user.press('Enter', 'Enter');
    await shows('#task', /You can win the queen.*Move the knight on f3/);
    await user.click('#actions button', 'Show the answer');
    await shows('#task', /^Nxg5 was best/);
    await open(student, '#view=try&game=1');
    await user.type('ng5');
    await user.press('ArrowLeft');
    assert.deepEqual(await user.arrows(), ['a2a3', 'f3g5']);
    await user.press('Enter');
    await shows('#report', /^You found 1 of 1/);
    await user.load('Page.reload');
    await shows('#report', /^There is nothing more/);
  },

  async 'trying again knows promotion and castling'() {
    await open(student, '#view=try&game=4');
    await user.type('a8');
    await shows('#task', /a8 could be a8=/);
    await user.tapSquares('a7', 'a8', 'a7');
    await shows('#task', /a8=N is not good enough/);
    await user.tapSquares('a7', 'a8', 'a8');
    await shows('#task', /^Yes, a8=Q\+/);
    await open(student, '#view=try&game=5');
    await user.tapSquares('b1', 'a1');
    await shows('#task', /O-O-O is the move of the game/);
    await user.tapSquares('b1', 'c1');
    await shows('#task', /Kc1 is not/);
    await user.type('0-0-0');
    await shows('#task', /O-O-O is the move of the game/);
  },

  async 'print has the whole game in dark ink, with a diagram at each error'() {
    const cases = [[6, /^1. e4 e5 2. Nf3 .* 17. Rd8# 1–0$/], [3, /Refutation 4. Qxf7#/]];
    for (const [game, moves] of cases) {
      await open(everybody, '#game=' + game, {...DESK, isDark: true});
      const errors = await user.values('#graph circle[class^=mark]', 'class');
      await user.send('Page.printToPDF');
      await user.setWindow({...SHORT, isDark: true, media: 'print'});
      await shows('#printout .columns', moves);
      assert.equal((await user.values('#printout .board', 'class')).length, errors.length);
      assert.deepEqual(await user.values('#board, #steps, #moves', 'id'), []);
      assert.equal(await user.run(() => getComputedStyle(document.body).color), 'rgb(35, 33, 30)');
    }
  },

  async 'a short window has the whole board and the reason'() {
    await open(student, '#game=3&at=6', SHORT);
    const board = await user.box('#board');
    assert.ok(board.isInSight && board.width > 0.9 * SHORT.height);
    assert.ok((await user.box('#now p', 'Allows mate')).isInSight);
    await user.box('footer', '', true);
    assert.ok((await user.box('#board')).isInSight);
  },

  async 'on a phone, one tap leaves a line, and nothing is too wide'() {
    await open(student, '#game=1&at=5', PHONE);
    await user.click('#now .better .move:last-child');
    await shows('#now h2', /^Better instead of 3. a3/);
    assert.ok((await user.box('#now button', 'Back to the game')).isInSight);
    await user.click('#now button', 'Back to the game');
    await shows('#now h2', /^3. a3\?\? Blunder/);
    for (const fragment of ['', '#game=1', '#view=list', '#view=try&game=1']) {
      await open(student, fragment, PHONE);
      assert.equal(await user.run(() => document.documentElement.scrollWidth), PHONE.width);
    }
  },

  async 'a finger hits a dot of the graph from 20 pixels away'() {
    await open(everybody, '#game=6', PHONE);
    await user.click('#graph circle');
    const move = await user.text('#now h2');
    await user.press('Home');
    const {x, y} = await user.box('#graph circle');
    await user.tap({x: x - 20, y});
    assert.match(move, /[?!]/);
    assert.equal(await user.text('#now h2'), move);
  },
};

async function runTests() {
  user = await User.start(join(folder, 'profile'));
  for (const [name, test] of Object.entries(TESTS)) {
    try {
      await test();
      assert.deepEqual(user.faults.splice(0), []);
      console.log('ok: ' + name);
    } catch (error) {
      console.log('FAILED: ' + name, error, user.faults.splice(0));
      process.exitCode = 1;
    }
  }
  await user.stop();
}

runTests().finally(() => rmSync(folder, {recursive: true, maxRetries: 5}));
