import { generateCity } from '@foi/maps';
import { compileMap } from '@foi/sim';
import { describe, expect, it } from 'vitest';
import { forecastOf } from './forecast';

const map = compileMap(generateCity({ blocks: 4 }));
const forecast = forecastOf(map);
const street = map.roads.links.filter((link) => !link.offRoad).sort((a, b) => b.length - a.length)[0];
const [here, next] = street.stations.slice(3);
const metres = Math.hypot(next.x - here.x, next.z - here.z);
const [dirX, dirZ] = [(next.x - here.x) / metres, (next.z - here.z) / metres];
const seen = { ...here, dirX, dirZ, vx: 20 * dirX, vz: 20 * dirZ, seenTick: 0 };

describe('the forecast of a route', () => {
  it('has the car go on to the junction ahead, and gets later and less sure from there', () => {
    forecast.make(seen, 0, 400);
    const route = [];
    for (let at = forecast.likeliestAfter(); at; at = forecast.likeliestAfter(at)) route.push(at);
    expect(route[0].junction).toBe(street.to);
    expect(route[0].chance).toBeGreaterThan(0.9);
    expect(route.length).toBeGreaterThan(2);
    expect(route.map((at) => at.seconds)).toEqual(route.map((at) => at.seconds).sort((a, b) => a - b));
    expect(route[2].chance).toBeLessThan(route[0].chance);
  });

  it('counts the time since the sighting', () => {
    const [fresh, stale] = [0, 120].map((tick) => {
      forecast.make(seen, tick, 400);
      return forecast.passages[0].seconds;
    });
    expect(fresh - stale).toBeCloseTo(2);
  });
});
