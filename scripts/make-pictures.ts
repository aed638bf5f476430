// Takes the screenshots in docs/images from the built site.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { build } from 'vite';
import { launchChromium, openApp, serveFolder } from '../tests/support/browser.js';

const EXAMPLE = 'dist/example';
await build({
  // The site's own mode leaves out parts of pixi that the example draws with.
  mode: 'page',
  logLevel: 'error',
  build: { outDir: EXAMPLE, rolldownOptions: { input: 'examples/slingshot/index.html' } },
});
const [browser, site, example] = await Promise.all([launchChromium(), serveFolder(), serveFolder(EXAMPLE)]);

async function picture(
  name: string,
  address: string,
  act: (app: Awaited<ReturnType<typeof openApp>>) => Promise<void>,
) {
  const app = await openApp(
    await browser.newContext({ viewport: { width: 1400, height: 800 } }),
    new URL(address, site.url).href,
  );
  await act(app);
  await app.page.screenshot({ path: `docs/images/${name}.png` });
  await app.page.context().close();
}

await picture('arena', '?scene=arena', async (app) => {
  const { page, ticks, until } = app;
  await page.keyboard.down('a');
  await ticks(8);
  await page.keyboard.up('a');
  await ticks(130);
  await page.keyboard.press('m');
  const bombs = await app.read(() => window.flingbox.simulation.find('bomb'));
  // A press on the bomb itself would pick it up.
  await page.mouse.move(700, 650);
  await page.mouse.down();
  await page.mouse.move(...(await app.at(bombs.reduce((a, b) => (a.x > b.x ? a : b)))));
  await until(() => window.flingbox.simulation.find('bomb').length < 2);
  await ticks(5);
});

await picture('lab', '?scene=arena', async ({ page, ticks }) => {
  for (const key of ['l', 'k']) await page.keyboard.press(key);
  await page.getByLabel('Half-life x (s)').fill('0.2');
  await page.keyboard.press('Enter');
  await page.locator('.fb-stage').focus();
  for (const key of ['a', 's', 'd']) {
    await page.keyboard.down(key);
    await ticks(45);
    if (key !== 'd') await page.keyboard.up(key);
  }
});

await picture('editor', '?scene=machines', async (app) => {
  await app.page.keyboard.down('d');
  await app.until(() => window.flingbox.simulation.entities()[1].x > 820);
  await app.page.keyboard.press('p');
  await app.page.keyboard.up('d');
  await app.menu('Keep this moment');
  await app.page.getByText('Select something').waitFor();
  await app.frames(3);
  await app.page.mouse.click(
    ...(await app.at((await app.scene()).bodies.find(({ name }) => name === 'Car'))),
  );
  await app.frames(3);
});

await picture('check', '?scene=platformer', async ({ page, frames }) => {
  await page.keyboard.press('h');
  await page.getByText('This level can be won').waitFor({ timeout: 120_000 });
  await page.getByRole('button', { name: 'Cancel' }).waitFor({ state: 'hidden', timeout: 300_000 });
  await frames(3);
});

await picture('game', `${example.url}examples/slingshot/index.html`, async (app) => {
  const { x, y } = await app.read(() => {
    const { camera, simulation } = window.flingbox;
    return camera.worldToScreen(simulation.find('stone')[0]);
  });
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  await app.page.mouse.move(x - 110, y + 60, { steps: 5 });
  await app.frames(3);
});

const server = spawn(process.execPath, ['dist/lib/cli.js', '--port', '0']);
const served = /http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0];
await picture('together', `${served}?scene=yard`, async (app) => {
  await app.button('Play together').click();
  const link = await app.page.getByLabel('Link', { exact: true }).inputValue();
  await app.button('Close').click();
  const guest = await openApp(await browser.newContext({ viewport: { width: 760, height: 420 } }), link);
  const { x, y } = await guest.read(() => window.flingbox.simulation.entities()[0]);
  const [left, top] = await guest.at({ x, y });
  await guest.page.mouse.move(left, top);
  await guest.page.mouse.down();
  await guest.page.mouse.move(left + 110, top - 70, { steps: 3 });
  await app.ticks(90);
});
server.kill();

await browser.close();
site.close();
example.close();
rmSync(EXAMPLE, { recursive: true });
