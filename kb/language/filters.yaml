# What is left out when the lexical graph is compiled, beside the names, groups and slurs of people.yaml.
source: model-written
# WordNet marks these usages on a sense.
usages: ethnic_slur, disparagement, trade_name, trademark
# Kinds of people. Nothing below them in WordNet is kept.
peoples: person_of_color, religionist, religious_person, inhabitant, national, native, ethnic_group, ethnos, homosexual, heterosexual, bisexual, transsexual
# ConceptNet's claims about these are left out: they are mostly prejudice.
subjects: person, people, human, human being, somebody, someone, everyone, thing, something, god, religion, church, race, sex
relations:
  IsA: IsA
  UsedFor: UsedFor
  Causes: Causes
  HasProperty: HasProperty
  PartOf: PartOf
  HasA: HasA
  CapableOf: CapableOf
  Desires: Desires
  AtLocation: AtLocation
  HasSubevent: Entails
# Inside these classes, ConceptNet may not call one thing a kind of another unless WordNet does.
settled: animal/n, person/n
# Edges that mislead. WordNet makes every substance an abstraction, by way of "part"; the rest are ConceptNet's slips.
misleading:
  - substance IsA part, film IsA artifact, movie IsA artifact, software IsA engineer, bread IsA starches, bill IsA currency
  - drink IsA action, character IsA imaginary being, money IsA coin, price IsA quality, product IsA result, animal IsA dog, animal IsA mammal
  - relation PartOf meronymy, part PartOf meronymy, vascular system PartOf vascular plant
