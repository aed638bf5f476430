// How characters meet things during a step. All of a world's characters share two listeners.
import type { Body, Contact, Fixture, World } from 'planck';
import { scale } from '../../math/point.js';
import type { SavedPart } from '../../saved-part.js';
import { isWalkable } from './surfaces.js';

type Piece = { fixture: Fixture; child: number };

/** What a character asks of the next step. */
export type Stance = {
  /** m/s at which its feet move over a dynamic floor. Without it nothing has any grip. */
  tread?: number;
  /** What is level with its floor or its wall, and whose sides must not catch it. */
  seams?: readonly Piece[];
  /** What is flush with a face that it slides along, and whose tops and undersides must not catch it. */
  joins?: readonly Piece[];
  /** Whether it falls through a level's one-way platforms. */
  drops?: boolean;
  /** Whether it is swept against loose things, for this step alone. */
  sweeps?: boolean;
  afterStep(): void;
};

/** planck publishes this event, but its types leave it out. */
type StepEvents = Record<'on' | 'off', (name: 'post-step', listener: () => void) => void>;

type Watcher = { stances: Map<Body, Stance>; stop(): void };

/** Friction that holds on the steepest ground. The solver shares it out fairly, so a ride gains no energy. */
const GRIP = 2;
/** A join that faces up or down by more than this would stop a slide. One that slopes is about to bear weight. */
const LEDGE = 0.9;

const watchers = new WeakMap<World, Watcher>();

/** A contact's tangent speed may be a conveyor's. A tread takes its place for one step, and this keeps both. */
type Treads = Map<Contact, { belt: number; tread: number }>;

function soften(contact: Contact, stance: Stance, other: Fixture, sign: number, treads: Treads): void {
  const { tread, seams, joins } = stance;
  const mayGrip = tread !== undefined && other.getBody().isDynamic();
  contact.setRestitution(0);
  contact.setFriction(0);
  if (!mayGrip && !seams?.length && !joins?.length) return;
  const child = sign > 0 ? contact.getChildIndexA() : contact.getChildIndexB();
  const isMet = (piece: Piece): boolean => piece.fixture === other && piece.child === child;
  const isSeam = seams?.some(isMet);
  const isJoin = joins?.some(isMet);
  const manifold = mayGrip || isSeam || isJoin ? contact.getWorldManifold(null) : undefined;
  const isGround = manifold && isWalkable(scale(manifold.normal, sign));
  if (mayGrip && isGround) {
    contact.setFriction(GRIP);
    if (!treads.has(contact)) treads.set(contact, { belt: contact.getTangentSpeed(), tread: -tread });
    contact.setTangentSpeed(-tread);
  }
  if ((isSeam && !isGround) || (isJoin && manifold && Math.abs(manifold.normal.y) > LEDGE))
    contact.setEnabled(false);
}

function watch(world: World): Watcher {
  const stances = new Map<Body, Stance>();
  const treads: Treads = new Map();
  function beforeSolving(contact: Contact): void {
    const a = contact.getFixtureA();
    const b = contact.getFixtureB();
    // The flag is far cheaper than the look-up, in a pile with one character.
    const stanceA = a.getBody().isFixedRotation() && stances.get(a.getBody());
    const stanceB = b.getBody().isFixedRotation() && stances.get(b.getBody());
    if (stanceA && stanceB) {
      // Of two characters, the upper one decides.
      if (a.getBody().getPosition().y < b.getBody().getPosition().y) soften(contact, stanceA, b, -1, treads);
      else soften(contact, stanceB, a, 1, treads);
    } else if (stanceA) soften(contact, stanceA, b, -1, treads);
    else if (stanceB) soften(contact, stanceB, a, 1, treads);
  }
  function afterStep(): void {
    for (const [body, stance] of stances) {
      if (stance.sweeps) body.setBullet(false);
      stance.afterStep();
    }
    stances.clear();
    for (const [contact, { belt, tread }] of treads)
      if (contact.getTangentSpeed() === tread) contact.setTangentSpeed(belt);
    treads.clear();
  }
  world.on('pre-solve', beforeSolving);
  const steps = world as unknown as StepEvents;
  steps.on('post-step', afterStep);
  function stop(): void {
    world.off('pre-solve', beforeSolving);
    steps.off('post-step', afterStep);
  }
  return { stances, stop };
}

/** It lasts for one step. */
export function takeStance(body: Body, stance: Stance): void {
  const world = body.getWorld();
  let watcher = watchers.get(world);
  if (!watcher) watchers.set(world, (watcher = watch(world)));
  // A body that its owner has made a bullet stays one.
  if (watcher.stances.get(body)?.sweeps) body.setBullet(false);
  if (body.isBullet()) stance = { ...stance, sweeps: false };
  else if (stance.sweeps) body.setBullet(true);
  watcher.stances.set(body, stance);
}

function stanceOf(body: Body): Stance | undefined {
  return watchers.get(body.getWorld())?.stances.get(body);
}

/** Adds to the stance that the body has just taken. */
export function letDrop(body: Body): void {
  const stance = stanceOf(body);
  if (stance) takeStance(body, { ...stance, drops: true });
  // A sleeping body's contacts are not looked at again.
  body.setAwake(true);
}

export function isDropping(body: Body): boolean {
  return !!stanceOf(body)?.drops;
}

/** A caller may save or restore between a character's update and its step. */
export function saveStance(body: Body): SavedPart {
  const stance = stanceOf(body);
  const restore = (): void => {
    watchers.get(body.getWorld())?.stances.delete(body);
    if (stance?.sweeps) body.setBullet(false);
    if (stance) takeStance(body, stance);
  };
  return { bytes: 0, restore };
}

/** Gives a body its own materials back. The listeners go too, until another character takes a stance. */
export function dropStance(world: World, body: Body): void {
  for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
    edge.contact.resetFriction();
    edge.contact.resetRestitution();
  }
  if (stanceOf(body)?.sweeps) body.setBullet(false);
  const watcher = watchers.get(world);
  watcher?.stances.delete(body);
  if (!watcher || watcher.stances.size) return;
  watcher.stop();
  watchers.delete(world);
}
