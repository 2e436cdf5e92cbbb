# Whose side people and creatures are on, as the writer would see it.
source: model-written
facts:
  HasTie dear: >-
    loved one, family member, romantic partner, friend, pet, family, parent, child, sibling, spouse, partner, baby, kid, toddler, infant, newborn, grandparent, grandchild,
    cousin, relative, twin, godchild, godparent, stepchild, fiance, fiancee, sweetheart, darling, best friend, bestie, buddy, pal, mate, companion, soulmate, teammate,
    classmate, roommate, flatmate, housemate, colleague, coworker, comrade, protege, pupil, student, apprentice, patient, victim, survivor, hostage, orphan, refugee,
    evacuee, casualty, civilian, bystander, villager, resident, passenger, hero, idol, favourite, favorite, underdog, home team, dog, cat, puppy, kitten, horse, pony,
    foal, lamb, calf, chick, hen, flock, herd, livestock, cattle, sheep, bee, songbird
  HasTie ally: >-
    ally, rescuer, saviour, savior, protector, defender, guardian, bodyguard, lifeguard, lifeboat, coastguard, firefighter, fire brigade, fire crew, fire engine, paramedic,
    medic, ambulance, first responder, rescue team, rescue party, search party, rescue worker, rescue helicopter, aid worker, relief worker, peacekeeper, liberator,
    reinforcements, nurse, midwife, doctor, surgeon, therapist, counsellor, counselor, carer, caregiver, vet, helper, volunteer, donor, benefactor, sponsor, patron, backer,
    supporter, well-wisher, mentor, coach, tutor, advocate, champion, whistleblower, good samaritan, guide dog, sheepdog, guard dog, watchdog, babysitter, nanny, charity
  HasTie opponent: >-
    opponent, rival, competitor, adversary, enemy, foe, nemesis, antagonist, challenger, opposition, arch-rival, archrival, arch-enemy, archenemy, arch rival, arch enemy,
    opposing team, other team, rival team, away team, opposing side, other side, opposing counsel, rival firm, rival company, detractor, hater, naysayer,
    heckler, accuser, opposing/a, rival/a, competing/a, hostile/a
  HasTie wrongdoer: >-
    wrongdoer, criminal, crook, felon, offender, culprit, perpetrator, villain, outlaw, gangster, mobster, mafia, gang, cartel, thug, hooligan, hoodlum, lout, yob, ruffian,
    delinquent, vandal, arsonist, saboteur, looter, rioter, thief, burglar, robber, mugger, pickpocket, shoplifter, carjacker, hijacker, bandit, pirate, raider, marauder,
    rustler, poacher, smuggler, trafficker, drug dealer, drug lord, kingpin, pimp, intruder, trespasser, prowler, squatter, invader, occupier, aggressor, attacker,
    assailant, gunman, shooter, sniper, bomber, terrorist, extremist, assassin, hitman, killer, murderer, serial killer, poisoner, executioner, torturer, kidnapper,
    abductor, captor, slaver, rapist, molester, paedophile, pedophile, predator, groomer, abuser, batterer, stalker, harasser, bully, tormentor, persecutor, oppressor,
    troll, cyberbully, blackmailer, extortionist, racketeer, loan shark, fraudster, swindler, scammer, con artist, conman, con man, grifter, cheat, cheater,
    charlatan, impostor, imposter, quack, forger, counterfeiter, embezzler, plagiarist, liar, slanderer, perjurer, hacker, phisher, spammer,
    cybercriminal, identity thief, tyrant, dictator, despot, autocrat, warlord, junta, regime, secret police, death squad, war criminal, henchman, accomplice, conspirator,
    traitor, backstabber, snitch, slumlord, profiteer, polluter, fly-tipper, litterbug, drunk driver, drink driver, road hog, tailgater, joyrider, fugitive,
    bigot, racist, sadist, psychopath, creep, scumbag, scoundrel, rogue trader, cowboy builder, mob, lynch mob, pursuer, ringleader, baddie, bad guy
