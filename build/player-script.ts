// Gives `virtual:player-script` the text of the one script that an exported game runs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { bundleScript, ROOT, virtualModule } from './inner-bundle.js';
import { smallPixi } from './small-pixi.js';

const LICENCES = 'licences.json';

/** As Vite lists each package that has code in a bundle. */
type Licence = { name: string; version: string; text?: string };

function noticeOf(bundled: Licence[]): string {
  const own = { ...manifest, text: readFileSync(join(ROOT, 'LICENSE'), 'utf8') };
  const sections = [own, ...bundled].map(({ name, version, text }) => {
    if (!text) throw new Error(`An exported game would hold ${name}, which comes with no licence text`);
    return `== ${name} ${version} ==\n\n${text.trim()}`;
  });
  const notice = ['The code in this script comes under these licences.', ...sections].join('\n\n');
  return `/*! ${notice.replaceAll('*/', '* /')}\n*/`;
}

async function bundlePlayer(): Promise<string> {
  // A page that is opened from disk may load no module.
  const output = await bundleScript('src/app/export/player.ts', 'player', {
    plugins: [smallPixi()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { license: { fileName: LICENCES } },
  });
  const [script, list, ...others] = output;
  if (list?.type !== 'asset' || list.fileName !== LICENCES || others.length)
    throw new Error(`An exported game must be one script, not ${output.map((file) => file.fileName).join()}`);
  const text = `${noticeOf(JSON.parse(String(list.source)) as Licence[])}\n${script.code}`;
  // These would end the element that holds the script, or keep it from ending.
  return text.replace(/<(?=\/script|!--)/gi, '\\x3C');
}

export function playerScript(): Plugin {
  return virtualModule(
    'player-script',
    async () => `export default ${JSON.stringify(await bundlePlayer())};`,
  );
}
