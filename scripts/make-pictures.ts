// Takes the screenshots in docs/images from the built site.
import { launchChromium, openApp, serveFolder } from '../tests/support/browser.js';

const [browser, site] = await Promise.all([launchChromium(), serveFolder()]);

async function picture(
  name: string,
  scene: string,
  act: (app: Awaited<ReturnType<typeof openApp>>) => Promise<void>,
) {
  const app = await openApp(
    await browser.newContext({ viewport: { width: 1400, height: 800 } }),
    `${site.url}?scene=${scene}`,
  );
  await act(app);
  await app.page.screenshot({ path: `docs/images/${name}.png` });
  await app.page.close();
}

await picture('arena', 'arena', async ({ page, ticks, until }) => {
  await page.keyboard.down('d');
  await until(() => window.flingbox.simulation.entities()[0].x > 2260);
  await page.keyboard.up('d');
  await page.keyboard.down('s');
  await ticks(40);
  await page.mouse.move(1200, 380);
  await page.mouse.down();
  await page.keyboard.press('m');
  await page.keyboard.press('Space');
  await ticks(17);
});

await picture('lab', 'arena', async ({ page, ticks }) => {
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

await picture('editor', 'machines', async (app) => {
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

await browser.close();
site.close();
