import './styles/rules.css';
import type { ComponentChildren } from 'preact';
import { catalogue } from '../text/catalogue.ts';

const text = catalogue({
  en: {
    rulings: 'Our rulings',
    note: 'The published summaries leave these open, so the answers are ours.',
    tag: 'Our ruling',
  },
  'zh-TW': { rulings: '我們的裁定', note: '以下情況在公開的規則摘要裡沒有說明，是我們自己決定的。', tag: '本站裁定' },
});

interface SectionProps {
  readonly section: { readonly title: string; readonly lines: readonly string[] };
  /** The picture that goes with it. */
  readonly children?: ComponentChildren;
}

export function RulesSection({ section: { title, lines }, children }: SectionProps) {
  return (
    <section>
      <h3>{title}</h3>
      {children}
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
}

export function Rulings({ rulings, credit }: { rulings: readonly string[]; credit: string }) {
  return (
    <section class="rulings">
      <h3>{text().rulings}</h3>
      <p>{text().note}</p>
      <ul>
        {rulings.map((ruling) => (
          <li key={ruling}>
            <span class="ruling-tag">{text().tag}</span> {ruling}
          </li>
        ))}
      </ul>
      <p class="aside">{credit}</p>
    </section>
  );
}
