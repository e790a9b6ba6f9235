import type { WorldEvent } from '@foi/sim';
import type { ModeChangedEvent } from '../brain/think';
import type { CarHandedOverEvent, CarTakenBackEvent } from '../client-cars/lease';
import type { HelicopterPhaseEvent } from '../police-air/helicopter';
import type { BarkedEvent } from '../police-k9/police-k9';
import type { ClueEvent } from '../police-search/clues';
import type { TalkBeganEvent, TalkEndedEvent } from '../police-negotiator/police-negotiator';
import type { RoadblockPackedEvent } from '../police-roadblock/pack-up';
import type { RoadblockSetEvent } from '../police-roadblock/set-up';
import type { PitBeganEvent, PitEndedEvent } from '../police-pit/pit';
import type { SwatPhaseEvent } from '../police-swat/team';
import type { RoleChangedEvent } from '../police-team/role';
import type { CrimeEvent } from '../police/crimes';
import type { DispatchedEvent, DispatchFailedEvent } from '../police/dispatch';
import type { ArrestedEvent, EvadedEvent, StarsChangedEvent } from '../police/police';
import type { RadioEvent } from '../police/radio';
import type { RetiredEvent } from '../police/retire';
import type { SightedEvent, SightLostEvent } from '../police/sighting';
import type { ArrivedEvent, GaveUpEvent } from '../walking/walker';
import type { WitnessEvent } from '../witnesses/calls';
import type { Keyed } from './event-keys';

/** Everything that `step` can report. */
export type RoomEvent = Keyed &
  (
    | WorldEvent
    | ModeChangedEvent
    | ArrivedEvent
    | GaveUpEvent
    | CrimeEvent
    | StarsChangedEvent
    | ArrestedEvent
    | EvadedEvent
    | RadioEvent
    | RoleChangedEvent
    | SwatPhaseEvent
    | BarkedEvent
    | HelicopterPhaseEvent
    | ClueEvent
    | PitBeganEvent
    | PitEndedEvent
    | TalkBeganEvent
    | TalkEndedEvent
    | RoadblockSetEvent
    | RoadblockPackedEvent
    | WitnessEvent
    | SightedEvent
    | SightLostEvent
    | DispatchedEvent
    | DispatchFailedEvent
    | RetiredEvent
    | CarHandedOverEvent
    | CarTakenBackEvent
  );
