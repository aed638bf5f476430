export { ignores, isLabelled, WordIndex, wordsOf } from '../scene/words.js';
