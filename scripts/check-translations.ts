import { translationFaults } from './assets/text/faults.ts';

const faults = translationFaults();
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
