# The words by which a clause is given its frame: whether it is denied, how it is meant, and when it holds.
source: model-written
# As an adverb, a determiner or a pronoun, these deny their clause.
negators: not, never, no, neither, nor, none, nothing, nobody, hardly, barely, scarcely, zero
# "Not only" denies nothing.
after a false negator: only, just, merely
# A clause starts at these, whatever the parser made of it.
openers: but, because, although, whereas, unless, until, however, when, whenever, if, which, except, cause, while, though, yet
# The recogniser reads each side of these by itself.
contrasts: but, yet, although, though, whereas
conditions: if, unless, whether, provided, supposing, assuming
requests: please, kindly
obligations: should, must, ought
possibilities: can, could, may, might, would
futures: will, shall
# What the complement of these verbs says is wished, is somebody's words, or is still to come.
wishes: want, wish, hope, need, try, pray, plan, aim, intend, expect, decide, ask, beg, promise, attempt, seek, prefer, like, love
reports: say, tell, claim, insist, reply, answer, shout, whisper, write, report, announce, add, explain, cry, exclaim, mutter
# What follows these is feared or wondered, and so is not asserted.
doubts: fear, afraid, scared, frightened, terrified, worry, worried, anxious, concerned, nervous, dread, suspect, doubt, wonder, imagine, pretend, dream
prospects: go, threaten, about, due, likely
# To fail to do a thing is not to do it.
denials: fail, refuse, forget, neglect, unable, struggle, decline
# With these the subject is in the state that follows: "it went cold", "she is in prison".
links: be, get, become, go, turn, stay, remain, seem, feel, look, taste, smell, sound, come, arrive, grow, prove, run, keep
# A noun of action names its theme after these: "a drop in crime", "a cure for gout".
themes: of, in, on, for, against, from, to
# What is prevented follows this: "kept me from sleeping".
hindrances: from
# "Half of my savings" is about the savings.
portions: none, half, lot, lots, rest, bit, part, most, majority, plenty, load, loads, piece, pair, bunch, kind, sort, type, pool, puddle, layer, lump, chunk, strand, cloud, swarm
excesses: too, overly, excessively
into: in, into, inside, on, onto, through, down, over, under, up, within, across
out of: out, off
# What falls or climbs with one of these moves, and is no less or more.
paths: into, onto, on, off, through, down, up, over, out, asleep
# With these, what came is extra and takes nothing's place.
additions: also, too, extra, free, complimentary, plus, well, first
# With these the subject goes, though the verb has an object: "the mice left our barn".
departures: leave, flee, desert
# With these too it is the subject that fares well or ill: "the wasps survived the frost".
endurances: survive, outlive, outlast
# These say what a word means.
definitions: be, mean
motions: pass, leave, depart, move, drop, come
toward: toward, towards, to, near, closer, nearer, around
away: away, from
# The verbs that tell what came of an order, the words that stand for what was ordered, and the verbs whose object is what came.
deliveries: be, get, receive, give, send, deliver, bring, serve, arrive, come, have, turn, show, put, hand, ship, install, fit, make, take, charge, cost, last, pay, end, land, book, assign, allocate, seat, supply, provide, offer, finish, score, paint, cut, print, leave
stand ins: it, one, them, that, both, exactly
handings: get, receive, give, send, deliver, bring, serve, hand, ship, unwrap, find
# Of those, the ones whose subject gets it.
takings: get, receive, unwrap, find
# Before a name or a date, these say where or when something is felt, and not why.
settings: in, on
