import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { stringifyScene } from '../../src/scene/stringify.js';
import { useApp } from '../support/app.js';
import { launchChromiumIn, openApp as openIn, serveFolder } from '../support/browser.js';
import { folderWith } from '../support/command.js';
import { ball, sceneWith } from '../support/play.js';

const openApp = useApp();
// Nothing here looks at the picture, and a small one draws faster.
const open = (address, options) => openApp(address, { viewport: { width: 540, height: 300 }, ...options });
const CLASSIC = '?scene=classic';
const LINK = readFileSync('tests/fixtures/formats/link-v1.txt', 'utf8').trim();

const notice = (app, text) => app.page.locator('.fb-notice', { hasText: text });
const halfLife = async (app) => (await app.scene()).camera.halfLife?.x;
const named = (app, name) => app.until((wanted) => window.flingbox.scene.name === wanted, name);

const isEditing = (app) => app.page.locator('.fb-editing').waitFor();

async function edit(app, value) {
  const field = app.page.getByLabel('Half-life x (s)');
  await app.page.locator('.fb-stage').press('l');
  await field.fill(String(value));
  await field.press('Enter');
  await app.page.locator('.fb-stage').press('l');
}

async function reload(app) {
  await app.page.reload();
  await app.ready();
}

/** The edits that have reached the database, sorted. */
const stored = (app) =>
  app.read(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('flingbox'));
    const drafts = await result(database.transaction('drafts').objectStore('drafts').getAll());
    return drafts.map(({ scene }) => scene.camera.halfLife?.x ?? scene.camera.mode).sort();
  });

async function downloadBy(app, act) {
  const [file] = await Promise.all([app.page.waitForEvent('download'), act()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

test('a reload keeps an edit made that instant, and the built-in scene offers it on coming back', async () => {
  const app = await open(CLASSIC);
  const pressAndReload = () => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'c', bubbles: true }));
    location.reload();
  };
  await Promise.all([app.page.waitForEvent('load'), app.read(pressAndReload)]);
  await app.ready();
  expect((await app.scene()).camera.mode).toBe('centered');
  await expect.poll(() => stored(app)).toEqual(['centered']);
  await app.page.getByLabel('Scene', { exact: true }).selectOption({ value: 'classic' });
  await app.button('Open them').waitFor();
  expect((await app.scene()).camera.mode).not.toBe('centered');
  await app.button('Open them').click();
  await app.until(() => window.flingbox.scene.camera.mode === 'centered');
});

test('after a killed browser, the next visit is pristine and offers the work, in the mode that was left', async () => {
  const site = await serveFolder();
  onTestFinished(site.close);
  const folder = folderWith({});
  const profile = await launchChromiumIn(folder);
  onTestFinished(() => profile.close());
  const killed = await openIn(profile, site.url + CLASSIC);
  await killed.page.keyboard.press('e');
  await isEditing(killed);
  await edit(killed, 0.25);
  await expect.poll(() => stored(killed)).toEqual([0.25]);
  const session = await profile.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = profile.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const restarted = await launchChromiumIn(folder);
  onTestFinished(() => restarted.close());
  const app = await openIn(restarted, site.url + CLASSIC);
  expect(await halfLife(app)).toBeUndefined();
  await app.button('Open them').click();
  await expect.poll(() => halfLife(app)).toBe(0.25);
  await isEditing(app);
});

test('a reload, Back and Forward each come back to what showed, even behind a doubled slash', async () => {
  const app = await open(CLASSIC);
  const { page } = app;
  const site = await serveFolder('dist/site', '//');
  onTestFinished(site.close);
  await page.goto(site.url + CLASSIC);
  await app.ready();
  await app.dropAndWait({ 'a.json': stringifyScene(sceneWith([ball(50, 50)], { name: 'Mine' })) }, 'Mine');
  await page.keyboard.press('3');
  await isEditing(app);
  await reload(app);
  await app.button('Undo').waitFor();
  expect([(await app.scene()).name, await app.tick()]).toEqual(['Mine', 0]);

  await app.read((hash) => (location.hash = hash), LINK);
  await named(app, 'Sample');
  await edit(app, 0.25);
  await app.read(() => history.back());
  await named(app, 'Mine');
  await isEditing(app);
  await app.read(() => history.forward());
  await named(app, 'Sample');
  expect([await halfLife(app), page.url()]).toEqual([0.25, site.url]);

  await app.menu('Autosaved scenes');
  const pictures = () =>
    page.locator('.fb-drafts canvas').evaluateAll((all) => all.map((one) => one.toDataURL()));
  await expect.poll(async () => new Set(await pictures()).size).toBe(2);
});

test('with no Web Locks, a reload keeps the work and no tab overwrites another', async () => {
  const first = await open(CLASSIC, { before: () => delete Navigator.prototype.locks });
  await edit(first, 0.25);
  await reload(first);
  await reload(first);
  expect(await halfLife(first)).toBe(0.25);
  const second = await open(CLASSIC, { context: first.page.context() });
  await second.button('Open them').click();
  await expect.poll(() => halfLife(second)).toBe(0.25);
  await edit(second, 0.5);
  await reload(second);
  expect([await halfLife(second), await stored(second)]).toEqual([0.5, [0.25, 0.5]]);
});

test('what is drawn while playing is called temporary, and can be kept after the run has gone', async () => {
  const app = await open(CLASSIC, { viewport: { width: 540, height: 420 } });
  const { x, y } = await app.stage();
  const { bodies } = await app.scene();
  await app.page.keyboard.press('4');
  await expect.poll(() => app.button('Box').getAttribute('aria-pressed')).toBe('true');
  await app.drag([x + 200, y + 150], [x + 240, y + 180], { steps: 2 });
  await notice(app, 'is temporary').waitFor();
  await app.page.keyboard.press('r');
  await notice(app, 'not in the scene').waitFor();
  await app.button('Keep it').click();
  await notice(app, 'drawn while playing').waitFor({ state: 'detached' });
  await reload(app);
  expect((await app.scene()).bodies.slice(bodies.length)).toMatchObject([{ shape: { type: 'box' } }]);
});

test('a lost connection is told in plain words until a load works, and saving still does', async () => {
  const app = await open(CLASSIC);
  const choose = (value) => app.page.getByLabel('Scene', { exact: true }).selectOption({ value });
  // The browser logs each request that fails.
  app.page.removeAllListeners('console');
  await app.page.context().setOffline(true);
  await choose('yard');
  await notice(app, 'Check the connection').waitFor();
  expect((await downloadBy(app, () => app.menu('Save as a file'))).name).toBe('classic.json');
  await app.page.context().setOffline(false);
  await choose('yard');
  await named(app, 'Yard');
  expect(await app.page.getByRole('alert').count()).toBe(0);
});

test('an offer that was dismissed does not come back, and its draft is kept', async () => {
  const app = await open(CLASSIC);
  const visit = async () => {
    await app.page.goto(new URL(CLASSIC, app.page.url()).href);
    await app.ready();
  };
  await edit(app, 0.25);
  await visit();
  await app.button('Dismiss').click();
  await visit();
  await app.menu('Autosaved scenes');
  await app.page.getByRole('dialog').getByText('classic').waitFor();
  expect(await app.button('Open them').count()).toBe(0);
});

test('a second tab edits a copy, and opening a link keeps the last edit', async () => {
  const first = await open(CLASSIC);
  await edit(first, 0.25);
  await expect.poll(() => stored(first)).toEqual([0.25]);
  const second = await open(CLASSIC, { context: first.page.context() });
  await second.menu('Autosaved scenes');
  await second.page.getByText('open in another tab').waitFor();
  await second.button('Open').click();
  await expect.poll(() => halfLife(second)).toBe(0.25);
  await edit(second, 0.5);
  await second.read((hash) => (location.hash = hash), LINK);
  await named(second, 'Sample');
  await expect.poll(() => stored(second)).toEqual([0.25, 0.5]);
  await second.page.close();

  await reload(first);
  expect(await halfLife(first)).toBe(0.25);
  await first.menu('Autosaved scenes');
  await first.button('Delete').first().dblclick();
  await first.button('Keep').waitFor();
  expect(await stored(first)).toEqual([0.25, 0.5]);
  await first.button('Delete for good').click();
  await expect.poll(() => stored(first)).toEqual([0.25]);
});

test('blocked storage gives a warning that offers the file', async () => {
  const before = () =>
    ['indexedDB', 'localStorage', 'sessionStorage'].forEach((name) =>
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
    );
  const app = await open(CLASSIC, { before });
  await app.page.keyboard.press('c');
  await notice(app, 'storage is blocked').waitFor();
  const { text } = await downloadBy(app, () => app.button('Save the file').click());
  expect(JSON.parse(text).camera.mode).toBe('centered');
});

test('a store that is really full gives a warning, which goes once there is room and the work is stored', async () => {
  const app = await open(CLASSIC);
  const session = await app.page.context().newCDPSession(app.page);
  const origin = new URL(app.page.url()).origin;
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 20_000 });
  const $schema = randomBytes(150_000).toString('base64');
  const big = sceneWith([], { name: 'Big', $schema, camera: { halfLife: { x: 0.25, y: 0 } } });
  await app.dropAndWait({ 'a.json': stringifyScene(big) }, 'Big');
  await notice(app, 'storage is full').waitFor();
  expect(await stored(app)).toEqual([]);
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await notice(app, 'storage is full').waitFor({ state: 'detached' });
  expect(await stored(app)).toEqual([0.25]);
});

test('a scene with markup in its name is saved, opened, and shared with a fresh profile', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const app = await open(CLASSIC);
  await app.dropAndWait({ 'a.json': stringifyScene(sceneWith([ball(100 / 3, 50)], { name })) }, name);
  await app.page.keyboard.press('c');
  const scene = await app.scene();
  const file = await downloadBy(app, () => app.page.keyboard.press('Control+s'));
  expect(file.name).toBe('img-src-x-onerror-alert-1.json');
  await app.menu('Autosaved scenes');
  expect(await app.page.locator('.fb-drafts strong').textContent()).toBe(name);
  await app.button('Close').click();
  await app.menu('Share a link');
  const link = await app.page.getByRole('textbox', { name: 'Link to this scene' }).inputValue();
  await app.page.close();

  const other = await open(link);
  expect(await other.scene()).toEqual(scene);
  await other.read((hash) => (location.hash = hash), LINK);
  await named(other, 'Sample');
  await other.dropAndWait({ [file.name]: file.text }, name);
  expect(await other.scene()).toEqual(scene);
  expect(other.page.url()).not.toContain('#');
});

test('a cut-off link leaves the scene as it is, and a scene too large for a link is offered as a file', async () => {
  const app = await open(CLASSIC);
  const before = await app.scene();
  await app.read((hash) => (location.hash = hash), LINK.slice(0, -20));
  await notice(app, 'This link is cut off').waitFor();
  expect(await app.scene()).toEqual(before);

  const $schema = randomBytes(60_000).toString('base64');
  await app.dropAndWait({ 'a.json': stringifyScene(sceneWith([], { name: 'Big', $schema })) }, 'Big');
  await app.menu('Share a link');
  await notice(app, 'too large for a link').waitFor();
  expect((await downloadBy(app, () => app.button('Save the file').click())).name).toBe('big.json');
});
