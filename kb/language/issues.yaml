# How `whyfeel top` names what a text complains of or praises. docs/issues.md gives the method.
source: model-written
# The situations of these files could be about anything. One is an issue only through its parent, or with the thing that it judges.
general files: core, outcomes, reactions, scales, speech
# So are these, with all their kinds.
general:
  - whole experience is bad, whole experience is good, customer has had enough, place is overrated, place lives up to its name
  - plan to eat there again, find a hidden gem, buyer rejects the goods, dish is urged on the reader, dish is best left
# These are in those files, and yet say enough to act on.
telling:
  - poor service, good service, poor value, good value, being delayed, being ignored, being cheated, unclean place, tainted food
  - food served wrong, food served right, hard to operate
# A verdict on a thing.
verdicts: {negative: "poor {thing}", positive: "good {thing}"}
# Verdicts that have a better name.
better:
  poor price: poor value
  poor cost: poor value
  good price: good value
  good cost: good value
  poor delay: being delayed
  poor wait: wait takes too long
  poor usability: hard to use
  good usability: easy to use
  poor cleanliness: unclean place
# What inference concludes, where it says more than that.
outcomes:
  a higher cost: "{thing} goes up"
  a lower cost: "{thing} comes down"
  dearer than it should be: "{thing} costs too much"
  fail its purpose: "{thing} does not work"
  more of a bad thing: "more {thing}"
  less of a bad thing: "less {thing}"
  a bad thing goes on: "{thing} goes on"
  a bad thing ended: "{thing} is over"
  more of a good thing: "more {thing}"
  less of a good thing: "less {thing}"
  a good thing lost: "{thing} is lost"
  a good thing lacking: "no {thing}"
  a goal missed: "{thing} is not as wanted"
  out of its place: "{thing} is out of place"
  a danger out of its place: "{thing} is out of place"
  dirt out of its place: "{thing} is out of place"
# A fact of the graph that an inference found to be broken.
norms:
  ShouldBe: "{thing} is not {object}"
  ShouldNotBe: "{thing} is {object}"
  ShouldNot: "{thing} should not {object}"
  UsedFor: "{thing} does not work"
  ShouldLast: "{thing} does not last"
  ShouldTake: "{thing} takes too long"
