import { signal, type Signal } from '@preact/signals';
import { MESH, ROADS } from './ground';
import { PATHS, SCENT, SEARCH, SIGHT, SLOTS, SPREAD } from './mind';
import type { Overlay } from './overlay';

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
].map((overlay) => ({ overlay, isOn: signal(overlay === PATHS) }));
