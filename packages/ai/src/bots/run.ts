import {
  clearRun,
  cos,
  distance,
  random,
  sin,
  TAU,
  type Body,
  type Drum,
  type Point,
  type Space,
} from '@foi/sim';

const FEELERS = 12;
const FEELER_METRES = 15;
const BODY: Drum = { radius: 0.4, height: 1.8 };

const end = { x: 0.5, z: 0.5 };

/** Sprints the way that gains the most ground on the threats, among those that rays find open. */
export function runFrom(body: Body, space: Space, threats: readonly Point[]): void {
  const { x, z, heading } = body;
  let best = -Infinity;
  for (let i = 0; i < FEELERS; i++) {
    const turn = (i * TAU) / FEELERS;
    const dirX = sin(heading + turn);
    const dirZ = cos(heading + turn);
    end.x = x + dirX * FEELER_METRES;
    end.z = z + dirZ * FEELER_METRES;
    const metres = FEELER_METRES * clearRun(space, body, end, BODY);
    end.x = x + dirX * metres;
    end.z = z + dirZ * metres;
    let gain = threats.length > 0 ? Infinity : 0;
    for (let j = 0; j < threats.length; j++)
      gain = Math.min(gain, distance(threats[j], end) - distance(threats[j], body));
    // Keeping on is worth a little, or two equal ways would have it dither between them.
    const worth = metres + 0.7 * gain + 3 * cos(turn) + 0.3 * random(body);
    if (worth <= best) continue;
    best = worth;
    body.moveX = dirX;
    body.moveZ = dirZ;
  }
  body.sprint = true;
}
