# How an expert's own sentences are read when she teaches by example. docs/teaching.md explains it.
source: model-written
# These say when or how much, so a wording does without them.
passing: again, already, now, then, still, too, also, just, ever, today, yesterday, tonight, overnight, recently, lately, anyway, here, there, all, whole, entire, completely, totally
# A name that has one of these may be a sentence, and is parsed to see.
sentence words: a, an, the, any, our, your, their, its, i, we, is, are, was, were, has, had, did, does, got
# A fact says the same without these.
fillers: a, an, the, any, every, our, my, your, some, normal, normally, usual, usually, typical, typically, always, about, around, roughly
# What stands between a fact's two ends, in base forms. After a relation may come its object, and the words then end the sentence.
facts:
  HasTie dear: be dear; be dear to us; be dear to me; be a loved one
  HasTie ally: be an ally; be ally; be on our side; be on my side; be with us
  HasTie opponent: be an opponent; be opponent; be against us; be against me; be not on our side; be not on my side; be on the other side
  HasTie wrongdoer: be a wrongdoer; be wrongdoer
  HasWorth good: be good; be good to have; be a good thing; be welcome
  HasWorth bad: be bad; be bad to have; be a bad thing; be unwelcome
  HasWorth useful: be useful
  HasWorth costly: be costly; be a cost
  HasWorth dangerous: be dangerous
  ShouldLast: should last; should last at least; last; last at least; should last for
  ShouldTake: should take; should take at most; take; take at most; take up to; should take up to; should take no more than; should not take more than; should take under; should take less than
  AtLeast: should be at least; should be over; should be above; should be more than; should not be below; should not be under; should not fall below; be at least; should weigh at least
  AtMost: should be at most; should be under; should be below; should be less than; should be no more than; should not be above; should not be over; should not exceed; be at most; should cost; should cost at most; should cost under; cost; should weigh at most
  UsedFor: be for; be used for; be used to; be meant to; be supposed to; should
  Prevents: prevent; treat; cure; stop; protect against; keep away; keep out; guard against
  Causes: cause; lead to; bring on; result in
  Feeds: feed; supply; be good for
  Harms: harm; damage; kill; destroy; be bad for
  ShouldBe: should be; must be; ought to be
  ShouldNotBe: should not be; must not be; should never be
  ShouldNot: should not; must not; should never
  KeptIn: should stay in; must stay in; belong in
  OutOfPlaceIn: should not be in; do not belong in; be out of place in
  PartOf: be part of; be a part of
  Synonym: mean; mean the same as; be another word for
  IsA: be a kind of; be a type of; be a sort of; be kind of; be a; be an
# These give a lower and an upper limit, joined by "and".
ranges: should be between; be between
# The relations whose object is an amount, each with the dimension that it must have, if any.
amounts: {ShouldLast: duration, ShouldTake: duration, AtLeast: "", AtMost: ""}
# The relations whose object is one of a few words: those that the shipped facts use.
closed: HasTie, HasWorth, Makes, Undergoes, Expresses, Measures
