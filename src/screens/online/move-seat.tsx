import './move-seat.css';
import { useEffect, useState } from 'preact/hooks';
import { onlineText } from '../../../generated/text/online.ts';
import type { OnlineTable } from '../../app/online/online-table.ts';
import { request } from '../../app/online/refusal.ts';
import { tableLink } from '../../browser/invitations.ts';
import { siteAddress } from '../../browser/site-address.ts';
import { addressForPhones } from '../../online/server-address.ts';
import { newPass, PASS_MINUTES, writeSeatCode } from '../../protocol/codes.ts';
import { forgetPass } from '../../storage/seat-keys.ts';
import { Button } from '../../ui/button.tsx';
import { ShareButton } from '../../ui/share-button.tsx';
import { useStorage } from '../../ui/storage.ts';
import { TableSheet } from '../table-sheet.tsx';
import { ConnectionNote } from './connection-note.tsx';
import { QrCode } from './qr-code.tsx';

/** In the browser that has the seat. Each time that it opens, a new pass replaces the last. */
export function OfferSeat({ online: { client, code } }: { online: OnlineTable }) {
  const text = onlineText().moving;
  const [pass] = useState(newPass);
  const [isOffered, setOffered] = useState(false);
  useEffect(() => void request(client.offerSeat(pass)).then(setOffered), []);
  const [seatCode, site] = [writeSeatCode(code, pass), addressForPhones() ?? siteAddress()];
  const link = site && tableLink(site, seatCode);
  return (
    <div class="seat-offer">
      <p>{link ? text.how : text.howByCode}</p>
      <ConnectionNote client={client} />
      {isOffered && link && <QrCode text={link} label={text.qr} />}
      {isOffered && (
        <b translate={false} data-seat-code={seatCode}>
          {seatCode}
        </b>
      )}
      {isOffered && link && (
        <ShareButton action="copy-seat-link" message={{ url: link }} onlyCopies>
          {text.copy}
        </ShareButton>
      )}
      <p class="aside">{text.warning({ minutes: PASS_MINUTES })}</p>
    </div>
  );
}

/** In the browser that the pass has come to. It takes a press, so that a program which previews links takes no seat. */
export function TakeSeat({ online: { client, code }, pass }: { online: OnlineTable; pass: string }) {
  const storage = useStorage();
  const text = onlineText().moving;
  const take = () => request(client.takeSeat(pass)).then(() => forgetPass(storage, code));
  return (
    <TableSheet class="reaching" title={text.title} onClose={() => forgetPass(storage, code)}>
      <p>{text.question}</p>
      <ConnectionNote client={client} />
      <Button class="button primary" action="take-seat" onPress={take} leads>
        {text.take}
      </Button>
    </TableSheet>
  );
}
