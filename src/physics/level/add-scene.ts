// A scene in a world that the caller owns and steps.
import type { Body, Contact, Fixture, Joint, World } from 'planck';
import { FlingboxError } from '../../error.js';
import { add, type Point } from '../../math/point.js';
import { centerOf } from '../../math/rect.js';
import { checkOptions } from '../../options.js';
import { saveAll } from '../../saved-part.js';
import type { SceneCharacter } from '../../scene/body.js';
import { parseScene } from '../../scene/parse.js';
import type { SceneJson } from '../../scene/scene.js';
import { terrainOf } from '../../terrain/terrain.js';
import { WayOut } from '../../terrain/way-out.js';
import { attach, saveRecord } from '../adapters/attached.js';
import { roles } from '../adapters/marks.js';
import { isDropping } from '../character/character-contacts.js';
import { checkControls, checkNotNegative, checkPoint, checkUnlocked, FILTER_OPTIONS } from '../checks.js';
import { OneWayPlatforms } from '../contacts/one-way.js';
import { Joints } from '../joints/joints.js';
import type { Site } from '../site.js';
import { createUnits, type Units } from '../units.js';
import { LevelBodies } from './bodies.js';
import { LevelMeetings } from './meetings.js';
import { LevelTiles } from './tiles.js';
import type { AddSceneOptions, BodyInfo, BrokenJoint, WorldLevel } from './types.js';

const ZERO = { x: 0, y: 0 };
const TILES: BodyInfo = Object.freeze({ id: 0, kind: 'tiles', name: '', tags: [], data: {} });

/** A site that can tell its own grounds and platforms from those of another level. */
type LevelSite = Site & { grounds: WeakSet<Body>; platforms: WeakSet<Fixture> };

/** `origin` is in metres. */
function createSite(world: World, origin: Point, filter: AddSceneOptions['filter'] = {}): LevelSite {
  const grounds = new WeakSet<Body>();
  const platforms = new WeakSet<Fixture>();
  return {
    grounds,
    platforms,
    createGround(): Body {
      const body = world.createBody({ position: origin });
      grounds.add(body);
      return body;
    },
    fit(body, role, addFixtures): void {
      const older = body.getFixtureList();
      addFixtures(filter);
      for (let fixture = body.getFixtureList(); fixture && fixture !== older; fixture = fixture.getNext()) {
        roles.set(fixture, role);
        if (role === 'platform') platforms.add(fixture);
      }
    },
  };
}

function bodiesIn(world: World): Body[] {
  const bodies: Body[] = [];
  for (let body = world.getBodyList(); body; body = body.getNext()) bodies.push(body);
  return bodies;
}

/** Builds a scene's tiles, props, joints and objects. It leaves user data, gravity and other listeners alone. */
export function addScene(
  world: World,
  source: SceneJson,
  given?: Units,
  options: AddSceneOptions = {},
): WorldLevel {
  checkUnlocked(world, 'add a scene');
  checkOptions('addScene', options, ['offset', 'characters', 'filter', 'stream']);
  const { offset = ZERO, characters = false, filter, stream } = options;
  if (filter) checkOptions('addScene: filter', filter, FILTER_OPTIONS);
  if (given && typeof given.toPixels !== 'function')
    throw new FlingboxError(
      'addScene takes units or undefined as its third argument, and options as its fourth',
    );
  const scene = parseScene(source);
  checkPoint(offset, 'offset');
  const units = given ?? createUnits(scene.pixelsPerMeter);
  const terrain = terrainOf(scene);
  const wayOut = new WayOut(scene, terrain);
  const startOf = ({ x, y, kind }: SceneCharacter): Point => wayOut.from({ x, y }, scene[kind].radius);
  const player = scene.bodies.find((body): body is SceneCharacter => body.kind === 'player');

  const site = createSite(world, units.toMeters(offset), filter);
  const tiles = new LevelTiles(world, units, site, { scene, terrain, offset, stream });
  const bodies = new LevelBodies(world, units, site, { scene, offset, characters, startOf });
  const joints = new Joints(world, units, site);
  joints.addAll(scene.joints, (id) => bodies.jointedWithId(id));
  joints.drive(ZERO);
  const meetings = new LevelMeetings();
  const platforms = new OneWayPlatforms(meetings, (fixture) => site.platforms.has(fixture), isDropping);
  const state = { seconds: 0, broken: [] as readonly BrokenJoint[] };

  function passPlatforms(contact: Contact): void {
    const meetsOne = site.platforms.has(contact.getFixtureA()) || site.platforms.has(contact.getFixtureB());
    if (meetsOne && !platforms.bears(contact)) contact.setEnabled(false);
  }

  function breakJoints(dt: number): void {
    const nameOf = (id: number): string => scene.joints.find((joint) => joint.id === id)?.name ?? '';
    if (dt) state.broken = joints.breakStrained(dt).map(({ id, at }) => ({ id, name: nameOf(id), at }));
  }

  const attachment = attach(world, {
    name: 'the level',
    listeners: {
      'pre-step': (dt) => tiles.beforeStep(dt),
      'pre-solve': passPlatforms,
      'end-contact': platforms.part,
      'remove-joint': (joint) => joints.forgetJoint(joint),
      'post-step': breakJoints,
    },
    save: () => saveAll([tiles.save(), joints.save(), meetings.save(), saveRecord(state)]),
  });

  const about = (body: Body): BodyInfo | undefined => (site.grounds.has(body) ? TILES : bodies.about(body));
  return {
    units,
    start: add(player ? startOf(player) : centerOf(scene.bounds), offset),
    bounds: { ...scene.bounds, ...add(scene.bounds, offset) },
    gravity: { x: 0, y: scene.gravity },
    get broken(): readonly BrokenJoint[] {
      return state.broken;
    },
    bodies: () => bodies.all(),
    find: (word) => bodies.find(word),
    about,
    joint(name): Joint | undefined {
      const named = scene.joints.filter((joint) => joint.name?.toLowerCase() === name.toLowerCase());
      return named.map(({ id }) => joints.withId(id)).find((joint) => joint);
    },
    update(dt, controls = {}): void {
      checkControls('level.update', controls, ['move']);
      const { move = ZERO } = controls;
      checkUnlocked(world, 'update a level');
      checkNotNegative(dt, 'dt');
      checkPoint(move, 'move');
      if (!attachment.isAtWork() || !dt) return;
      state.seconds += dt;
      bodies.followPaths(state.seconds, dt);
      joints.drive(move);
    },
    cover(area): void {
      checkUnlocked(world, 'build tiles');
      if (!Number.isFinite(area.x + area.y + area.width + area.height))
        throw new FlingboxError('the area to cover must have a finite x, y, width and height');
      if (attachment.isAtWork()) tiles.cover(area);
    },
    destroy(): void {
      checkUnlocked(world, 'destroy a level');
      if (attachment.detach()) for (const body of bodiesIn(world).filter(about)) world.destroyBody(body);
    },
  };
}
