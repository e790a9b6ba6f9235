import { clamp } from '@foi/sim';
import { STAIR_INSET, STAIR_RUN, type Plan } from './sheet';

/** Metres of floor left before the foot of a flight, wide enough for a door to open onto. */
const LANDING = 2.4;
const COUNTER = { height: 1.1, thickness: 0.6 };
const SHELF = { height: 1.5, thickness: 0.6 };
const RACK = { height: 2.4, thickness: 1 };
const CRATES = { height: 1.1, thickness: 1.2 };

/** A hall from the front door to the back, with the stairs in it and two rooms on one side or both. */
const house: Plan = {
  floors: [2, 3],
  fits: (width, depth) => Math.min(width, depth) >= 10 && width * depth <= 450,
  draw(sheet, { width, depth }) {
    const hall = 3.8;
    const left = width >= 13 ? (width - hall) / 2 : 0;
    const [right, foot] = [left + hall, (depth - STAIR_RUN) / 2];
    const side = { runs: 'inward', from: 0, to: depth, rooms: 2 } as const;
    sheet.flight([left + STAIR_INSET, foot], [left + STAIR_INSET, foot + STAIR_RUN]);
    sheet.row({ ...side, wall: right, far: width });
    sheet.door([(right + width) / 2, depth / 2], 0);
    if (left > 0) sheet.row({ ...side, wall: left, far: 0, doors: [foot / 2, depth - foot / 2] });
    return [
      { name: 'front', at: right - 1.2 },
      { name: 'back', at: right - 1.2 },
      { name: 'right', at: depth * 0.75 },
    ];
  },
};

/** A sales floor with shelves and a counter, a back room with the stairs, and rooms over the shop. */
const shop: Plan = {
  floors: [2, 2],
  fits: (width, depth) => width >= 12 && depth >= 13 && width <= 2 * depth && width * depth <= 750,
  draw(sheet, { width, depth }) {
    const back = depth - Math.max(4.5, depth / 4);
    const across = { runs: 'across', from: 0, to: width, wall: back } as const;
    sheet.row({ ...across, far: depth, rooms: 1, doors: [width - 2], floor: 0 });
    sheet.row({ ...across, far: 0, rooms: width >= 24 ? 3 : 2, floor: 1 });
    sheet.furniture([width * 0.6, back - 2.4], [width, back - 2.4], COUNTER);
    for (const x of width >= 20 ? [0.15, 0.32] : [0.25]) {
      sheet.furniture([width * x, 3], [width * x, back - 2.4], SHELF);
    }
    sheet.flight([LANDING + STAIR_RUN, depth - STAIR_INSET], [LANDING, depth - STAIR_INSET]);
    return [
      { name: 'front', at: width / 2, width: 1.8 },
      { name: 'back', at: width - 2.4 },
      { name: 'right', at: (back + depth) / 2 },
    ];
  },
};

/** A corridor from side to side between two rows of rooms, and a lobby with the stairs. */
const office: Plan = {
  floors: [2, 4],
  fits: (width, depth) => width >= 20 && depth >= 18 && depth <= 36,
  draw(sheet, { width, depth }) {
    const [near, far] = [depth / 2 - 1.2, depth / 2 + 1.2];
    const [left, right] = [width / 2 - 3, width / 2 + 3];
    const rooms = clamp(Math.round(width / 10), 2, 4);
    const front = { runs: 'across', wall: near, far: 0, rooms: width >= 36 ? 2 : 1 } as const;
    sheet.row({ ...front, from: 0, to: left });
    sheet.row({ ...front, from: right, to: width });
    sheet.row({ runs: 'across', from: 0, to: width, wall: far, far: depth, rooms });
    for (const x of [left, right]) {
      sheet.wall([
        [x, 0],
        [x, near],
      ]);
    }
    sheet.flight([left + STAIR_INSET, near - STAIR_RUN], [left + STAIR_INSET, near]);
    return [
      { name: 'front', at: width / 2 + 1, width: 1.8 },
      { name: 'left', at: depth / 2 },
      { name: 'right', at: depth / 2 },
      { name: 'back', at: width / rooms / 2 },
    ];
  },
};

/** A stairwell with flights that turn back on each other, and two flats on every storey. */
const apartments: Plan = {
  floors: [3, 4],
  fits: (width, depth) => width >= 16 && depth >= 14 && width * depth <= 1000,
  draw(sheet, { width, depth, floors }) {
    const [middle, half, well] = [width / 2, 2.8, 2 * LANDING + STAIR_RUN];
    for (let floor = 0; floor < floors - 1; floor++) {
      const way = floor % 2 === 0 ? 1 : -1;
      const [x, reach] = [middle - way * (half - STAIR_INSET), (way * STAIR_RUN) / 2];
      sheet.flight([x, well / 2 - reach], [x, well / 2 + reach], floor);
    }
    for (const [outer, inner] of [
      [0, middle - half],
      [width, middle + half],
    ]) {
      const across = { runs: 'across', from: outer, far: 0, rooms: 1 } as const;
      sheet.wall([
        [inner, 0],
        [inner, well],
        [middle, well],
      ]);
      sheet.door([inner, well - LANDING / 2]);
      sheet.row({ ...across, to: inner, wall: 6.5 });
      if (depth >= 22) sheet.row({ ...across, to: middle, wall: (depth + 6.5) / 2 });
    }
    sheet.wall([
      [middle, well],
      [middle, depth],
    ]);
    return [
      { name: 'front', at: middle },
      { name: 'back', at: width * 0.75 },
      { name: 'left', at: depth - 3 },
    ];
  },
};

/** A hall of racks behind a loading door, under a loft with an office at the head of the stairs. */
const warehouse: Plan = {
  floors: [2, 2],
  fits: (width, depth) => width >= 18 && depth >= 20 && width * depth >= 550,
  draw(sheet, { width, depth }) {
    const [room, wall] = [8, depth - 6];
    const racks = clamp(Math.floor(width / 9), 2, 4);
    for (let i = 0; i < racks; i++) {
      const x = 6 + (i * (width - 10)) / (racks - 1);
      sheet.furniture([x, 8], [x, depth - 4], RACK);
    }
    for (const x of [width / 2 - 6, width / 2 + 3.5]) sheet.furniture([x, 4.5], [x + 2.5, 4.5], CRATES);
    sheet.flight([STAIR_INSET, wall - LANDING - STAIR_RUN], [STAIR_INSET, wall - LANDING]);
    sheet.wall(
      [
        [0, wall],
        [room, wall],
        [room, depth],
      ],
      1,
    );
    sheet.door([room / 2, wall], 1);
    return [
      { name: 'front', at: width / 2, width: 2.4 },
      { name: 'back', at: width / 2 },
      { name: 'right', at: 6 },
    ];
  },
};

export const PLANS = { house, shop, office, apartments, warehouse };

export type BuildingPlan = keyof typeof PLANS;

/** The plans of a generated city's enterable buildings. An outer door's name starts with its building's. */
export const BUILDING_PLANS = Object.freeze(Object.keys(PLANS) as BuildingPlan[]);
