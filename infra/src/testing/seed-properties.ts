import fc from 'fast-check';

// Every run tries the same cases, so a property that fails once fails every time.
fc.configureGlobal({ seed: 20_261_225, numRuns: 300 });
