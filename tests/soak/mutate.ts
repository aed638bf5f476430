// Ways to spoil a file: as data, so that it stays well-formed, and as text.
const NUMBERS = [
  0,
  -1,
  1,
  2,
  0.5,
  0.1,
  0.01,
  0.001,
  1e-9,
  5e-324,
  100,
  1000,
  4096,
  4097,
  1e4,
  65_536,
  1e5,
  1e6,
  1e7,
  -1e7,
  1e9,
  2 ** 31,
  2 ** 32 - 1,
  2 ** 53,
  1e308,
  -1e308,
];
const ODD = [null, true, false, '', 'x', '__proto__', 'constructor', '9'.repeat(400), [], [[]], [null], {}];
const SCRAPS = [...'{}[]<>/"\'&,.:=#*-PETOB9\n\r\t\0 é😀', '<!--', '&#0;', '1e999', 'NaN', '//'];

function slotsOf(data) {
  if (typeof data !== 'object' || !data) return [];
  // The cells of a layer would otherwise take most of the changes.
  const keys = Array.isArray(data) ? Object.keys(data).slice(0, 12) : Object.keys(data);
  return keys.flatMap((key) => [[data, key], ...slotsOf(data[key])]);
}

export function mutateData(source, dice) {
  const data = structuredClone(source);
  const slots = slotsOf(data);
  const numbers = slots.filter(([owner, key]) => typeof owner[key] === 'number');
  for (let left = 1 + dice.below(3); left--;) {
    const numeric = numbers.length && dice.chance(0.7);
    const [owner, key] = dice.pick(numeric ? numbers : slots);
    const [other, otherKey] = dice.pick(slots);
    if (numeric) owner[key] = dice.pick(NUMBERS);
    else if (dice.chance(0.25)) delete owner[key];
    else if (typeof owner[key] === 'string' && dice.chance(0.5)) owner[key] = mutateText(owner[key], dice);
    else owner[key] = structuredClone(dice.chance(0.6) ? dice.pick(ODD) : other[otherKey]);
  }
  return data;
}

export function mutateText(text, dice) {
  const numbers = [...text.matchAll(/-?\d+(\.\d+)?/g)];
  const splice = (at, length, put) => text.slice(0, at) + put + text.slice(at + length);
  const at = dice.below(text.length);
  const number = dice.chance(0.6) && dice.pick(numbers);
  const changed = number
    ? splice(number.index, number[0].length, dice.pick(NUMBERS))
    : dice.pick([
        () => text.slice(0, at),
        () => splice(at, dice.below(30), ''),
        () => splice(at, dice.below(2), dice.pick(SCRAPS)),
        () => splice(at, 0, text.substr(dice.below(text.length), dice.below(80))),
      ])();
  return dice.chance(0.4) ? mutateText(changed, dice) : changed;
}

export function mutateJson(data, dice) {
  return dice.chance(0.8) ? JSON.stringify(mutateData(data, dice)) : mutateText(JSON.stringify(data), dice);
}
