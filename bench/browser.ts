import { dirname } from 'node:path';
import { build } from 'vite';
import { launchChromium, openApp, serveFolder } from '../tests/support/browser.js';
import { gzippedKilobytes, scriptsOf } from '../tests/support/script-size.js';
import { bundle } from './bundle.js';
import { type Row, rowsOf } from './measure.js';

type Measured = Record<string, { times: number[]; calls: number }>;

export async function drawingRows(): Promise<Row[]> {
  const [browser, site] = await Promise.all([
    launchChromium(),
    serveFolder(dirname(await bundle('drawing-page'))),
  ]);
  const page = await browser.newPage();
  await page.goto(`${site.url}drawing-page.js`);
  const measured: Measured = await page.evaluate(
    `import('${site.url}drawing-page.js').then((page) => page.measureDrawing())`,
  );
  await browser.close();
  site.close();
  const rows = (title: string, names: string[]): Row[] =>
    rowsOf(
      title,
      Object.fromEntries(names.map((name) => [name, measured[name].times])),
      Object.fromEntries(names.map((name) => [name, `${measured[name].calls} draw calls`])),
    );
  const names = Object.keys(measured);
  return [...rows('drawing 2,000 bodies', names.slice(0, 3)), ...rows('drawing a map', names.slice(3))];
}

/** Gzipped kilobytes of all the scripts that the built site has loaded by the time it plays. */
export async function firstLoad(): Promise<Record<string, number>> {
  await build({ logLevel: 'warn' });
  const [browser, site] = await Promise.all([launchChromium(), serveFolder()]);
  const app = await openApp(await browser.newContext(), site.url);
  const scripts = await scriptsOf(app);
  await browser.close();
  site.close();
  const phaser = `${import.meta.dirname}/node_modules/phaser/dist/phaser.min.js`;
  return {
    'Flingbox, KB': Math.round(gzippedKilobytes(scripts)),
    'Phaser alone, KB': Math.round(gzippedKilobytes([phaser])),
  };
}
