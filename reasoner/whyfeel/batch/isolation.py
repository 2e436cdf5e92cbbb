"""A fault that one text sets off costs that text's row, and not the run."""

from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.result import Result


def analyze_batch(pipeline: Pipeline, texts: list[str], proofs: bool) -> list[Result]:
    try:
        return pipeline.analyze(texts, proofs=proofs)
    except (WhyfeelError, OSError, ImportError, MemoryError):  # of the set-up, so every other text would fail too
        raise
    except Exception as error:
        if len(texts) > 1:
            return [result for text in texts for result in analyze_batch(pipeline, [text], proofs)]
        pipeline.analyze(["A plain sentence."], proofs=proofs)  # raises if the text is not to blame
        cause = f"whyfeel failed on this text, which is a bug worth reporting ({type(error).__name__}: {error})."
        return [pipeline.blank(texts[0], "error", cause, proofs=proofs)]
