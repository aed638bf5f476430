import { Container, type Sprite } from 'pixi.js';
import { shapeBounds } from '../geometry/shape.js';
import type { SceneProp } from '../scene/body.js';
import type { SimEvent } from '../rules/events.js';
import { add, clamp, length, type Point } from '../math/point.js';
import { rotate } from '../math/pose.js';
import { createRandom } from '../math/random.js';
import { originIn, type Snapshot, valueOf } from '../rules/snapshot.js';
import { COLORS } from './art/palette.js';
import { unitOf } from '../scene/settings.js';
import type { Atlas } from './atlas.js';
import type { Costumes } from './costumes.js';
import { figureSprite } from './sprites.js';

/** Sizes are multiples of the figure's own, `life` is in seconds and `speed` in px/s. */
type Puff = {
  figure: 'star' | 'disc' | 'ring' | 'shard';
  /** Left out, it is the colour of the body that acted. */
  tint?: string;
  from: number;
  to: number;
  life: number;
  count?: number;
  speed?: number;
  /** It is thrown upwards, and falls back with no drag. */
  isSpray?: true;
};
/** `fall` is in px/s². */
type Particle = { sprite: Sprite; puff: Puff; scale: number; velocity: Point; fall: number; age: number };

const MAX_PARTICLES = 300;
/** Per second. */
const DRAG = 6;
/** px/s², which brings spray back to the surface as it fades. */
const SPRAY_FALL = 1100;

const FLASH: Puff = { figure: 'star', tint: '#fff2b8', from: 1.1, to: 0.5, life: 0.08 };
const DUST: Puff = {
  figure: 'disc',
  tint: COLORS.cream,
  from: 0.45,
  to: 0.05,
  life: 0.4,
  count: 6,
  speed: 220,
};
const RIPPLE: Puff = { figure: 'ring', tint: '#ffffff', from: 0.8, to: 2.8, life: 0.35 };

const PUFFS: Partial<Record<SimEvent['type'], Puff[]>> = {
  shot: [FLASH],
  hit: [FLASH, { figure: 'disc', tint: COLORS.amber, from: 0.24, to: 0.05, life: 0.3, count: 5, speed: 340 }],
  died: [
    { ...RIPPLE, to: 4 },
    { figure: 'disc', tint: COLORS.enemy, from: 0.7, to: 0, life: 0.6, count: 12, speed: 460 },
    { figure: 'star', tint: COLORS.cream, from: 0.6, to: 0.1, life: 0.5, count: 4, speed: 380 },
  ],
  jumped: [DUST],
  landed: [RIPPLE, DUST],
  returned: [{ ...RIPPLE, tint: COLORS.player, from: 4, to: 1 }],
  spawned: [{ ...RIPPLE, tint: COLORS.enemy, from: 4, to: 1 }],
  impact: [DUST],
  broke: [FLASH, DUST],
  // For a radius of 200 px.
  exploded: [
    { figure: 'disc', tint: '#565c8f', from: 1.6, to: 3.4, life: 0.9, count: 12, speed: 800 },
    { figure: 'disc', tint: COLORS.coral, from: 3.6, to: 0.4, life: 0.5, count: 12, speed: 760 },
    { figure: 'disc', tint: COLORS.amber, from: 3.2, to: 0.2, life: 0.4, count: 9, speed: 480 },
    { ...FLASH, from: 11, to: 5, life: 0.14 },
    { ...RIPPLE, from: 2, to: 12, life: 0.25 },
    { figure: 'star', tint: '#fff2b8', from: 0.7, to: 0.1, life: 0.6, count: 14, speed: 1700 },
  ],
};

const GLINTS: Puff = { figure: 'star', from: 0.7, to: 0.1, life: 0.5, count: 7, speed: 380 };
const HALO: Puff = { figure: 'ring', from: 0.8, to: 3.6, life: 0.4 };
/** Shards start all over the body, and fall. */
const DEBRIS: Puff = { figure: 'shard', from: 1, to: 0.6, life: 0.9, count: 10, speed: 520 };

const DROPS: Puff = {
  figure: 'disc',
  from: 0.42,
  to: 0.12,
  life: 0.75,
  count: 14,
  speed: 420,
  isSpray: true,
};

const ACT_PUFFS: typeof PUFFS = {
  pickup: [GLINTS],
  hazard: [HALO, GLINTS],
  checkpoint: [HALO, GLINTS],
  goal: [HALO, { ...GLINTS, tint: COLORS.amber, life: 1.2, count: 24, speed: 1100 }],
  key: [HALO, GLINTS],
  door: [HALO, DEBRIS],
  spring: [HALO, DUST],
  breakable: [DUST, DEBRIS],
  target: [RIPPLE, DEBRIS, { ...GLINTS, tint: COLORS.amber, speed: 700 }],
  water: [DROPS, { ...DROPS, tint: '#eaf8ff', from: 0.3, speed: 520 }],
  switch: [{ ...HALO, to: 2 }],
  respawn: PUFFS.returned,
};

/** Where an event's puffs start, and how large they are beside the usual. */
function sourceOf(
  event: SimEvent,
  snapshot: Snapshot,
  prop: SceneProp | undefined,
): Point & { size: number } {
  const { scene, players } = snapshot;
  const { x, y } = event;
  if (event.type === 'exploded') return { x, y, size: event.radius / (200 * unitOf(scene)) };
  if (event.type === 'shot') {
    const muzzle = add(event, rotate({ x: 1.7 * scene.player.radius, y: 0 }, event.angle));
    const lift = players.find(({ origin }) => origin.id === event.by)?.state.jumpHeight ?? 0;
    return { x: muzzle.x, y: muzzle.y - lift, size: 1 };
  }
  if (event.type !== 'water' || !prop) return { x, y, size: 1 };
  // A splash is where the body went in, and grows with its speed.
  const value = (field: 'x' | 'y' | 'vx' | 'vy'): number => valueOf(snapshot, event.by ?? 0, field);
  const pool = shapeBounds(prop.shape, { x, y, angle: prop.angle });
  const speed = length(value('vx'), value('vy')) / unitOf(scene);
  return {
    x: clamp(value('x'), pool.x, pool.x + pool.width),
    y: clamp(value('y'), pool.y, pool.y + pool.height),
    size: speed < 60 ? 0 : Math.min(Math.sqrt(speed / 700), 1.4),
  };
}

function propThatActed(event: SimEvent, snapshot: Snapshot): SceneProp | undefined {
  const body = event.type in ACT_PUFFS && 'id' in event ? originIn(snapshot, event.id ?? 0) : undefined;
  return body?.kind === 'prop' ? body : undefined;
}

/** Short-lived sparks and dust for the simulation's events. */
export class Effects {
  readonly root = new Container({ isRenderGroup: true });
  readonly #random = createRandom(1);
  #particles: Particle[] = [];

  constructor(
    private readonly atlas: Atlas,
    private readonly costumes: Costumes,
  ) {}

  /** `earlier` is from before the event. */
  show(event: SimEvent, snapshot: Snapshot, earlier: Snapshot): void {
    const puffs = PUFFS[event.type] ?? ACT_PUFFS[event.type];
    if (!puffs || this.#particles.length >= MAX_PARTICLES) return;
    const prop = propThatActed(event, earlier);
    const color = prop ? this.costumes.colorOf(prop) : COLORS.cream;
    const { scene } = snapshot;
    const at = sourceOf(event, snapshot, prop);
    const unit = unitOf(scene) * at.size;
    // A door that a switch opens is still there, and sheds nothing.
    const stays = event.type === 'door' && originIn(snapshot, event.id);
    for (const puff of unit ? puffs : []) {
      const isDebris = puff.figure === 'shard';
      if (isDebris && stays) continue;
      const rises = puff.isSpray && scene.gravity > 0;
      const extent =
        isDebris && prop ? shapeBounds(prop.shape, prop) : { width: rises ? 40 * unit : 0, height: 0 };
      for (let made = 0; made < (puff.count ?? 1) && this.#particles.length < MAX_PARTICLES; made++) {
        const sprite = this.root.addChild(figureSprite(this.atlas, puff.figure, unit));
        Object.assign(sprite, {
          x: at.x + (this.#random() - 0.5) * extent.width,
          y: at.y + (this.#random() - 0.5) * extent.height,
          tint: puff.tint ?? color,
          rotation: rises ? this.#random() - 0.5 - Math.PI / 2 : this.#random() * 2 * Math.PI,
        });
        const velocity = rotate(
          { x: (puff.speed ?? 0) * unit * (0.4 + 0.6 * this.#random()), y: 0 },
          sprite.rotation,
        );
        this.#particles.push({
          sprite,
          puff,
          scale: sprite.scale.x,
          velocity,
          fall: isDebris ? scene.gravity : rises ? SPRAY_FALL * unit : 0,
          age: 0,
        });
      }
    }
  }

  /** Returns whether the picture changed. */
  advance(dt: number): boolean {
    const any = this.#particles.length > 0;
    this.#particles = this.#particles.filter((particle) => {
      const { sprite, puff, velocity, fall, age } = particle;
      if (age >= puff.life) {
        sprite.destroy();
        return false;
      }
      const done = age / puff.life;
      const travel = puff.isSpray && fall ? dt : dt * Math.exp(-DRAG * age);
      sprite.position.set(sprite.x + velocity.x * travel, sprite.y + velocity.y * travel + fall * age * dt);
      sprite.scale.set(particle.scale * (puff.from + (puff.to - puff.from) * done));
      sprite.alpha = 1 - done * done;
      particle.age += dt;
      return true;
    });
    return any;
  }

  clear(): void {
    for (const { sprite } of this.#particles.splice(0)) sprite.destroy();
  }
}
