import './invitation.css';
import { onlineText } from '../../../generated/text/online.ts';
import type { Invitations } from '../../browser/invitations.ts';
import { PAGES } from '../../games/pages.ts';
import type { TableState } from '../../protocol/table.ts';
import { Icon } from '../../ui/picture.tsx';
import { ShareButton } from '../../ui/share-button.tsx';
import { QrCode } from './qr-code.tsx';
import { isLoopback, useTableLink } from './table-link.ts';

/** The three ways to bring someone to a table: its code, its QR code and its link. A stage shows the QR code itself. */
export function Invitation({
  table: { code, game, hasStage },
  invitations,
}: {
  table: TableState;
  invitations: Invitations;
}) {
  const text = onlineText().lobby;
  const [link, invitation] = [useTableLink(code, invitations), useTableLink(code, invitations, true)];
  return (
    <section class={`invitation place-card ${hasStage ? 'beside-stage' : ''}`} aria-label={text.invite}>
      {link && !hasStage && <QrCode text={link} label={text.qr} />}
      <p class="table-code">
        <small aria-hidden="true">{text.code}</small>
        <b aria-hidden="true" translate={false} data-table-code={code}>
          {code}
        </b>
        <span class="spoken">{text.spelt({ letters: [...code].join(' ') })}</span>
      </p>
      {invitation && (
        <ShareButton
          action="invite"
          message={{ text: text.inviteLine({ game: PAGES[game].about().title, code }), url: invitation }}
          copied={invitation}
        >
          <Icon name="share" />
          {text.invite}
        </ShareButton>
      )}
      {link && !hasStage && isLoopback(link) && <p class="aside">{text.localOnly}</p>}
    </section>
  );
}
