import { expect, test } from 'vitest';
import { block, line, mapWith } from '../../test/scene';

const road = (...flat) => ({ points: line(...flat), width: 10 });
const graphOf = (parts) => mapWith(parts, 300).roads;
const islandsIn = (graph) => new Set(graph.islands).size;
const streetsOf = (graph) => graph.links.filter((link) => !link.offRoad);
const lengthOf = (links) => links.reduce((sum, link) => sum + link.length, 0);

test.each([
  ['cross', road(0, -200, 0, 200), 4],
  ['share a point', road(200, 0, 200, 200), 2],
  ['meet in a T', road(0, 0, 0, 200), 3],
  ['meet at the kerb', road(0, 5, 0, 200), 3],
  ['overlap', road(100, 0, 250, 0), 1],
])('roads that %s are joined there', (_, other, links) => {
  const graph = graphOf({ roads: [road(-200, 0, 200, 0), other] });
  expect([islandsIn(graph), streetsOf(graph).length]).toEqual([1, links]);
});

test('a one-way street keeps its direction through bends, and a ring closes', () => {
  const ring = Array.from({ length: 25 }, (_, i) => [
    50 * Math.sin((i * Math.PI) / 12),
    50 * Math.cos((i * Math.PI) / 12),
  ]);
  const [link, ...others] = graphOf({ roads: [{ points: ring, oneWay: true }] }).links;
  expect([others, link.oneWay, link.from]).toEqual([[], true, link.to]);
  const [a, b] = link.stations;
  expect(a.z * b.x - a.x * b.z).toBeGreaterThan(0);
});

test('a road bends round a ramp or a kiosk that stands in it', () => {
  const ramps = [{ from: [0, 0], to: [10, 0], width: 5, height: 2 }];
  const { links } = graphOf({ roads: [road(-100, 0, 100, 0)], ramps, buildings: [block(50, -1, 53, 2)] });
  expect(links).toHaveLength(1);
  for (const station of links[0].stations) expect(station.clearance).toBeGreaterThan(1.9);
});

test('a road is cut where a wall closes it, and the longer piece is island 0', () => {
  const graph = graphOf({ roads: [road(-200, 0, 100, 0)], walls: [{ points: line(0, -300, 0, 300) }] });
  expect(graph.links.map((link) => [graph.islands[link.from], Math.round(link.length / 100)])).toEqual([
    [0, 2],
    [1, 1],
  ]);
});

test('open ground gets a short cut, and a built-up block does not', () => {
  const roads = [road(0, 0, 0, 200, 60, 200, 60, 0)];
  const shortCuts = (buildings) => graphOf({ roads, buildings }).links.filter((link) => link.offRoad);
  expect(lengthOf(shortCuts([]))).toBeCloseTo(60);
  expect(shortCuts([block(10, -20, 50, 190)])).toEqual([]);
});

test('a map without roads has an empty graph', () => {
  expect(graphOf({}).links).toEqual([]);
});
