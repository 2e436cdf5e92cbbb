# Small words that mark who is speaking, what kind of sentence it is, and where a stretch of it ends.
source: model-written
# The writer as a subject, and as the one who is acted on or owns something.
writer as subject: i, we
writer as object: me, us, my, our
close to home: me, my, myself
reader: you, your
third persons: she, her
# A sentence with one of these is likelier to judge than to tell.
opinion holders: i, me, my, you, we
articles: a, an, the
# A noun after one of these is taken as known.
definite: the, this, that, these, those
# These may end a phrasing, but not where they point at a noun after it.
pointers: this, that
# With no question mark, a question is known by how it opens: "did you", "is anyone", "where do".
question words: how, why, where, when, what, who
asking verbs: did, does, is, are, was, were, can, could, will, would, should, has
asking verbs after a question word: do
asked of: anyone, anybody
# Only these stand before a cheer: "oh great", "that is just perfect".
before a cheer: oh, ah, well, just, how, that, is, so, really
# A cause never runs on past one of these.
contrasts: but, although, though, while
# In "how glad I am that you came", what is felt comes after one of these.
feeling links: be, feel
# What a tokeniser leaves of "gonna" and "gotta".
split endings: na, ta
# How a word for a person is made plural, as `ending>replacement`. The first that fits is used.
plurals: child>children, person>people, man>men, wife>wives, ay>ays, ey>eys, oy>oys, uy>uys, y>ies, s>ses, x>xes, >s
