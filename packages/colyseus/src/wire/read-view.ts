import type { ActorView, RoomView } from '@foi/ai';
import { PER_METRE, PER_RADIAN, PER_SPEED } from './protocol';
import type { ActorState, FoiState } from './state';

function readActor(node: ActorState): ActorView {
  const { id, kind, role, police, mode, health, airborne, hosted, burning, car } = node;
  const [x, y, z] = [node.x / PER_METRE, node.y / PER_METRE, node.z / PER_METRE];
  const [vx, vy, vz] = [node.vx / PER_SPEED, node.vy / PER_SPEED, node.vz / PER_SPEED];
  // prettier-ignore
  const body = {
    id, kind, role, police, mode, x, y, z, vx, vy, vz, health, airborne, hosted, burning, car,
    heading: node.heading / PER_RADIAN, pitch: node.pitch / PER_RADIAN, speed: Math.sqrt(vx * vx + vz * vz),
  };
  return Object.assign(body, node.model === undefined ? readPerson(node) : readCar(node)) as ActorView;
}

function readPerson(node: ActorState): object {
  const { stance, weapon, rounds, shield, mask, gassed, dazed, seat } = node;
  const aim = node.aim / PER_RADIAN;
  return { stance, aim, weapon, rounds, shield, mask, gassed, dazed, ...(node.car !== 0 && { seat }) };
}

function readCar(node: ActorState): object {
  const { model, siren, stalled, wrecked, burnt, flats, sonicOn: on, sonicHeat: heat } = node;
  // prettier-ignore
  return {
    model, siren, stalled, wrecked, burnt, flats, wheelAngle: node.wheelAngle / PER_RADIAN,
    length: node.length / PER_METRE, width: node.width / PER_METRE, height: node.height / PER_METRE,
    ...(on !== undefined && { sonic: { heading: node.sonicHeading / PER_RADIAN, on, heat } }),
  };
}

function plain<Row>(map: { values(): Iterable<{ toJSON(): unknown }> }): Row[] {
  return Array.from(map.values(), (node) => node.toJSON() as Row);
}

/** The replicated state as the server's `room.view()` had it, to a millimetre. Its lists may be in another order. */
export function readView(state: FoiState): RoomView {
  return {
    tick: state.tick,
    actors: Array.from(state.actors.values(), readActor),
    doors: plain(state.doors),
    items: plain(state.items),
    clouds: plain(state.clouds),
    fires: plain(state.fires),
    strips: plain(state.strips),
    wanted: plain(state.wanted),
    teams: plain(state.teams),
    helicopters: plain(state.helicopters),
  };
}
