import { createRoom, CrimeRecordCache, PoliceCarController } from '@foi/ai';
import { createRandom } from '@foi/sim';

export const ON = { clientCars: { enabled: true } };

/** One way of a network, in ticks and JSON. An `ordered` one holds back what follows a lost packet, as TCP does. */
function wire(draw, { ms = 0, jitter = 0, loss = 0, ordered = false }) {
  let flying = [];
  return {
    send(tick, message) {
      const isLost = draw() < loss;
      if (isLost && !ordered) return;
      const due = tick + ((ms + jitter * draw() + (isLost ? 2 * ms + 50 : 0)) * 60) / 1000;
      flying.push({
        due: ordered ? Math.max(due, flying.at(-1)?.due ?? 0) : due,
        text: JSON.stringify(message),
      });
    },
    receive(tick) {
      const come = flying.filter(({ due }) => due <= tick).sort((a, b) => a.due - b.due);
      flying = flying.filter(({ due }) => due > tick);
      return come.map(({ text }) => JSON.parse(text));
    },
  };
}

/** Joins a player's client to a room. Both send at 20 Hz, and `tamper` may change or withhold each report. */
export function connect(room, player, { link = {}, seed = 1, physics = undefined } = {}) {
  const draw = createRandom(seed);
  const [down, up] = [wire(draw, link), wire(draw, link)];
  const cache = new CrimeRecordCache();
  const { map, scene } = room;
  const controller = new PoliceCarController({ map, cache, tuning: scene.tuning, poseOf: physics?.poseOf });
  const client = {
    cache,
    controller,
    cars: [],
    tamper: (report) => report,
    step() {
      const { tick } = room;
      if (tick % 3 === 0) down.send(tick, room.clientUpdate(player));
      for (const update of down.receive(tick)) cache.receive(update);
      client.cars = controller.step();
      physics?.step(client.cars);
      const honest = tick % 3 === 1 ? controller.report() : undefined;
      const report = honest && client.tamper(honest);
      if (report) up.send(tick, report);
      for (const each of up.receive(tick)) room.reportCars(player, each);
      return room.step();
    },
  };
  return client;
}

/** A bot in a car, wanted, whose client drives its pursuers. Without a link, the server does. */
export function chase(map, seed, link, { stars = 3, bot = 'flee', physics = undefined } = {}) {
  const room = createRoom({ map, seed, tuning: link ? ON : {} });
  const player = room.addPlayer({ car: 'sedan', bot });
  room.setConnected(player, true);
  room.setStars(player, stars);
  return { room, player, client: link ? connect(room, player, { link, seed, physics }) : room };
}

/** Physics that is not foi's: a bicycle that never slides, and knows nothing of walls or of other cars. */
export function bicycles() {
  const poses = new Map();
  return {
    poseOf: (id) => poses.get(id),
    step(cars) {
      for (const car of cars) {
        const { x, y, z, heading, vx, vz } = car.placed ? car : poses.get(car.id);
        const before = vx * Math.sin(heading) + vz * Math.cos(heading);
        const pushed = before + (car.throttle * Math.min(5, 100 / Math.abs(before))) / 60;
        const speed = Math.sign(pushed) * Math.max(Math.abs(pushed) - (9 * car.brake + 0.3) / 60, 0);
        const most = 9.5 / Math.abs(speed);
        const yawRate = Math.max(-most, Math.min(most, (speed * Math.tan(car.wheelAngle)) / 2.9));
        const to = heading + yawRate / 60;
        const moving = { vx: speed * Math.sin(to), vz: speed * Math.cos(to) };
        poses.set(car.id, {
          x: x + moving.vx / 60,
          y,
          z: z + moving.vz / 60,
          heading: to,
          ...moving,
          yawRate,
        });
      }
    },
  };
}
