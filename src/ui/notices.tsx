import { dismiss, notices } from '../browser/notices.ts';
import { commonText } from '../text/en/common.ts';
import { useWatch } from './hooks.ts';
import { Icon } from './picture.tsx';

export function Notices() {
  return (
    <div class="notices">
      {useWatch(notices).map(({ id, text }) => (
        <div key={id} class="notice">
          <p role="alert">{text()}</p>
          <button type="button" class="round" aria-label={commonText().dismiss} onClick={() => dismiss(id)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
