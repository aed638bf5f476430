import { strToU8, unzipSync } from 'fflate';
import { checkFileSize, decodeText } from '../../encoding/text.js';
import { FlingboxError } from '../../error.js';
import { fileNameOf, isAbsolute, normalize } from '../../levels/paths.js';

/** A dropped or picked file, with its path inside what was dropped. */
export type NamedFile = { path: string; file: Blob };

/** Bytes. Larger files are not looked into just to choose among them. */
const LARGEST_SNIFFED = 20_000_000;

/** A Mac writes UTF-8 names without saying so, and they then arrive as one character for each byte. */
function nameInZip(name: string): string {
  const asUtf8 = /[\u0100-\uffff]/.test(name) ? name : decodeText(strToU8(name, true));
  return asUtf8.includes('\ufffd') ? name : asUtf8;
}

/** A Mac keeps a file's attributes beside it, under the same ending. */
function isMacExtra({ path }: NamedFile): boolean {
  return /(^|[\\/])(\._|__MACOSX[\\/])/.test(path);
}

async function unzip({ path, file }: NamedFile): Promise<NamedFile[]> {
  checkFileSize(path, file.size);
  let total = 0;
  try {
    const entries = unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter: ({ name, originalSize }) => {
        checkFileSize(`${path}, unpacked`, (total += originalSize));
        return !name.endsWith('/');
      },
    });
    return Object.entries(entries).map(([name, bytes]) => ({
      path: nameInZip(name),
      file: new Blob([bytes]),
    }));
  } catch (error) {
    throw error instanceof FlingboxError
      ? error
      : new FlingboxError(`${path}: the zip is damaged or cut off`);
  }
}

/** How surely a file is something to open: 0 for what only a map would use. */
async function rankOf({ path, file }: NamedFile): Promise<number> {
  // LDtk keeps copies of a project in a folder of this name.
  if (/(^|\/)backups\/.*\.ldtk$/i.test(path)) return 1;
  if (/\.(tmx|tmj|ldtk)$/i.test(path)) return 3;
  if (/\.txt$/i.test(path)) return /readme|licen[cs]e|credits/i.test(fileNameOf(path)) ? 0 : 1;
  if (!/\.(json|xml)$/i.test(path)) return 0;
  if (file.size > LARGEST_SNIFFED) return 2;
  return /"(layers|bounds)"\s*:|<map[\s>]/.test(decodeText(new Uint8Array(await file.arrayBuffer()))) ? 2 : 0;
}

function sharedEnd(a: string, b: string): number {
  // A Mac also writes an accent apart from its letter.
  const [mine, theirs] = [a, b].map((path) => path.normalize().toLowerCase().split('/').reverse());
  const differs = mine.findIndex((part, at) => part !== theirs[at]);
  return differs < 0 ? mine.length + Number(mine.length === theirs.length) : differs;
}

/** `isAdded` if it was handed over later, for a level that lacked it. */
type BundledFile = NamedFile & { isAdded?: boolean };

/** The one whose path ends most like `path`. Of equals, the first. */
function mostLike(path: string, files: BundledFile[]): BundledFile | undefined {
  let best: BundledFile | undefined;
  let longest = 0;
  for (const one of files) {
    const shared = sharedEnd(one.path, normalize(path));
    if (shared > longest) [best, longest] = [one, shared];
  }
  return best;
}

export function isSamePath(a: string, b: string): boolean {
  return normalize(a).normalize().toLowerCase() === normalize(b).normalize().toLowerCase();
}

/** The files that a user has handed over. */
export class Bundle {
  private constructor(
    private readonly files: BundledFile[],
    /** The paths that can be opened, likeliest first. */
    readonly levels: string[],
  ) {}

  static async of(given: NamedFile[]): Promise<Bundle> {
    const unpacked = await Promise.all(
      given.map(async (one) => (/\.zip$/i.test(one.path) ? unzip(one) : [one])),
    );
    const files = unpacked
      .flat()
      .filter((one) => !isMacExtra(one))
      .map(({ path, file }) => ({ path: normalize(path), file }));
    const ranks = await Promise.all(files.map(rankOf));
    const best = ranks.reduce((most, rank) => Math.max(most, rank), 1);
    const levels = files.filter((_, at) => ranks[at] >= Math.min(best, 2)).map(({ path }) => path);
    return new Bundle(
      files,
      levels.sort((a, b) => a.split('/').length - b.split('/').length || a.localeCompare(b)),
    );
  }

  get paths(): string[] {
    return this.files.map(({ path }) => path);
  }

  /** A loose file may belong in any folder. One at the top of a zip does not, if that has projects further down. */
  namesIn(folder: string): string[] {
    const hasOwnProject = this.paths.some((path) => path.includes('/') && path.endsWith('.tiled-project'));
    const isIn = ({ path, isAdded }: BundledFile): boolean =>
      (!path.includes('/') && (isAdded || !hasOwnProject)) ||
      path === normalize(`${folder}/${fileNameOf(path)}`);
    return this.files.filter(isIn).map(({ path }) => fileNameOf(path));
  }

  with(more: Bundle): Bundle {
    const added = more.files.map((one) => ({ ...one, isAdded: true }));
    return new Bundle([...added, ...this.files], this.levels);
  }

  /** With some files at other paths. */
  moved(paths: Map<string, string>): Bundle {
    const files = this.files.map((one) => ({ ...one, path: paths.get(one.path) ?? one.path }));
    return new Bundle(files, this.levels);
  }

  /** A file of this name, in whichever folder fits best. */
  namesake(path: string): NamedFile | undefined {
    return mostLike(path, this.files);
  }

  /**
   * The file at a path, or else a namesake whose true place is unknown: it was dropped loose or added later, or the
   * path leads out of what was dropped. One that is known to lie in another folder is another file.
   */
  locate(path: string): BundledFile | undefined {
    const leadsOut = isAbsolute(path) || normalize(path).startsWith('../');
    const mayBeIt = (one: BundledFile): boolean =>
      leadsOut || one.isAdded || !one.path.includes('/') || isSamePath(one.path, path);
    return mostLike(path, this.files.filter(mayBeIt));
  }

  find(path: string): Blob | undefined {
    return this.locate(path)?.file;
  }
}
