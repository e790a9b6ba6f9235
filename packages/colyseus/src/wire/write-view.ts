import type { MapSchema } from '@colyseus/schema';
import type { ActorView, HelicopterView, RoomView, TeamView, WantedView } from '@foi/ai';
import { clamp, wrapAngle } from '@foi/sim';
import { PER_METRE, PER_RADIAN, PER_SPEED } from './protocol';
import {
  ActorState,
  CloudState,
  DoorState,
  FireState,
  HelicopterState,
  ItemState,
  StripState,
  TeamState,
  WantedState,
  type FoiState,
} from './state';

/** Keeps a replicated map equal to a list. A schema sends only the fields that were given another value. */
class Mirror<Row, Node> {
  /** By number, since making a string of every id would cost more than the rest. */
  private readonly entries = new Map<number, { node: Node; pass: number }>();
  private pass = 0;

  constructor(
    private readonly map: MapSchema<Node>,
    private readonly Node: new () => Node,
    private readonly idOf: (row: Row) => number,
    private readonly write: (node: Node, row: Row) => unknown,
  ) {}

  update(rows: readonly Row[]): void {
    const { entries, map } = this;
    const pass = ++this.pass;
    for (const row of rows) {
      const id = this.idOf(row);
      const known = entries.get(id);
      const node = known?.node ?? new this.Node();
      this.write(node, row);
      if (known) known.pass = pass;
      else {
        entries.set(id, { node, pass });
        map.set(String(id), node);
      }
    }
    if (entries.size === rows.length) return;
    for (const [id, entry] of entries) {
      if (entry.pass === pass) continue;
      entries.delete(id);
      map.delete(String(id));
    }
  }
}

// A hosted body may have any pose, so these clamp.
const metres = (value = 0): number => Math.round(clamp(value * PER_METRE, -2e9, 2e9)) | 0;
const speed = (value: number): number => Math.round(clamp(value * PER_SPEED, -32767, 32767)) | 0;
const angle = (value = 0): number => Math.round(wrapAngle(value) * PER_RADIAN) | 0;

/** Written out, since a loop over the names is several times slower, and this is most of a patch. */
function writeActor(node: ActorState, view: ActorView): void {
  const actor = view as Required<ActorView>;
  node.id = actor.id;
  node.kind = actor.kind;
  node.role = actor.role;
  node.police = actor.police;
  node.mode = actor.mode;
  node.x = metres(actor.x);
  node.y = metres(actor.y);
  node.z = metres(actor.z);
  node.heading = angle(actor.heading);
  node.pitch = angle(actor.pitch);
  node.vx = speed(actor.vx);
  node.vy = speed(actor.vy);
  node.vz = speed(actor.vz);
  node.health = actor.health;
  node.airborne = actor.airborne;
  node.hosted = actor.hosted;
  node.burning = actor.burning;
  node.car = actor.car;
  if (view.model === undefined) writePerson(node, actor);
  else writeCar(node, actor);
}

function writePerson(node: ActorState, person: Required<ActorView>): void {
  node.stance = person.stance;
  node.aim = angle(person.aim);
  node.weapon = person.weapon;
  node.rounds = person.rounds;
  node.shield = person.shield;
  node.mask = person.mask;
  node.gassed = person.gassed;
  node.dazed = person.dazed;
  if (person.car) node.seat = person.seat;
}

function writeCar(node: ActorState, car: Required<ActorView>): void {
  node.model = car.model;
  node.length = metres(car.length);
  node.width = metres(car.width);
  node.height = metres(car.height);
  node.wheelAngle = angle(car.wheelAngle);
  node.siren = car.siren;
  node.stalled = car.stalled;
  node.wrecked = car.wrecked;
  node.burnt = car.burnt;
  node.flats = car.flats;
  if (!car.sonic) return;
  node.sonicHeading = angle(car.sonic.heading);
  node.sonicOn = car.sonic.on;
  node.sonicHeat = car.sonic.heat;
}

function writeWanted(node: InstanceType<typeof WantedState>, { lastKnown, ...rest }: WantedView): void {
  Object.assign(node, rest);
  Object.assign(node.lastKnown, lastKnown);
}

function writeTeam(node: InstanceType<typeof TeamState>, { members, ...rest }: TeamView): void {
  Object.assign(node, rest);
  if (members.length === node.members.length && members.every((id, i) => id === node.members[i])) return;
  node.members.clear();
  node.members.push(...members);
}

function writeHelicopter(
  node: InstanceType<typeof HelicopterState>,
  { light, ...rest }: HelicopterView,
): void {
  Object.assign(node, rest);
  Object.assign(node.light, light);
}

const byId = ({ id }: { id: number }): number => id;

/** Returns a function that makes the state say what a view says. */
export function viewWriter(state: FoiState): (view: RoomView) => void {
  const actors = new Mirror<ActorView, ActorState>(state.actors, ActorState, byId, writeActor);
  const doors = new Mirror(state.doors, DoorState, ({ door }: { door: number }) => door, Object.assign);
  const items = new Mirror(state.items, ItemState, byId, Object.assign);
  const clouds = new Mirror(state.clouds, CloudState, byId, Object.assign);
  const fires = new Mirror(state.fires, FireState, byId, Object.assign);
  const strips = new Mirror(state.strips, StripState, byId, Object.assign);
  const wanted = new Mirror(state.wanted, WantedState, ({ player }: WantedView) => player, writeWanted);
  const teams = new Mirror<TeamView, InstanceType<typeof TeamState>>(state.teams, TeamState, byId, writeTeam);
  const helicopters = new Mirror(
    state.helicopters,
    HelicopterState,
    ({ id }: HelicopterView) => id,
    writeHelicopter,
  );
  return (view) => {
    state.tick = view.tick;
    actors.update(view.actors);
    doors.update(view.doors);
    items.update(view.items);
    clouds.update(view.clouds);
    fires.update(view.fires);
    strips.update(view.strips);
    wanted.update(view.wanted);
    teams.update(view.teams);
    helicopters.update(view.helicopters);
  };
}
