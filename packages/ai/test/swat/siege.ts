import { createRoom, SWAT_TRANSITIONS } from '@foi/ai';
import { distance } from '@foi/sim';
import { expect } from 'vitest';
import { block, line, mapWith, ofType, road, run } from '../scene';

export * from '../scene';

/** A ladder of the tests' own, so that tuning the stock one changes nothing here. */
export const ladderOf = (unitsAt) =>
  [10, 40, 100, 200, 350, 600].map((score, i) => ({
    score,
    units: unitsAt[i + 1] ?? {},
    speed: 30,
    pathPerformance: 0.7,
    ram: false,
    perimeter: i === 5,
    evadeSeconds: 600,
  }));

export const DECLARED = Object.entries(SWAT_TRANSITIONS).flatMap(([from, all]) =>
  all.map((to) => `${from} ${to}`),
);

const SWAT_ALONE = { 6: { swat: 1 } };
export const WITH_TALK = { 5: { negotiator: 1 }, 6: { swat: 1, negotiator: 1 } };
export const EVERYBODY = {
  3: { cruiser: 1, k9: 1 },
  4: { cruiser: 2, k9: 1 },
  5: { cruiser: 2, k9: 1, negotiator: 1 },
  6: { cruiser: 3, swat: 1, negotiator: 1 },
};

/** Two floors from (-10, 14) to (10, 28), with a room on each side of each. The front door faces the road. */
export const HOUSE = block(-10, 14, 10, 28, {
  floors: 2,
  doors: [
    { at: [-4, 14], name: 'front', locked: true },
    { at: [-4, 28], name: 'back' },
    { at: [0, 17], name: 'hall' },
    { at: [0, 17], name: 'bedroom', floor: 1 },
  ],
  walls: [0, 1].map((floor) => ({ points: line(0, 14, 0, 28), floor })),
  stairs: [{ from: [8, 19], to: [8, 25] }],
});
export const INDOORS = { x: 4, y: 0, z: 24 };
export const UPSTAIRS = { x: -7, y: 3, z: 25 };

/** A road along the x axis, and whatever else. */
export const streetWith = (parts = {}) => mapWith({ roads: [road(-240, 0, 240, 0)], ...parts }, 250);
export const street = streetWith();
export const home = streetWith({ buildings: [HOUSE] });

export const roomOn = ({ map = home, units = SWAT_ALONE, tuning = {}, ...options } = {}) =>
  createRoom({
    map,
    ...options,
    tuning: { ...tuning, police: { ladder: ladderOf(units), ...tuning.police } },
  });

/** A wanted player, the police that come for them, and all that has happened. A hosted player cannot be floored. */
export class Siege {
  constructor({ at = INDOORS, stars = 6, player = {}, ...options } = {}) {
    this.room = roomOn(options);
    this.player = this.room.addPlayer({ at, ...player });
    this.room.setStars(this.player, stars);
    this.events = [];
  }

  body = (id) => this.room.state.bodies.get(id);
  orders = (id) => this.room.scene.orders.get(id);
  all = (type, where = {}) =>
    ofType(this.events, type).filter((event) => Object.keys(where).every((key) => event[key] === where[key]));
  metresOff = (id) => distance(this.body(id), this.body(this.player));
  idOf = (role) => this.room.scene.actors.rows.find((actor) => actor.role === role)?.id;

  get team() {
    return this.room.view().teams[0];
  }

  get phases() {
    return this.all('swatPhase').map(({ phase }) => phase);
  }

  /** Steps for so many seconds, or until `each`, which is called after every tick, returns true. */
  play(seconds, each = () => false) {
    const before = this.events;
    let read = 0;
    run(this.room, seconds, (events) => {
      const fresh = events.slice(read);
      read = events.length;
      before.push(...fresh);
      return each(fresh);
    });
    return this;
  }

  /** Steps until an event, which must come, and returns it. */
  until(type, where = {}, seconds = 120, each = () => {}) {
    const known = this.all(type, where).length;
    this.play(
      seconds,
      (fresh) =>
        (each(fresh), fresh.some((event) => event.type === type)) && this.all(type, where).length > known,
    );
    const event = this.all(type, where)[known];
    expect(event, `${type} ${JSON.stringify(where)} within ${seconds} s, after ${this.phases}`).toBeDefined();
    return event;
  }

  /** Steps to the tick in which the first team is in a phase. */
  reach(phase) {
    if (phase === 'driving') this.until('dispatched', { unit: 'swat' });
    else this.until('swatPhase', { phase });
    return this;
  }

  kill(id) {
    this.room.setStatus(id, { health: 0 });
  }

  /** Has the player hurt an officer with deadly force, where the police can tell who did it. */
  turnLethal(officer) {
    this.room.setStatus(this.player, { weapon: 'pistol' });
    this.room.damage(officer, 1, { by: this.player });
  }

  expectAllGone(seconds = 125) {
    const { scene } = this.room;
    this.play(seconds, () => scene.units.rows.length === 0);
    const tables = [
      scene.units,
      scene.members,
      scene.teams,
      scene.orders,
      scene.dogs,
      scene.negotiators,
      scene.talks,
    ];
    expect(tables.map(({ rows }) => rows.length)).toEqual(tables.map(() => 0));
  }

  /** Every id that a team, its orders or its dog holds is of something that is there. */
  expectNoDanglingId() {
    const { teams, orders, dogs } = this.room.scene;
    const ids = [
      ...teams.rows.flatMap(({ members, driver, dog, unit }) => [
        ...members.toJSON(),
        driver,
        dog,
        unit.vehicle,
        unit.suspect,
      ]),
      ...orders.rows.map(({ van }) => van),
      ...dogs.rows.flatMap(({ handler, ride }) => [handler, ride]),
    ];
    expect(ids.filter((id) => id !== 0 && !this.body(id))).toEqual([]);
  }
}
