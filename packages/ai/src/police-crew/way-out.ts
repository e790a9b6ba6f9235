import { distance, random, type Body, type Vec3 } from '@foi/sim';
import { playersOf, type Precinct } from '../police/record';

const EXIT_TRIES = 12;

const spot = { x: 0.5, y: 0.5, z: 0.5 };

/** Somewhere to drive or walk off to, far from every player. */
export function findWayOut(precinct: Precinct, body: Body, exit: Vec3): void {
  const { roads, openGround, navigation } = precinct.world.map;
  const players = playersOf(precinct);
  const mesh = body.car ? openGround : navigation;
  let best = -Infinity;
  Object.assign(exit, { x: body.x, y: body.y, z: body.z });
  for (let tries = 0; tries < EXIT_TRIES; tries++) {
    const number = Math.floor(random(body) * roads.stationLink.length);
    const station =
      tries < EXIT_TRIES - 3
        ? roads.links[roads.stationLink[number]]?.stations[roads.stationPlace[number]]
        : undefined;
    if (station) Object.assign(spot, { x: station.x, y: 0, z: station.z });
    else if (!mesh.pickWalkable(random(body), random(body), spot)) continue;
    const clear = Math.min(...players.map((player) => distance(player, spot)), 250);
    const worth =
      clear + Math.min(distance(body, spot), 60) - 0.1 * distance(body, spot) - (station ? 0 : 80);
    if (worth <= best || !mesh.isReachable(body, spot)) continue;
    best = worth;
    Object.assign(exit, spot);
  }
}
