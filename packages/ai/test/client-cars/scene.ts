import { launch, ofType, road, stakeOut } from '../scene';
import { connect, ON } from './link';

export * from '../scene';
export * from './link';

export const LINK = { ms: 50, jitter: 20, loss: 0.02 };

/** A cruiser at 15 m/s, 700 m down a straight road from a suspect who stands, and the suspect's client. */
export function tail({
  parts = {},
  tuning = {},
  link = LINK,
  physics = undefined,
  at = { x: 0, z: 350 },
  from = -350,
} = {}) {
  const { room, player, sendCruiser } = stakeOut(
    { roads: [road(0, -390, 0, 390)], ...parts },
    { at, tuning: { ...ON, ...tuning, police: { memorySeconds: 600, ...tuning.police } } },
  );
  const { id, body } = sendCruiser(0, from);
  launch(room, id, 15);
  const client = connect(room, player, { link, physics });
  const events = [];
  /** Runs for so many seconds, or until `stop` says so. */
  const play = (seconds, stop = () => false) => {
    for (let tick = 0; tick < seconds * 60; tick++) {
      events.push(...client.step());
      if (stop() === true) break;
    }
  };
  const lease = () => room.scene.lender.leases.get(id);
  const reasons = () => ofType(events, 'carTakenBack').map(({ reason }) => reason);
  /** From now on, each pose goes through `change`, which is also given the seconds since the first. */
  const cheat = (change) => {
    let first;
    client.tamper = ({ sent, poses }) => ({
      sent,
      poses: poses.map((pose) => ({ ...pose, ...change(pose, (pose.tick - (first ??= pose.tick)) / 60) })),
    });
  };
  return { room, player, sendCruiser, id, body, client, events, play, lease, reasons, cheat };
}
