// What the words in a map's names mean.

/** Each word is singular. `other` is what is surely none of the rest. */
const VOCABULARY = {
  collision: `collision collider collide collided collidable colliding colision colisiones colisao colisoes kollision coll solid blocker
    blocked blocking impassable unwalkable unpassable physic hitbox barrier boundary obstacle obstruction
    collison colission collission colisione collisione kollisionen obstaculo ostacolo hindernis nowalk коллизия коллизии`,
  wall: `wall block brick pipe border bound fence cliff mur muro pared parede wand wande mauer bloque bloco bloc
    стена стены`,
  /** Solid from the side, and floor from above. */
  ground: `ground floor terrain land dirt grass earth soil sand snow ice stone slope ramp island
    suelo piso chao sol boden terreno tierra terra земля`,
  /** In the way from above, and scenery from the side. */
  bulk: 'building house tree rock boulder mountain furniture hedge forest structure',
  platform: 'platform plataforma plateforme plattform ledge piattaforma платформа платформы',
  oneWay: 'oneway semisolid jumpthrough jumpthru passthrough dropthrough fallthrough',
  back: `background bg bgd bkg back backdrop backwall behind below parallax deco decor decoration decorative
    detail fringe scenery shadow shading foliage plant flower bush fondo fundo fond hintergrund sfondo decoracion decoracao фон`,
  sky: 'sky cloud',
  front: 'foreground fg fgd front fore above over overlay overhead overhang roof rooftop canopy treetop top',
  road: 'road street sidewalk carpet rug walkable',
  water: 'water river sea ocean lake',
  player:
    'player hero protagonist avatar mario jugador jogador joueur spieler giocatore heroe heroi personaje personagem игрок',
  start: 'start starting spawn spawner spawnpoint begin entrance entry inicio depart',
  enemy: `enemy mob monster baddie badguy foe boss hostile creature enemigo inimigo ennemi gegner slime zombie
    skeleton goblin orc bat spider snake ghost rat goomba koopa turtle lizard crab snail bee wasp fly worm blob demon
    ogre troll wolf boar opossum eagle alien bandit`,
  pickup: `pickup collectible collectable item loot treasure coin gem diamond crystal jewel ruby emerald gold money
    star fruit cherry apple banana berry strawberry melon orange kiwi pineapple carrot food heart health potion
    powerup bonus ammo weapon sword gun shotgun ring orb moneda moeda`,
  hazard: `hazard spike lava saw sawblade trap acid poison thorn fire danger deadly lethal death dead kill killer
    damage hurt harmful pit`,
  goal: 'goal exit finish final end win victory flag flagpole trophy',
  checkpoint: 'checkpoint savepoint save respawn',
  key: 'key keycard',
  door: 'door gate lock doorway',
  portal: 'portal warp teleport teleporter transition',
  ladder: 'ladder climbable climb vine rope',
  spring: 'spring trampoline bouncer jumppad bouncepad springboard',
  moving: 'moving movingplatform elevator lift mover',
  other: `trigger sensor event camera cam npc sign text dialog dialogue label light sound music audio path route
    patrol waypoint nav navmesh bullet projectile chest switch lever button limit destination target ui hud shop store`,
};

export type Sense = keyof typeof VOCABULARY;

const SENSES = new Map(
  Object.entries(VOCABULARY).flatMap(([sense, words]) =>
    words.split(/\s+/).map((word) => [word, sense as Sense]),
  ),
);

/** These add nothing to a name. */
const FILLERS = new Set(
  `layer tile tilemap tiled object obj entity group map level lvl main the point pos position location marker
   zone area room region box rect shape static sprite is has can`.split(/\s+/),
);
const NEGATIONS = ['no', 'non', 'not'];

function known(word: string): string | undefined {
  const forms = [word, word.replace(/ies$/, 'y'), word.replace(/s$/, ''), word.replace(/es$/, '')];
  return forms.find((form) => SENSES.has(form) || FILLERS.has(form) || NEGATIONS.includes(form));
}

/** "playerstart" is two words. */
function parted(word: string): string[] {
  const whole = known(word);
  if (whole) return [whole];
  for (let at = 2; at < word.length - 2; at++) {
    const parts = [known(word.slice(0, at)), known(word.slice(at))];
    if (parts[0] && parts[1]) return [parts[0], parts[1]];
  }
  return [word];
}

function wordsOf(name: string): string[] {
  const spaced = name.replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4');
  const written =
    spaced
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const words: string[] = [];
  for (let at = 0; at < written.length; at++) {
    // "one way" is one word.
    const joined = at + 1 < written.length && known(written[at] + written[at + 1]);
    words.push(...(joined ? [joined] : parted(written[at])));
    if (joined) at++;
  }
  return words.filter((word) => word.length > 1 && !FILLERS.has(word));
}

export type Meaning = {
  /** What the thing is: an "enemy door" is a door, and a "wall shadow" is a backdrop. */
  sense?: Sense;
  senses: Sense[];
  /** Whether every word of the name is known. */
  exact: boolean;
  /** Whether its last word is, which is the one that names the thing. */
  endsKnown: boolean;
};

/** Wherever one of these stands in a name, it decides. */
const OVERRIDING: Sense[] = ['other', 'back', 'moving', 'oneWay', 'checkpoint'];
/** These say only what a thing is made of, or where it is, so any other word beats them: a "lava floor" is lava. */
const YIELDING: Sense[] = ['collision', 'wall', 'ground', 'platform', 'front', 'start'];

/** A "gold block" and a "start wall" are walls, where a "lava block" is lava. */
const BEFORE_WALL: Sense[] = ['collision', 'wall', 'start', 'player', 'pickup', 'water', 'goal'];
/** With one of these, "collision" still means the level's own. */
const BESIDE_COLLISION: Sense[] = ['collision', 'wall', 'ground', 'bulk', 'player', 'front', 'water'];

function senseAmong(senses: Sense[]): Sense | undefined {
  const last = senses.at(-1);
  const has = (sense: Sense): boolean => senses.includes(sense);
  const hasOnly = (allowed: Sense[]): boolean => senses.every((sense) => allowed.includes(sense));
  if (has('front') && has('player')) return 'front';
  // What stops only enemies is nothing to the player.
  if (has('enemy') && (last === 'wall' || last === 'collision')) return 'other';
  if (has('collision') && hasOnly([...BESIDE_COLLISION, 'back'])) return 'collision';
  if (last === 'wall' && hasOnly(BEFORE_WALL)) return last;
  // An "orange slime" is an enemy, and so is a "slime orange".
  if (has('enemy') && hasOnly(['enemy', 'pickup']) && senses[0] === 'enemy') return 'enemy';
  return (
    OVERRIDING.find(has) ??
    senses.findLast((sense) => !YIELDING.includes(sense)) ??
    senses.findLast((sense) => sense !== 'front' && sense !== 'start') ??
    last
  );
}

const meanings = new Map<string, Meaning>();
const MAX_REMEMBERED = 10_000;

export function meaningOf(name = ''): Meaning {
  let meaning = meanings.get(name);
  if (meaning) return meaning;
  const words = wordsOf(name.slice(0, 200));
  const senses = words.flatMap((word) => SENSES.get(word) ?? []);
  const isDenied = senses.length > 0 && words.some((word) => NEGATIONS.includes(word));
  meaning = isDenied
    ? { sense: 'back', senses: ['back'], exact: false, endsKnown: true }
    : {
        sense: senseAmong(senses),
        senses,
        exact: senses.length === words.length,
        endsKnown: SENSES.has(words.at(-1) ?? ''),
      };
  if (meanings.size === MAX_REMEMBERED) meanings.clear();
  meanings.set(name, meaning);
  return meaning;
}

/** From the layer itself out to its outermost group, leaving out the names that say nothing. */
export function layerSenses({ name, class: className }: { name: string; class?: string }): Sense[] {
  return [className, ...name.split('/').reverse()].flatMap((part) => {
    const { sense, endsKnown } = meaningOf(part);
    // An "enemy stopper" layer holds no enemies.
    return sense === 'enemy' && !endsKnown ? 'other' : (sense ?? []);
  });
}

type Named = { name?: string; class?: string; data?: Record<string, unknown> };

/** Some games keep a thing's class in a property. */
export function classNameOf({ class: className, data = {} }: Named): string | undefined {
  const kind = Object.keys(data).find((key) => /^(type|kind|class|entity)$/i.test(key));
  return className ?? (kind && typeof data[kind] === 'string' ? data[kind] : undefined);
}

/** A class beats a name, unless it says only that something spawns. */
export function senseOf(thing: Named): Sense | undefined {
  const [byClass, byName] = [meaningOf(classNameOf(thing)).sense, meaningOf(thing.name).sense];
  return byClass === 'start' ? (byName ?? byClass) : (byClass ?? byName);
}
