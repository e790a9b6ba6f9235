export { createClock, type Clock, type ClockOptions } from '@foi/sim';
