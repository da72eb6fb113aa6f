import './reward.css';
import type { ComponentChildren } from 'preact';
import { resultsText } from '../../../generated/text/screens.ts';
import { Button } from '../../ui/button.tsx';
import { usePanels } from '../../ui/panels.ts';
import { Icon } from '../../ui/picture.tsx';

export interface ResultsAction {
  /** Its `data-action`. */
  readonly action: string;
  readonly label: ComponentChildren;
  readonly onPress: () => void;
}

/** One thing that a match has brought: stars, a card back, a trophy, an award. */
export interface Reward {
  /** Its `data-reward`. No two rewards of a match have the same. */
  readonly id: string;
  readonly picture: ComponentChildren;
  /** What kind of thing it is, and then which. */
  readonly caption: ComponentChildren;
  readonly text: ComponentChildren;
  /** What only the list has room for. */
  readonly more?: ComponentChildren;
  /** Leads to where it lives, or puts it to use. */
  readonly use?: ResultsAction;
}

function Face({ reward: { id, picture, caption, text } }: { reward: Reward }) {
  return (
    <span class="reward-face" data-reward={id}>
      <span class="reward-picture">{picture}</span>
      <span class="reward-words">
        <small>{caption}</small> <b>{text}</b>
      </span>
    </span>
  );
}

/** Shows the first reward alone. If there is more to see, it opens the list. */
export function RewardCard({ rewards: [first, ...rest] }: { rewards: readonly Reward[] }) {
  const { openPanel } = usePanels();
  if (!first) return null;
  const hasList = rest.length > 0 || first.more !== undefined;
  const press = hasList ? { action: 'earned', onPress: () => openPanel('earned') } : first.use;
  if (!press)
    return (
      <p class="reward">
        <Face reward={first} />
      </p>
    );
  return (
    <Button class={rest.length > 0 ? 'reward stacked' : 'reward'} action={press.action} onPress={press.onPress}>
      <Face key={first.id} reward={first} />
      {rest.length > 0 && <span class="reward-count">{resultsText().moreRewards({ count: rest.length })}</span>}
      <Icon name="up" />
    </Button>
  );
}

export function RewardList({ rewards }: { rewards: readonly Reward[] }) {
  return (
    <ul class="reward-list">
      {rewards.map((reward) => (
        <li key={reward.id}>
          <Face reward={reward} />
          {reward.use && (
            <Button class="button quiet" action={reward.use.action} onPress={reward.use.onPress}>
              {reward.use.label}
            </Button>
          )}
          {reward.more && <div class="reward-more">{reward.more}</div>}
        </li>
      ))}
    </ul>
  );
}
