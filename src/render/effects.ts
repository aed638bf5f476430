import { Container, type Sprite } from 'pixi.js';
import { jumpHeightOf } from '../rules/readings.js';
import type { SimEvent } from '../sim/events.js';
import { add, type Point } from '../math/point.js';
import { rotate } from '../math/pose.js';
import { createRandom } from '../math/random.js';
import type { Snapshot } from '../sim/snapshot.js';
import { COLORS } from './art/palette.js';
import { unitOf } from '../scene/settings.js';
import type { Atlas } from './atlas.js';
import { figureSprite } from './sprites.js';

/** Sizes are multiples of the figure's own, `life` is in seconds and `speed` in px/s. */
type Puff = {
  figure: 'star' | 'disc' | 'ring';
  tint: string;
  from: number;
  to: number;
  life: number;
  count?: number;
  speed?: number;
};
type Particle = { sprite: Sprite; puff: Puff; scale: number; velocity: Point; age: number };

const MAX_PARTICLES = 300;
/** Per second. */
const DRAG = 6;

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
};

/** Short-lived sparks and dust for the simulation's events. */
export class Effects {
  readonly root = new Container({ isRenderGroup: true });
  readonly #random = createRandom(1);
  #particles: Particle[] = [];

  constructor(private readonly atlas: Atlas) {}

  show(event: SimEvent, snapshot: Snapshot): void {
    const { scene } = snapshot;
    const unit = unitOf(scene);
    const muzzle = event.type === 'shot' && rotate({ x: 1.7 * scene.player.radius, y: 0 }, event.angle);
    const at = muzzle ? add(event, { x: muzzle.x, y: muzzle.y - jumpHeightOf(snapshot) }) : event;
    for (const puff of PUFFS[event.type] ?? []) {
      for (let made = 0; made < (puff.count ?? 1) && this.#particles.length < MAX_PARTICLES; made++) {
        const sprite = this.root.addChild(figureSprite(this.atlas, puff.figure, unit));
        Object.assign(sprite, { x: at.x, y: at.y, tint: puff.tint, rotation: this.#random() * 2 * Math.PI });
        const velocity = rotate(
          { x: (puff.speed ?? 0) * unit * (0.4 + 0.6 * this.#random()), y: 0 },
          sprite.rotation,
        );
        this.#particles.push({ sprite, puff, scale: sprite.scale.x, velocity, age: 0 });
      }
    }
  }

  /** Returns whether the picture changed. */
  advance(dt: number): boolean {
    const any = this.#particles.length > 0;
    this.#particles = this.#particles.filter((particle) => {
      const { sprite, puff, velocity, age } = particle;
      if (age >= puff.life) {
        sprite.destroy();
        return false;
      }
      const done = age / puff.life;
      const travel = dt * Math.exp(-DRAG * age);
      sprite.position.set(sprite.x + velocity.x * travel, sprite.y + velocity.y * travel);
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
