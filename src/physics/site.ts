import type { Body, BodyDef, FixtureOpt, World } from 'planck';
import { filterOptions, FILTERS } from './filters.js';

/** What a fixture of a scene is for. */
export type FixtureRole = 'wall' | 'platform' | 'tree' | 'prop';

/** Where a scene's fixed parts are built: in the simulation's own world, or in a caller's. */
export type Site = {
  /** A static body at the scene's origin. `key` is one of `SceneryKey`. */
  createGround(key: number): Body;
  /** Calls `add`, which gives `body` some fixtures, with the filter that the role needs. */
  fit(body: Body, role: FixtureRole, add: (filter: FixtureOpt) => void): void;
};

/** In a world of its own, a fixture's category tells its role. */
export function ownSite(world: World): Site {
  return {
    createGround: (key) => world.createBody({ key } as BodyDef),
    fit: (_, role, add) => add(filterOptions(FILTERS[role])),
  };
}
