import type { Stage } from '../stage/stage';
import type { Session } from '../session/session';

/** What each panel is handed. */
export interface Page {
  session: Session;
  stage: Stage;
}
