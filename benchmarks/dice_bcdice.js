// BCDice's side of dice.py: answers each line of batches with the microseconds that a roll took in the best of them.
const path = require("path");
const readline = require("readline");
const { DynamicLoader } = require(path.resolve(process.argv[2], "node_modules", "bcdice"));

async function main() {
  const swordWorld = await new DynamicLoader().dynamicLoad("SwordWorld2.5");
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const times = JSON.parse(line).map((batch) => {
      const start = performance.now();
      for (const text of batch) {
        if (!swordWorld.eval(text).text) throw new Error(`No result for ${text}`);
      }
      return ((performance.now() - start) / batch.length) * 1000;
    });
    console.log(Math.min(...times.slice(1)));
  }
}

main();
