// The words that maps use, in the languages of their authors.

/** Each word is singular, without accents. `other` is what is surely none of the rest. */
export const VOCABULARY = {
  collision: `coll solid solide solido solida blocker blocked blocking impassable unwalkable unpassable physic hitbox
    barrier barrera barreira boundary obstruction hindernis hindernisse nowalk bloqueado bloqueo bloqueio przeszkody
    коллизия коллизии препятствия 碰撞 障碍 障碍物 衝突 충돌`,
  wall: `wall block brick pipe border bound fence cliff maze labyrinth crate mur muro muri pared parede paret wand wande
    mauer muur muren duvar sciana sciany bloque bloco bloc blocchi ladrillo brique borde borda bordure limite caja caixa
    laberinto labirinto labyrinthe стена стены 墙 墙壁 壁 벽`,
  /** Solid from the side, and floor from above. */
  ground: `ground floor terrain land dirt grass earth soil sand snow ice stone slope ramp island bridge
    suelo piso chao sol solo boden terreno tierra terra terre pasto cesped grama herbe pavimento zemin vloer grond
    podloga ziemia puente ponte pont земля пол 地面 地板 地形 床 바닥`,
  /** In the way from above, and scenery from the side. */
  bulk: `building house tree rock boulder mountain furniture hedge forest structure table desk barrel chair sofa shelf
    arbol arvore arbre baum baume alberi casa maison haus edificio batiment roca rocher pedra piedra mueble meuble деревья 建筑`,
  platform: 'plat ledge платформа платформы 平台',
  oneWay: 'oneway semisolid jumpthrough jumpthru passthrough dropthrough fallthrough',
  back: `bg bgd bkg back backdrop backwall behind below parallax deco detail fringe scenery shadow shading foliage plant
    flower bush empty void fondo fundo fond hintergrund sfondo achtergrond tlo detalle detalhe sombra ombre фон декор
    背景 装饰 배경`,
  sky: 'sky cloud cielo ciel ceu himmel nube nuage nuvem nuvens небо облака',
  front: 'foreground fg fgd front fore above over overlay overhead overhang roof rooftop canopy treetop top',
  road: 'road street sidewalk carpet rug walkable passable camino caminho chemin',
  water: 'water river sea ocean lake pond agua eau wasser acqua вода 水',
  player: `player hero protagonist avatar jugador jogador joueur spieler giocatore speler gracz oyuncu heroe heroi
    personaje personagem personnage perso игрок герой 玩家 主角 플레이어`,
  start:
    'start starting spawn spawner spawnpoint begin entrance entry inicio depart debut inizio entrada старт',
  enemy: `enemy mob monster baddie badguy foe boss hostile creature enemigo inimigo ennemi gegner nemici monstre slime zombie
    skeleton goblin orc bat spider snake ghost rat turtle lizard crab snail bee wasp fly worm blob demon
    ogre troll wolf boar opossum eagle alien bandit враг враги`,
  pickup: `pickup collectible collectable item loot treasure coin gem diamond crystal jewel ruby emerald gold money
    star fruit cherry apple banana berry strawberry melon orange kiwi pineapple carrot food heart health potion
    powerup bonus ammo weapon sword gun shotgun ring orb moneda moeda estrella estrela etoile diamante fruta монеты`,
  hazard: `hazard spike lava saw sawblade trap acid poison thorn fire danger deadly lethal death dead kill killer
    damage hurt harmful pit pincho espinho pique piege trampa peligro perigo шипы`,
  goal: 'goal exit finish final end win victory flag flagpole trophy salida saida sortie',
  checkpoint: 'checkpoint savepoint save respawn',
  key: 'key keycard llave chave',
  door: 'door gate lock doorway puerta porta porte',
  portal: 'portal portail warp teleport teleporter transition',
  ladder: 'ladder climbable climb vine rope escalera echelle',
  spring: 'spring trampoline bouncer jumppad bouncepad springboard',
  moving: 'moving movingplatform elevator lift mover',
  other: `trigger sensor event camera cam npc pnj sign text dialog dialogue label light sound music audio path route
    patrol waypoint nav navmesh bullet projectile chest switch lever button limit destination target ui hud shop store`,
};

export type Sense = keyof typeof VOCABULARY;

/** These words begin alike in many languages, and are often misspelt. */
export const STEMS: [RegExp, Sense][] = [
  [/^([ck]oll?i[sdzt]|ob?sta[ck])/, 'collision'],
  [/^pi?l?att?[ae]?form/, 'platform'],
  [/^(backg|de[ck]or)/, 'back'],
];

/** These add nothing to a name. */
export const FILLERS = new Set(
  `layer tile tilemap tiled object obj entity group map level lvl main the point pos position location marker
   zone area room region box rect shape static sprite is has can est de calque capa camada objet objeto`.split(
    /\s+/,
  ),
);
export const NEGATIONS = ['no', 'non', 'not', 'pas', 'sans', 'sin', 'sem', 'nao'];
/** Beside a word for what is solid, these only tell one such thing from another. */
export const QUALIFIERS = 'light sign chest limit shop store path road street sky'.split(' ');
