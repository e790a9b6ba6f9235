import { createRandom, distance, FoiError, lineOfSight } from '@foi/sim';
import { expect } from 'vitest';
import { city, ladderOf, precinct } from './beat';

/** `FOI_RUNS=20` makes each property that many times as thorough, on new seeds. */
export const runs = (numRuns) =>
  process.env.FOI_RUNS
    ? { numRuns: numRuns * Number(process.env.FOI_RUNS), endOnFailure: true }
    : { numRuns, seed: 1 };

const ladder = ladderOf((stars) => ({ units: { cruiser: Math.min(stars, 4) } }));

export const emptyRoom = (seed, cap, map = city) =>
  precinct({ map, seed, limits: { police: cap }, police: { ladder, passThrough: seed % 3 === 0 } });

/** Players of every kind, and a host who does something to them about twice a second. */
export class Mayhem {
  constructor(seed, count, cap, map = city) {
    this.room = emptyRoom(seed, cap, map);
    this.random = createRandom(seed);
    this.cap = cap;
    this.players = [];
    /** Those who have fired a lethal weapon, or killed, since their record was last cleared. */
    this.violent = new Set();
    this.runners = new Set();
    for (let i = 0; i < count; i++) this.join();
    for (const player of this.players) this.room.setStars(player, 1 + this.upTo(6));
  }

  upTo = (count) => Math.floor(this.random() * count);
  pick = (list) => list[this.upTo(list.length)];
  body = (id) => this.room.state.bodies.get(id);

  join() {
    const kinds = [
      { car: 'sedan', bot: 'flee' },
      { bot: 'flee' },
      {},
      { car: 'sedan' },
      { hosted: true },
      { hosted: true, car: 'sedan' },
    ];
    const kind = this.pick(kinds);
    const player = this.room.addPlayer({ ...kind, weapon: 'pistol' });
    if (kind.bot) this.runners.add(player);
    const ride = this.body(this.pick(this.players) ?? 0)?.car;
    if (ride && !this.body(player).car && this.upTo(2)) attempt(() => this.room.setSeat(player, ride));
    this.players.push(player);
  }

  meddle() {
    const { room } = this;
    const player = this.pick(this.players);
    const body = this.body(player);
    const member = this.pick(room.scene.members.rows)?.body;
    const officer = room.scene.members.rows.find(
      (each) => each.body.kind === 'person' && distance(each.body, body) < 40,
    )?.body;
    const acts = [
      () => room.setStars(player, this.upTo(7)),
      () => room.reportCrime(player, this.pick(['assault', 'killing', 'shooting'])),
      () => room.setInput(player, { surrender: !body.surrender }),
      () => body.stance === 'dead' && room.respawn(player),
      () => this.upTo(3) === 0 && (room.setStatus(player, { health: 0 }), room.respawn(player)),
      () => officer && room.reportShot(player, { to: { x: officer.x, y: officer.y + 1, z: officer.z } }),
      () => officer && (this.violent.add(player), room.damage(officer.id, 60, { by: player })),
      () => room.setSeat(player, this.upTo(2) ? 0 : (this.pick(room.state.cars.rows)?.id ?? 0)),
      () => body.hosted && room.setPose(body.car || player, { x: body.x + 9, z: body.z, heading: 0 }),
      () => member && this.upTo(2) && room.remove(member.id),
      () => member && this.upTo(2) && room.recall(member.id),
      () => member && room.assignCopCar(member.id, this.upTo(3) ? player : 0),
      () =>
        this.upTo(3) === 0 &&
        room.dispatch({ unit: 'cruiser', target: this.upTo(2) ? player : { x: body.x, z: body.z } }),
      () =>
        this.upTo(3) === 0 &&
        (room.remove(player), this.players.splice(this.players.indexOf(player), 1), this.join()),
    ];
    const before = room.state.bodies.rows.map(({ id }) => id);
    attempt(this.pick(acts));
    // A unit that the host sent has started already, so it is judged against the players as they are now.
    for (const { vehicle, callSign } of room.scene.units.rows)
      if (this.body(vehicle) && !before.includes(callSign))
        this.expectFairStart(this.body(vehicle), this.places());
  }

  places() {
    return this.players.map((id) => ({ x: this.body(id).x, y: this.body(id).y, z: this.body(id).z }));
  }

  expectFairStart(at, places) {
    for (const place of places) {
      expect(distance(place, at)).toBeGreaterThanOrEqual(60);
      if (distance(place, at) < 150) expect(lineOfSight(this.room.map, place, at)).toBe(false);
    }
  }

  /** Steps for so many seconds, holding the cap, the spawn rule and the rules of force at every tick. */
  play(seconds, meddles = true) {
    const { room, violent } = this;
    for (let tick = 0; tick < 60 * seconds; tick++) {
      if (meddles && this.upTo(30) === 0) this.meddle();
      const places = this.places();
      const lethal = this.players.filter((id) => room.scene.records.get(id)?.lethal);
      const sought = this.players.filter((id) => room.scene.records.get(id));
      const surrendering = this.players.filter((id) => this.body(id).surrender);
      const sent = new Set(room.scene.units.rows.map(({ callSign }) => callSign));
      for (const event of room.step()) {
        if (event.type === 'shot' && event.lethal) violent.add(event.by);
        if (event.type === 'died') violent.add(room.state.cars.get(event.by)?.seats.get(0) ?? event.by);
        if (event.type === 'dispatched' && !sent.has(event.id) && this.body(event.id))
          this.expectFairStart(event.at, places);
        if (event.type !== 'hit' || !this.players.includes(event.target)) continue;
        if (!['pistol', 'taser', 'beanbag'].includes(event.cause) || !room.scene.isPolice(event.by)) continue;
        const why = JSON.stringify(event);
        expect(sought, why).toContain(event.target);
        // A bot may have taken its hands down in this very tick.
        if (this.body(event.target).surrender) expect(surrendering, why).not.toContain(event.target);
        if (event.cause === 'pistol')
          expect(
            lethal.filter((id) => violent.has(id)),
            why,
          ).toContain(event.target);
      }
      const police = room.state.bodies.rows.filter(({ id }) => room.scene.isPolice(id)).length;
      if (police > this.cap) expect.fail(`${police} police under a cap of ${this.cap}`);
    }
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
