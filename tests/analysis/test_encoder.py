import numpy as np
import pytest

from whyfeel.analysis.recognise.encoder import load_encoder
from whyfeel.analysis.recognise.model import FOR_SITUATIONS, TOKENIZER, published
from whyfeel.core.errors import WhyfeelError

TEXTS = ["The parcel never arrived.", "My package was lost in the post.", "Saturn has many rings."]


@pytest.mark.parametrize("adapted", [False, True])
def test_texts_of_like_meaning_lie_close(adapted):
    vectors = load_encoder(adapted=adapted).encode(TEXTS)
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.3


@pytest.mark.parametrize("adapted", [False, True])
def test_a_vector_does_not_depend_on_its_batch(adapted):
    encode = load_encoder(adapted=adapted).encode
    texts = [*TEXTS, *(f"The {thing} never arrived." for thing in ("letter", "train", "money"))]
    assert (encode(texts) == [encode([text])[0] for text in texts]).all()


@pytest.mark.parametrize("text", ["", "\ud83d", "word " * 5000], ids=["empty", "half an emoji", "long"])
def test_any_text_has_a_vector(text):
    assert np.isfinite(load_encoder(adapted=False).encode([text])).all()


def test_a_named_folder_must_hold_the_very_model(tmp_path, monkeypatch):
    content = published(FOR_SITUATIONS, TOKENIZER)
    monkeypatch.setenv("WHYFEEL_ENCODER", str(tmp_path))
    with pytest.raises(WhyfeelError, match=r"holds no e5-small-v2/tokenizer\.json.*hf download"):
        published(FOR_SITUATIONS, TOKENIZER)
    file = tmp_path / "e5-small-v2" / TOKENIZER
    file.parent.mkdir()
    file.write_bytes(content[:-1])
    with pytest.raises(WhyfeelError, match="damaged"):
        published(FOR_SITUATIONS, TOKENIZER)
    file.write_bytes(content)
    assert published(FOR_SITUATIONS, TOKENIZER) == content
