import { useId, useState } from 'preact/hooks';

interface ChoiceProps<Option extends string> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly names: Readonly<Record<Option, string>>;
  readonly value: Option;
  /** If it gives a promise, the option stays marked until that settles. */
  readonly onChoose: (option: Option) => unknown;
}

/** Radio buttons, side by side. */
export function Choice<Option extends string>({ label, options, names, value, onChoose }: ChoiceProps<Option>) {
  const id = useId();
  const [pending, setPending] = useState<Option | null>(null);
  async function choose(option: Option): Promise<void> {
    setPending(option);
    await onChoose(option);
    // This puts the mark back on `value` if the choice was refused.
    setPending((latest) => (latest === option ? null : latest));
  }
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="segments">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              value={option}
              checked={option === (pending ?? value)}
              onChange={() => choose(option)}
            />
            <span>{names[option]}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
