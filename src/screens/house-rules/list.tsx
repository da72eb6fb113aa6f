import './list.css';
import type { Seating } from '../../core/record.ts';
import { type RuleWords, rulesInForce } from '../../games/house-rules.ts';

export function RuleList({ rules }: { rules: readonly RuleWords[] }) {
  return (
    <ul class="house-rules">
      {rules.map(({ name, sentence }) => (
        <li key={name}>
          <b>{name}</b> {sentence}
        </li>
      ))}
    </ul>
  );
}

/** A match's house rules, each with its name and its sentence. Nothing under the standard rules. */
export function HouseRuleList({ game, options }: Pick<Seating, 'game' | 'options'>) {
  const rules = rulesInForce(game, options);
  return rules.length > 0 ? <RuleList rules={rules} /> : null;
}
