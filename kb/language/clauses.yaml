# The words by which a clause is given its frame: whether it is denied, how it is meant, and when it holds.
source: model-written
# As an adverb, a determiner or a pronoun, these deny their clause.
negators: not, never, no, neither, nor, none, nothing, nobody, hardly, barely, scarcely, zero
# "Not only" denies nothing.
after a false negator: only, just, merely
# A clause starts at these, whatever the parser made of it.
openers: but, because, although, whereas, unless, until, however, when, whenever, if, which, except, cause, while, though, yet
conditions: if, unless, whether, provided, supposing, assuming
requests: please, kindly
obligations: should, must, ought
possibilities: can, could, may, might, would
futures: will, shall
# What the complement of these verbs says is wished, is somebody's words, or is still to come.
wishes: want, wish, hope, need, try, pray, plan, aim, intend, expect, decide, ask, beg, promise, attempt, seek, prefer, like, love
reports: say, tell, claim, insist, reply, answer, shout, whisper, write, report, announce, add, explain, cry, exclaim, mutter
prospects: go, threaten, about, due, likely
# To fail to do a thing is not to do it.
denials: fail, refuse, forget, neglect, cease, stop, quit, unable, struggle, decline
# With these the subject is in the state that follows: "it went cold", "she is in prison".
links: be, get, become, go, turn, stay, remain, seem, feel, look, taste, smell, sound, come, arrive, grow, prove, run, keep
