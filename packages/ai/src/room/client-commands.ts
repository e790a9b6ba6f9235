import { defineCommand, quantised } from '@foi/sim';
import * as v from 'valibot';
import { MOST, REPORT, type CarReport } from '../client-cars/messages';
import { leaseFor, takePoses } from '../client-cars/take-poses';
import { mustBePlayer } from './police-commands';
import type { Scene } from './scene';

export type ClientCommand =
  | ({ type: 'reportCars'; player: number } & CarReport)
  | { type: 'setConnected'; player: number; connected: boolean };

const { id } = quantised;
/** The length comes first, so that a huge list costs nothing to refuse. */
const reportSchema = v.pipe(
  v.custom<unknown>((sent) => ((sent as Partial<CarReport> | null)?.poses?.length ?? 0) <= MOST.driven),
  v.strictObject(REPORT),
);

/** The part of what a client sent that is news of its own cars, if there is any. It never throws. */
export function newsIn({ lender }: Scene, player: number, sent: unknown): CarReport | undefined {
  const report = lender && v.safeParse(reportSchema, sent, { abortEarly: true });
  if (!lender?.clients.get(player) || !report?.success) return undefined;
  const poses = report.output.poses.filter((pose) => leaseFor(lender, player, pose));
  return poses.length > 0 ? { sent: report.output.sent, poses } : undefined;
}

/** Without the switch they do nothing, so that a server need not know of it. */
export const CLIENT_COMMANDS = {
  reportCars: defineCommand({ player: id, ...REPORT }, (scene: Scene, command) => {
    mustBePlayer(scene, command.player);
    if (scene.lender) takePoses(scene.lender, command.player, command);
  }),

  setConnected: defineCommand(
    { player: id, connected: v.boolean() },
    (scene: Scene, { player, connected }) => {
      mustBePlayer(scene, player);
      const clients = scene.lender?.clients;
      if (clients) (clients.get(player) ?? clients.add(player)).connected = connected;
    },
  ),
};
