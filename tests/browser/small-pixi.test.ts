import { expect, onTestFinished, test } from 'vitest';
import { bundleScript } from '../../build/inner-bundle.js';
import { smallPixi } from '../../build/small-pixi.js';
import { launchChromium } from '../support/browser.js';

test('a part of pixi that the build leaves out throws when it is used', async () => {
  const [{ code }] = await bundleScript('tests/browser/pages/unused-pixi.ts', 'unused', {
    plugins: [smallPixi()],
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: code });
  const leftOut = expect.stringContaining('small-pixi.ts leaves');
  expect(await page.evaluate(() => window.unused.tryAll())).toEqual({
    sprite: 'works',
    mask: leftOut,
    extract: leftOut,
    generate: leftOut,
    video: leftOut,
  });
});
