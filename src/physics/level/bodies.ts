// A scene's props, characters and map objects as bodies in a caller's world.
import type { Body as PlanckBody, World } from 'planck';
import { add, type Point } from '../../math/point.js';
import type { SceneBody, SceneCharacter } from '../../scene/body.js';
import { shapeOf } from '../../scene/parts.js';
import type { Scene } from '../../scene/scene.js';
import { ignores, WordIndex } from '../../scene/words.js';
import { type BodySpec, createBody } from '../body-spec.js';
import type { Body } from '../body.js';
import { isDestroyed } from '../checks.js';
import { velocityOnPath } from '../path.js';
import { CHARACTER_DENSITY, objectsOf, propOfObject, specOfProp } from '../scene-bodies.js';
import type { Site } from '../site.js';
import type { Units } from '../units.js';
import type { BodyInfo } from './types.js';

type BodyOptions = {
  scene: Scene;
  offset: Point;
  characters: boolean;
  /** Where a character begins, in the scene's pixels. */
  startOf(character: SceneCharacter): Point;
};

/** `isPlace` is for what has no fixture. */
type Plan = { origin: SceneBody; kind: BodyInfo['kind']; spec: BodySpec; isPlace: boolean };
type Built = Plan & { body: Body; info: BodyInfo };

function planOf(origin: SceneBody, options: BodyOptions): Plan {
  const { scene, characters } = options;
  const { kind } = origin;
  if (origin.kind === 'prop') return { origin, kind, spec: specOfProp(origin, scene), isPlace: false };
  const spec: BodySpec = {
    ...origin,
    ...options.startOf(origin),
    type: characters ? 'dynamic' : 'static',
    shape: shapeOf(origin, scene),
    density: CHARACTER_DENSITY[origin.kind],
    angle: 0,
    upright: true,
  };
  return { origin, kind, spec, isPlace: !characters };
}

function plansOf(options: BodyOptions): Plan[] {
  const { scene } = options;
  const objects = [...objectsOf(scene.map)].filter(({ object }) => !object.body);
  return [
    ...scene.bodies.map((origin) => planOf(origin, options)),
    ...objects.map(({ object, layer, id, isSolid }): Plan => {
      const origin = propOfObject(object, layer, id);
      if (isSolid) return planOf(origin, options);
      const spec: BodySpec = { ...origin, type: 'static', sensor: true };
      return { origin, kind: 'marker', spec, isPlace: !!object.point };
    }),
  ];
}

function infoOf({ origin, kind, spec }: Plan): BodyInfo {
  const { id, name, tags = [], data = {} } = origin;
  const acts = origin.kind === 'prop' ? origin.acts : undefined;
  return { id, kind, name, tags, data, shape: spec.shape, ...(acts && { acts }) };
}

/** The lists never change. planck knows which bodies have been destroyed since, so there is nothing to save. */
export class LevelBodies {
  readonly #byId = new Map<number, Built>();
  readonly #byRaw = new Map<PlanckBody, Built>();
  readonly #travellers: Built[] = [];
  readonly #words: WordIndex;

  constructor(
    world: World,
    units: Units,
    site: Site,
    private readonly options: BodyOptions,
  ) {
    const bareSite = { ...site, fit: (): void => undefined };
    for (const plan of plansOf(options)) {
      const { origin, spec, isPlace } = plan;
      const body = createBody(
        world,
        units,
        { ...spec, ...add(spec, options.offset) },
        isPlace ? bareSite : site,
      );
      const built = { ...plan, body, info: infoOf(plan) };
      this.#byId.set(origin.id, built);
      this.#byRaw.set(body.raw, built);
      if (origin.kind === 'prop' && origin.path) this.#travellers.push(built);
    }
    this.#words = new WordIndex();
    for (const { origin } of this.#byId.values()) this.#words.replace(undefined, origin);
    if (options.scene.bodies.some((body) => body.ignores)) this.#letPass();
  }

  all(): PlanckBody[] {
    return [...this.#byRaw.keys()].filter((raw) => !isDestroyed(raw));
  }

  find(word: string): PlanckBody[] {
    return [...this.#words.idsOf(word)]
      .flatMap((id) => this.#byId.get(id)?.body.raw ?? [])
      .filter((raw) => !isDestroyed(raw));
  }

  about(raw: PlanckBody): BodyInfo | undefined {
    return this.#byRaw.get(raw)?.info;
  }

  /** Undefined for a character that is only a place, to which nothing can be joined. */
  jointedWithId(id: number): Body | undefined {
    const built = this.#byId.get(id);
    return built?.isPlace ? undefined : built?.body;
  }

  /** For a step of `dt` that ends `seconds` after the start. */
  followPaths(seconds: number, dt: number): void {
    const { offset } = this.options;
    for (const { origin, body } of this.#travellers) {
      if (origin.kind !== 'prop' || !origin.path || !body.raw.isKinematic() || isDestroyed(body.raw))
        continue;
      const now = { x: body.x - offset.x, y: body.y - offset.y };
      const { x, y } = velocityOnPath(origin, origin.path, now, seconds, dt);
      body.setVelocity(x, y);
    }
  }

  /** planck asks only one of two fixtures, so all of them must know. */
  #letPass(): void {
    for (const [raw, { origin }] of this.#byRaw) {
      for (let fixture = raw.getFixtureList(); fixture; fixture = fixture.getNext()) {
        const passesFilter = fixture.shouldCollide.bind(fixture);
        fixture.shouldCollide = (that): boolean => {
          const other = this.#byRaw.get(that.getBody())?.origin;
          return passesFilter(that) && !(other && (ignores(origin, other) || ignores(other, origin)));
        };
      }
    }
  }
}
