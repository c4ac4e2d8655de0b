// Answers each line of JSON on standard input with the whatwg-url package whose folder is the argument.
"use strict";
const { URL } = require(process.argv[2]);
const getters = "href origin protocol username password host hostname port pathname search hash".split(" ");

require("node:readline").createInterface({ input: process.stdin }).on("line", line => {
  const question = JSON.parse(line);
  const url = URL.parse(question.input, question.base ?? undefined);
  for (const [name, value] of url ? question.sets ?? [] : []) {
    if (name === "sort") {
      // A URL in Go has no list of parameters beside its query. JavaScript's list
      // keeps the tabs and line breaks that the search setter drops, until it is read again.
      url.search = `${url.search}`;
      url.searchParams.sort();
    } else if (name !== "href" || URL.canParse(value)) {
      url[name] = value;
    }
  }
  const want = url && Object.fromEntries(getters.map(name => [name, url[name]]));
  console.log(JSON.stringify({ ...question, want }));
});
