export { atan2, clamp, cos, distance, hypot, sin, TAU, toTicks, wrapAngle } from '@foi/sim';
export type { GivenState } from '../brain/given-state';
export { SENSE_TICKS } from '../perception/perceive';
export { findKerb } from './kerb';
export type { Npc } from './npc';
