# The kinds of thing that decide how an outcome feels.
source: model-written
classes:
  # Out of place, these frighten, these disgust, and anything in these disgusts.
  cause for alarm: >-
    dangerous animal, dangerous item, water menace, zoo beast, wild beast, farm predator, stinging insect, spider, pricking thing, sharp debris, harmful gas,
    poison, bleach, arsenic, mercury, asbestos, cyanide, pesticide, weedkiller, antifreeze, toxin, salmonella, listeria, e. coli, radiation, carcinogen, acid,
    open flame, weapon, bomb, gas, small child, toddler, baby, pet, house pet, pedestrian, trespasser, train
  fouling thing: filth, bodily waste, bodily fluid, foul water, creeping pest, small creature, smearing stuff, staining stuff, yard dirt, hair, fingernail, toenail
  pure thing: served fare, poured drink
  # Whoever expects one of these would rather have a person.
  automatic answer: machine, answering machine, answerphone, voicemail, recording, recorded message, robot, bot, chatbot, computer, phone menu, form letter, autoreply
  # Nobody minds one of these in place of what was asked for.
  step up: suite, penthouse, upgrade, limousine, limo, mansion, palace, feast, banquet, masterpiece, bargain, fortune, jackpot, bonus, promotion, ovation, miracle
  # These are meant to be thrown away, or to run their course.
  passing thing: >-
    diaper, nappy, bandage, dressing, plaster, band-aid, stitch, splint, scaffolding, wrapper, packaging, napkin, dummy, pacifier,
    lease, tenancy, rental, term, semester, shift, quarter, probation
