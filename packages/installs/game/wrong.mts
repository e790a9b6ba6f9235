// Each of these must fail to compile. Were the types lost, the comments above them would fail instead.
import { createRoom } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { record } from '@foi/replay';
import { compileMap } from '@foi/sim';

// @ts-expect-error The number of blocks is a number.
const data = generateCity({ blocks: 'eight' });
// @ts-expect-error A room takes a compiled map.
createRoom({ map: data });
const room = createRoom({ map: compileMap(data) });
// @ts-expect-error There is no such control.
room.setInput(1, { trottle: 1 });
// @ts-expect-error There is no such event.
room.step().filter((event) => event.type === 'crashed');
// @ts-expect-error Only a room can be recorded.
record(data);
