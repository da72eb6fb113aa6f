import { store } from '../core/store.ts';

/** A button on a notice. */
export interface NoticeOffer {
  readonly action: string;
  readonly label: () => string;
  readonly onPress: () => void;
}

/** Something that the player should know, and that stops nothing. */
export interface Notice {
  /** One notice of a kind is enough. */
  readonly id: string;
  /** Worded when shown, so that it follows the language. */
  readonly text: () => string;
  readonly offer: NoticeOffer | undefined;
}

export const notices = store<readonly Notice[]>([]);

export function dismiss(id: string): void {
  notices.set(notices.get().filter((notice) => notice.id !== id));
}

export function notify(id: string, text: () => string, offer?: NoticeOffer): void {
  notices.set([...notices.get().filter((notice) => notice.id !== id), { id, text, offer }]);
}
