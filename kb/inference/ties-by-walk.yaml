# More roles, and whose side the writer would see them on.
source: model-written
facts:
  HasTie dear: >-
    stepparent, stepsibling, half-sibling, great-grandparent, great-grandchild, foster child, foster parent, adoptive parent, firstborn, little one, youngster,
    preschooler, schoolchild, offspring, kin, next of kin, kinfolk, other half, better half, significant other, life partner, beloved, lover, newlywed,
    childhood friend, old friend, close friend, family friend, school friend, pen pal, penpal, bff, chum, confidant, playmate, schoolmate, workmate, bandmate,
    crewmate, shipmate, squadmate, sidekick, travelling companion, training partner, doubles partner, business partner, co-founder, cofounder, co-author, mentee,
    trainee, houseguest, role model, home side, national team, townsfolk, townspeople, parishioner, pensioner, inpatient, outpatient, sufferer, castaway, captive,
    political prisoner, missing person, pup, doggy, pooch, kitty, moggy, bunny, rescue dog, rescue cat, fur baby, spaniel, labrador, terrier, collie, beagle, poodle
  HasTie ally: >-
    lifesaver, first aider, emt, ambulance crew, air ambulance, flying doctor, mountain rescue, lifeboat crew, rescue boat, rescue crew, search dog, sniffer dog,
    service dog, assistance dog, therapy dog, bomb squad, minesweeper, deminer, relief convoy, aid convoy, aid agency, humanitarian, peacemaker, mediator,
    park ranger, ranger, game warden, conservationist, gp, family doctor, physician, paediatrician, pediatrician, oncologist, cardiologist, anaesthetist,
    physiotherapist, pharmacist, dentist, veterinarian, district nurse, health visitor, doula, care worker, support worker, home aide, childminder, au pair,
    teaching assistant, teacher, guidance counselor, blood donor, organ donor, philanthropist, guarantor, angel investor, ombudsman, union rep, shop steward,
    public defender, defence counsel, character witness, interpreter, mountain guide, sherpa, chaperone, wingman, cheerleader, well wisher, guardian angel,
    maintainer, repair crew, lineworker
  HasTie opponent: >-
    sworn enemy, mortal enemy, old enemy, bitter rival, local rival, title rival, love rival, business rival, political rival, rival bidder, rival candidate,
    rival club, rival gang, rival fan, rival school, rival shop, opposing player, opposing fan, opposing party, opposing lawyer, opposing army, opposition team,
    away side, away fan, visiting team, visiting side, enemy soldier, enemy force, enemy troops, enemy fleet, enemy aircraft, besieger, frenemy, ill-wisher,
    doubter, copycat, imitator, usurper, gloater
  HasTie wrongdoer: >-
    housebreaker, cat burglar, bank robber, armed robber, car thief, bike thief, bag snatcher, purse snatcher, porch pirate, home invader, safecracker, highwayman,
    brigand, plunderer, pillager, grave robber, gunrunner, arms smuggler, people smuggler, human trafficker, drug trafficker, drug pusher, drug baron, crime boss,
    crime lord, crime syndicate, crime ring, gang leader, gang member, getaway driver, money launderer, tax evader, tax dodger, fare dodger, con merchant,
    confidence trickster, trickster, hustler, huckster, shyster, scalper, ticket tout, price gouger, usurer, patent troll, cowboy trader, rogue landlord,
    scam artist, scam caller, cold caller, catfisher, doxxer, griefer, ransomware gang, black hat, cyberstalker, peeping tom, voyeur, flasher, groper, sex offender,
    child abuser, wife beater, animal abuser, dognapper, hostage taker, mass murderer, strangler, cutthroat, knifeman, suicide bomber, firebug, warmonger,
    kleptocrat, demagogue, slave trader, slave driver, exploiter, manipulator, gaslighter, adulterer, philanderer, two-timer, homewrecker, deadbeat, freeloader,
    sponger, turncoat, double-crosser, betrayer, deceiver, troublemaker, lawbreaker, miscreant, evildoer, repeat offender, hit-and-run driver, reckless driver,
    boy racer, match fixer, doper, gatecrasher, white supremacist, hatemonger
