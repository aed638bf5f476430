import { isIP } from 'node:net';
import { parseArgs } from 'node:util';
import { FlingboxError, messageOf } from '../error.js';
import { DEFAULT_BUDGET, MAX_BUDGET } from '../route/budget.js';
import type { LevelRequest } from './open.js';

export const USAGE = `Flingbox: a 2D physics sandbox

Usage:
  flingbox [FILE] [--port N]              serve the app on this computer; FILE reloads when it is saved
      [--host ADDRESS]                      and to guests, who reach the app and its relay, but no file
  flingbox relay [--port N]               carry matches between players, on this computer only
      [--host ADDRESS]                      or on this address. 0.0.0.0 is all that the computer has
      [--proxy ADDRESS]                     believe the X-Real-IP header of a proxy at this address
  flingbox run FILE --ticks N [--json]    step a level with no input, and print its entities
  flingbox check FILE [--json]            report a level's tiles, objects and what is solid
  flingbox replay FILE [--json]           play a recording, and check that it comes out the same
      [--out NEW]                           store its inputs anew, under this release's rules
  flingbox solve FILE [--json]            search for a way to win a level, by playing it
      [--to NAME]                           or for a way to what has this name or tag
      [--out FILE]                          write the way as a recording
      [--budget N]                          play at most N ticks, ${DEFAULT_BUDGET} by default
  flingbox export FILE --out GAME.html    write a level as one HTML file that plays offline
      [FILE...] [--title TEXT]              or several levels, in sequence, under this title
  flingbox new DIR                        start a game of your own, with Vite and TypeScript
  flingbox --help | --version

A level is a Tiled map, an LDtk project, a scene or a text map. There are 60 ticks to a second.
What you change in a served map is saved beside it, in NAME.flingbox.json, which is a level too.
A map is opened as the app plays it: with that file, or else with the acts that its names suggest.
With --bare, any command takes the map alone. --out replaces only an earlier output of its kind.
Exit codes: 0 fine, 1 the replay differs or no way was found, 2 bad usage or input.`;

/** Over 46 hours of play. */
const MAX_TICKS = 10_000_000;

export type SolveRequest = LevelRequest & { to?: string; out?: string; budget?: number; json: boolean };

export type ExportRequest = { files: string[]; bare?: boolean; title?: string; out: string };

type Request =
  | { command: 'help' | 'version' }
  | { command: 'serve'; level?: LevelRequest; port?: number; host?: string }
  | { command: 'relay'; port?: number; host?: string; proxy?: string }
  | { command: 'replay'; file: string; out?: string; json: boolean }
  | ({ command: 'check'; json: boolean } & LevelRequest)
  | ({ command: 'solve' } & SolveRequest)
  | ({ command: 'export' } & ExportRequest)
  | { command: 'new'; folder: string }
  | ({ command: 'run'; ticks: number; json: boolean } & LevelRequest);

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  json: { type: 'boolean' },
  bare: { type: 'boolean' },
  ticks: { type: 'string' },
  port: { type: 'string' },
  host: { type: 'string' },
  proxy: { type: 'string' },
  out: { type: 'string' },
  to: { type: 'string' },
  budget: { type: 'string' },
  title: { type: 'string' },
} as const;

const ALLOWED = {
  serve: ['port', 'host', 'bare'],
  relay: ['port', 'host', 'proxy'],
  run: ['ticks', 'json', 'bare'],
  check: ['json', 'bare'],
  replay: ['json', 'out'],
  solve: ['to', 'out', 'budget', 'json', 'bare'],
  export: ['out', 'title', 'bare'],
  new: [] as string[],
};

function misuse(cause: string): FlingboxError {
  return new FlingboxError(`${cause}. See flingbox --help`);
}

function wholeNumber(name: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw misuse(`--${name} must be a whole number from 0 to ${most}, not "${text}"`);
}

/** A browser opens no other ending as a page. */
function pageName(out: string | undefined): string {
  if (out === undefined) throw misuse('export needs --out GAME.html');
  if (/\.html?$/i.test(out)) return out;
  throw misuse(`--out must end in .html, and "${out}" does not`);
}

function split(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw misuse(messageOf(error).split(/\.\s/)[0]);
  }
}

export function parseArguments(args: string[]): Request {
  const { values, positionals } = split(args);
  if (values.help) return { command: 'help' };
  if (values.version) return { command: 'version' };
  const command =
    (['run', 'check', 'replay', 'solve', 'export', 'new', 'relay'] as const).find(
      (name) => name === positionals[0],
    ) ?? 'serve';
  const files = positionals.slice(command === 'serve' ? 0 : 1);
  if (command === 'new' && (files.length !== 1 || !files[0])) throw misuse('new needs one folder');
  if (files.length > 1 && command !== 'export')
    throw misuse(command === 'serve' ? `"${files[0]}" is not a command` : `${command} takes one file`);
  const stray = Object.keys(values).find((name) => !ALLOWED[command].includes(name));
  if (stray) throw misuse(`--${stray} does not go with ${command === 'serve' ? 'serving the app' : command}`);
  const file = files.at(0);
  const { bare, json = false } = values;
  if (bare && file === undefined) throw misuse('--bare needs a map');
  const { host, proxy } = values;
  const port = values.port === undefined ? undefined : wholeNumber('port', values.port, 65535);
  // Node would take an empty one for every address.
  if (host === '') throw misuse('--host needs an address');
  if (command === 'serve')
    return { command, level: file === undefined ? undefined : { file, bare }, port, host };
  if (command === 'relay') {
    if (file !== undefined) throw misuse('relay takes no file');
    if (proxy !== undefined && !isIP(proxy)) throw misuse(`--proxy must be an IP address, not "${proxy}"`);
    return { command, port, host, proxy };
  }
  if (file === undefined) throw misuse(`${command} needs a file`);
  if (command === 'new') return { command, folder: file };
  if (command === 'export') return { command, files, bare, title: values.title, out: pageName(values.out) };
  if (command === 'solve') {
    const { to, out } = values;
    const budget = values.budget === undefined ? undefined : wholeNumber('budget', values.budget, MAX_BUDGET);
    return { command, file, bare, to, out, budget, json };
  }
  if (command === 'replay') return { command, file, out: values.out, json };
  if (command === 'check') return { command, file, bare, json };
  if (values.ticks === undefined) throw misuse('run needs --ticks N');
  return { command, file, bare, ticks: wholeNumber('ticks', values.ticks, MAX_TICKS), json };
}
