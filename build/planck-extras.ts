// Takes out of the bundled planck what serves only its testbed, its own debugging and old browsers.

/** A pattern of planck's text, and what takes its place. */
const EXTRAS: [RegExp, string][] = [
  // Constructors that may be called without `new`.
  [/if \(!\(_?this instanceof \w+\)\) \{\s+return new \w+\([^)]*\);\s+\}/g, ''],
  // Counters that nothing reads.
  [/^ *(\+\+stats\S*\.\w+|stats\S*\.\w+ \+?= .*);$/gm, ''],
  [/^ *this\._(create|allocate|release|dispose)Count(\+\+| = 0);$/gm, ''],
  [/var (timer|time) = Timer\.\w+\(\w*\);/g, ''],
  // How the testbed draws a body, a fixture or a joint.
  [/this\.(style|appData) = \{\};/g, ''],
  [/if \(typeof def\.style === "object" && def\.style !== null\) \{[^}]*\}/g, ''],
  // Second names for what planck exports.
  [/^(math|Distance|TimeOfImpact|Solver)\.\w+ = \w+;$/gm, ''],
  [/Manifold2\.(clipSegmentToLine|ClipVertex|getPointStates|PointState) = \1;/g, ''],
  [/(?<=var math = )Object\.create\(Math\)/g, 'Math'],
  // Stand-ins for what every browser now has.
  [/(?<=^var extendStatics = )function[^]*?^\};/gm, 'Object.setPrototypeOf;'],
  [/(?<=^var __assign = )function[^]*?^\};/gm, 'Object.assign;'],
  [/^( +)if \(typeof Object\.getOwnPropertySymbols === "function"\) \{[^]*?^\1\}/gm, ''],
  // Descriptions for a log.
  [/^( +)\w+\.prototype\.toString = function\(\) \{[^]*?^\1\};/gm, ''],
];

/** An enumeration as TypeScript writes it, with its name and its members. */
const ENUMERATION = /^var ([\w$]+);\n\(function\(\w+\) \{\n([^}]*)\}\)\(\1 \|\| \(\1 = \{\}\)\);/gm;
const MEMBER = /\["(\w+)"\] = (-?\d+)\]/g;

/** Writes each member's number in place of its name. The enumeration itself goes unless something else names it. */
function inlineEnumerations(source: string): string {
  let code = source;
  for (const [text, name, body] of source.matchAll(ENUMERATION)) {
    const members = Object.fromEntries(
      [...body.matchAll(MEMBER)].map(([, key, value]) => [key, Number(value)]),
    );
    code = code
      .replace(text, () => `var ${name} = ${JSON.stringify(members)};`)
      .replace(/([\w$]+)\.(\w+)/g, (use, owner: string, key: string) =>
        owner === name && key in members ? `(${members[key]})` : use,
      );
  }
  return code;
}

export function cutExtras(source: string): string {
  return EXTRAS.reduce((code, [pattern, replacement]) => {
    if (code.search(pattern) < 0) throw new Error(`planck no longer has this: ${pattern.source}`);
    return code.replace(pattern, replacement);
  }, inlineEnumerations(source));
}
