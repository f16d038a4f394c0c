// One tab of headless Chromium, driven through the DevTools protocol over a pipe.
import {spawn} from 'node:child_process';
import {EventEmitter, once} from 'node:events';

const FLAGS = [
  '--headless', '--remote-debugging-pipe', '--disable-gpu', '--disable-quic', '--no-first-run',
  '--disable-background-networking', '--disable-component-update', '--disable-sync',
  '--disable-dev-shm-usage', '--hide-scrollbars',
  // Chromium's sandbox refuses to run as root.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const PATIENCE_MS = 15000;
const KEY_CODES = {Tab: 9, Enter: 13, Escape: 27, End: 35, Home: 36, ArrowLeft: 37, ArrowUp: 38,
  ArrowRight: 39, ArrowDown: 40};

export class Browser {
  // `profile` is a new folder.
  static async start(profile) {
    const browser = new this(profile);
    await once(browser.child, 'spawn');
    const {targetId} = await browser.send('Target.createTarget', {url: 'about:blank'});
    const {sessionId} = await browser.send('Target.attachToTarget', {targetId, flatten: true});
    browser.sessionId = sessionId;
    for (const domain of ['Page', 'Runtime', 'Network']) await browser.send(domain + '.enable');
    return browser;
  }

  constructor(profile) {
    this.child = spawn('chromium', [...FLAGS, '--user-data-dir=' + profile],
      {stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe']});
    this.messages = new EventEmitter();
    this.lastId = 0;
    // Uncaught exceptions, and requests for anything but a file.
    this.faults = [];
    this.messages.on('Runtime.exceptionThrown', ({params: {exceptionDetails}}) =>
      this.faults.push(exceptionDetails.exception?.description));
    this.messages.on('Network.requestWillBeSent', ({params: {request}}) =>
      /^(file|data):/.test(request.url) || this.faults.push(request.url));
    let unread = '';
    this.child.stdio[4].setEncoding('utf8').on('data', data => {
      const texts = (unread + data).split('\0');
      unread = texts.pop();
      for (const message of texts.map(text => JSON.parse(text)))
        this.messages.emit(message.method ?? `reply ${message.id}`, message);
    });
  }

  async stop() {
    this.child.stdio[3].end();
    await once(this.child, 'exit');
  }

  async next(name) {
    const [message] = await once(this.messages, name, {signal: AbortSignal.timeout(PATIENCE_MS)});
    return message;
  }

  async send(method, params = {}) {
    const id = ++this.lastId, {sessionId} = this;
    this.child.stdio[3].write(JSON.stringify({id, method, params, sessionId}) + '\0');
    const {result, error} = await this.next(`reply ${id}`);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  // Calls the function in the page.
  async run(code, ...values) {
    const {result, exceptionDetails} = await this.send('Runtime.evaluate', {
      expression: `(${code})(...${JSON.stringify(values)})`,
      returnByValue: true, awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  async until(condition, ...values) {
    for (const end = Date.now() + PATIENCE_MS; !await this.run(condition, ...values);) {
      if (Date.now() > end) throw new Error(`never true: ${condition} of ${values}`);
      await new Promise(resolve => setTimeout(resolve, 20));
    }
  }

  async load(method, params) {
    await Promise.all([this.next('Page.loadEventFired'), this.send(method, params)]);
  }

  async open(url) {
    await this.load('Page.navigate', {url: 'about:blank'});
    await this.load('Page.navigate', {url});
  }

  async setWindow({width, height, isPhone = false, isDark = false, media = ''}) {
    await this.send('Emulation.setDeviceMetricsOverride',
      {width, height, deviceScaleFactor: 1, mobile: isPhone});
    await this.send('Emulation.setTouchEmulationEnabled', {enabled: isPhone});
    await this.send('Emulation.setEmulatedMedia',
      {media, features: [{name: 'prefers-color-scheme', value: isDark ? 'dark' : 'light'}]});
    this.isPhone = isPhone;
  }

  // Each is a letter or the name of a key.
  async press(...keys) {
    for (const key of keys) {
      const text = key === 'Enter' ? '\r' : key.length === 1 ? key : undefined;
      for (const type of ['keyDown', 'keyUp'])
        await this.send('Input.dispatchKeyEvent',
          {type, key, text, windowsVirtualKeyCode: KEY_CODES[key]});
    }
  }

  // With a finger on a phone, and otherwise with the mouse. Through one point, it is a tap.
  async drag(first, ...rest) {
    const last = rest.at(-1) ?? first;
    const touch = (type, ...touchPoints) =>
      this.send('Input.dispatchTouchEvent', {type, touchPoints});
    const mouse = (type, point) =>
      this.send('Input.dispatchMouseEvent', {type, ...point, button: 'left', clickCount: 1});
    await (this.isPhone ? touch('touchStart', first) : mouse('mousePressed', first));
    for (const point of rest)
      await (this.isPhone ? touch('touchMove', point) : mouse('mouseMoved', point));
    await (this.isPhone ? touch('touchEnd') : mouse('mouseReleased', last));
  }
}
