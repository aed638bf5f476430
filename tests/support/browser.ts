import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import sirv from 'sirv';

export function findProgram(setting, names) {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[setting] || onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`Found none of ${names.join(', ')} on PATH. Install one, or set ${setting}.`);
  return found;
}

const launchOptions = (args) => ({
  executablePath: findProgram('CHROME_BIN', ['chromium', 'chromium-browser', 'google-chrome']),
  args: ['--enable-unsafe-swiftshader', '--disable-quic', ...args],
});

export function launchChromium(...args) {
  return chromium.launch(launchOptions(args));
}

/** A browser whose profile is in a folder, and so outlives it. */
export function launchChromiumIn(folder) {
  return chromium.launchPersistentContext(folder, {
    ...launchOptions([]),
    viewport: { width: 540, height: 300 },
  });
}

/** Serves a folder on loopback under a base path, and under a policy that allows no inline or evaluated script. */
export async function serveFolder(folder = 'dist/site', base = '/some/base/') {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    response.setHeader('content-security-policy', "script-src 'self'");
    return files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Opens the app and gives a user's-eye handle on it. Everything waits on ticks and state, never on time. */
export async function openApp(context, url, errors = []) {
  const page = await context.newPage();
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.stack));
  const read = (reader, argument) => page.evaluate(reader, argument);
  const app = {
    page,
    read,
    async until(test, argument) {
      // Playwright's own waiting evaluates strings in the page, which the security policy forbids.
      for (let frames = 0; !(await read(test, argument)); frames++) {
        if (frames > 1500) throw new Error(`Never true: ${test}\n${errors.join('\n')}`);
        await app.frames(1);
      }
    },
    frames: (count) =>
      read(async (left) => {
        while (left--) await new Promise(requestAnimationFrame);
      }, count),
    tick: () => read(() => window.flingbox.simulation.tick),
    async ticks(count) {
      await app.until((goal) => window.flingbox.simulation.tick >= goal, (await app.tick()) + count);
    },
    scene: () => read(() => window.flingbox.scene),
    entities: async (kind) =>
      (await read(() => window.flingbox.simulation.entities())).filter((one) => !kind || one.kind === kind),
    player: async () => (await app.entities('player'))[0],
    camera: () =>
      read(() =>
        (({ center, zoom, view, boundary, following }) => ({ center, zoom, view, boundary, following }))(
          window.flingbox.camera,
        ),
      ),
    stage: () => page.locator('.fb-stage').boundingBox(),
    /** A world point, in the page's pixels. */
    async at({ x, y }) {
      const [stage, point] = [
        await app.stage(),
        await read((world) => window.flingbox.camera.worldToScreen(world), { x, y }),
      ];
      return [stage.x + point.x, stage.y + point.y];
    },
    async drag(from, to, { steps = 6, button = 'left' } = {}) {
      await page.mouse.move(...from);
      await page.mouse.down({ button });
      await page.mouse.move(...to, { steps });
      await page.mouse.up({ button });
    },
    button: (name) => page.getByRole('button', { name, exact: true }),
    async menu(item) {
      await app.button('File').click();
      await app.button(item).click();
    },
    /** `files` maps names to text or bytes. */
    async drop(files) {
      const entries = Object.entries(files).map(([name, content]) => [
        name,
        Buffer.from(content).toString('base64'),
      ]);
      const dataTransfer = await page.evaluateHandle((all) => {
        const transfer = new DataTransfer();
        for (const [name, content] of all)
          transfer.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], name));
        return transfer;
      }, entries);
      await page.dispatchEvent('.fb-stage', 'drop', { dataTransfer });
    },
    async dropAndWait(files, name) {
      await app.drop(files);
      await app.until((wanted) => window.flingbox.scene.name === wanted, name);
      await app.frames(2);
    },
    ready: () => app.until(() => window.flingbox?.simulation),
  };
  await page.goto(url);
  await app.ready();
  await app.frames(2);
  return app;
}
