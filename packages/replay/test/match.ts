import { createRoom, defineBrain, field, to } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { record } from '@foi/replay';
import { compileMap, createRandom } from '@foi/sim';

export const town = compileMap(generateCity({ seed: 'tape', blocks: 3 }));

/** A room with two wanted players, and what they press at each tick. */
export function match(options = {}) {
  const room = createRoom({ map: town, seed: 1, ...options });
  const players = [room.addPlayer({ car: 'sedan', weapon: 'pistol' }), room.addPlayer({ weapon: 'rifle' })];
  room.setStars(players[0], 3);
  room.setStars(players[1], 2);
  const press = () => {
    const draw = createRandom(room.tick);
    if (room.tick % 6 > 0) return;
    room.setInput(players[0], { throttle: draw(), steer: draw() - 0.5 });
    room.setInput(players[1], { moveX: 2 * draw() - 1, moveZ: 2 * draw() - 1, fire: draw() < 0.1 });
  };
  const play = (ticks) => Array.from({ length: ticks }, () => (press(), room.step())).flat();
  return { room, players, press, play };
}

export function recorded(ticks, options = {}) {
  const scene = match(options);
  const recorder = record(scene.room);
  const events = scene.play(ticks);
  return { ...scene, events, bytes: recorder.finish() };
}

/** A brain that turns on and off, with any changes to its declaration. */
export const blinker = (changes = {}, every = 100) =>
  defineBrain({
    name: 'blinker',
    state: { count: field.i32 },
    transitions: { off: ['on'], on: ['off'] },
    thinkTicks: 1,
    modes: {
      off: (self, npc) => (npc.tick - self.modeTick >= every ? to('on', 'time') : undefined),
      on: (self, npc) => (npc.tick - self.modeTick >= every ? to('off', 'time') : void self.count++),
    },
    ...changes,
  });

export function blinking(brain) {
  const room = createRoom({ map: town, brains: [brain] });
  return { room, id: room.addNpc({ brain }) };
}

export const steps = (room, ticks) => Array.from({ length: ticks }, () => room.step()).flat();
