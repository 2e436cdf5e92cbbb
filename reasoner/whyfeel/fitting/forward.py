"""The shipped mapper over many traced texts at once, written so that autograd can differentiate it."""

from typing import Any, NamedTuple

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval
from scipy.sparse import csr_array

from whyfeel.analysis.mapping.mapper import Mapper
from whyfeel.core.affect import CHANNELS, Bools, Floats, Ints
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.fitting.traces import Traces

BASIC = len(EMOTIONS)
TINY = 1e-4
"""Keeps a root differentiable at zero."""
Array = Any
"""NumPy's, or autograd's box round one."""


class Parameters(NamedTuple):
    affect: Array
    """One figure for each live cell of concepts × channels."""
    rules: Array
    """The logarithm of each rule's weight."""
    gains: Array
    """Emotions × fuzzy rules."""
    present: Array
    """The threshold of each emotion and dyad."""
    cuts: Array
    """The thresholds of negative and of positive polarity."""
    habits: Array
    """Corpora × labels: how readily each corpus gives each label. Only `odds` reads them, and they are thrown away."""


class Outputs(NamedTuple):
    score: Array
    degrees: Array
    """Texts × labels."""
    needed: Array
    inputs: tuple[Array, ...]
    """Of the fuzzy system, each as emotions × texts."""


def _times(matrix: csr_array, vector: Floats) -> Floats:
    product: Floats = matrix @ vector
    return product


times = primitive(_times)
defvjp(times, lambda _, matrix, __: lambda gradient: matrix.T @ gradient, argnums=[1])


class Forward:
    def __init__(self, traces: Traces, texts: Ints, live: Bools, labels: Ints, mapper: Mapper) -> None:
        """`live` marks the cells that can be other than zero, and `labels` are the channels wanted beside polarity."""
        self._settings, self._size, self._labels = mapper.settings, len(texts), labels
        self._emphasis = np.broadcast_to(traces.emphasis[texts], (BASIC, len(texts)))
        sets = [model["mf_params"] for model in map(mapper.fuzzy.models.__getitem__, EMOTIONS)]
        self._sets = [np.array(each).transpose(2, 0, 1)[:, :, None] for each in zip(*sets, strict=True)]
        chosen = np.flatnonzero(np.isin(traces.mentions[:, 0], texts))
        text, concept, shape = traces.mentions[chosen].T
        # An entry is what one piece gives on one channel, before its rules' weights: a sum over its concepts' cells.
        mention, source = np.nonzero(live[concept])
        piece = np.searchsorted(chosen, traces.pieces[chosen])[mention]
        turned = csr_array(traces.shapes.reshape(-1, len(CHANNELS)))[shape[mention] * len(CHANNELS) + source].tocoo()
        cell = (np.cumsum(live) - 1).reshape(live.shape)[concept[mention], source]
        steps = csr_array((np.ones(len(traces.steps)), traces.steps.T), (len(traces.mentions), len(traces.rules)))
        self._steps, self._entries = steps[chosen], []
        for channels in (np.array([0]), labels):
            wanted = np.isin(turned.col, channels)
            rows, columns = turned.row[wanted], np.searchsorted(channels, turned.col[wanted])
            keys, entry = np.unique(piece[rows] * len(channels) + columns, return_inverse=True)
            of, column = np.divmod(keys, len(channels))
            values = turned.data[wanted] * traces.scales[chosen][mention[rows]]
            cells = csr_array((values, (entry, cell[rows])), (len(keys), int(live.sum())))
            slots = np.searchsorted(texts, text[of]) * len(channels) + column
            self._entries.append((cells, _picker(of, len(chosen)), _picker(slots, len(texts) * len(channels)).T))

    def __call__(self, parameters: Parameters) -> Outputs:
        weights, settings = anp.exp(times(self._steps, parameters.rules)), self._settings
        polar, felt = (times(cells, parameters.affect) * times(of, weights) for cells, of, _ in self._entries)
        by_text, by_slot = (total for _, _, total in self._entries)
        score = times(by_text, polar) / anp.sqrt(settings.polarity_reserve**2 + times(by_text, anp.abs(polar)) ** 2)
        if not len(self._labels):
            return Outputs(score, np.zeros((self._size, 0)), np.zeros((self._size, 0)), ())
        squares = times(by_slot, (felt * (getval(felt) > 0)) ** 2).reshape(self._size, -1).T
        evidence = anp.sqrt(squares + TINY**2) - TINY
        own = evidence[:BASIC]
        first, second = _two_highest(own)
        lead = own / (own + first + (getval(own) == getval(first)) * (second - first) + 1e-9)
        reserve = anp.maximum(anp.mean(own, axis=0), settings.reserve)
        inputs = own / anp.sqrt(own**2 + reserve**2), lead, score + np.zeros((BASIC, 1)), self._emphasis
        degrees = emotions = inputs[0] * self._gain(inputs, parameters.gains)
        alone, strongest = parameters.present[self._labels - 1][:, None], _two_highest(emotions)[0]
        if len(self._labels) > BASIC:
            degrees = anp.concatenate([emotions, self._dyads(evidence[BASIC:], first, emotions)])
        background = anp.minimum(settings.stands_out * (anp.mean(emotions, axis=0) - settings.mixed_from), strongest)
        return Outputs(score, degrees.T, anp.maximum(alone, background + np.zeros((len(self._labels), 1))).T, inputs)

    def _gain(self, inputs: tuple[Array, ...], gains: Array) -> Array:
        """Normalised firings are products of normalised memberships, so the rules are never laid out in full."""
        shares = []
        for values, (centres, widths) in zip(inputs, self._sets, strict=True):
            members = anp.exp(-0.5 * ((values[:, :, None] - centres) / widths) ** 2)
            shares.append(members / anp.sum(members, axis=2, keepdims=True))
        left, right = (
            (one[:, :, :, None] * other[:, :, None, :]).reshape(BASIC, self._size, -1)
            for one, other in (shares[:2], shares[2:])
        )
        return anp.sum(anp.matmul(left, gains.reshape(BASIC, left.shape[2], -1)) * right, axis=2)

    def _dyads(self, evidence: Array, strongest: Array, emotions: Array) -> Array:
        names = [CHANNELS[at] for at in self._labels[BASIC:]]
        one, other = (np.eye(BASIC)[[list(EMOTIONS).index(DYADS[name][side]) for name in names]] for side in (0, 1))
        shares = np.array([self._settings.shares[name] for name in names])[:, None]
        blend = shares * (anp.sqrt(anp.dot(one, emotions) * anp.dot(other, emotions) + TINY**2) - TINY)
        direct = evidence / anp.sqrt(evidence**2 + anp.maximum(strongest, self._settings.reserve) ** 2)
        return 1 - (1 - direct) * (1 - blend)


def _two_highest(values: Array) -> list[Array]:
    """In each column."""
    order = np.argsort(getval(values), axis=0)
    return [anp.sum(values * (np.arange(len(order))[:, None] == order[rank]), axis=0) for rank in (-1, -2)]


def _picker(places: Ints, size: int) -> csr_array:
    """Takes these places from a vector; its transpose adds them up."""
    return csr_array((np.ones(len(places)), (np.arange(len(places)), places)), (len(places), size))
