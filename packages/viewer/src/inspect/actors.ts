import type { ActorView, RoomView, TeamView } from '@foi/ai';

const ROLE_NAMES: Partial<Record<ActorView['role'], string>> = {
  npc: 'NPC',
  k9: 'K9',
  'swat-van': 'SWAT van',
  'swat-driver': 'SWAT driver',
  shield: 'SWAT shield',
  rifleman: 'SWAT rifleman',
  grenadier: 'SWAT grenadier',
  breacher: 'SWAT breacher',
};

export function nameOf({ id, kind, role, model, police }: ActorView): string {
  const isPlainCar = kind === 'car' && !police;
  const name = kind === 'dog' ? 'dog' : isPlainCar ? (model ?? kind) : (ROLE_NAMES[role] ?? role);
  return `${name[0].toUpperCase()}${name.slice(1)} #${id}`;
}

/** An actor's id, and its driver's or that of the car that it drives: the two are of one mind. */
export function withPartner({ actors }: RoomView, id: number): number[] {
  const driver = actors.find((each) => each.car && each.seat === 0 && (each.id === id || each.car === id));
  return driver ? [id, driver.id === id ? driver.car : driver.id] : [id];
}

export function teamIn({ teams }: RoomView, id: number): TeamView | undefined {
  return teams.find(({ members, van, driver, dog }) => [...members, van, driver, dog].includes(id));
}
