import { useMemo } from 'preact/hooks';
import type { Commands } from '../../app/commands.ts';
import type { Session } from '../../app/run-table.ts';
import { authorshipOf } from '../../core/authorship.ts';
import type { MatchSummary } from '../../games/game-ui.ts';
import { GAMES } from '../../games/registry.ts';
import type { Save } from '../../storage/saves.ts';
import { profilesOf } from '../../ui/profiles.ts';

export interface ResultsProps {
  readonly session: Session;
  readonly save: Save;
  readonly commands: Commands;
  readonly summary: MatchSummary;
}

/** How a match ended, who sat at it, and who really made their moves. */
export function useFinishedMatch({ session, save: { record } }: ResultsProps) {
  const { shown } = session.status.get();
  const authorship = useMemo(() => authorshipOf(GAMES[record.game].engine, record), [record]);
  return { shown, view: shown.view, profiles: profilesOf(record.seats, session.mine), authorship };
}
