import { checkFileSize, type ReadFile } from '../../encoding/text.js';
import { FlingboxError } from '../../error.js';
import { normalize } from '../../levels/paths.js';
import { Warnings } from '../../levels/tiled/warnings.js';
import { type Bundle, isSamePath } from './bundle.js';

type BundleReader = {
  read: ReadFile;
  /** The paths that were asked for in vain. */
  missing: string[];
  /** Names each file that was taken for another. */
  warnings: Warnings;
};

/** Reads one level's files from those that were handed over. */
export function readerOf(bundle: Bundle): BundleReader {
  const missing: string[] = [];
  const warnings = new Warnings();
  const takenFor = new Map<Blob, string>();
  const read: ReadFile = async (path) => {
    const found = bundle.locate(path);
    if (!found) missing.push(path);
    if (!found) throw new FlingboxError(`${path}: not among the files. Drop it here to add it`);
    const { file, isAdded } = found;
    if (!takenFor.has(file)) takenFor.set(file, path);
    // The user has added it for this very purpose, unless it has to serve two paths or comes from another folder.
    const [mine, wanted] = [`/${found.path}`, `/${normalize(path).replace(/^(\.\.\/)+/, '')}`];
    const isMeant =
      isAdded && takenFor.get(file) === path && (wanted.endsWith(mine) || mine.endsWith(wanted));
    // No map names its project, so that has no wrong place.
    if (!isMeant && !isSamePath(found.path, path) && !path.endsWith('.tiled-project'))
      warnings.add(
        'Files of the same name stand in for some that were not dropped',
        `${found.path} for ${path}`,
      );
    checkFileSize(path, file.size);
    return new Uint8Array(await file.arrayBuffer());
  };
  read.list = (folder): Promise<string[]> => Promise.resolve(bundle.namesIn(folder));
  return { read, missing, warnings };
}
