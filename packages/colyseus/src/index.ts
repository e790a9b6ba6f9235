export { createClock, type Clock, type ClockOptions } from '@foi/sim';

export { defineFoiRoom, type FoiRoomClass } from './room/define-room';
export { FoiRoom } from './room/foi-room';
export type { CheckedSettings, FoiSettings } from './room/settings';
export { MESSAGE, ROOM_FAILED, ROOM_NAME } from './wire/protocol';
export { FoiState } from './wire/state';
