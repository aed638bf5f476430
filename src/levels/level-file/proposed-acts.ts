// The app and the command let a map's coins be collected and its spikes hurt. `loadLevel` does so when asked.
import { FlingboxError } from '../../error.js';
import { layerKeys } from '../../scene/map-choices.js';
import { classesOf } from '../guess/class-key.js';
import { type Proposal, proposeActs } from '../guess/propose-acts.js';
import { type LevelSource, type TunedLevel, tuneLevel } from './tuned-level.js';

export function withProposedActs(level: TunedLevel, proposals = proposalsFor(level)): TunedLevel {
  if (!proposals.length) return level;
  const choices = { ...level.tuning?.choices };
  for (const { of, name, acts } of proposals) {
    if (of === 'class') choices.classes = { ...choices.classes, [name]: choices.classes?.[name] ?? acts };
    else choices.layers = { ...choices.layers, [name]: { acts, ...choices.layers?.[name] } };
  }
  try {
    return tuneLevel(level.source, { ...level.tuning, choices });
  } catch (error) {
    // A proposal must not keep a map from opening.
    if (!(error instanceof FlingboxError)) throw error;
    return { ...level, warnings: [...level.warnings, `No acts are proposed: ${error.message}`] };
  }
}

/** A level file has settled what acts, so there are none for a map that has one. */
export function proposalsFor({ source, tuning }: TunedLevel): Proposal[] {
  return tuning || source.kind !== 'map' ? [] : proposeActs(source.map).reasons;
}

export function textOfProposals(proposals: Proposal[]): string {
  return proposals.map(({ name, acts }) => `${JSON.stringify(name)} as ${acts}`).join(', ');
}

/** In another part of an LDtk project, it proposes what the part that was `left` lacks, unless that was taken back before. */
export function withActsOfNewPart(level: TunedLevel, left: LevelSource | undefined): TunedLevel {
  const { source, tuning = {} } = level;
  if (source.kind !== 'map' || left?.kind !== 'map' || source.map.parts?.open === left.map.parts?.open)
    return level;
  const { classes, layers, view } = tuning.choices ?? {};
  const keyOf = ({ of, name }: Proposal): string => `${of} ${name}`;
  const isChosen = ({ of, name }: Proposal): boolean =>
    !!(of === 'class' ? classes?.[name] : layers?.[name]?.acts);
  const takenBack = proposeActs(left.map).reasons.filter((one) => !isChosen(one));
  const declined = [...new Set([...(tuning.declined ?? []), ...takenBack.map(keyOf)])];
  const known = { class: [...classesOf(left.map).keys()], layer: layerKeys(left.map.layers) };
  const { start } = level.scene.map?.choices ?? {};
  const { reasons } = proposeActs(source.map, { classes, layers, view, start });
  return withProposedActs(
    { ...level, tuning: { ...tuning, declined } },
    reasons.filter((one) => !known[one.of].includes(one.name) && !declined.includes(keyOf(one))),
  );
}
