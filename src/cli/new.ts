// `flingbox new`: the template, with a package.json and a copy of this very Flingbox.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { createTarGzip } from 'nanotar';
import { FlingboxError, messageOf } from '../error.js';

type Manifest = { version: string; files: string[]; devDependencies: Record<string, string> };

const MANIFEST = createRequire(import.meta.url).resolve('flingbox/package.json');
const ROOT = dirname(MANIFEST);
const TOOLS = ['typescript', 'vite', 'vitest'];
/** The template's title, and the name that it saves under. */
const PLACEHOLDER = 'My game';

const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** The files at or under a path of the package. */
function filesAt(path: string): string[] {
  const whole = join(ROOT, path);
  return statSync(whole).isFile() ? [path] : readdirSync(whole).flatMap((name) => filesAt(`${path}/${name}`));
}

/** The package as npm would pack it. The game then needs neither a registry that has it, nor the place that it came from. */
function packed(manifest: Manifest): Promise<Uint8Array> {
  const files = ['LICENSE', 'README.md', ...manifest.files].flatMap(filesAt);
  return createTarGzip([
    { name: 'package/package.json', data: asJson({ ...manifest, scripts: undefined }) },
    ...files.map((path) => ({ name: `package/${path}`, data: readFileSync(join(ROOT, path)) })),
  ]);
}

function gameManifestOf(title: string, tarball: string, { devDependencies }: Manifest): object {
  return {
    name:
      title
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-') ?? 'game',
    private: true,
    type: 'module',
    scripts: { start: 'vite --open', test: 'vitest run', build: 'tsc && vite build --base ./' },
    dependencies: { flingbox: `file:${tarball}` },
    devDependencies: Object.fromEntries(TOOLS.map((name) => [name, devDependencies[name]])),
  };
}

async function writeGame(folder: string): Promise<void> {
  const manifest = JSON.parse(readFileSync(MANIFEST, 'utf8')) as Manifest;
  const title = basename(resolve(folder));
  const tarball = `vendor/flingbox-${manifest.version}.tgz`;
  const bytes = await packed(manifest);
  mkdirSync(join(folder, 'vendor'), { recursive: true });
  cpSync(join(ROOT, 'template'), folder, { recursive: true });
  const main = readFileSync(join(folder, 'src/main.ts'), 'utf8');
  const files = {
    [tarball]: bytes,
    'package.json': asJson(gameManifestOf(title, tarball, manifest)),
    // npm leaves a file of this name out of a package.
    '.gitignore': 'node_modules/\ndist/\n',
    'src/main.ts': main.replaceAll(
      `'${PLACEHOLDER}'`,
      () => `'${title.replace(/['\\]/g, '\\$&').replace(/\s/g, ' ')}'`,
    ),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
}

export async function newGame(folder: string): Promise<void> {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new FlingboxError(`${folder} is a file. Name a folder that is new or empty`);
  try {
    if (existsSync(folder) && readdirSync(folder).length)
      throw new Error('it has files already. Name a folder that is new or empty');
    await writeGame(folder);
  } catch (error) {
    throw new FlingboxError(`cannot make a game in ${folder}: ${messageOf(error)}`);
  }
  const way = /^[\w./\\:-]+$/.test(folder) ? folder : JSON.stringify(folder);
  console.log(`Made a game in ${folder}. To play it:\n\n  cd ${way}\n  npm install\n  npm start`);
}
