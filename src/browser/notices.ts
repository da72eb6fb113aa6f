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

export function createNotices() {
  const shown = store<readonly Notice[]>([]);
  const without = (id: string) => shown.get().filter((notice) => notice.id !== id);
  return {
    ...shown,
    dismiss: (id: string) => shown.set(without(id)),
    notify: (id: string, text: () => string, offer?: NoticeOffer) => shown.set([...without(id), { id, text, offer }]),
  };
}

export type Notices = ReturnType<typeof createNotices>;

/** Those of the page. */
export const notices = createNotices();
export const { dismiss, notify } = notices;
