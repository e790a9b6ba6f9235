import { createRoom, CrimeRecordCache, loadRoom, PoliceCarController } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { record, verifyRecording } from '@foi/replay';
import { compileMap, distance } from '@foi/sim';
import { watchInvariants } from '@foi/testing';
import { describe, expect, test } from 'vitest';
import { actor, bicycles, chase, city, connect, launch, line, LINK, ofType, ON, run, tail } from './scene';

const town = compileMap(generateCity({ seed: 'town', blocks: 3 }));

describe('handing over', () => {
  test('server driving is the default', () => {
    const { room, player } = chase(town, 1, undefined);
    const events = run(room, 3);
    expect(ofType(events, 'dispatched').length).toBeGreaterThan(0);
    expect([ofType(events, 'carHandedOver'), room.clientUpdate(player).offers]).toEqual([[], []]);
  });

  test('assignCopCar moves a cruiser from one client to another, and each drives only its own', () => {
    const { room, player, id, client, events, play, sendCruiser, reasons } = tail();
    const other = room.addPlayer({ at: { x: 0, z: 300 }, hosted: true });
    room.setStars(other, 1);
    const second = sendCruiser(0, -385).id;
    play(1);
    expect(client.cars.map((car) => car.id)).toEqual([id, second]);
    room.assignCopCar(second, other);
    play(1);
    expect(client.cars.map((car) => car.id)).toEqual([id]);
    expect([id, second].map((car) => client.cache.controllerOf(car))).toEqual([player, other]);
    expect([client.cache.recordOf(player).stars, client.cache.recordOf(other)]).toEqual([3, undefined]);
    expect(reasons()).toEqual(['released']);
    expect(ofType(events, 'carHandedOver').at(-1)).toMatchObject({ car: second, player: other });
  });

  test("a bot's pursuers stay with the server", () => {
    const room = createRoom({ map: town, tuning: ON });
    room.setStars(room.addPlayer({ car: 'sedan', bot: 'flee' }), 2);
    expect(ofType(run(room, 3), 'carHandedOver')).toEqual([]);
  });

  test('neither handing over nor taking back makes the car jump or lose its pace, at 200 ms', () => {
    const { room, player, body, play, lease } = tail({ link: { ms: 200, jitter: 60, loss: 0.05 } });
    const track = [];
    const note = () => void track.push({ x: body.x, z: body.z, vz: body.vz });
    play(4, note);
    expect(lease().phase).toBe('driven');
    room.setConnected(player, false);
    play(1, note);
    for (let i = 1; i < track.length; i++) {
      expect(Math.abs(distance(track[i], track[i - 1]) - track[i].vz / 60)).toBeLessThan(0.1);
      expect(Math.abs(track[i].vz - track[i - 1].vz)).toBeLessThan(0.3);
    }
  });
});

describe('the controller', () => {
  test('thinks for each car every fourth tick, staggered by id', () => {
    const { client, play, sendCruiser } = tail({ link: {} });
    sendCruiser(3, -380);
    play(0.5);
    const beats = [new Set(), new Set()];
    let [last, step] = [client.cars, 0];
    play(1, () => {
      client.cars.forEach((car, i) => car.steer !== last[i].steer && beats[i].add(step % 4));
      [last, step] = [client.cars, step + 1];
    });
    expect(beats.map(({ size }) => size)).toEqual([1, 1]);
    expect(beats[0]).not.toEqual(beats[1]);
  });

  test("gives controls to a client's own physics, and the server's car follows that physics", () => {
    const physics = bicycles();
    const { id, body, play, lease, reasons } = tail({ physics });
    const byServer = tail();
    run(byServer.room, 8);
    play(8);
    expect([lease().phase, reasons()]).toEqual(['driven', []]);
    expect(body.vz).toBeCloseTo(physics.poseOf(id).vz, 0);
    expect(Math.abs(body.z - byServer.body.z)).toBeGreaterThan(1);
  });

  test('a car that leaves a ramp is to be held level, and lands without being refused', () => {
    const ramps = [{ from: [0, 0], to: [0, 10], width: 6, height: 2 }];
    const { room, player, id, client, play, reasons } = tail({
      parts: { roads: [], ramps },
      at: { x: 0, z: 25 },
      from: -8,
    });
    room.setPose(player, { x: 0, z: 25, heading: 0, vz: 30 });
    launch(room, id, 30);
    const track = [];
    play(3, () => void track.push(...client.cars));
    const flight = track.filter(({ level }) => level);
    expect(flight.length).toBeGreaterThan(20);
    for (const { z, tilt } of flight) expect([z > 7, Math.abs(tilt) < 0.21]).toEqual([true, true]);
    expect([reasons(), actor(room, id)]).toMatchObject([[], { y: 0, health: 100 }]);
  });

  test("with passThrough a car passes the local player's, until it is unassigned", () => {
    const { room, player, id, body, client, play } = tail({ tuning: { police: { passThrough: true } } });
    play(1);
    expect(client.cars[0].passes).toBe(actor(room, player).car);
    room.assignCopCar(id, 0);
    play(0.5);
    expect([client.cars, body.passes]).toEqual([[], 0]);
  });

  test('says so when its tuning is not the server’s, or it is given something else than an update', () => {
    const { room, player, play } = tail();
    play(0.1);
    const cache = new CrimeRecordCache();
    const controller = new PoliceCarController({
      map: room.map,
      cache,
      tuning: { cruiser: { maxSpeed: 9 } },
    });
    expect(() => cache.receive(room.view())).toThrow('update.player');
    cache.receive(room.clientUpdate(player));
    expect(() => controller.step()).toThrow('map or tuning');
  });
});

describe('an honest client', () => {
  test.each([
    ['no latency', city, {}, undefined],
    ['100 ms with bunched packets', town, { ms: 100, jitter: 40, loss: 0.03, ordered: true }, undefined],
    ['200 ms with jitter and loss', city, { ms: 200, jitter: 60, loss: 0.05 }, undefined],
    ['its own physics', town, LINK, bicycles()],
  ])('is never refused, and does most of the driving but for blocks: %s', (name, map, link, physics) => {
    const { room, client } = chase(map, name, link, { physics });
    const isNotBlocking = ({ id }) => room.scene.cruisers.get(id)?.mode !== 'block';
    const phases = [];
    const events = run(
      client,
      15,
      () =>
        void phases.push(...room.scene.lender.leases.rows.filter(isNotBlocking).map(({ phase }) => phase)),
    );
    expect(ofType(events, 'carTakenBack').filter(({ reason }) => reason !== 'released')).toEqual([]);
    expect(phases.filter((phase) => phase === 'driven').length / phases.length).toBeGreaterThan(0.6);
  });

  test('brings the cruisers to a parked suspect, where the crews box in, get out and arrest', () => {
    const room = createRoom({ map: town, tuning: ON });
    watchInvariants(room);
    const player = room.addPlayer({ car: 'sedan' });
    room.setStars(player, 2);
    const events = run(
      connect(room, player, { link: LINK }),
      60,
      (all) => ofType(all.slice(-9), 'arrested').length > 0,
    );
    for (const type of ['carHandedOver', 'exited', 'arrested']) expect(ofType(events, type)).not.toEqual([]);
    run(room, 0.5);
    expect(room.scene.lender.leases.rows).toEqual([]);
  });

  test('is not blamed for a crash, whose damage the server deals', () => {
    const { room, id, body, play, lease, reasons } = tail();
    play(3);
    room.addCar({ at: { x: body.x, z: body.z + 12 }, heading: 1.5, model: 'compact' });
    play(1);
    expect(actor(room, id).health).toBeLessThan(100);
    play(8, () => lease().phase === 'driven');
    expect([lease().phase, reasons()]).toEqual(['driven', []]);
  });

  test('is not blamed for a car that is walled in, which is given up as stuck', () => {
    const walls = [{ points: line(-1.3, -354, 1.3, -354, 1.3, -346, -1.3, -346, -1.3, -354), height: 3 }];
    const { room, id, events, play, reasons } = tail({ parts: { walls } });
    launch(room, id, 0);
    play(25, () => room.scene.units.rows[0]?.leaving !== 'no');
    expect([room.scene.units.rows[0]?.leaving ?? ofType(events, 'retired')[0].reason]).toEqual(['stuck']);
    expect(reasons().filter((reason) => reason !== 'released')).toEqual([]);
  });

  test('gives up a car that is recalled, which then retires', () => {
    const { room, id, client, events, play, reasons } = tail();
    play(1);
    room.recall(id);
    play(10, () => ofType(events, 'retired').length > 0);
    play(0.5);
    expect([ofType(events, 'retired').length, client.cars]).toEqual([1, []]);
    expect(reasons().filter((reason) => reason !== 'released')).toEqual([]);
  });

  test('gives up a car that is wrecked', () => {
    const { room, id, client, play, reasons } = tail();
    play(1);
    room.setStatus(id, { health: 0 });
    play(0.5);
    expect([reasons(), client.cars]).toEqual([['released'], []]);
  });
});

test('a recording of a client-driven pursuit verifies, and a snapshot and a save go on as the room did', () => {
  const { room, client } = chase(town, 2, LINK);
  const recorder = record(room);
  run(client, 4);
  const [snapshot, save, inputs] = [room.snapshot(), room.save(), [[]]];
  const stop = room.observe({
    applied: (command) => inputs.at(-1).push(command),
    stepped: () => inputs.push([]),
  });
  run(client, 2);
  stop();
  const hash = room.hash();
  expect(inputs.flat().length).toBeGreaterThan(30);
  expect(verifyRecording(recorder.finish()).message).toBe('all 360 ticks match');

  room.restore(snapshot);
  for (const again of [room, loadRoom(save, { map: town })]) {
    for (const commands of inputs.slice(0, -1)) {
      for (const command of commands) again.apply(command);
      again.step();
    }
    expect(again.hash()).toBe(hash);
  }
});
