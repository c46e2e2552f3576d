// Loads each link or file of a JSON list on standard input in pzpr, and prints what pzpr sees.
const pzpr = require(process.argv[2]);

const SYMBOLS = [null, "^", "v", "<", ">", "o"];

const sources = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const results = sources.map((source) => {
  const puzzle = new pzpr.Puzzle().open(source);
  return {
    width: puzzle.board.cols,
    clues: Array.from(puzzle.board.cell, (cell) =>
      cell.qnum > 0 ? cell.qnum : SYMBOLS[cell.qdir],
    ),
    complete: puzzle.check(true).complete,
    meta: puzzle.metadata.getvaliddata(),
    link: puzzle.getURL(),
    file: puzzle.getFileData(),
  };
});
console.log(JSON.stringify(results));
