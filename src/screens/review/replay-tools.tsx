import { screenText } from '../../../generated/text/page.ts';
import { reviewText } from '../../../generated/text/screens.ts';
import type { Viewpoint } from '../../charts/replay-chart.ts';
import type { Rect } from '../../scene/geometry.ts';
import { Button } from '../../ui/button.tsx';
import { boxStyle } from '../../ui/control.tsx';
import { Icon } from '../../ui/picture.tsx';
import type { Profile } from '../../ui/profiles.ts';

interface ReplayToolsProps {
  readonly rect: Rect;
  readonly profiles: readonly Profile[];
  readonly viewpoint: Viewpoint;
  onLook(viewpoint: Viewpoint): void;
  /** Each is missing where the review beside the table has its own button for it. */
  readonly onReview: (() => void) | undefined;
  readonly onLeave: (() => void) | undefined;
}

export function ReplayTools({ rect, profiles, viewpoint, onLook, onReview, onLeave }: ReplayToolsProps) {
  const text = reviewText().replay;
  return (
    <div class="tools any-time" style={boxStyle(rect)}>
      <span class="round viewpoint">
        <select
          aria-label={text.viewpoint}
          title={text.viewpoint}
          value={String(viewpoint)}
          onChange={({ currentTarget: { value } }) => onLook(value === 'open' ? value : Number(value))}
        >
          <option value="open">{text.open}</option>
          {profiles.map((profile, seat) => (
            <option key={seat} value={seat}>
              {text.seenBy(profile)}
            </option>
          ))}
        </select>
        <Icon name="eye" />
      </span>
      {onReview && (
        <Button class="round" action="review" label={screenText().panels.review} onPress={onReview}>
          <Icon name="chart" />
        </Button>
      )}
      {onLeave && (
        <Button class="round" action="leave-replay" shortcut="Escape" label={text.leave} onPress={onLeave}>
          <Icon name="close" />
        </Button>
      )}
    </div>
  );
}
