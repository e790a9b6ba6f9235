import { schema, t, type SchemaType } from '@colyseus/schema';

// These follow `RoomView`. What changes all the time is in whole numbers: see `PER_METRE`.

export const ActorState = schema(
  {
    id: t.number(),
    kind: t.string(),
    role: t.string(),
    police: t.boolean(),
    mode: t.string(),
    x: t.int32(),
    y: t.int32(),
    z: t.int32(),
    heading: t.int16(),
    pitch: t.int16(),
    vx: t.int16(),
    vy: t.int16(),
    vz: t.int16(),
    health: t.float32(),
    airborne: t.boolean(),
    hosted: t.boolean(),
    burning: t.boolean(),
    car: t.number(),

    stance: t.string(),
    aim: t.int16(),
    weapon: t.string(),
    rounds: t.number(),
    shield: t.boolean(),
    mask: t.boolean(),
    gassed: t.boolean(),
    dazed: t.boolean(),
    seat: t.uint8(),

    model: t.string(),
    length: t.int32(),
    width: t.int32(),
    height: t.int32(),
    wheelAngle: t.int16(),
    siren: t.boolean(),
    stalled: t.boolean(),
    wrecked: t.boolean(),
    burnt: t.boolean(),
    flats: t.uint8(),
    sonicHeading: t.int16(),
    sonicOn: t.boolean(),
    sonicHeat: t.float32(),
  },
  'FoiActor',
);
export type ActorState = SchemaType<typeof ActorState>;

type Metres = ReturnType<typeof t.float32<number>>;
const place = (): Record<'x' | 'y' | 'z', Metres> => ({ x: t.float32(), y: t.float32(), z: t.float32() });

export const PointState = schema(place(), 'FoiPoint');

export const DoorState = schema(
  { door: t.number(), kind: t.string(), name: t.string(), state: t.string(), rammable: t.boolean() },
  'FoiDoor',
);
export const ItemState = schema({ id: t.number(), item: t.string(), ...place() }, 'FoiItem');
export const CloudState = schema(
  { id: t.number(), kind: t.string(), ...place(), radius: t.float32() },
  'FoiCloud',
);
export const FireState = schema({ id: t.number(), ...place(), radius: t.float32() }, 'FoiFire');
export const StripState = schema(
  { id: t.number(), ...place(), heading: t.float32(), length: t.float32(), raised: t.boolean() },
  'FoiStrip',
);

export const WantedState = schema(
  {
    player: t.number(),
    stars: t.uint8(),
    score: t.float32(),
    identified: t.boolean(),
    lastKnown: PointState,
    recognition: t.float32(),
    searchRadius: t.float32(),
    evadeSecondsLeft: t.float32(),
    evadeSeconds: t.float32(),
    surrounded: t.boolean(),
    car: t.number(),
    armed: t.boolean(),
    lethal: t.boolean(),
    arrest: t.float32(),
    talking: t.boolean(),
  },
  'FoiWanted',
);

export const TeamState = schema(
  {
    id: t.number(),
    name: t.string(),
    phase: t.string(),
    player: t.number(),
    van: t.number(),
    members: t.array('number'),
    driver: t.number(),
    dog: t.number(),
  },
  'FoiTeam',
);

export const HelicopterState = schema(
  {
    id: t.number(),
    player: t.number(),
    phase: t.string(),
    ...place(),
    heading: t.float32(),
    pitch: t.float32(),
    roll: t.float32(),
    light: PointState,
    lightRadius: t.float32(),
  },
  'FoiHelicopter',
);

export const SeatState = schema(
  {
    /** The actor that the client controls, or 0 if it only watches. */
    player: t.number().default(0),
    connected: t.boolean().default(true),
    /** When a dead or arrested player comes back, or 0. */
    respawnTick: t.number().default(0),
  },
  'FoiSeat',
);
export type SeatState = SchemaType<typeof SeatState>;

/** What a room replicates. Add your own fields with `FoiState.extend`. */
export const FoiState = schema(
  {
    tick: t.number().default(0),
    mapFingerprint: t.string(),
    /** What the server gave `compileMap`. */
    walkerRadius: t.float64(),
    /** The room's tuning as JSON, if clients may drive cruisers. */
    carTuning: t.string(),
    /** By session id. The other maps are by id. */
    seats: t.map(SeatState),
    actors: t.map(ActorState),
    doors: t.map(DoorState),
    items: t.map(ItemState),
    clouds: t.map(CloudState),
    fires: t.map(FireState),
    strips: t.map(StripState),
    wanted: t.map(WantedState),
    teams: t.map(TeamState),
    helicopters: t.map(HelicopterState),
  },
  'FoiState',
);
export type FoiState = SchemaType<typeof FoiState>;
