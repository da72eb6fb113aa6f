import { standInText } from '../../../../generated/text/page.ts';
import { zooCoachText } from '../../../../generated/text/zoo-screens.ts';
import type { MatchRecord } from '../../../core/record.ts';
import { percent } from '../../../text/language.ts';
import { ColumnHeadings } from '../../../ui/column-headings.tsx';
import { Name } from '../../../ui/name.tsx';
import type { Profile } from '../../../ui/profiles.ts';
import { honestyIn, pastBids } from '../engine/ledger.ts';
import type { ZooView } from '../engine/types.ts';

interface LedgerProps {
  readonly view: ZooView;
  readonly record: MatchRecord;
  readonly profiles: readonly Profile[];
}

/** A stand-in's claims have a row of their own, as they say nothing of the person. */
export function Ledger({ view, record: { moves, standIns = [] }, profiles }: LedgerProps) {
  const isOwn = moves.flatMap((move, place) => (move.startsWith('claim') ? [!standIns.includes(place)] : []));
  const bidsBy = (isPerson: boolean) => pastBids(view).filter((_, index) => isOwn[index] === isPerson);
  const rows = profiles.flatMap((profile, seat) => {
    const own = { profile, ...honestyIn(bidsBy(true), seat) };
    const standIn = {
      profile: { ...profile, name: standInText().name({ person: profile.name }), isYou: false },
      ...honestyIn(bidsBy(false), seat),
    };
    return standIn.claims > 0 ? [own, standIn].filter(({ claims }) => claims > 0) : [own];
  });
  const text = zooCoachText().ledger;
  return (
    <>
      <h3>{text.title}</h3>
      <table class="figures">
        <ColumnHeadings headings={[text.player, text.claims, text.bluffs, text.escaped]} />
        <tbody>
          {rows.map(({ profile, claims, bluffs, escaped }, row) => (
            <tr key={row}>
              <th scope="row">
                <Name profile={profile} />
              </th>
              <td>{claims}</td>
              <td>{bluffs > 0 ? `${bluffs} (${percent(bluffs / claims)})` : 0}</td>
              <td>{escaped}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{text.note}</p>
    </>
  );
}
