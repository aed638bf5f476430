// planck passes a load down a stack one contact at a time, so a tall one sways and falls unless its steps are short.
import type { Body } from 'planck';

/** A face that looks up by this much bears a stack. */
const LEVEL = 0.98;
/** Lower stacks stand at any step that planck is given. */
const TALL = 4;
/** Bodies. A larger heap that is all awake would become several times as slow, for the sake of a few columns in it. */
const MOST_AWAKE = 300;

/** The moving body that this one lies on with a whole face, if any. */
function supportOf(raw: Body): Body | undefined {
  for (let edge = raw.getContactList(); edge; edge = edge.next ?? null) {
    const { contact, other } = edge;
    if (contact.getManifold().pointCount < 2 || !other?.isDynamic()) continue;
    if (other.getWorldCenter().y <= raw.getWorldCenter().y || !contact.isEnabled()) continue;
    if (Math.abs(contact.getWorldManifold(null)?.normal.y ?? 0) > LEVEL) return other;
  }
  return undefined;
}

/** Per metre: its height over its width squared. The more that is, the sooner it tips. */
function slendernessOf(raw: Body): number {
  const box = raw.getFixtureList()?.getAABB(0).getExtents();
  return box ? box.y / (2 * box.x * box.x) : 0;
}

/** Per metre, for the awake stack that is hardest to keep up: the cube of its count, times its bodies' slenderness. */
export function stackLoadOf(awake: readonly Body[]): number {
  const props = awake.filter((raw) => !raw.isFixedRotation());
  if (props.length > MOST_AWAKE) return 0;
  const stacked: [Body, Body][] = [];
  for (const raw of props) {
    const support = supportOf(raw);
    if (support) stacked.push([raw, support]);
  }
  stacked.sort(([a], [b]) => b.getWorldCenter().y - a.getWorldCenter().y);
  const stacks = new Map<Body, { count: number; slenderness: number }>();
  let load = 0;
  for (const [raw, support] of stacked) {
    const below = stacks.get(support) ?? { count: 1, slenderness: slendernessOf(support) };
    const count = below.count + 1;
    const slenderness = below.slenderness + slendernessOf(raw);
    stacks.set(raw, { count, slenderness });
    if (count >= TALL) load = Math.max(load, count * count * slenderness);
  }
  return load;
}
