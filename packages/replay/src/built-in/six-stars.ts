import { atan2, hypot, toTicks } from '@foi/sim';
import type { Scenario } from '../scenario/scenario';

/** The getaway: the x and z of each point, and the m/s at which the car leaves it. It ends at a block of flats. */
// prettier-ignore
const ROUTE = [
  [20, 40, 14], [20, 90, 24], [20, 250, 14], [23, 264, 12], [32, 273, 14], [46, 276, 24],
  [221, 276, 14], [233, 279, 12], [239, 288, 20], [239, 368, 12], [242, 378, 10], [250, 382, 8],
  [259, 381, 0],
];

/** The host drives the car, as a game would, so the story keeps to one street plan however the police drive. */
function driveRoute(): { poses: NonNullable<Scenario['commands']>; endTick: number } {
  let tick = 0;
  const poses = ROUTE.map(([x, z, speed], i) => {
    const [toX, toZ] = ROUTE[i + 1] ?? [x + 1, z];
    const metres = hypot(toX - x, toZ - z);
    const part = (along: number): number => Math.round((100 * speed * along) / metres) / 100 + 0;
    const heading = Math.round(100 * atan2(toX - x, toZ - z)) / 100;
    const pose = { x, z, heading, vx: part(toX - x), vz: part(toZ - z) };
    const command = { tick, type: 'setPose', id: 'getaway car', pose } as const;
    if (speed > 0) tick += toTicks(metres / speed);
    return command;
  });
  return { poses, endTick: tick };
}

const { poses, endTick } = driveRoute();

export const sixStars: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A car chase ends at a block of flats. SWAT comes, a negotiator talks, and the team goes in.',
  map: { city: { blocks: 5, seed: 'bay' } },
  seed: 'bay',
  seconds: 120,
  tuning: { police: { passThrough: true } },
  commands: [
    { type: 'addCar', as: 'getaway car', at: { x: 20, z: 40 }, hosted: true },
    { type: 'addPlayer', as: 'suspect', at: { x: 16, z: 40 } },
    { type: 'setSeat', id: 'suspect', car: 'getaway car' },
    { type: 'setStars', player: 'suspect', stars: 3 },
    ...poses,
    { type: 'setSeat', id: 'suspect', car: 0 },
    { type: 'walkTo', id: 'suspect', to: { x: 262, y: 6, z: 366 }, sprint: true },
    { tick: endTick + toTicks(2), type: 'setStars', player: 'suspect', stars: 6 },
  ],
  expect: [
    {
      event: 'modeChanged',
      where: { to: ['drivePath', 'driveDirectly'] },
      count: { min: 3 },
      time: { max: 30 },
      description: 'cruisers chase the car',
    },
    { event: 'radio', where: { line: 'suspectInside' }, description: 'the suspect runs into a building' },
    { event: 'radio', where: { line: 'megaphone' }, description: 'the van pulls up' },
    {
      event: 'talkEnded',
      where: { reason: 'timed out' },
      count: 1,
      description: 'the negotiator talks, in vain',
    },
    { event: 'swatPhase', where: { phase: 'clearing' }, description: 'the team breaches' },
    { event: 'arrested', where: { player: 'suspect', stars: 6 }, description: 'the suspect is arrested' },
    { event: 'died', count: 0, description: 'nobody dies' },
  ],
};
