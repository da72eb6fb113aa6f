import { commonText } from '../../generated/text/page.ts';
import { dismiss, notices } from '../browser/notices.ts';
import { useWatch } from './hooks.ts';
import { Icon } from './picture.tsx';
import { noteNewControls } from './tap-guard.ts';

function close(id: string): void {
  dismiss(id);
  noteNewControls();
}

export function Notices() {
  return (
    <div class="notices">
      {useWatch(notices).map(({ id, text, offer }) => (
        <div key={id} class="notice">
          <p role="alert">{text()}</p>
          {offer && (
            <button type="button" class="button primary" data-action={offer.action} onClick={offer.onPress}>
              {offer.label()}
            </button>
          )}
          <button type="button" class="round" aria-label={commonText().dismiss} onClick={() => close(id)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
