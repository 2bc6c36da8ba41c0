// What could not be done, and then the sentence for a failure's cause.
export const explain = (messages, what, failure) =>
  `${messages[what]} ${messages[failure.why].replace(/\{(file|detail)\}/g, (_, hole) => failure[hole])}`;
