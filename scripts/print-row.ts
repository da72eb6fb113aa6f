/** Prints one row of a Markdown table. */
export const printRow = (...cells: readonly unknown[]) => console.log(`| ${cells.join(' | ')} |`);
