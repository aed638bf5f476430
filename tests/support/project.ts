// A user's project with the packed package in it.
import { execFile, execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { minVersion } from 'semver';
import manifest from '../../package.json' with { type: 'json' };
import { flingbox, writeFiles } from './command.js';

export const versionIn = (folder, name) =>
  JSON.parse(readFileSync(join(folder, 'node_modules', name, 'package.json'), 'utf8')).version;

const oldestOf = (peer) => minVersion(manifest.peerDependencies[peer]).version;

/** Projects inside the main one, each with its own Flingbox and these peers beside it. */
export const INNER_PROJECTS = {
  oldest: { planck: oldestOf('planck'), 'pixi.js': oldestOf('pixi.js') },
  newest: { planck: manifest.devDependencies.planck },
};

/** Through a shell, since on Windows npm is a script. */
const npm = (words, cwd) => execSync(`npm ${words.join(' ')}`, { cwd, encoding: 'utf8' }).trim();

/** Packing from a copy with no scripts takes the build under test, and does not make it again. */
function packInto(project) {
  const copy = join(project, 'packing');
  for (const path of manifest.files.filter((path) => !path.startsWith('!')))
    cpSync(path, join(copy, path), { recursive: true });
  writeFiles(copy, { 'package.json': JSON.stringify({ ...manifest, scripts: {} }) });
  const tarball = npm(['pack', '--silent', '--pack-destination', '..'], copy);
  rmSync(copy, { recursive: true });
  return tarball;
}

/** The folder in the project that `flingbox new` has filled. Its name has to survive as text in the game's code. */
export const NEW_GAME = "Fox's $& run";

/**
 * The main project names no peer. One install serves all, so the inner ones' peers come in under other names, and the new
 * game is a workspace.
 */
export function installProject() {
  const project = mkdtempSync(join(tmpdir(), 'flingbox-user-'));
  const tarball = packInto(project);
  const made = flingbox(['new', join(project, NEW_GAME)]);
  if (made.status) throw new Error(made.stderr);
  const own = { private: true, type: 'module', workspaces: [NEW_GAME] };
  writeFiles(project, { 'package.json': JSON.stringify(own) });
  const tools = ['vite', 'vitest', '@types/node'].map((name) => `${name}@${versionIn('.', name)}`);
  const aliases = Object.entries(INNER_PROJECTS).flatMap(([inner, peers]) =>
    Object.entries(peers).map(([name, version]) => `${inner}-${name}@npm:${name}@${version}`),
  );
  npm(
    ['install', '--prefer-offline', '--no-audit', '--loglevel=error', `./${tarball}`, ...tools, ...aliases],
    project,
  );

  for (const [inner, peers] of Object.entries(INNER_PROJECTS)) {
    const modules = join(project, inner, 'node_modules');
    mkdirSync(modules, { recursive: true });
    for (const name of Object.keys(peers))
      renameSync(join(project, 'node_modules', `${inner}-${name}`), join(modules, name));
    cpSync(join(project, 'node_modules/flingbox'), join(modules, 'flingbox'), { recursive: true });
    // TypeScript takes all packages of one name and version for the first that it met.
    const version = `${manifest.version}-${inner}`;
    writeFiles(modules, { 'flingbox/package.json': JSON.stringify({ ...manifest, version }) });
  }
  return project;
}

/** With none of this test run's settings. */
function userEnvironment() {
  const settings = Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV|TEST$)/.test(name));
  return { ...Object.fromEntries(settings), NO_COLOR: '1' };
}

function runIn(cwd, program, args, shell = false) {
  return new Promise((done) => {
    execFile(program, args, { cwd, env: userEnvironment(), shell }, (error, stdout, stderr) =>
      done({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** These run a script in a folder as a user would. */
export const nodeIn = (cwd, ...args) => runIn(cwd, process.execPath, args);
export const npmRun = (cwd, script) => runIn(cwd, `npm run ${script}`, [], true);
