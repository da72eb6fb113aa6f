import './code.css';
import { onlineText } from '../../../generated/text/online.ts';
import { stageText } from '../../../generated/text/stage.ts';
import { LOGO_SIZE, logoUrl } from '../../games/logos.ts';
import { useMarkAncestor } from '../../ui/mark-ancestor.ts';
import { QrCode } from '../online/qr-code.tsx';
import { isLoopback } from '../online/table-link.ts';

interface CodeProps {
  readonly code: string;
  readonly link: string | null;
}

/** A longer address is set smaller on the board, and left off the badge. */
const SHORT_ADDRESS = 24;

/** As someone would type it. A phone takes an address without a scheme for a secure one, unless it has a port. */
function addressOf(link: string): string {
  const { protocol, host, port, pathname } = new URL(link);
  return `${protocol === 'https:' || port ? '' : `${protocol}//`}${host}${pathname.replace(/\/(index\.html)?$/, '')}`;
}

function Code({ code }: { code: string }) {
  return (
    <p class="stage-code">
      <b aria-hidden="true" translate={false}>
        <span>{code.slice(0, 3)}</span>
        <span>{code.slice(3)}</span>
      </b>
      <span class="spoken">{onlineText().lobby.spelt({ letters: [...code].join(' ') })}</span>
    </p>
  );
}

/** The sign over the lobby, with every way to come to the table. */
export function CodeBoard({ code, link, hasRoom }: CodeProps & { hasRoom: boolean }) {
  const [text, { lobby }] = [stageText(), onlineText()];
  const address = link && addressOf(link);
  const marker = useMarkAncestor<HTMLElement>('.big-screen', 'data-has-board');
  return (
    <section class="stage-placard stage-board" ref={marker} aria-label={lobby.invite}>
      {link && <QrCode text={link} label={lobby.qr} />}
      <div>
        <img src={logoUrl()} alt="Abra & Zoo" {...LOGO_SIZE} />
        {address && (
          <p>
            {hasRoom ? text.scan : text.scanToWatch}
            <b class={`stage-address ${address.length > SHORT_ADDRESS ? 'long' : ''}`} translate={false}>
              {address}
            </b>
          </p>
        )}
        <p>{text.enterCode}</p>
        <Code code={code} />
        {link && isLoopback(link) && <p class="stage-local-only">{lobby.localOnly}</p>}
      </div>
    </section>
  );
}

/** For whoever comes late, or has lost their page. */
export function CodeBadge({ code, link }: CodeProps) {
  const address = link && addressOf(link);
  return (
    <div class="stage-tag stage-badge" data-table-code={code}>
      {address && address.length <= SHORT_ADDRESS && <p translate={false}>{address}</p>}
      <Code code={code} />
    </div>
  );
}
