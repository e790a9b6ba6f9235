import { distance, TAU } from '@foi/sim';
import type { MindOverlay, Moment } from './overlay';

const SELECTED = '#ffffff';

/** Those in one car see and believe much the same, so one does for them all: the selected, or else the best. */
function onePerCar<Item extends { id: number }>(
  items: Item[],
  { actors, picked }: Moment,
  isBest: (item: Item) => boolean,
): Item[] {
  const rank = (item: Item): number => 2 * +picked.has(item.id) + +isBest(item);
  const ranked = items.toSorted((a, b) => rank(a) - rank(b));
  return [...new Map(ranked.map((item) => [actors.get(item.id)?.car || item.id, item])).values()];
}

export const SIGHT: MindOverlay = {
  name: 'Sight cones',
  key: { looking: '#ffe066', 'sees somebody': '#ff5468' },
  pixels: 2,
  drawMind(sketch, moment) {
    const { room, actors, picked, isShown } = moment;
    const shown = room.debugView(['sights']).sights.filter(({ at }) => isShown(at));
    const sights = onePerCar(shown, moment, ({ sees }) => sees !== 0);
    const isOnePicked = sights.some(({ id }) => picked.has(id));
    // However many overlap, the ground shows through.
    const wash = Math.min(0.25 / sights.length, 0.12);
    for (const { id, at, edge, fieldOfView, sees } of sights) {
      const seen = actors.get(sees);
      sketch.pen(this.key[seen ? 'sees somebody' : 'looking']);
      if (seen) sketch.dashes(at, seen);
      if (isOnePicked && !picked.has(id)) continue;
      sketch.fan(at, edge, isOnePicked ? 0.15 : wash);
      if (isOnePicked || sights.length < 5) sketch.loop(fieldOfView < TAU ? [at, ...edge] : edge);
    }
  },
};

export const PATHS: MindOverlay = {
  name: 'Paths',
  key: { walking: '#5dff9d', driving: '#35d6ff', selected: SELECTED },
  pixels: 3,
  isOnTop: true,
  drawMind(sketch, { room, picked, isShown }) {
    for (const { id, kind, points, goal } of room.debugView(['paths']).paths) {
      if (!isShown(points[0])) continue;
      const end = points[points.length - 1];
      const size = kind === 'walk' ? 0.35 : 0.9;
      sketch.pen(picked.has(id) ? SELECTED : this.key[kind === 'walk' ? 'walking' : 'driving']);
      sketch.path(points).disc(goal, size, 0.3);
      if (distance(end, goal) < 2 * size) continue;
      if (points.length > 1) sketch.arrow(points[points.length - 2], end, 2 * size);
      // The rest is not planned yet. Drawn for everybody, it would be a web across the town.
      if (picked.has(id) || points.length === 1) sketch.dashes(end, goal);
    }
  },
};

export const SEARCH: MindOverlay = {
  name: 'Last known and search areas',
  key: { identified: '#ff5468', 'search area': '#ffb02e', 'own belief': '#ff8ad8', 'looks here': '#c9a2ff' },
  pixels: 3,
  isOnTop: true,
  drawMind(sketch, moment) {
    const { room, actors, picked, isShown } = moment;
    const { searches, hunches } = room.debugView(['searches', 'hunches']);
    for (const { id, at, spot } of onePerCar(hunches, moment, (hunch) => hunch.spot !== null)) {
      const actor = actors.get(id);
      if (!actor || !isShown(actor)) continue;
      sketch.pen(this.key['own belief']).cross(at, 0.6);
      if (picked.has(id)) sketch.dashes(actor, at);
      if (spot) sketch.pen(this.key['looks here']).disc(spot, 1, 0.3, 4).dashes(actor, spot);
    }
    for (const { lastKnown, radius, identified } of searches) {
      sketch.pen(this.key[identified ? 'identified' : 'search area']);
      sketch.disc(lastKnown, 1.4, 0.15);
      if (!identified) sketch.cross(lastKnown, 1.4).disc(lastKnown, radius, 0.07);
    }
  },
};

const UNIT_COLOURS = ['#35d6ff', '#5dff9d', '#ff6bf0', '#ffe066', '#ff7a45', '#c9a2ff'];

export const SPREAD: MindOverlay = {
  name: 'Search: guesses and beats',
  key: { "nobody's guess": SELECTED, "a unit's, in its colour": UNIT_COLOURS[0] },
  pixels: 3,
  isOnTop: true,
  drawMind(sketch, { room, isShown }) {
    for (const { guesses, beats } of room.debugView(['spreads']).spreads) {
      const colours = new Map(beats.map(({ id }, i) => [id, UNIT_COLOURS[i % UNIT_COLOURS.length]]));
      for (const { at, doing, by } of guesses) {
        if (!isShown(at)) continue;
        sketch.pen(colours.get(by) ?? SELECTED);
        sketch.disc(
          at,
          doing === 'driving' ? 1.6 : 0.6,
          doing === 'hiding' ? 0.15 : 0.7,
          doing === 'driving' ? 4 : 8,
        );
      }
      for (const { id, duty, from, at } of beats) {
        sketch.pen(colours.get(id) ?? SELECTED).dashes(from, at);
        if (duty === 'exit') sketch.disc(at, 2.5, 0.2, 3);
        else sketch.arrow(from, at, duty === 'ground' ? 1.5 : 4);
      }
    }
  },
};

const SLOTS_BY_KIND = {
  formation: { meaning: 'SWAT', radius: 0.42, sides: 16 },
  box: { meaning: 'box-in side', radius: 1.4, sides: 4 },
  post: { meaning: 'post', radius: 1.1, sides: 3 },
};

export const SLOTS: MindOverlay = {
  name: 'Formation slots',
  key: { SWAT: '#ff6bf0', 'box-in side': '#ffe066', post: '#6bffea' },
  pixels: 3,
  isOnTop: true,
  drawMind(sketch, { room, actors, isShown }) {
    for (const { id, kind, at } of room.debugView(['slots']).slots) {
      if (!isShown(at)) continue;
      const { meaning, radius, sides } = SLOTS_BY_KIND[kind];
      sketch.pen(this.key[meaning]).disc(at, radius, 0.25, sides);
      sketch.dashes(actors.get(id) ?? at, at);
    }
  },
};

export const SCENT: MindOverlay = {
  name: 'Scent',
  key: { 'trail, darker with age': '#ff7a45', "dog's nose": SELECTED },
  pixels: 3,
  isOnTop: true,
  drawMind(sketch, { room, isShown }) {
    for (const { marks } of room.debugView(['scents']).scents) {
      for (const [i, mark] of marks.entries()) {
        if (!isShown(mark)) continue;
        sketch.pen(this.key['trail, darker with age'], 0.1 + 0.9 * mark.strength ** 2).disc(mark, 0.25, 1, 8);
        if (i > 0) sketch.line(marks[i - 1], mark);
        if (mark.dog) sketch.pen(SELECTED).disc(mark, 0.8, 0.2);
      }
    }
  },
};
