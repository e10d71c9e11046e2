"""Find which of thousands of short letter sequences a text holds."""

from itertools import compress, count

from ahocorasick_rs import BytesAhoCorasick


class Anchors:
    """Most are `length` letters long, and none is longer."""

    def __init__(self, spaced: bytes, length: int) -> None:
        self._spaced, self._length = spaced, length
        self._count = self._until_worth_building = spaced.count(b" ")
        self._automaton: BytesAhoCorasick | None = None

    def found_in(self, letters: str) -> set[int]:
        text = letters.encode()
        if self._automaton is None:
            self._until_worth_building -= len(text) // 2 + self._count // 10
            if self._until_worth_building > 0:  # one short paste is looked through in less time than a build takes
                anchors = self._spaced.split()
                grams = {text[at : at + self._length] for at in range(len(text))}
                grams.update([each for each in anchors if len(each) < self._length and each in text])
                return set(compress(count(), map(grams.__contains__, anchors)))
            self._automaton = BytesAhoCorasick(self._spaced.split())
        return {number for number, _, _ in self._automaton.find_matches_as_indexes(text, True)}
