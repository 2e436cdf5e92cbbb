# The closed classes of English that the stages need.
source: model-written
contractions:
  can't: can not
  cannot: can not
  won't: will not
  shan't: shall not
  ain't: is not
  let's: let us
  y'all: you all
endings:
  n't: not
  "'m": am
  "'re": are
  "'ve": have
  "'ll": will
  "'d": would
  "'s": "'s"
# Regular inflection, as `ending>replacement`, tried in order.
inflections:
  n: s>, es>, ies>y, men>man
  v: s>, es>, ies>y, ied>y, ed>e, ed>, ing>e, ing>
  a: er>e, er>, est>e, est>, ier>y, iest>y
# A full stop after these ends the sentence only before an ordinary word with a capital.
abbreviations: ms, dr, prof, st, jr, sr, dept, inc, ltd, gov, sen, rep, gen, lt, sgt, capt, mt, ft, feat, vol, jan, feb, aug, sept, oct, nov, dec
# A full stop after these, or between their two words, never ends it.
joiners: mr, mrs, mx, vs, approx, hon friend, hon friends, hon member, hon members, hon gentleman, hon lady
# The graph holds no names, and nobody need be asked to teach it these.
calendar:
  - monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, wed, thu, thurs, fri
  - january, february, april, june, july, august, september, october, november, december, jan, feb, apr, jun, jul, aug, sep, sept, oct, nov, dec
# Remarks that stand outside the grammar. They are lifted out before parsing, since they wreck the parse.
asides:
  - laughing out loud, laughing my ass off, rolling on the floor laughing, oh my god, oh my fucking god, shaking my head, to be honest
  - in my opinion, by the way, just kidding, fuck my life, not going to lie, for real, haha, hahaha, hehe, ugh, wow, yay, meh, hmm, aww, eww
# Pronouns and other keys that phrasings use.
keys:
  me: i, me, we, us, myself, ourselves
  my: my, our
  one's: my, our, your, her, their, its, 's
  oneself: myself, yourself, herself, itself, ourselves, themselves, yourselves
  not: not, never, no
  <someone>: i, me, we, us, you, she, her, they, them, someone, somebody, anyone, anybody, everyone, everybody, nobody, who, people, myself, yourself, herself, ourselves, themselves
  <something>: it, this, that, these, those, something, anything, everything, nothing, one, all
# What a pronoun can stand for: the nearest earlier noun that is (or, after `not`, is not) one of these.
pronouns:
  she: person, animal
  her: person, animal
  it: not person
  they: anything
  them: anything
# These carry no affect of their own, whatever the graph holds for a word of the same spelling.
function words:
  - a, the, this, that, these, those, some, any, each, every, either, neither, both, all, another, other, such, same, own, much, many, more, most
  - i, me, my, mine, myself, we, us, our, ours, ourselves, you, your, yours, yourself, yourselves, she, her, hers, herself, it, its, itself
  - they, them, their, theirs, themselves, one, someone, somebody, something, anyone, anybody, anything, everyone, everybody, everything
  - nobody, nothing, none, who, whom, whose, which, what, when, where, why, how, whatever, whoever, whenever, wherever, however, there, here
  - be, am, is, are, was, were, been, being, have, has, had, having, do, does, did, doing, done, will, would, shall, should, can, could, may, might, must, ought
  - about, above, across, after, against, along, among, around, as, at, before, behind, below, beneath, beside, besides, between, beyond, by, despite
  - down, during, except, for, from, in, inside, into, near, of, off, on, onto, out, outside, over, per, since, than, through, throughout, till, to
  - toward, towards, under, until, up, upon, via, with, within, without, and, or, nor, but, so, yet, because, although, though, while, whereas
  - if, unless, whether, then, not, no, never, very, too, also, just, only, even, quite, rather, really, else, ever, less, least, few, 's
  - others, etc, versus, whilst, amongst, unto, amid, amidst, albeit, whichever, whomever, whereby, wherein, whereupon
# Frequent words of other languages that an English word list also holds. They do not count as understood.
foreign:
  - el, la, los, las, de, del, que, y, en, un, una, es, por, para, con, se, su, al, lo, como, mas, pero, muy, esta, este, mi, tu, te, si, ya, hoy, estoy, gracias
  - le, les, des, du, et, est, une, je, il, elle, nous, vous, pas, ne, ce, qui, dans, sur, avec, au, tres, suis, mon, mais, tout, bien, ete
  - der, das, und, ist, ich, nicht, ein, eine, mit, zu, von, auf, sehr, sie, wir, auch, fur, aber, dem, mein, heute
  - di, che, non, sono, della, molto, questo, nao, uma, muito, eu, com, os, da, em, het, een, van, ik, niet, og, och, det, att, jag, yang, dan, ini, ang, ng, sa, bir, ve, nie
# English words that are also everyday words of another language. A text that has one may not be English.
false friends:
  - die, war, hat, gut, den, bin, toll, alt, leider, wieder, hier, mal, nun, rein, fern, bald, prima, heel, slim, hoe, wil
  - hay, son, sin, fatal, ser, dice, pour, pain, sale, chose, bon, ton, fin, ma, bella, sempre, bra, var, jest, nada
# Function words that other languages have too. Any other is a good sign of English.
shared words: a, i, in, is, was, so, am, me, no, on, do, to, we, be, by, of, for, at, as, will, also, or, all, have, had, over, under, my, per, via, mine, till, but, just
# No sentence ends with these, so a line break after one does not end it.
unfinished: a, an, the, my, your, our, their, its, and, or, but, because, if, than, very, i, we, they, he, she, not, never, hardly, barely, without, of, from, into
# These seldom end one: it goes on if the next line opens in lower case or with "I".
needs more:
  - am, is, are, was, were, be, been, being, have, has, had, do, does, did, will, would, can, could, should, to, at, in, on, for, with, about, as
  - that, so, too, really, even, ever, quite, exactly, particularly, always, any, such, bit, least, how, what, when, why
  - think, thought, believe, say, said, feel, felt, seem, seems, seemed, look, looks, looked, sound, sounds, find, found, get, got, make, makes, made, give, gave, offer, provide
# The word after one of these may be an adjective whose noun is on the next line.
determiners: a, an, any, no
# Function words with which a new remark may open.
remark openers: very, so, too, really, just, quite, no, not, never, such, what
# What follows a subject, and so shows that a capitalised word before it is a name.
after a subject: is, was, has, had, and, 's, said, will, does, did, can
# These may stand between a subject and its verb, as an adverb in -ly may.
before a verb: never, always, often, still, just, then, soon, now, also, almost, once, too, again, already
# Verbs whose past is spelt as their present is.
unchanged pasts: put, shut, cut, hit, hurt, let, set, read, burst, quit, spread, thrust, lay, saw, fell, could, would
