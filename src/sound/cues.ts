// From events to what should be heard: which sound, how loud, how high and from which side.
import { shapeBounds } from '../geometry/shape.js';
import type { Point } from '../math/point.js';
import { centerOf, type Rect } from '../math/rect.js';
import type { SimEvent } from '../rules/events.js';
import { indexOf, type Snapshot } from '../rules/snapshot.js';
import { shapeOf } from '../scene/parts.js';

/** `gain` is from 0 to 1, `pan` from -1 (left) to 1, and `rate` multiplies the speed and so the pitch. */
export type Cue = { name: string; gain: number; pan: number; rate: number };

/** At the view's edge. A sound in one ear alone is unpleasant on headphones. */
const WIDEST_PAN = 0.8;
/** m/s at which an impact is as loud as it gets. */
const HARDEST_IMPACT = 45;
/** Metres across a body whose impacts play at the sound's own pitch. */
const PLAIN_SIZE = 1.5;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

function nameOf(event: SimEvent): string {
  if (event.type === 'ended') return event.outcome;
  return event.type === 'custom' ? event.name : event.type;
}

function hasPlace(event: SimEvent): boolean {
  if (event.type !== 'custom') return event.type !== 'ended' && event.type !== 'fell';
  const { x, y } = (event.data ?? {}) as Partial<Point>;
  return x === event.x && y === event.y;
}

/** All that is in view is at full volume. Outside, a sound fades away over half the view's size. */
function heardIn(view: Rect, { x, y }: Point): Pick<Cue, 'gain' | 'pan'> {
  const center = centerOf(view);
  const [across, down] = [(x - center.x) / (view.width / 2), (y - center.y) / (view.height / 2)];
  const gain = clamp(2 - Math.max(Math.abs(across), Math.abs(down)), 0, 1);
  return { gain, pan: WIDEST_PAN * clamp(across, -1, 1) };
}

/** A fling or an impact is louder the faster it is. The smaller moving body sets the tone: a large one is lower and louder. */
function toneOf(event: SimEvent, snapshot: Snapshot): Pick<Cue, 'gain' | 'rate'> {
  if (event.type !== 'impact' && event.type !== 'flung') return { gain: 1, rate: 1 };
  const { scene, cast } = snapshot;
  const ids = event.type === 'impact' ? event.ids : [event.id];
  const sizes = ids.flatMap((id) => {
    const index = indexOf(snapshot, id);
    if (index === undefined) return [];
    const { width, height } = shapeBounds(shapeOf(cast[index], scene), { x: 0, y: 0, angle: 0 });
    return Math.sqrt(width * height) / scene.pixelsPerMeter / PLAIN_SIZE;
  });
  const bulk = clamp(Math.sqrt(sizes.length ? Math.min(...sizes) : 1), 0.45, 2);
  const strength = Math.min(event.speed / scene.pixelsPerMeter / HARDEST_IMPACT, 1);
  return { gain: Math.min(strength * bulk, 1), rate: 1 / bulk };
}

/** The loudest cue of each name. On a split screen, an event is heard from the view that it is nearest to. */
export function cuesOf(events: readonly SimEvent[], snapshot: Snapshot, views: readonly Rect[]): Cue[] {
  const loudest = new Map<string, Cue>();
  for (const event of events) {
    const name = nameOf(event);
    const best = loudest.get(name)?.gain ?? 0;
    if (best === 1) continue;
    const heard = hasPlace(event)
      ? views.map((view) => heardIn(view, event)).reduce((a, b) => (b.gain > a.gain ? b : a))
      : { gain: 1, pan: 0 };
    const tone = toneOf(event, snapshot);
    const gain = heard.gain * tone.gain;
    if (gain > best) loudest.set(name, { name, gain, pan: heard.pan, rate: tone.rate });
  }
  return [...loudest.values()];
}
