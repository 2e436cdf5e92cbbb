"""Tweets a second on one core: whyfeel beside its peers. Needs the extra `bench`.

Every system reads the same tweets, once each, after warming up on others. They take turns, a round at a time, so that a
change in the machine's pace falls on all alike. Time is CPU time, and loading is left out.
"""

import argparse
import os
import re
import statistics
from itertools import islice
from time import process_time

from threadpoolctl import threadpool_limits

from whyfeel import Engine
from whyfeel.analysis.parse.model import model_folder
from whyfeel.core.host import claim_process
from whyfeel.files import open_records

WARM_UP, ROUND, ROBERTA_BATCH = 100, 500, 32


def load_whyfeel():
    """Whole results without proofs, as `analyze` gives them."""
    engine = Engine()
    engine.analyze("Teh speller is built at the first misspelt word: definately.")
    return lambda texts: list(engine.analyze_many(texts))


def load_spacy():
    """The same model's stock pipeline, without named entities."""
    import spacy

    nlp = spacy.load(model_folder(), exclude=["ner"])
    return lambda texts: list(nlp.pipe(texts))


def load_roberta():
    """Tokenising and the forward pass in float32, in batches sorted by length so that little is padding."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained("FacebookAI/roberta-base")
    model = AutoModel.from_pretrained("FacebookAI/roberta-base", add_pooling_layer=False).eval()

    @torch.inference_mode()
    def forward(texts):
        ids = sorted(tokenizer(texts, truncation=True)["input_ids"], key=len)
        for start in range(0, len(ids), ROBERTA_BATCH):
            model(**tokenizer.pad({"input_ids": ids[start : start + ROBERTA_BATCH]}, return_tensors="pt"))

    return forward


def load_vader():
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    vader = SentimentIntensityAnalyzer()
    return lambda texts: [vader.polarity_scores(text) for text in texts]


def load_nrclex():
    """Its quickest way, on words split by a regular expression. Its own splitting needs NLTK's corpora."""
    from nrclex import NRCLex

    lexicon = NRCLex()
    return lambda texts: [lexicon.load_token_list(re.findall(r"\w+", text.lower())) for text in texts]


SYSTEMS = {
    "whyfeel": load_whyfeel,
    "spacy": load_spacy,
    "roberta": load_roberta,
    "vader": load_vader,
    "nrclex": load_nrclex,
}


def race(systems, warm_up, texts):
    """For each system, the tweets and seconds of each round."""
    for read in systems.values():
        read(warm_up)
    rounds = {name: [] for name in systems}
    for start in range(0, len(texts), ROUND):
        batch = texts[start : start + ROUND]
        for name, read in systems.items():
            before = process_time()
            read(batch)
            rounds[name].append((len(batch), process_time() - before))
    return rounds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="tweets, in any format that `whyfeel analyze` reads")
    parser.add_argument("--tweets", type=int, default=2000, help="how many to time, at most")
    parser.add_argument("--peers", nargs="*", choices=list(SYSTEMS)[1:], default=list(SYSTEMS)[1:])
    parser.add_argument("--as-command", action="store_true", help="pause the garbage collector, as the commands do")
    options = parser.parse_args()
    if options.as_command:
        claim_process()
    with open_records(options.file) as records:
        texts = [record.text for record in islice(records, WARM_UP + options.tweets)]
    if not (timed := texts[WARM_UP:]):
        parser.error(f"the file needs more than the {WARM_UP} tweets that go to warming up")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    try:
        systems = {name: SYSTEMS[name]() for name in ("whyfeel", *options.peers)}
    except ModuleNotFoundError as error:
        parser.error(f'{error.name} is missing: pip install ".[bench]", or choose other --peers')
    with threadpool_limits(1):
        rounds = race(systems, texts[:WARM_UP], timed)
    rates = {name: len(timed) / sum(seconds for _, seconds in each) for name, each in rounds.items()}
    print(f"{len(timed):,} tweets of {statistics.mean(map(len, timed)):.0f} characters on average")
    print(f"{'':8}{'tweets a second':>17}{'slowest round':>15}{'quickest':>10}{'whyfeel ÷ this':>16}")
    for name, rate in rates.items():
        paces = [count / seconds for count, seconds in rounds[name]]
        print(f"{name:8}{rate:17,.0f}{min(paces):15,.0f}{max(paces):10,.0f}{rates['whyfeel'] / rate:16.3g}")


if __name__ == "__main__":
    main()
