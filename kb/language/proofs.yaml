# How a proof words each step of an inference. A relation that is not here reads as the ontology says.
source: model-written
# What `Makes` and `Undergoes` say.
effects:
  more: there is more of something
  less: there is less of something
  start: something starts
  stop: something ends
  prevent: something is kept from happening
  allow: something is allowed
  remove: something goes
  return: something comes back
  keep: something goes on
  contain: something is there
  lack: something is missing
  gain: somebody comes to have something
  lose: something is lost
  give: something is given
  withhold: something is held back
  reach: something comes near
  help: something is helped
  harm: something is harmed
  consume: something is used up
  favour: things go well for somebody
  prefer: somebody is preferred
  expose: somebody is found out
  punish: things go badly for somebody
  mend: something is put right
  worsen: something gets worse
# By the relation and its object, or else by the relation alone.
links:
  Makes: "\"{subject}\" means that {effect}"
  Undergoes: "\"{subject}\" means that {effect}"
  Expresses goal: "\"{subject}\" tells what is wanted"
  Expresses promise: "\"{subject}\" tells what is promised"
  Expresses dread: "\"{subject}\" tells what is feared"
  Expresses standard: "\"{subject}\" tells how things should be"
  Expresses ceiling: "\"{subject}\" sets a limit"
  Expresses claim: "\"{subject}\" tells what is claimed"
  Expresses custom: "\"{subject}\" tells what is usual"
  Expresses deadline: "\"{subject}\" sets a deadline"
  Expresses liking: "\"{subject}\" tells what is liked"
  Expresses dislike: "\"{subject}\" tells what is disliked"
  Presumes: "\"{subject}\" is said only of what is {object}"
  HasWorth good: "{subject} is a good thing"
  HasWorth bad: "{subject} is a bad thing"
  HasWorth useful: "{subject} is useful"
  HasWorth belonging: "{subject} is worth keeping"
  HasWorth costly: "{subject} is a cost"
  HasWorth dangerous: "{subject} is dangerous"
  HasTie dear: "{subject} is somebody to care about"
  HasTie ally: "{subject} is an ally"
  HasTie opponent: "{subject} is an opponent"
  HasTie wrongdoer: "{subject} is a wrongdoer"
  HasPolarity: "{subject} is felt as {side} ({object})"
  Measures: "{subject} is as good or bad as what it measures"
  Opposes: "{subject} is the opposite of {object}"
  Leaves: "{subject} should leave things {object}"
  ShouldNot: "\"{object}\" is what {subject} should not do"
  IsDearTo: "{subject} is dear to {object}"
  IsAllyOf: "{subject} is on the side of {object}"
  IsOpponentOf: "{subject} is an opponent of {object}"
  Wrongs: "{subject} does wrong to {object}"
  BelongsTo: "{subject} belongs to {object}"
  RefersTo: "\"{subject}\" refers to {object}"
  IsKnownBy: "{subject} is explained by {object}"
  Meets: "{subject} agrees with {object}"
  Misses: "{subject} does not agree with {object}"
  IsBelow: "{subject} is less than {object}"
  IsAbove: "{subject} is more than {object}"
  Equals: "{subject} is just {object}"
  Implies: "{subject} implies that {object}"
# The steps from a mention to its character.
people:
  RefersTo: "\"{subject}\" refers to {object}"
  IsSpokenBy: "{subject} is spoken by {object}"
  IsSpokenTo: "{subject} is spoken to {object}"
  IsAVariantOf: "{subject} is a form of the name {object}"
  IsCharacter: "an edit makes {subject} the character {object}"
# A unit after any number but 1.
plurals: {second: seconds, minute: minutes, hour: hours, day: days, week: weeks, month: months, year: years, dollar: dollars, gram: grams, kilogram: kilograms, metre: metres, centimetre: centimetres,
  kilometre: kilometres, mile: miles, litre: litres, millilitre: millilitres, decibel: decibels, star: stars, calorie: calories, gigabyte: gigabytes, time: times, item: items}
