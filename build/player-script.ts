// Gives `virtual:player-script` the text of the one script that an exported game runs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { portablePlanck } from './portable-planck.js';
import { smallPixi } from './small-pixi.js';

const ID = 'virtual:player-script';
const ROOT = join(import.meta.dirname, '..');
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
  const [{ output }] = (await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    plugins: [portablePlanck({ trimmed: true }), smallPixi()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      rolldownOptions: { checks: { bundlerTimings: false } },
      license: { fileName: LICENCES },
      // A page that is opened from disk may load no module, so all that would load on demand is inside.
      lib: { entry: 'src/app/export/player.ts', formats: ['iife'], name: 'player' },
    },
  })) as Rolldown.RolldownOutput[];
  const [script, list, ...others] = output;
  if (list?.type !== 'asset' || list.fileName !== LICENCES || others.length)
    throw new Error(`An exported game must be one script, not ${output.map((file) => file.fileName).join()}`);
  const text = `${noticeOf(JSON.parse(String(list.source)) as Licence[])}\n${script.code}`;
  // These would end the element that holds the script, or keep it from ending.
  return text.replace(/<(?=\/script|!--)/gi, '\\x3C');
}

/** The site and the library share one bundling. Vite loads its config anew for each, so that is kept here. */
const shared = globalThis as { flingboxPlayer?: Promise<string> };

export function playerScript(): Plugin {
  return {
    name: 'player-script',
    resolveId: { filter: { id: new RegExp(`^${ID}$`) }, handler: () => `\0${ID}` },
    load: {
      filter: { id: new RegExp(`^\0${ID}$`) },
      handler: async () =>
        `export default ${JSON.stringify(await (shared.flingboxPlayer ??= bundlePlayer()))};`,
    },
    watchChange: () => void delete shared.flingboxPlayer,
  };
}
