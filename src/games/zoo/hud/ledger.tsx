import type { MatchRecord } from '../../../core/record.ts';
import { percent } from '../../../text/catalogue.ts';
import { ColumnHeadings } from '../../../ui/column-headings.tsx';
import { Name } from '../../../ui/name.tsx';
import type { Profile } from '../../../ui/profiles.ts';
import { checkedBids, honestyIn } from '../engine/ledger.ts';
import type { ZooView } from '../engine/types.ts';
import { zooCoachText } from '../text/en/coach.ts';

interface LedgerProps {
  readonly view: ZooView;
  readonly record: MatchRecord;
  readonly profiles: readonly Profile[];
}

/** A stand-in's claims are left out, as they say nothing of the person. */
export function Ledger({ view, record: { moves, standIns = [] }, profiles }: LedgerProps) {
  const isOwn = moves.flatMap((move, place) => (move.startsWith('claim') ? [!standIns.includes(place)] : []));
  const bids = view.history.flatMap(checkedBids).filter((_, index) => isOwn[index]);
  const text = zooCoachText().ledger;
  return (
    <>
      <h3>{text.title}</h3>
      <table class="figures">
        <ColumnHeadings headings={[text.player, text.claims, text.bluffs, text.escaped]} />
        <tbody>
          {profiles.map((profile, seat) => {
            const { claims, bluffs, escaped } = honestyIn(bids, seat);
            return (
              <tr key={seat}>
                <th scope="row">
                  <Name profile={profile} />
                </th>
                <td>{claims}</td>
                <td>{bluffs > 0 ? `${bluffs} (${percent(bluffs / claims)})` : 0}</td>
                <td>{escaped}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="aside">{text.note}</p>
    </>
  );
}
