import './styles/rules.css';
import type { ComponentChildren } from 'preact';
import { rulingsText } from '../../generated/text/screens.ts';
import type { Options } from '../core/options.ts';

export interface RulesProps {
  /** The house rules of the table that the page is read at. */
  readonly options: Options | undefined;
}

interface SectionProps {
  readonly section: { readonly title: string; readonly lines?: readonly string[] };
  /** The picture that goes with it. */
  readonly children?: ComponentChildren;
}

export function RulesSection({ section: { title, lines }, children }: SectionProps) {
  return (
    <section>
      <h3>{title}</h3>
      {children}
      {lines?.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
}

export function Rulings({ rulings, credit }: { rulings: readonly string[]; credit: string }) {
  return (
    <section class="rulings">
      <h3>{rulingsText().rulings}</h3>
      <p>{rulingsText().note}</p>
      <ul>
        {rulings.map((ruling) => (
          <li key={ruling}>
            <span class="ruling-tag">{rulingsText().tag}</span> {ruling}
          </li>
        ))}
      </ul>
      <p class="aside">{credit}</p>
    </section>
  );
}
