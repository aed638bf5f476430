// A map does not name its project, which alone knows the default properties of each class.
import { parseJson } from '../../encoding/json.js';
import { decodeText, readBytes, type ReadFile } from '../../encoding/text.js';
import { messageOf } from '../../error.js';
import { fileNameOf, titleOf } from '../paths.js';
import { isFields, Item } from '../item.js';
import { readObjectTypes } from './object-types.js';
import { PropertyTypes } from './property-types.js';
import type { Warnings } from './warnings.js';

const ENDING = '.tiled-project';
/** The map's own folder, and those above it. */
const FOLDERS_SEARCHED = 4;
/** Tried, with the names of the map and of the folder, where the reader cannot list a folder. */
const USUAL_NAMES = ['game', 'project'];

/** Nearest first, each with its closing slash. Only a reader that can list folders is led above those that the path names. */
function foldersAbove(path: string, read: ReadFile): string[] {
  const folders = [path.slice(0, path.length - fileNameOf(path).length)];
  while (folders.length < FOLDERS_SEARCHED) {
    const [folder] = folders;
    const parent = folder.replace(/(^|[\\/])(?!\.\.?[\\/])[^\\/:]+[\\/]$/, '$1');
    // In an address, what follows two slashes is a host and no folder.
    if (parent !== folder && !parent.endsWith('//')) folders.unshift(parent);
    else if (read.list) folders.unshift(`${folder}../`);
    else break;
  }
  return folders.reverse();
}

async function namesIn(folder: string, map: string, read: ReadFile): Promise<string[]> {
  if (read.list)
    return (await read.list(folder || '.').catch(() => []))
      .filter((name) => name.endsWith(ENDING) && !name.startsWith('._'))
      .sort();
  const names = new Set([titleOf(map), fileNameOf(folder.slice(0, -1)), ...USUAL_NAMES]);
  return [...names].filter((name) => name).map((name) => name + ENDING);
}

function namesAClass(value: unknown): boolean {
  if (Array.isArray(value)) return typeof value[0] === 'object' && value.some(namesAClass);
  if (!isFields(value)) return false;
  if (value.class || value.template || value.propertytype) return true;
  const hasType = (list: unknown): boolean =>
    Array.isArray(list) && list.some((one) => isFields(one) && one.type);
  return hasType(value.objects) || hasType(value.tiles) || Object.values(value).some(namesAClass);
}

/** The classes of the nearest project beside or above a map. None is looked for unless the map or a tileset uses one. */
export async function readProject(
  map: Item,
  tilesets: Item[],
  read: ReadFile,
  warnings: Warnings,
): Promise<PropertyTypes> {
  if (![map, ...tilesets].some(({ fields }) => namesAClass(fields))) return new PropertyTypes();
  for (const folder of foldersAbove(map.file, read)) {
    const paths = (await namesIn(folder, map.file, read)).map((name) => folder + name);
    const files = await Promise.all(paths.map((path) => readBytes(path, read).then(decodeText, () => '')));
    // A web server may answer for a missing file with a page.
    const at = files.findIndex((text) => /^\s*[^\s<]/.test(text));
    if (at < 0) continue;
    try {
      const fields = await parseJson(files[at], paths[at]);
      const project = new Item(isFields(fields) ? fields : {}, paths[at]);
      return new PropertyTypes(project, await readObjectTypes(project, read, warnings));
    } catch (error) {
      warnings.add(
        'Classes have no default properties, since their project cannot be read',
        messageOf(error),
      );
      break;
    }
  }
  return new PropertyTypes();
}
