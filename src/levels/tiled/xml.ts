// Turns TMX, TSX and TX files into the shape of their JSON twins, so that one reader serves both.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { FlingboxError, messageOf } from '../../error.js';
import { MAX_NESTING } from '../../encoding/json.js';
import type { Fields } from '../item.js';

/** The parser holds them all at once. This leaves room for 1,024 x 1,024 cells written as a tag each. */
const MAX_TAGS = 1_100_000;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

function cellsOf(element: XmlElement, encoding: string | undefined): unknown {
  return encoding ? element.text : childrenOf(element).map(({ attributes }) => Number(attributes.gid ?? 0));
}

/** A class holds more properties, and a list holds items. */
function propertyOf(element: XmlElement, depth: number): Fields {
  if (depth > MAX_NESTING) throw new RangeError();
  const { attributes } = element;
  if (attributes.type === 'class') return convert(element, depth);
  const items = attributes.type === 'list' && childrenOf(element).map((one) => propertyOf(one, depth + 1));
  // An object types file says `default`.
  const { default: initial = element.text, value = initial } = attributes as Partial<typeof attributes>;
  return { ...attributes, value: items || value };
}

function convert(element: XmlElement, depth: number): Fields {
  if (depth > MAX_NESTING) throw new RangeError();
  const fields: Fields = { ...element.attributes };
  const append = (key: string, value: Fields): void => {
    if (!Array.isArray(fields[key])) fields[key] = [];
    (fields[key] as Fields[]).push(value);
  };
  for (const child of childrenOf(element)) {
    const { name, attributes } = child;
    const converted = (): Fields => convert(child, depth + 1);
    if (name === 'properties') {
      fields.properties = childrenOf(child).map((one) => propertyOf(one, depth + 1));
    } else if (name === 'objecttype') {
      const properties = childrenOf(child).map((one) => propertyOf(one, depth + 1));
      append('objecttypes', { ...attributes, properties });
    } else if (name === 'image') {
      const { source, width, height, trans } = attributes;
      Object.assign(fields, {
        image: source,
        imagedata: childrenOf(child).find((one) => one.name === 'data')?.text,
        imagewidth: width,
        imageheight: height,
        transparentcolor: trans,
      });
    } else if (name === 'animation') {
      fields.animation = childrenOf(child).map((frame) => ({ ...frame.attributes }));
    } else if (name === 'data') {
      const { encoding, compression } = attributes;
      const chunks = childrenOf(child).filter((one) => one.name === 'chunk');
      Object.assign(fields, { encoding, compression });
      if (chunks.length)
        fields.chunks = chunks.map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk, encoding) }));
      else fields.data = cellsOf(child, encoding);
    } else if (name === 'polygon' || name === 'polyline') {
      const pairs = (attributes.points ?? '').split(/\s+/).filter((pair) => pair);
      fields[name] = pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
    } else if (name === 'ellipse' || name === 'capsule' || name === 'point') fields[name] = true;
    else if (
      name === 'text' ||
      name === 'tileoffset' ||
      element.name === 'template' ||
      element.name === 'tile'
    )
      fields[name] = converted();
    else if (LAYER_TYPES.has(name)) append('layers', { ...converted(), type: LAYER_TYPES.get(name) });
    else if (name === 'tileset' || name === 'tile' || name === 'object') append(`${name}s`, converted());
  }
  return fields;
}

function checkTagCount(text: string, path: string): void {
  for (let at = text.indexOf('<'), tags = 1; at >= 0; at = text.indexOf('<', at + 1), tags++) {
    if (tags > MAX_TAGS) throw new FlingboxError(`${path}: more than the limit of ${MAX_TAGS} tags`);
  }
}

export function parseTiledXml(text: string, path: string): Fields {
  checkTagCount(text, path);
  try {
    const root = parseXml(text.trimStart(), { ignoreUndefinedEntities: true }).root as XmlElement;
    return { ...convert(root, 0), type: root.name };
  } catch (error) {
    if (error instanceof RangeError)
      throw new FlingboxError(`${path}: nested deeper than the limit of ${MAX_NESTING}`);
    const [, cause, place] = /^(.*?) \((line \d+, column \d+)\)/.exec(messageOf(error)) ?? [
      '',
      messageOf(error),
      'line 1',
    ];
    const cutOff = !/<\/(map|tileset|template|objecttypes)>\s*$/.test(text.slice(-200));
    throw new FlingboxError(
      `${path}, ${place}: not valid XML: ${cause}${cutOff ? '; is the file cut off?' : ''}`,
    );
  }
}
