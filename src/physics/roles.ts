// Who collides with whom.
import type { Fixture, FixtureOpt } from 'planck';

const BIT = {
  wall: 1,
  platform: 2,
  /** The fixture of a tree that everything but the player meets. */
  tree: 4,
  /** The fixture of a tree that only the player meets. It is a sensor during a jump. */
  gate: 8,
  player: 16,
  /** Walking enemies keep apart by steering, which costs far less than contacts between them. */
  enemy: 32,
  flyingEnemy: 64,
  bullet: 128,
  prop: 256,
} as const;

export type Role = keyof typeof BIT;

const ALL = 0xffff;
const MEETS: Record<Role, number> = {
  wall: ALL,
  platform: ALL,
  tree: ALL & ~BIT.player,
  gate: BIT.player,
  player: ALL & ~BIT.bullet,
  enemy: ALL & ~BIT.enemy,
  flyingEnemy: ALL,
  bullet: ALL & ~BIT.bullet,
  prop: ALL,
};

export function filterOf(role: Role): FixtureOpt {
  return { filterCategoryBits: BIT[role], filterMaskBits: MEETS[role] };
}

export function hasRole(fixture: Fixture, role: Role): boolean {
  return fixture.getFilterCategoryBits() === BIT[role];
}

export function setRole(fixture: Fixture, role: Role): void {
  fixture.setFilterData({ groupIndex: 0, categoryBits: BIT[role], maskBits: MEETS[role] });
}
