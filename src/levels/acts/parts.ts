// Which part each object and tile of a map plays, by the user's choices or by its own `acts` property.
import { nearest } from '../../options.js';
import { type Act, ACTS } from '../../scene/body.js';
import { layerKeys, type MapChoices } from '../../scene/map-choices.js';
import type { MapLayer, MapObject, SceneMap } from '../../scene/map.js';
import { classKeyOf } from '../guess/class-key.js';
import { type Properties, propertiesOf, propertyText, solidMark } from '../properties.js';

/** An object or a tile. */
type Item = Pick<MapObject, 'name' | 'class' | 'data' | 'guessed' | 'form'>;

export type Part = {
  as: Act | 'moving' | 'enemy' | 'none';
  /** The item's own, over its layer's if that is what gave it the part. */
  properties: Properties;
  /** Undefined if neither the file nor the user says. */
  solid?: 'solid' | 'one-way' | 'none';
  /** Whether the user hid its layer. */
  isHidden: boolean;
};

export type PartOf = (item: Item, layer: MapLayer) => Part | undefined;

const PARTS = [...ACTS, 'moving', 'enemy', 'none'] as const;
const MOST_WARNINGS = 5;

function writtenOn(item: Item): Part['as'] | undefined {
  const text = propertyText(propertiesOf(item), 'acts');
  return PARTS.find((part) => part === text);
}

/** Why an item plays no part, though its properties seem to ask for one. */
function slipsIn(item: Item): string[] {
  const properties = propertiesOf(item);
  const text = propertyText(properties, 'acts').slice(0, 40);
  if (text) return [`The property acts = "${text}" does nothing: it must be one of ${PARTS.join(', ')}.`];
  return [...properties.keys()]
    .filter(
      (name) => PARTS.some((part) => part === propertyText(properties, name)) && nearest(name, ['acts']),
    )
    .map((name) => `The property "${name}" does nothing. Did you mean "acts"?`);
}

/** A warning for each `acts` property that is misspelt, or whose value is none of the parts. */
export function unknownActsIn({ layers, tiles }: SceneMap): string[] {
  const objects = layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : []));
  const slips = [...layers, ...tiles, ...objects].flatMap((item) => (writtenOn(item) ? [] : slipsIn(item)));
  return [...new Set(slips)].slice(0, MOST_WARNINGS);
}

/** A name such as "constructor" is no choice. */
function chosenIn<Choice>(choices: Record<string, Choice> = {}, name = ''): Choice | undefined {
  return Object.hasOwn(choices, name) ? choices[name] : undefined;
}

/** A class's choice beats a layer's, which beats an item's own property, which beats its layer's. */
export function partsIn({ layers }: SceneMap, choices: MapChoices): PartOf {
  const keys = layerKeys(layers);
  const byLayer = new Map(
    layers.map((layer, at) => [layer, { ...chosenIn(choices.layers, keys[at]), written: writtenOn(layer) }]),
  );
  return (item, layer) => {
    const { acts, written, solid, show } = byLayer.get(layer) ?? {};
    // A layer of coins does not make a coin of the start, an enemy or a note that lies in it.
    const isSpared = item.guessed === 'marker' || item.form === 'text';
    const fromLayer = (as?: Part['as']): Part['as'] | undefined =>
      as === 'none' || as === 'enemy' || !isSpared ? as : undefined;
    const own =
      chosenIn(choices.classes, classKeyOf(item)) ?? (fromLayer(acts) ? undefined : writtenOn(item));
    const as = own ?? fromLayer(acts ?? written);
    if (!as) return undefined;
    const properties = own ? propertiesOf(item) : new Map([...propertiesOf(layer), ...propertiesOf(item)]);
    const mark = solidMark(properties);
    const marked = mark === undefined ? undefined : mark ? 'solid' : 'none';
    return { as, properties, solid: (own ? undefined : solid) ?? marked, isHidden: show === 'hidden' };
  };
}

/** Whether what plays this part stays where it is for good, so that the map's own art can show it. */
export function isLasting({ as }: Part): boolean {
  return ['hazard', 'ladder', 'goal', 'checkpoint', 'spring', 'water', 'conveyor'].includes(as);
}
