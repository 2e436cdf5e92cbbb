"""Builds the trees that spaCy's parser would, from its weights, with one matrix product for a move in every sentence.

The system is arc-eager, with the repairs of Honnibal and Johnson (2015): a left arc may replace a word's head, and a
word that leaves the stack with no head goes back to the buffer. Words are known by their row among the vectors.
"""

from collections.abc import Generator, Iterable, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
State = tuple[int, ...]
"""The eight words that the network looks at, then the sum of the moves that are allowed."""

SHIFT, REDUCE, LEFT, RIGHT, BREAK = 1, 2, 4, 8, 16
MOVES = {"S": SHIFT, "D": REDUCE, "L": LEFT, "R": RIGHT, "B": BREAK}
NOBODY = -1
LIFTED = "||"
"""In `prep||dobj`: a `prep` whose arc would cross others, so it hangs for now above its head, which is a `dobj`."""


class Trees:
    """Each word's head and dependency. A root is its own head."""

    def __init__(self, words: int) -> None:
        self.heads, self.deps = list(range(words)), ["ROOT"] * words
        # The outermost child on each side, and the right child that each one succeeded. The last place is NOBODY's.
        self._left, self._right, self._inner = ([NOBODY] * (words + 1) for _ in range(3))

    def grow(self, words: range) -> Generator[State, tuple[int, str], None]:
        """Yields each state of one sentence and is sent the move to make. The state after the last move is empty."""
        heads, deps, left, right, inner = self.heads, self.deps, self._left, self._right, self._inner
        stack, buffer = [NOBODY] * 3, [NOBODY, NOBODY, *reversed(words)]
        openers, returned = set[int](), set[int]()
        while (top := stack[-1]) != (ahead := buffer[-1]):
            after = buffer[-2]
            if top == NOBODY:
                allowed = SHIFT
            elif ahead == NOBODY or ahead in openers:
                allowed = REDUCE
            else:
                allowed = REDUCE + LEFT + RIGHT + (0 if after == NOBODY or ahead in returned else SHIFT)
            if ahead != NOBODY and after == ahead + 1 and after not in openers:
                allowed += BREAK
            if allowed in (REDUCE, SHIFT):
                move, dep = allowed, ""
            else:
                move, dep = yield ahead, after, top, stack[-2], stack[-3], left[ahead], left[top], right[top], allowed
            if move == SHIFT:
                stack.append(buffer.pop())
            elif move == LEFT:
                if heads[top] != top:
                    right[heads[top]] = inner[top]
                heads[top], deps[top], left[ahead] = ahead, dep, stack.pop()
                returned.discard(ahead)
            elif move == RIGHT:
                heads[ahead], deps[ahead], inner[ahead], right[top] = top, dep, right[top], ahead
                stack.append(buffer.pop())
            elif move == BREAK:
                openers.add(after)
            elif heads[stack.pop()] == top and stack[-1] != NOBODY:
                buffer.append(top)
                returned.add(top)
        self._lower(words)
        yield ()

    def _lower(self, words: range) -> None:
        """Gives each lifted word its real head: the nearest word with the right role below the one that it has."""
        heads, deps = self.heads, self.deps
        if lifted := [word for word in words if LIFTED in deps[word]]:
            children = {word: [each for each in words if heads[each] == word != each] for word in words}
            for word in lifted:
                deps[word], role = deps[word].split(LIFTED)
                below = [heads[word]]
                for each in below:
                    below += [child for child in children[each] if child != word and heads[child] == each]
                heads[word] = next((each for each in below[1:] if deps[each] == role), heads[word])


class Transitions:
    def __init__(self, parser: Any) -> None:
        """`parser` is spaCy's component."""
        narrowing, hidden, output = parser.model.layers
        narrowing = narrowing.layers[-1]
        self._narrowing, self._narrowing_bias = narrowing.get_param("W").T, narrowing.get_param("b")
        # NOBODY's vector is 1 in a further dimension, whose weights are what spaCy adds for a missing word.
        weights = np.concatenate([hidden.get_param("W"), hidden.get_param("pad")[0, ..., None]], axis=3)
        self._hidden_bias = hidden.get_param("b").T.ravel()
        self._hidden = weights.transpose(0, 3, 2, 1).reshape(-1, len(self._hidden_bias))
        self._output = np.ascontiguousarray(output.get_param("W").T)
        names = map(parser.moves.get_class_name, range(parser.moves.n_moves))
        self._moves = [(MOVES[name[0]], name[2:]) for name in names]
        allows = np.arange(2 * BREAK)[:, None] & [move for move, _ in self._moves]
        self._output_biases = np.where(allows, output.get_param("b"), -np.inf).astype(np.float32)

    def parse(self, vectors: Vectors, sentences: Iterable[range]) -> Trees:
        narrow = np.zeros((len(vectors) + 1, len(self._narrowing_bias) + 1), np.float32)
        narrow[:-1, :-1], narrow[NOBODY, -1] = vectors @ self._narrowing + self._narrowing_bias, 1
        trees = Trees(len(vectors))
        growing = list(map(trees.grow, sentences))
        states = list(map(next, growing))
        while any(states):
            growing = [each for each, state in zip(growing, states, strict=True) if state]
            chosen = self._choose(narrow, states)
            states = [each.send(self._moves[move]) for each, move in zip(growing, chosen, strict=True)]
        return trees

    def _choose(self, vectors: Vectors, states: Sequence[State]) -> list[int]:
        """The best move for each state that is not empty."""
        rows = np.fromiter(chain.from_iterable(states), np.intp).reshape(-1, 9)
        pieces = vectors.take(rows[:, :-1], axis=0).reshape(len(rows), -1) @ self._hidden
        pieces += self._hidden_bias
        width = len(self._output)
        scores = np.maximum(pieces[:, :width], pieces[:, width:]) @ self._output
        scores += self._output_biases[rows[:, -1]]
        chosen: list[int] = scores.argmax(axis=1).tolist()
        return chosen
