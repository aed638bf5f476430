import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringifyScene } from '../../src/scene/stringify.js';
import { useApp } from '../support/app.js';
import { ball, sceneWith } from '../support/play.js';

const openApp = useApp();
// Nothing here looks at the picture, and a small one draws faster.
const open = (address, options) => openApp(address, { viewport: { width: 540, height: 300 }, ...options });
const CLASSIC = '?scene=classic';
const LINK = readFileSync('tests/fixtures/formats/link-v1.txt', 'utf8').trim();

const notice = (app, text) => app.page.locator('.fb-notice', { hasText: text });
const halfLife = async (app) => (await app.scene()).camera.halfLife?.x;
const named = (app, name) => app.until((wanted) => window.flingbox.scene.name === wanted, name);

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

test('a reload keeps an edit made that instant, and a change of mode is dropped on moving on', async () => {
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
  await expect.poll(() => stored(app)).toEqual([]);
  expect((await app.scene()).camera.mode).not.toBe('centered');
});

test('after a killed tab, the next visit is pristine and offers the work', async () => {
  const killed = await open(CLASSIC);
  const context = killed.page.context();
  await edit(killed, 0.25);
  await expect.poll(() => stored(killed)).toEqual([0.25]);
  const session = await context.newCDPSession(killed.page);
  session.send('Page.crash').catch(() => {});
  await killed.page.waitForEvent('crash');
  await killed.page.close();

  const app = await open(CLASSIC, { context });
  expect(await halfLife(app)).toBeUndefined();
  await app.button('Open them').click();
  await expect.poll(() => halfLife(app)).toBe(0.25);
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
  await first.button('Delete').first().click();
  await first.button('Delete for good').click();
  await expect.poll(() => stored(first)).toEqual([0.25]);
});

test.each([
  [
    'blocked',
    () =>
      ['indexedDB', 'localStorage'].forEach((name) =>
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        }),
      ),
  ],
  [
    'full',
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('No room', 'QuotaExceededError');
      };
    },
  ],
])('%s storage gives a warning that offers the file', async (cause, before) => {
  const app = await open(CLASSIC, { before });
  await app.page.keyboard.press('c');
  await notice(app, `storage is ${cause}`).waitFor();
  const { text } = await downloadBy(app, () => app.button('Save the file').click());
  expect(JSON.parse(text).camera.mode).toBe('centered');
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
