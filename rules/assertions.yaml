# The phrasings by which a sentence asserts a relation. The subject comes before them and the object after.
# `object` lists what may follow: a noun, an action or an adjective. Where phrasings overlap, the longest wins.
- relation: IsA
  say: be; be a kind|type|sort|form|species|variety|breed|example of; be kinds|types|forms of; count as; be classed|classified as
  object: noun
- relation: IsA
  say: such as
  object: noun
  reversed: true
- relation: HasProperty
  say: be; seem; feel; look; taste; smell; sound; tend to be; can be
  object: adjective
- relation: UsedFor
  say: >-
    be used|meant|designed|intended|made for|to; be for; be used in; be good|useful|handy for; serve to; use <something> to|for;
    be a tool|device|utensil|instrument|machine for; be a tool|device|utensil|instrument|machine used for|to; let you; help you
  object: action, noun
- relation: Causes
  say: >-
    cause; can|may cause; lead to; can|may lead to; result in; bring about|on; give rise to; trigger; produce; induce; provoke;
    give me|you; be a|the cause of; be responsible for; make me|you|people
  object: noun, adjective, action
- relation: Causes
  say: be caused|triggered|produced by; result|stem from; be due to; be a|the result of; be brought on|about by
  object: noun, action
  reversed: true
- relation: PartOf
  say: be part of; be a|one part|component|piece|section|member of; be parts of; form part of; belong to
  object: noun
- relation: PartOf
  say: consist of; be made up of; be composed of
  object: noun
  reversed: true
- relation: HasA
  say: have; have got; contain; include; come with; possess; own
  object: noun
- relation: CapableOf
  say: can; be able to; be capable of; know how to
  object: action
- relation: Desires
  say: want; want to; desire; crave; wish for|to; long|yearn for|to; would like; would like to; hope for
  object: noun, action
- relation: AtLocation
  say: be in|at|on|inside; be found|kept|located|stored in|at|on; can be found in|at|on; live in|at|on; grow in|on; belong in
  object: noun
