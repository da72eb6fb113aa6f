import './share.css';
import { resultsText } from '../../../generated/text/screens.ts';
import { challengeLink, replayLink } from '../../app/links.ts';
import type { Session } from '../../app/run-table.ts';
import { siteAddress } from '../../browser/site-address.ts';
import { type MatchRecord, writeRecord } from '../../core/record.ts';
import { PAGES } from '../../games/pages.ts';
import { dailyResult } from '../../storage/daily-results.ts';
import type { Save } from '../../storage/saves.ts';
import { inOneParagraph } from '../../text/paragraph.ts';
import { Icon, type IconName } from '../../ui/picture.tsx';
import { type Message, ShareButton } from '../../ui/share-button.tsx';
import { useStorage } from '../../ui/storage.ts';
import { dailyShareText } from '../progress/daily-line.tsx';

/** The score of someone who played this whole deal alone against bots. A retry's or a lesson's is no challenge. */
function scoreToBeat({ status, mine: [seat] }: Session, save: Save): number | undefined {
  const { record, origin, inherited } = save;
  const isAlone = record.seats.every(({ player }, other) => player !== 'human' || other === seat);
  const isAllOwn = origin !== 'lesson' && inherited === undefined && !record.standIns;
  if (seat === undefined || !isAlone || !isAllOwn) return undefined;
  return status.get().shown.view.scores[seat];
}

interface OfferProps {
  readonly kind: 'daily' | 'challenge' | 'replay';
  readonly icon: IconName;
  readonly message: Message;
}

function Offer({ kind, icon, message }: OfferProps) {
  const text = resultsText().share;
  // A link is copied bare, so that it can be pasted into an address bar.
  const copied = kind === 'daily' ? undefined : message.url;
  return (
    <ShareButton class="button share-offer" action={`share-${kind}`} message={message} copied={copied}>
      <Icon name={icon} />
      <span>
        {text[kind]}
        <small>{text[`${kind}Note`]}</small>
      </span>
    </ShareButton>
  );
}

/** `session` is null in a replay, which may be someone else's. */
export function SharePanel({ record, session }: { record: MatchRecord; session: Session | null }) {
  const storage = useStorage();
  const text = resultsText().share;
  const [site, game] = [siteAddress(), PAGES[record.game].about().title];
  const save = session?.save();
  const day = save?.day;
  const daily = day && dailyResult(storage, record.game, day);
  const toBeat = session && save ? scoreToBeat(session, save) : undefined;
  const score = session && toBeat !== undefined ? session.ui.scoreText(toBeat) : null;
  const isPerfect = toBeat === 0 && session !== null && session.ui.compareScores(0, 1) < 0;
  const challenge =
    score === null ? text.dealLine({ game }) : text[isPerfect ? 'perfectLine' : 'challengeLine']({ game, score });
  const hintNote = save?.hinted === true && resultsText().hinted;
  return (
    <>
      {daily && (
        <Offer
          kind="daily"
          icon="calendar"
          message={{ text: dailyShareText(record.game, daily), url: site ?? undefined }}
        />
      )}
      {site && (
        <>
          <Offer
            kind="challenge"
            icon="friends"
            message={{ text: inOneParagraph([challenge, hintNote]), url: challengeLink(site, record, toBeat) }}
          />
          <Offer
            kind="replay"
            icon="play"
            message={{ text: text.replayLine({ game }), url: replayLink(site, record) }}
          />
        </>
      )}
      <ShareButton class="button quiet" action="copy" message={{ text: writeRecord(record) }} onlyCopies>
        {text.record}
      </ShareButton>
    </>
  );
}
