"""The share of analysis that goes to aspects and feelings, in CPU time: python benchmarks/attribution.py FILE.jsonl

The file's texts are analysed one by one, then joined into one text of each of two lengths, which shows the growth.
"""

import gc
import json
import sys
from pathlib import Path
from time import process_time

import whyfeel


def main() -> None:
    texts = [json.loads(line)["text"] for line in Path(sys.argv[1]).read_bytes().splitlines()][:1200]
    engine = whyfeel.Engine()
    engine.analyze("The great battery annoys me.")
    gc.freeze()  # a pass over the whole graph would be charged to whichever stage it interrupts
    attributor, spent = engine.pipeline.attributor, []
    attribute = attributor.attribute

    def timed(*arguments, **options):
        start = process_time()
        attributed = attribute(*arguments, **options)
        spent.append(process_time() - start)
        return attributed

    attributor.attribute = timed
    for batch in (texts, [" ".join(texts[: len(texts) // 4])], [" ".join(texts)]):
        spent.clear()
        start = process_time()
        list(engine.analyze_many(batch))
        whole, size = process_time() - start, sum(map(len, batch))
        print(f"{len(batch)} texts, {size:,} characters: {sum(spent):.3f} s of {whole:.2f} s, {sum(spent) / whole:.1%}")


if __name__ == "__main__":
    main()
