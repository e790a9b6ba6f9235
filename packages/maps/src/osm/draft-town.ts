import type { Ring, Vec2 } from '@foi/sim';
import type { Notes } from '../notes';
import type { Place, Projection } from '../town/projection';
import type { Town } from '../town/town';
import { describeFootway, describeRoad, isOffStreet, isRoad } from './highways';
import type { Extract, NodeRef, OsmRelation } from './extract';
import { assembleRings } from './rings';
import { describeBarrier, describeBuilding, gateWidth, isBuilding, isUnderground } from './structures';
import { describeEntrance, isEntrance } from './structures';
import { Tagged } from './tags';

interface Draft {
  extract: Extract;
  project: Projection;
  notes: Notes;
  town: Town;
  /** The ways that are already part of a building as the outline of a relation. */
  outlines: Set<string>;
}

/** Reads what the elements of an extract mean. The order that the file lists them in makes no difference. */
export function draftTown(extract: Extract, project: Projection, notes: Notes): Town {
  const town: Town = { roads: [], footways: [], walls: [], gates: [], entrances: [], buildings: [] };
  const draft: Draft = { extract, project, notes, town, outlines: new Set() };
  for (const [id, relation] of inOrder(extract.relations)) addRelation(draft, id, relation);
  for (const [id, { nodes, tags, label }] of inOrder(extract.ways)) {
    const way = new Tagged(label ?? `way ${id}`, tags, notes);
    if (way.has('highway')) addHighway(draft, way, nodes);
    if (isBuilding(way) && !draft.outlines.has(id)) addBuilding(draft, way, [nodes], []);
    if (way.has('barrier') && !isBuilding(way)) addBarrier(draft, way, nodes);
  }
  addEntrances(draft);
  return town;
}

export function placeOf(extract: Extract, { ref, place }: NodeRef): Place | undefined {
  return place ?? extract.nodes.get(ref)?.place;
}

function inOrder<Element>(elements: Map<string, Element>): [string, Element][] {
  // Editors count new elements down from -1.
  return [...elements].sort(([a], [b]) => Math.abs(Number(a)) - Math.abs(Number(b)) || Number(b) - Number(a));
}

/** The runs of a way between its missing nodes. Nothing is guessed about where it went in between. */
function linesOf({ extract, project, notes }: Draft, id: string, nodes: NodeRef[]): Ring[] {
  const runs: Vec2[][] = [[]];
  for (const node of nodes) {
    const place = placeOf(extract, node);
    if (place) runs[runs.length - 1].push(project(place));
    else runs.push([]);
  }
  if (runs.length > 1 || nodes.length < 2) notes.add('Ways with missing nodes, used as far as they go', id);
  return runs.filter((run) => run.length > 1);
}

function addHighway(draft: Draft, way: Tagged, nodes: NodeRef[]): void {
  const { id } = way;
  const footway = describeFootway(way);
  if (footway)
    for (const points of linesOf(draft, id, nodes)) draft.town.footways.push({ id, points, ...footway });
  if (!isRoad(way)) return;
  if (isOffStreet(way))
    return draft.notes.add('Roads dropped as indoors or on other decks of a car park', id);
  const { reversed, ...road } = describeRoad(way);
  for (const line of linesOf(draft, id, nodes)) {
    draft.town.roads.push({ id, points: reversed ? line.toReversed() : line, ...road });
  }
}

function addBarrier(draft: Draft, way: Tagged, nodes: NodeRef[]): void {
  const { extract, project, notes, town } = draft;
  const size = describeBarrier(way);
  if (!size) return;
  for (const points of linesOf(draft, way.id, nodes)) town.walls.push({ id: way.id, points, ...size });
  for (const node of nodes) {
    const { tags, label = `node ${node.ref}` } = extract.nodes.get(node.ref) ?? {};
    const width = gateWidth(new Tagged(label, tags, notes));
    const place = placeOf(extract, node);
    if (width && place) town.gates.push({ at: project(place), width });
  }
}

function addEntrances({ extract, project, notes, town }: Draft): void {
  const tagged = new Map([...extract.nodes].filter(([, { tags }]) => tags));
  for (const [ref, { place, tags, label }] of inOrder(tagged)) {
    const node = new Tagged(label ?? `node ${ref}`, tags, notes);
    if (!place || !isEntrance(node)) continue;
    if (node.side('level') !== 0) notes.add('Entrances dropped as above or below the ground floor', node.id);
    else town.entrances.push({ id: node.id, at: project(place), ...describeEntrance(node) });
  }
}

function addRelation(draft: Draft, id: string, { members, tags, label }: OsmRelation): void {
  const { extract, notes, outlines } = draft;
  if (tags?.get('type') !== 'multipolygon') return;
  const unique = [...new Map(members.map((member) => [member.ref, member])).values()];
  const outers = unique.filter(({ role }) => role !== 'inner');
  const inners = unique.filter(({ role }) => role === 'inner');
  // Older data tags the outer way and leaves the relation bare.
  const source = tags.size === 1 && outers.length === 1 ? extract.ways.get(outers[0].ref)?.tags : tags;
  const building = new Tagged(label ?? `relation ${id}`, source, notes);
  if (!isBuilding(building)) return;
  const nodesOf = ({ ref, nodes }: OsmRelation['members'][number]): NodeRef[] =>
    nodes.length > 0 ? nodes : (extract.ways.get(ref)?.nodes ?? []);
  addBuilding(draft, building, outers.map(nodesOf), inners.map(nodesOf));
  for (const { ref } of outers) outlines.add(ref);
}

function addBuilding(draft: Draft, building: Tagged, outerWays: NodeRef[][], innerWays: NodeRef[][]): void {
  const { notes, town } = draft;
  const { id } = building;
  if (isUnderground(building)) return notes.add('Buildings dropped as underground', id);
  const [outers, inners] = [outerWays, innerWays].map((ways) => {
    const { rings, mended, dropped } = assembleRings(ways.flatMap((nodes) => linesOf(draft, id, nodes)));
    if (mended) notes.add('Broken outlines closed', id);
    if (dropped) notes.add('Outlines dropped as too broken to close', id);
    return rings;
  });
  if (outers.length > 0) town.buildings.push({ id, outers, inners, ...describeBuilding(building) });
  else notes.add('Outlines dropped as too broken to close', id);
}
