// Answers the requests of the Python package's test_agreement.py.

import { text } from "node:stream/consumers";
import { generate, read, SkyqueenError } from "skyqueen";

console.warn = () => {};

function answer([job, keys, given, { at_most_one: atMostOne, ...others }]) {
  const options = { ...others, atMostOne };
  try {
    if (job === "generate") return [...generate(options)];
    return ["check", "hint"].includes(job) ? read(keys)[job](given ?? undefined, options) : read(keys)[job](options);
  } catch (error) {
    if (error instanceof SkyqueenError) return error.code;
    throw error;
  }
}

console.log(JSON.stringify(JSON.parse(await text(process.stdin)).map(answer)));
