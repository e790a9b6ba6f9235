import { SWAT_TRANSITIONS } from '@foi/ai';
import { createRandom, distance, FoiError } from '@foi/sim';
import { premisesOf } from '../../src/police/premises';
import { city, EVERYBODY, roomOn } from './siege';

const WEAPONS = ['pistol', 'smg', 'shotgun', 'rifle', 'taser', 'beanbag', 'bite', 'sonic', 'flashbang'];

/** Wanted players indoors and out, a host who meddles every few seconds, and the rules that must hold throughout. */
export class Turmoil {
  constructor(seed, { count = 1, cap = 48, map = city, units = EVERYBODY } = {}) {
    this.room = roomOn({ map, seed, units, limits: { police: cap } });
    Object.assign(this, { cap, random: createRandom(seed), players: [], faults: [] });
    /** Each team's phase, and the players who are being talked to. */
    Object.assign(this, { phases: new Map(), talkedTo: new Set() });
    this.buildings = [
      ...new Set(
        map.geometry.gates
          .filter(({ outer, kind }) => outer && kind === 'door')
          .map(({ building }) => building),
      ),
    ];
    for (let i = 0; i < count; i++) this.join();
  }

  upTo = (count) => Math.floor(this.random() * count);
  pick = (list) => list[this.upTo(list.length)];
  body = (id) => this.room.state.bodies.get(id);
  roomIn = (building) => this.pick(premisesOf(this.room.map, building).rooms);

  join() {
    const indoors = { at: this.roomIn(this.pick(this.buildings)) };
    const start = this.pick([indoors, indoors, indoors, {}, { car: 'sedan' }]);
    attempt(() => {
      this.players.push(this.room.addPlayer({ ...start, weapon: this.pick(['pistol', 'rifle']) }));
      this.room.setStars(this.players.at(-1), 6);
    });
  }

  get police() {
    return this.room.view().actors.filter(({ police }) => police);
  }

  meddle() {
    const { room, pick } = this;
    const player = pick(this.players);
    if (!player) return this.join();
    const body = this.body(player);
    const record = room.scene.records.get(player);
    const member = pick(room.scene.members.rows)?.body;
    const near = room.scene.members.rows.find(
      (each) => each.body.kind === 'person' && distance(each.body, body) < 30,
    );
    const stroll = () =>
      room.walkTo(player, this.roomIn(record?.building ? record.building - 1 : pick(this.buildings)));
    const acts = [
      stroll,
      stroll,
      () => room.walkTo(player, this.roomIn(pick(this.buildings)), { sprint: true }),
      () => room.setStars(player, pick([0, 3, 5, 6, 6, 6])),
      () => room.setStars(player, 6),
      () => this.upTo(3) === 0 && room.setInput(player, { surrender: !body.surrender }),
      () => near && room.damage(near.id, 60, { by: player }),
      () => member && room.setStatus(member.id, { health: 0 }),
      () => member && room.remove(member.id),
      () => body.car && room.setInput(player, { throttle: pick([0, 1]), steer: pick([0, 0.1]) }),
      () => this.upTo(3) === 0 && room.setSeat(player, pick(room.state.cars.rows)?.id ?? 0),
      () =>
        this.upTo(3) === 0 &&
        room.dispatch({
          unit: pick(['swat', 'k9', 'negotiator']),
          target: this.upTo(2) ? player : { x: body.x, z: body.z },
        }),
      () =>
        this.upTo(4) === 0 &&
        (room.remove(player), this.players.splice(this.players.indexOf(player), 1), this.join()),
    ];
    attempt(
      record ? pick(acts) : () => (body.stance === 'dead' && room.respawn(player), room.setStars(player, 6)),
    );
  }

  play(seconds, meddleTicks = 200) {
    const { room } = this;
    for (let tick = 0; tick < 60 * seconds; tick++) {
      if (meddleTicks && this.upTo(meddleTicks) === 0) this.meddle();
      for (const event of room.step()) this.judge(event);
      if (room.scene.members.rows.length > this.cap) this.faults.push(`over the cap at tick ${room.tick}`);
    }
    return this;
  }

  judge(event) {
    const fault = this.faultIn(event);
    if (fault) this.faults.push(`${fault}: ${JSON.stringify(event)}`);
    if (event.type === 'talkBegan') this.talkedTo.add(event.player);
    if (event.type === 'talkEnded') this.talkedTo.delete(event.player);
    if (event.type === 'dispatched') this.phases.set(event.id, 'driving');
    if (event.type !== 'swatPhase') return;
    this.phases.set(event.team, event.phase);
  }

  faultIn(event) {
    const { scene } = this.room;
    const { type, by, target, cause } = event;
    if (type === 'swatPhase' && !SWAT_TRANSITIONS[this.phases.get(event.team)].includes(event.phase))
      return 'undeclared';
    if (type === 'died' && cause === 'bite') return 'a dog killed';
    const actor = type === 'sonic' && event.on ? event.id : by;
    if (!actor || !scene.isPolice(actor)) return;
    if (type === 'hit' && WEAPONS.includes(cause) && scene.isPolice(target) && scene.world.people.get(target))
      return 'hit by their own side';
    if (type === 'hit' && WEAPONS.includes(cause) && this.talkedTo.has(target)) return 'hit in a talk';
    const unit = scene.units.get(scene.members.get(actor)?.unit ?? 0);
    const mark = scene.senses.get(actor)?.target;
    if (type === 'shot' && this.talkedTo.has(mark)) return 'shot at in a talk';
    if (['thrown', 'rammed', 'sonic'].includes(type) && this.talkedTo.has(unit?.suspect))
      return 'force in a talk';
  }

  /** Clears everybody's stars, recalls the missions, and waits for the police to go. */
  calmDown() {
    const { room } = this;
    for (const player of this.players) room.setInput(player, { throttle: 0, brake: 1 });
    for (const { callSign, mission } of room.scene.units.rows) if (mission) room.recall(callSign);
    for (let second = 0; second < 125 && this.police.length > 0; second++) {
      for (const player of this.players) if (this.body(player).car) attempt(() => room.setSeat(player, 0));
      for (const player of this.players) room.setStars(player, 0);
      this.play(1, 0);
    }
    return this;
  }
}

/** A meddling host is often refused. Anything else that is thrown is a fault. */
function attempt(act) {
  try {
    act();
  } catch (error) {
    if (!(error instanceof FoiError)) throw error;
  }
}
