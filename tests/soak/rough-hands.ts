/** Returns a function from the present entities to the next input. */
export function roughHands(dice) {
  const held = { move: { x: 0, y: 0 }, fire: false, jump: false, dash: false };
  const offset = (most) => ({ x: dice.between(-most, most), y: dice.between(-most, most) });
  let grabs = [];
  let grabCount = 0;
  return (entities) => {
    if (dice.chance(0.04)) held.move = { x: dice.below(3) - 1, y: dice.below(3) - 1 };
    if (dice.chance(held.fire ? 0.1 : 0.02)) held.fire = !held.fire;
    if (dice.chance(0.08)) held.jump = !held.jump;
    if (dice.chance(0.05)) held.dash = !held.dash;
    const { id = 0, x = 0, y = 0 } = (dice.chance(0.2) ? entities[0] : dice.pick(entities)) ?? {};
    // A pointer keeps its course through walls, which crushes what it holds, and all in the way, against them.
    grabs = grabs
      .filter(() => dice.chance(0.97))
      .map((grab) => ({ ...grab, x: grab.x + grab.course.x, y: grab.y + grab.course.y }));
    if (!grabCount || (grabs.length < 3 && dice.chance(0.03)))
      grabs.push({ id: grabCount++, entity: id, x, y, course: offset(dice.pick([5, 30, 300])) });
    const kick = offset(dice.pick([500, 4000, 1e9]));
    const launch = dice.chance(0.04) ? [{ entity: id, vx: kick.x, vy: kick.y }] : [];
    const aside = offset(300);
    return { ...held, grabs, launch, aim: { x: x + aside.x, y: y + aside.y } };
  };
}

/** As `roughHands`, for three people, of whom two come and go. */
export function roughParty(dice) {
  const [host, ...guests] = [0, 1, 2].map(() => roughHands(dice));
  return (entities) => {
    const inputs = guests.map((hands) => ({
      ...hands(entities),
      ...(dice.chance(0.03) && { [dice.pick(['join', 'join', 'leave'])]: true }),
    }));
    return { players: [host(entities), ...inputs] };
  };
}
