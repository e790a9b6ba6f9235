// Nothing that this file loads may use Node or the Colyseus server.
export { blendViews } from './client/blend-views';
export { driveCars, type CarDriver, type DriveOptions } from './client/drive-cars';
export { joinMatch, watchRoom, type JoinOptions } from './client/join';
export type { Ending, Match, MatchEvents, SeatView } from './client/match';
export { Inbox, RELEASED } from './wire/inbox';
export { MESSAGE, ROOM_FAILED, ROOM_NAME } from './wire/protocol';
export { readView } from './wire/read-view';
export type { FoiState } from './wire/state';
