import { signal, type Signal } from '@preact/signals';
import { MESH, ROADS } from './ground';
import { PATHS, SCENT, SEARCH, SIGHT, SLOTS, SPREAD } from './mind';
import type { Overlay } from './overlay';
import { TEAM } from './team';

/** Each with its switch. Later ones are drawn over earlier ones. */
export const OVERLAYS: readonly { overlay: Overlay; isOn: Signal<boolean> }[] = [
  MESH,
  ROADS,
  SIGHT,
  SEARCH,
  SPREAD,
  SCENT,
  PATHS,
  SLOTS,
  TEAM,
].map((overlay) => ({ overlay, isOn: signal(overlay === PATHS) }));
