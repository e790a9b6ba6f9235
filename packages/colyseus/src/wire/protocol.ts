/** The name that `foi serve` defines its room under, and that `joinMatch` asks for by default. */
export const ROOM_NAME = 'foi';

/** The types of message. The prefix keeps them apart from a game's own. */
export const MESSAGE = {
  /** To the server: the controls that changed. */
  input: 'foi:input',
  /** A request, answered with the gzipped JSON of the map. */
  map: 'foi:map',
  /** To the clients: what happened, just before the patch that shows it. */
  events: 'foi:events',
  /** To a client: why its input was refused. */
  refused: 'foi:refused',
  /** To the server: whether this client will drive the cruisers that pursue it. */
  drive: 'foi:drive',
  /** To such a client: a `ClientUpdate`. */
  cars: 'foi:cars',
  /** From it: a `CarReport`. */
  poses: 'foi:poses',
} as const;

/** The WebSocket close code of a room that threw. */
export const ROOM_FAILED = 4500;

/** What the state's whole numbers count: millimetres, cm/s and ten-thousandths of a radian. */
export const PER_METRE = 1000;
export const PER_SPEED = 100;
export const PER_RADIAN = 10_000;
