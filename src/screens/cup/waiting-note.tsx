import '../online/line-note.css';
import { cupText } from '../../../generated/text/cup.ts';
import { handText } from '../../../generated/text/hand.ts';
import { GAMES } from '../../games/registry.ts';
import type { TableState } from '../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { usePanels } from '../../ui/panels.ts';
import { maySit } from '../online/people.ts';
import { seatingOf } from './words.ts';

/** Tells someone at a cup why they have no cards in this match, or offers a latecomer a place. News comes first. */
export function WaitingNote({ table, news }: { table: TableState; news: string | undefined }) {
  const { openPanel } = usePanels();
  const text = cupText();
  const place = table.waiting.find(({ id }) => id === table.me);
  if (table.phase !== 'playing' || !(place || maySit(table))) return null;
  const offer = GAMES[table.game].claims ? handText().guess.invitation : text.mayJoin;
  return (
    <div class="line-note waiting-note">
      <p role="status">
        {place ? (news ?? (place.isLate ? text.youAreLate : text.yourTurnOut(seatingOf(table.game)))) : offer}
      </p>
      {!place && (
        <Button class="button primary" action="join-cup" onPress={() => openPanel('joinCup')}>
          {text.join}
        </Button>
      )}
    </div>
  );
}
