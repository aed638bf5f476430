// Before Tiled 1.9, a project kept its classes in an "object types" file, as XML or JSON.
import { parseJson } from '../../encoding/json.js';
import { decodeText, readBytes, type ReadFile } from '../../encoding/text.js';
import { messageOf } from '../../error.js';
import { Item } from '../item.js';
import { resolveFrom } from '../paths.js';
import type { Warnings } from './warnings.js';
import { parseTiledXml } from './xml.js';

/** The types in the file that a project names, in the form of the project's own classes. */
export async function readObjectTypes(project: Item, read: ReadFile, warnings: Warnings): Promise<Item[]> {
  if (!project.text('objectTypesFile')) return [];
  const path = resolveFrom(project.file, project.text('objectTypesFile'));
  try {
    const text = decodeText(await readBytes(path, read));
    const types = /^\s*</.test(text) ? parseTiledXml(text, path).objecttypes : await parseJson(text, path);
    return new Item({ types }, path)
      .list('types', 'type')
      .map(
        ({ fields: { name, properties }, place }) =>
          new Item({ name, members: properties, useAs: ['object', 'tile'] }, path, place),
      );
  } catch (error) {
    warnings.add(
      'Object types have no default properties, since their file cannot be read',
      messageOf(error),
    );
    return [];
  }
}
