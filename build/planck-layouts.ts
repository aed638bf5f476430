// V8 compiles a function for the layouts of the objects that it has met, and throws the code away when one changes.
// These patches give each of planck's classes one small layout, which it has from the start.
import { applyPatches, type Patch, replaceOnce, textBetween } from './syntax.js';

const ONE_LAYOUT: Patch[] = [
  // All `{ x, y }` literals in a program share a layout. Once any holds something else, every write of a number allocates.
  ['function vec2(x2, y) { return { x: x2, y };', 'function vec2(x2, y) { return new Vec2(x2, y);'],
  ['return { p: vec2(x2, y), q: rotation(a2) };', 'return new Transform(vec2(x2, y), a2);'],
  ['function Manifold2() {', '$& this.type = ManifoldType.e_unset;'],
  // The packed solver's.
  ['function Velocity2() {', '$& this.slot = 0;'],
];

/** An object from `Object.create` has another layout than one from `new`. */
function constructAlike(code: string): string {
  return ['Vec22', 'Rot2', 'Transform2'].reduce((text, name) => {
    const creation = `Object.create(${name}.prototype)`;
    if (!text.includes(creation)) throw new Error(`planck no longer has this: ${creation}`);
    return text.replaceAll(creation, `new ${name}()`);
  }, code);
}

/** By an object of each class: the fields that start whole, and get their first fraction in the midst of a collapse. */
const FRACTIONS: Record<string, string> = {
  'new Vec2()': 'x y',
  'new Rot()': 's c',
  'new Sweep()': 'a a0 alpha0',
  'new Velocity()': 'w',
  'new Position()': 'a',
  'new World().createBody()': 'm_mass m_invMass m_I m_invI m_angularVelocity m_sleepTime',
  'new ManifoldPoint()': 'normalImpulse tangentImpulse',
  'new VelocityConstraintPoint()': 'normalImpulse tangentImpulse normalMass tangentMass velocityBias',
  'new Contact()': 'm_toi m_friction m_restitution',
};

/** The samples are kept, since V8 forgets a layout that no object has. */
function expectFractions(code: string): string {
  const samples = Object.entries(FRACTIONS).map(([object, fields]) => {
    const fractions = fields.split(' ').map((field) => `${field}: 0.5`);
    return `Object.assign(${object}, { ${fractions.join(', ')} })`;
  });
  return `${code}\nWorld.samples = [${samples.join(', ')}];`;
}

/**
 * Two thirds of a contact is scratch space for planck's own solver, which most contacts never meet. Making it on first
 * use lets a pile stay in the processor's cache. planck fills it anew for each solve, so it needs no clearing either.
 */
function shrinkContacts(code: string): string {
  const making = textBetween(code, 'this.m_impulse = new ContactImpulse(this);', 'this.p_invIB = 0;');
  const clearing = textBetween(code, 'this.m_impulse.recycle();', 'this.p_invIB = 0;');
  const empty = making.replace(/= [^;]*;/g, '= null;');
  return replaceOnce(
    code.replace(making, empty).replace(clearing, ''),
    'Contact2.prototype.initConstraint = function(step) {',
    `Contact2.prototype.makeScratch = function() { if (!this.m_impulse) { ${making} } }; $& this.makeScratch();`,
  );
}

export function settleLayouts(code: string): string {
  return expectFractions(shrinkContacts(constructAlike(applyPatches(code, ONE_LAYOUT))));
}
