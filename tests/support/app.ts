import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium, openApp, serveFolder } from './browser.js';

/** Chromium draws in software, which is most of a test's time. So a page has a quarter of its pixels, unless it is opened with these. */
export const SHARP = { deviceScaleFactor: 1 };
const BLURRED = { deviceScaleFactor: 0.5 };

/** Sets a test file up with the production build and Chromium. Any console error fails the test. */
export function useApp() {
  let browser, site;
  const errors = [];
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), serveFolder()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });

  /** Each call gets a fresh profile, unless it is given a `context`. Small windows draw faster. */
  return async function open(address = '', { context = undefined, before = undefined, ...options } = {}) {
    const profile =
      context ??
      (await browser.newContext({ viewport: { width: 860, height: 560 }, ...BLURRED, ...options }));
    if (before) await profile.addInitScript(before);
    return openApp(profile, new URL(address, site.url).href, errors);
  };
}

/** A flick with real pointer events. They carry their own times, so its speed in px/s is exact on any machine. */
export async function flick(page, [x, y], [vx, vy]) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const send = (type, time) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      x: x + vx * time,
      y: y + vy * time,
      button: 'left',
      buttons: type === 'mouseReleased' ? 0 : 1,
      clickCount: 1,
      timestamp: start + time,
    });
  await send('mousePressed', 0);
  for (let step = 1; step <= 5; step++) await send('mouseMoved', step * 0.02);
  await send('mouseReleased', 0.1);
}

/** Returns a function that sends real touch events, each listing the fingers that are down. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

/** The colours of a part of the page, as it really shows: one number a pixel, row by row. */
export async function pixelsOf(app, clip) {
  expect(await app.read(() => devicePixelRatio), 'open the page with SHARP').toBe(1);
  const png = (await app.page.screenshot({ clip })).toString('base64');
  return app.read(async (data) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const bytes = context.getImageData(0, 0, image.width, image.height).data;
    return Array.from(
      { length: bytes.length / 4 },
      (_, at) => (bytes[4 * at] << 16) | (bytes[4 * at + 1] << 8) | bytes[4 * at + 2],
    );
  }, png);
}
