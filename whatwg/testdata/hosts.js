// Answers each host, a line of JSON on standard input, with its spelling by the whatwg-url package whose folder is the argument.
// The answer is an empty line if that refuses it.
"use strict";
const { parseURL, serializeHost } = require(process.argv[2]);

let answers = "";
const flush = () => {
  process.stdout.write(answers);
  answers = "";
};
require("node:readline").createInterface({ input: process.stdin }).on("line", line => {
  const url = parseURL(`https://${JSON.parse(line)}/`);
  answers += `${url ? serializeHost(url.host) : ""}\n`;
  if (answers.length > 4096) {
    flush();
  }
}).on("close", flush);
