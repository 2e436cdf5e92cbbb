# Senses that differ from a word's usual one in feeling or in class, each with the words that point to it.
source: model-written
senses:
  abort (cancel)/v:
    feel: -0.1
    cues: process, mission, download, takeoff, landing, install/v
  abuse (misuse)/v:
    feel: -0.35 anger 0.3
    cues: system, power, privilege, loophole
  acute (keen)/a:
    feel: 0.2 trust 0.15
    cues: observation, sense, insight, awareness, hearing, angle
  admit (to hospital)/v:
    feel: -0.3 fear 0.35
    cues: hospital, ward
  aggressive (of disease)/a:
    feel: -0.6 fear 0.6
    cues: cancer, tumour, tumor, infection, disease
  attack (of illness)/n:
    feel: -0.6 fear 0.65
    is: illness
    cues: asthma, panic, anxiety, migraine
  attack (tackle)/v:
    feel: none
    cues: problem, task, question
  bank (of a river)/n:
    feel: none
    is: slope
    cues: river, stream, canal, lake
  bat (club)/n:
    feel: none
    is: sports equipment
    cues: baseball, cricket, ball, swing, inning
  bat/n:
    cues: attic, loft, cave, roost/v, fly/v, wing, droppings, rabies, roof, bedroom, chimney, barn, house
  batter (coat)/v:
    feel: none
    cues: fish, shrimp, cod, onion
  battle (game)/n:
    feel: none
    cues: boss, rap, mode
  beat (whisk)/v:
    feel: none
    cues: egg, cream, butter, batter, mixture, drum
  beat (pulse)/v:
    feel: none
    cues: heart, pulse, wing
  benign (not cancerous)/a:
    feel: 0.5 joy 0.45
    cues: tumour, tumor, lump, growth, cyst, biopsy, mole
  bitter (of taste)/a:
    feel: -0.15 disgust 0.2
    cues: chocolate, coffee, melon, green, herb, ale, beer, orange, almond, flavor, flavour, tea
  bland (of diet)/a:
    feel: none
    cues: diet
  blast (good time)/n:
    feel: 0.6 joy 0.7
    cues: party, fun, kid, friend, wedding, vacation, holiday
  blue (sad)/a:
    feel: -0.4 sadness 0.5
    cues: feel, mood
  bolt/n:
    cues: nut, screw, tighten/v, loose/a, rust/v, rusty/a, thread, snap/v, wheel, frame, shear/v, strip/v
  bomb (flop)/v:
    feel: -0.55 sadness 0.4 disgust 0.2
    cues: film, movie, exam, interview, joke, audition, comedian
  bond (asset)/n:
    feel: none
    is: asset
    cues: treasury, yield, investor, stock, market, government
  break (pause)/n:
    feel: 0.1
    cues: lunch, coffee, tea, summer, winter, spring, commercial
  break (surpass)/v:
    feel: 0.45 joy 0.4 surprise 0.25
    cues: record
  break (become known)/v:
    feel: none
    cues: news, story, dawn, day
  bright (clever)/a:
    feel: 0.5 trust 0.35 joy 0.25
    cues: student, child, idea, mind, pupil, kid
  bug (fault)/n:
    feel: -0.4 anger 0.35
    cues: software, fix, code, patch, glitch, crash, developer, release
  bug (illness)/n:
    feel: -0.4 disgust 0.25 sadness 0.2
    is: minor illness
    cues: stomach, tummy, flu, catch, sick, vomit
  burn (record)/v:
    feel: none
    cues: cd, dvd, disc, disk
  burn (use up)/v:
    feel: none
    cues: calorie, fat, fuel, candle, wood, coal, incense
  cancer (star sign)/n:
    feel: none
    cues: zodiac, horoscope, astrology
  case (container)/n:
    feel: none
    is: container
    cues: phone, leather, protective/a, plastic, laptop, ipad
  cell (phone)/n:
    feel: none
    is: gadget
    cues: call, text, number, signal, battery, ring, reception, service, charger
  cell (prison)/n:
    feel: -0.3 sadness 0.25 fear 0.2
    is: room
    cues: prison, jail, inmate, guard, prisoner, police, lock
  cell (battery)/n:
    feel: none
    is: battery
    cues: lithium, volt, voltage, solar/a, fuel
  charge (accusation)/n:
    feel: -0.4 fear 0.3 anger 0.2
    cues: crime, court, police, criminal, guilty/a, prosecutor, arrest, plead/v, jury, felony
  charge (electric)/n:
    feel: none
    cues: battery, gadget, hold, last, electric, overnight/a
  charge (attack)/n:
    feel: -0.1 fear 0.2
    is: attack
    cues: cavalry, bayonet, bull, troop
  charge (power up)/v:
    feel: none
    cues: battery, gadget, usb, cable, overnight/a, quickly/r, slowly/r, fully/r
  charge (accuse)/v:
    feel: -0.4 fear 0.3 anger 0.2
    cues: crime, police, prosecutor, suspect, offence, offense
  cheap (shoddy)/a:
    feel: -0.45 disgust 0.35
    cues: plastic, material, trick, shot, joke, knockoff, imitation, construction, fabric
  chicken (bird)/n:
    feel: none
    is: livestock, bird
    cues: coop, farm, hen, rooster, hatch, feather, peck
  chicken (coward)/n:
    feel: -0.35 disgust 0.25
    is: person
    cues: coward, scared/a, dare
  clean (empty)/a:
    feel: none
    cues: install/v, slate, sheet
  clear (transparent)/a:
    feel: none
    cues: plastic, glass, liquid, case, coat, broth, tape
  club (weapon)/n:
    feel: none
    is: stick
    cues: swing, wooden/a, golf
  coach/n:
    cues: seat, ticket, motorway, station, passenger, journey, driver, arrive/v, late/a
  code (have a cardiac arrest)/v:
    feel: -0.7 fear 0.7 sadness 0.3
    cues: patient, ward
  cold (unfriendly)/a:
    feel: -0.45 sadness 0.3 anger 0.2
    cues: staff, stare, manner, tone, attitude, reply, welcome, reception, voice
  cold (temperature)/n:
    feel: -0.1
    cues: winter, snow, outside, freezing, wind, shiver, weather
  complex (buildings)/n:
    feel: none
    is: building
    cues: apartment, housing, office, shopping
  concern (be about)/v:
    feel: none
    cues: story, film, book, chapter, plot, article
  content (contents)/a:
    feel: none
    cues: creator, warning
  cool (cold)/a:
    feel: none
    cues: water, air, breeze, temperature, weather, evening, morning, night, drink, shade, surface, cloth, climate, oven
  court (playing area)/n:
    feel: none
    cues: tennis, basketball, squash, food, volleyball
  crab (meat)/n:
    feel: none
    cues: cake, sauce, menu, soup, roll
  crane (machine)/n:
    feel: none
    is: machine
    cues: construction, lift, tower, site, operator
  crash (software)/n:
    feel: -0.5 anger 0.45
    cues: software, computer, laptop, bug, server, log, freeze, reboot/v
  crash (stop working)/v:
    feel: -0.55 anger 0.45 sadness 0.15
    cues: software, gadget, server, system, windows, drive
  crash (sleep)/v:
    feel: none
    cues: couch, sofa, bed, night, place, floor
  crash (lose value)/v:
    feel: -0.6 fear 0.5 sadness 0.3
    cues: market, stock, price, economy, share, currency
  crazy (amazing)/a:
    feel: 0.4 joy 0.3 surprise 0.4
    cues: skill, talent, goal
  credit (lending)/n:
    feel: none
    cues: card, bank, loan, limit, score, debt, store, account
  cricket/n:
    cues: chirp/v, insect, kitchen, bed, basement, food
  critical (dangerous)/a:
    feel: -0.55 fear 0.6
    cues: condition, injury, illness
  critical (of critics)/a:
    feel: none
    cues: acclaim, success, thinking, analysis, theory, reception
  critical (essential)/a:
    feel: none
    cues: role, component, part, factor, step, infrastructure
  crop (trim)/v:
    feel: none
    cues: photo, image, picture
  crush (grind)/v:
    feel: none
    cues: garlic, ice, pepper, tomato, nut, herb, biscuit, clove, grape
  cry (call)/n:
    feel: none
    cues: battle, rallying, war
  cut (wound)/n:
    feel: -0.35 fear 0.25
    is: injury
    cues: finger, bleed/v, bandage, bruise, stitch, knee, blood
  cut (of meat)/n:
    feel: none
    cues: meat, steak, beef, butcher
  cut (lessen)/v:
    feel: none
    is: decrease/v
    cues: price, cost, rate, tax, budget, spending, emission, time
  dark (in colour)/a:
    feel: none
    cues: chocolate, hair, blue, green, brown/a, color, colour, mode, roast, meat, beer, skin, theme
  dark (grim)/a:
    feel: -0.35 sadness 0.3 fear 0.3
    cues: thought, secret, past, future, mood, chapter, period
  date (fruit)/n:
    feel: none
    is: edible fruit
    cues: almond, fig, walnut, dried/a, sticky/a
  date (day)/n:
    feel: none
    cues: delivery, due, expiry, release, birth, calendar, start, deadline
  dead (out of power)/a:
    feel: -0.45 anger 0.35
    cues: battery, gadget, pixel, link, key, port, line, signal
  decline (lessen)/v:
    feel: -0.2 sadness 0.15
    is: decrease/v
    cues: sales, number, rate, population, health, quality, price
  depression (slump)/n:
    feel: -0.45 fear 0.35 sadness 0.3
    cues: economic/a, economy, recession, unemployment
  depression (low pressure)/n:
    feel: none
    cues: tropical/a, forecast
  die (stop working)/v:
    feel: -0.5 anger 0.4 sadness 0.2
    cues: battery, gadget, appliance, engine, car, motor, screen, drive, server
  dirty (of a drink)/a:
    feel: none
    cues: martini, chai, rice
  discharge (send home)/v:
    feel: 0.35 joy 0.35
    cues: hospital, patient, doctor, ward
  driver (software)/n:
    feel: none
    is: software
    cues: install/v, update, printer, graphics, download, windows, usb
  drop (release)/v:
    feel: 0.1 anticipation 0.25
    cues: album, single, trailer, episode, mixtape, song
  drop (lessen)/v:
    feel: none
    is: decrease/v
    cues: price, rate, number, temperature, level, inflation, unemployment
  dry (not sweet)/a:
    feel: none
    cues: wine, martini, cider, sherry, humour, humor, wit, rub
  duck (meat)/n:
    feel: none
    cues: roast, confit, sauce, crispy/a, menu, breast
  dull (blunt)/a:
    feel: -0.3 anger 0.15
    cues: knife, blade, razor, scissors, edge
  dumb (mute)/a:
    feel: none
    cues: terminal, waiter
  execute (carry out)/v:
    feel: none
    cues: plan, code, command, program, order, strategy, idea, script, query, concept
  execution (carrying out)/n:
    feel: none
    cues: plan, idea, concept, code, program, premise, strategy
  exploit (feat)/n:
    feel: 0.2 surprise 0.2
    cues: heroic, daring, legendary/a
  failure (breakdown)/n:
    feel: -0.55 anger 0.3 fear 0.3
    cues: engine, power, drive, hardware, disk, brake
  fair (light)/a:
    feel: none
    cues: skin, hair, complexion
  fair (considerable)/a:
    feel: none
    cues: amount, bit, number, share, few
  fall (lessen)/v:
    feel: none
    is: decrease/v
    cues: price, rate, number, temperature, sales, share, inflation, unemployment, level
  fan (admirer)/n:
    feel: 0.2 joy 0.15 trust 0.2
    is: person
    cues: team, band, football, big/a, huge/a, club, movie, series, stadium, music, game, season, player, cheer/v, boo/v, loyal/a, crowd
  fan/n:
    cues: ceiling, blade, motor, air, cool/v, cooling, spin/v, whir/v, rattle/v, oscillate/v, laptop, computer, pc, cpu, gpu, case, desk, extractor, exhaust, heat, rpm, speed, noisy/a, bearing, install/v, bathroom, bedroom
  fault (geological)/n:
    feel: none
    cues: earthquake, tectonic/a, seismic/a
  favor (gift)/n:
    feel: none
    cues: wedding, party, bag
  fight (bout)/n:
    feel: none
    cues: boxing, title, round, ring, boss, scene
  fine (thin)/a:
    feel: none
    cues: print, line, powder, sand, mesh, particle, thread, hair, grain, mist, point, tip, dust, comb, detail
  fine (excellent)/a:
    feel: 0.55 joy 0.35 trust 0.4
    cues: performance, wine, actor, film, work, piece, example, specimen, craftsmanship, acting, cast, restaurant
  fire (shoot)/v:
    feel: -0.3 fear 0.35
    cues: gun, shot, rifle, missile, rocket, bullet, weapon, pistol, cannon
  fire (bake)/v:
    feel: none
    cues: kiln, clay, pottery, oven, pizza
  fish (food)/n:
    feel: none
    cues: eat/v, fry, grill, chips, dinner, menu, taste, cook, taco, sauce, fresh/a
  fish/n:
    cues: tank, aquarium, pond, swim, river, lake
  flat (level)/a:
    feel: none
    cues: surface, screen, roof, land, rate, fee, ground, panel, shoe
  flat (deflated)/a:
    feel: -0.4 anger 0.25 sadness 0.2
    cues: tyre, tire, battery, beer, soda, champagne
  free (at no cost)/a:
    feel: 0.3 joy 0.25
    cues: shipping, delivery, parking, wifi, breakfast, sample, drink, refill, dessert, upgrade
  freeze (stop working)/v:
    feel: -0.5 anger 0.45
    cues: software, gadget, screen, video, cursor, system
  freeze (preserve)/v:
    feel: none
    cues: food, leftover, embryo, batch, berry
  fresh (another)/a:
    feel: none
    cues: round, batch, election, attack, wave, allegation
  good (considerable)/a:
    feel: none
    cues: while, deal, few, hour, minute, mile, distance
  grave (serious)/a:
    feel: -0.5 fear 0.5
    cues: danger, concern, mistake, threat, risk, error, consequence
  great (large)/a:
    feel: none
    cues: deal, number, majority, distance, extent, length, amount, depth, height, grandchild
  great (severe)/a:
    feel: -0.1
    cues: pain, loss, difficulty, danger, sorrow, risk, harm, distress, sadness, concern, fear
  gross (total)/a:
    feel: none
    cues: income, profit, revenue, margin, sales, weight, salary, pay, earnings, receipts, tonnage, amount, figure, product, yield, wage, total
  gross (flagrant)/a:
    feel: -0.5 anger 0.4 disgust 0.3
    cues: negligence, misconduct, injustice, violation, exaggeration, incompetence, error, mismanagement, oversimplification
  gross (takings)/n:
    feel: none
    cues: office, film, movie, million, weekend, domestic, worldwide/a, profit
  growth (tumour)/n:
    feel: -0.4 fear 0.45
    is: tumor
    cues: biopsy, benign/a, malignant/a, cancerous/a, surgeon, lump
  hang (stop working)/v:
    feel: -0.45 anger 0.4
    cues: software, computer, laptop, system, server
  hard (solid)/a:
    feel: none
    cues: surface, floor, drive, disk, copy, cover, case, shell, hat, wood, plastic, cheese, water, cider, candy
  headache (nuisance)/n:
    feel: -0.4 anger 0.35
    cues: paperwork, install/v, setup, logistics
  heavy (intense)/a:
    feel: none
    cues: metal, user, use, cream, duty, industry
  hit (reach)/v:
    feel: none
    cues: target, milestone, button, key, shelf, road, gym, store, theater, market, mark
  honey (darling)/n:
    feel: 0.3 joy 0.2 love 0.3
    cues: darling, kiss, hug
  hot (attractive)/a:
    feel: 0.45 joy 0.35
    cues: date, actor, singer, model
  hurt (damage)/v:
    feel: -0.35 sadness 0.2
    cues: sales, business, economy, chance, profit, rating
  insane (amazing)/a:
    feel: 0.5 joy 0.35 surprise 0.45
    cues: skill, talent, graphics, goal, view, solo, detail, voice, performance
  interest (on money)/n:
    feel: none
    is: fixed charge
    cues: rate, loan, bank, mortgage, percent, debt, savings, credit
  issue (edition)/n:
    feel: none
    is: publication
    cues: magazine, comic, journal, print, subscription
  joke (travesty)/n:
    feel: -0.55 anger 0.4 disgust 0.45
    cues: service, policy, warranty, support, system, management, government
  just (fair)/a:
    feel: 0.4 trust 0.4
    cues: cause, society, verdict, war, punishment
  key (button)/n:
    feel: none
    cues: keyboard, press, type, shift, laptop
  key/n:
    cues: door, lock, car, house, pocket
  kill (switch off)/v:
    feel: none
    cues: engine, light, process, task, app, switch, time, hour
  kill (get rid of)/v:
    feel: 0.1
    cues: germ, bacteria, weed, odor, odour, mould, mold, virus
  killer (excellent)/n:
    feel: 0.5 joy 0.45
    cues: riff, feature, app, soundtrack, view, deal, workout, solo
  lamb (meat)/n:
    feel: none
    cues: roast, chop, curry, sauce, menu, shank
  lame (limping)/a:
    feel: -0.3 sadness 0.3
    cues: horse, leg, dog, sheep
  lie (recline)/v:
    feel: none
    cues: bed, sofa, couch, floor, beach, grass, ground, awake/v, ahead/a, north, south
  light (not heavy)/a:
    feel: 0.25 joy 0.15
    cues: gadget, luggage, stroller
  lose (shed)/v:
    feel: 0.3 joy 0.25
    cues: weight, pound, kilo, fat
  loss (of weight)/n:
    feel: none
    cues: weight, fat, diet
  love (no score)/n:
    feel: none
    cues: tennis, deuce
  mad (very great)/a:
    feel: 0.3 joy 0.25
    cues: skill, respect, props, love
  mass (tumour)/n:
    feel: -0.4 fear 0.45
    is: tumor
    cues: biopsy, benign/a, malignant/a, scan, ultrasound
  match (lighter)/n:
    feel: none
    is: lighter
    cues: candle, light, matchbox, flame
  mean (average)/a:
    feel: none
    cues: value, score, temperature, age, time, income, error, rate, height, weight
  miss (fail to catch)/v:
    feel: -0.35 anger 0.2 sadness 0.2
    cues: bus, train, flight, deadline, appointment, exit, turn, payment, target, penalty, connection, shot
  mole (on the skin)/n:
    feel: none
    is: blemish
    cues: skin, dermatologist, biopsy, cheek
  mole/n:
    cues: lawn, garden, dig/v, tunnel, trap, field
  monitor/n:
    cues: screen, display, pixel, flicker/v, computer, hdmi, cable, bright/a, dim/a, baby, desk, resolution
  mouse (device)/n:
    feel: none
    cues: computer, laptop, keyboard, click, usb, wireless, cursor, scroll, bluetooth, trackpad, button
  mouse/n:
    cues: cat, trap, cheese, rat, droppings, attic, nest, cage
  natural (not made)/a:
    feel: none
    cues: gas, resource, history, science, selection, language, number, disaster, cause
  negative (test result)/a:
    feel: 0.3 joy 0.3
    cues: test, biopsy, swab, screening, covid, hiv, cancer, virus, infection, strep
  negative (electric)/a:
    feel: none
    cues: terminal, charge, electrode, pole, ion, integer, number, voltage, correlation, lead
  odd (not even)/a:
    feel: none
    cues: number, page, integer
  operation (surgery)/n:
    feel: -0.15 fear 0.3
    is: surgery
    cues: surgeon, hospital, knee, hip, doctor, recover/v, anaesthetic
  pain (nuisance)/n:
    feel: -0.4 anger 0.4
    cues: install/v, setup, assemble/v, configure/v
  party (political)/n:
    feel: none
    is: organization
    cues: election, vote, political/a, leader, democratic/a, labour, conservative/a, candidate
  party (group)/n:
    feel: none
    is: social group
    cues: table, reservation, third, seat
  pitcher/n:
    cues: water, pour/v, filter, lid, leak/v, beer, lemonade, glass
  plant (factory)/n:
    feel: none
    is: building
    cues: power, nuclear/a, worker, manufacturing, chemical, assembly, steel, production
  play (perform)/v:
    feel: none
    is: perform/v
    cues: music, song, guitar, piano, role, character
  poor (not rich)/a:
    feel: -0.3 sadness 0.35
    cues: country, family, neighborhood, neighbourhood, household, nation, village, area, community, farmer
  port (socket)/n:
    feel: none
    cues: usb, hdmi, cable, laptop, ethernet, charger
  port/n:
    cues: ship, harbour, harbor, ferry, cruise, cargo
  positive (test result)/a:
    feel: -0.3 fear 0.35
    cues: test, biopsy, swab, screening, covid, hiv, cancer, virus, infection, strep
  positive (electric)/a:
    feel: none
    cues: terminal, charge, electrode, pole, ion, integer, number, voltage, correlation, lead
  present (gift)/n:
    feel: 0.4 joy 0.45
    is: gift
    cues: birthday, christmas, wrap, unwrap/v, buy, give
  pressure (physical)/n:
    feel: none
    cues: water, tyre, tire, air, cooker, valve, gauge, atmospheric/a, pump
  pretty (considerable)/a:
    feel: none
    cues: penny
  promotion (advertising)/n:
    feel: none
    cues: code, discount, sale, marketing, coupon, offer
  rare (lightly cooked)/a:
    feel: none
    cues: steak, beef, burger, tuna
  raw (unprocessed)/a:
    feel: none
    cues: data, material, file, footage, sugar, honey, image, format
  relief (carving)/n:
    feel: none
    cues: carving, sculpture, marble, map, pitcher, valve
  resistance (electrical)/n:
    feel: none
    cues: ohm, circuit, wire, water, voltage
  return (yield)/n:
    feel: 0.1
    cues: investment, annual, percent, portfolio
  rich (of food)/a:
    feel: 0.35 joy 0.3
    cues: sauce, dessert, chocolate, cake, flavor, flavour, broth, coffee, color, colour, sound, bass
  right (side)/a:
    feel: none
    cues: hand, side, arm, leg, foot, eye, ear, knee, lane, corner, turn, wing, click, shoulder
  riot (good time)/n:
    feel: 0.5 joy 0.6
    cues: funny, comedy, laugh, hilarious/a
  rip (copy)/v:
    feel: none
    cues: cd, dvd, disc, track
  rough (approximate)/a:
    feel: none
    cues: estimate, idea, draft, guess, sketch, translation, calculation
  run (operate)/v:
    feel: none
    is: function/v
    cues: software, gadget, business, company, engine
  save (store)/v:
    feel: none
    cues: data, setting, copy
  scream (cheer)/v:
    feel: 0.2 joy 0.35
    cues: fan, crowd, joy, delight, excitement
  seal (closure)/n:
    feel: none
    is: fastener
    cues: rubber, door, lid, leak, bottle, jar, gasket, packaging
  seal/n:
    cues: sea, beach, pup, rock, swim/v, colony, harbour
  secure (obtain)/v:
    feel: 0.3 joy 0.3
    cues: job, deal, funding, place, contract, victory, win, loan
  security (asset)/n:
    feel: none
    cues: bond, stock, exchange, treasury, investor
  sentence (punishment)/n:
    feel: -0.4 sadness 0.25 fear 0.25
    is: punishment
    cues: prison, jail, judge, court, death, serve, crime
  server (computer)/n:
    feel: none
    is: computer
    cues: database, host, network, online/a, login, web, data, lag
  sharp (clear)/a:
    feel: 0.45 joy 0.25 trust 0.3
    cues: image, picture, screen, display, photo, text, lens, graphics
  sharp (of pain)/a:
    feel: -0.4 fear 0.35
    cues: pain, ache, twinge, sting
  shock (absorber)/n:
    feel: none
    cues: absorber, suspension, strut, bike
  shoot (film)/v:
    feel: none
    cues: film, movie, photo, video, scene, footage, camera, picture, portrait, wedding
  shoot (aim at goal)/v:
    feel: none
    cues: ball, hoop, basket, puck, percent
  shooting (filming)/n:
    feel: none
    cues: film, movie, camera, scene, location, photo, mode
  shot (photograph)/n:
    feel: none
    is: photograph
    cues: camera, photo, lens, angle, frame, scene, film, zoom
  shot (injection)/n:
    feel: none
    is: injection
    cues: flu, vaccine, booster, tetanus, nurse, covid
  shot (drink)/n:
    feel: none
    is: drink
    cues: espresso, vodka, tequila, whiskey, whisky, bar
  shot (attempt)/n:
    feel: none
    cues: goal, basket, net, score, worth
  shrink (recoil)/v:
    feel: -0.25 fear 0.35
    cues: horror, fear, terror
  sick (excellent)/a:
    feel: 0.6 joy 0.55 surprise 0.2
    cues: beat, riff, trick, goal, track, album, song, solo, tattoo, graphics, dunk, move, shot, combo, design, outfit, drop, skin, edit/v
  sick (depraved)/a:
    feel: -0.7 disgust 0.75 anger 0.35
    cues: joke, mind, bastard, freak, fantasy, pervert, individual, humour, humor, prank
  sick (of leave)/a:
    feel: none
    cues: leave, pay, note
  simple (plain)/a:
    feel: none
    cues: syrup, majority, sentence
  slow (gentle)/a:
    feel: none
    cues: cooker, motion, dance, roast, song, jam
  smart (connected)/a:
    feel: none
    cues: gadget, meter, home, card, bulb, watch, speaker
  smash (excel)/v:
    feel: 0.55 joy 0.5 pride 0.4
    cues: record, target, goal, exam, interview, expectation
  smooth (of texture)/a:
    feel: 0.1
    cues: muscle, surface, paste
  solid (not hollow)/a:
    feel: none
    cues: wood, state, color, colour, food, gold, oak, wall, line
  sound (reliable)/a:
    feel: 0.4 trust 0.45
    cues: advice, judgment, judgement, investment, reasoning, argument
  sour (of taste)/a:
    feel: none
    cues: cream, cherry, candy, beer, dough, plum, soup
  speaker (loudspeaker)/n:
    feel: none
    cues: bluetooth, volume, bass, audio, sound, laptop, stereo, wireless
  speaker/n:
    cues: conference, keynote, speech, native/a, guest, lecture
  spirit (liquor)/n:
    feel: none
    is: liquor
    cues: wine, beer, bar, gin, vodka
  stable (not worsening)/a:
    feel: 0.25 trust 0.25
    cues: condition, patient
  steal (in sport)/v:
    feel: none
    cues: base, ball, puck
  steal (outshine)/v:
    feel: 0.4 joy 0.35
    cues: show, scene, spotlight
  stress (emphasis)/n:
    feel: none
    cues: syllable, vowel, pronunciation
  stress (emphasise)/v:
    feel: none
    cues: importance, need, point, fact
  strike (stoppage)/n:
    feel: -0.3 anger 0.3
    cues: union, worker, rail, teacher, picket, staff, driver
  strike (in sport)/n:
    feel: none
    cues: pitcher, inning, bowling, umpire, zone, ball
  strike (reach)/v:
    feel: none
    cues: deal, balance, pose, chord, match, clock, bargain, agreement
  stroke (movement)/n:
    feel: none
    cues: brush, swim, golf, pen, paint, tennis, engine
  stroke (illness)/n:
    feel: -0.7 fear 0.6 sadness 0.5
    cues: suffer/v, hospital, paralyse/v, paralyze/v, brain, massive/a, die, survive/v, ambulance
  suck (draw in)/v:
    feel: none
    cues: dirt, dust, air, water, liquid, hair, crumb, debris, straw, thumb, lozenge, moisture, smoke, juice, milk
  suffer (get worse)/v:
    feel: -0.4 sadness 0.25
    cues: quality, performance, film, movie, plot, sales, grade
  suit (lawsuit)/n:
    feel: -0.25 anger 0.2 fear 0.2
    is: lawsuit
    cues: file, court, lawyer, plaintiff, settle
  support (be compatible)/v:
    feel: none
    cues: format, software, gadget, bluetooth, usb
  support (hold up)/v:
    feel: none
    cues: weight, roof, beam, wall
  sweet (sugary)/a:
    feel: 0.1 joy 0.1
    cues: sauce, potato, corn, pepper, wine, tea, chili, onion, syrup, flavor, flavour, taste
  tank/n:
    cues: water, fuel, petrol, gas, fish, leak/v, fill/v, empty/a, septic/a, oil
  tear (rip)/n:
    feel: -0.3 anger 0.15 sadness 0.15
    is: damage
    cues: fabric, seam, ligament, muscle, wear, hole, sleeve
  tender (sore)/a:
    feel: -0.3 sadness 0.15 fear 0.15
    cues: gum, skin, breast, bruise, wound, joint, muscle
  tender (easy to chew)/a:
    feel: 0.5 joy 0.4
    cues: meat, steak, chicken, pork, beef, lamb, rib, squid
  tension (tautness)/n:
    feel: none
    cues: string, cable, spring, rope, belt, thread, surface
  terminal (fatal)/a:
    feel: -0.8 sadness 0.7 fear 0.6
    cues: cancer, illness, diagnosis, disease, patient
  terminate (end at)/v:
    feel: none
    cues: train, line, bus, cable, process
  tough (durable)/a:
    feel: 0.35 trust 0.35
    cues: case, material, fabric, plastic, glass, coating, boot, casing, shell
  tough (chewy)/a:
    feel: -0.45 disgust 0.35
    cues: meat, steak, chicken, pork, beef, crust, squid, lamb
  treat (medically)/v:
    feel: none
    cues: disease, patient, infection, wound, symptom, injury, doctor, water
  trial (test)/n:
    feel: none
    cues: free, clinical/a, version, period, subscription, drug, software
  trip (stumble)/v:
    feel: -0.25 surprise 0.2 fear 0.15
    cues: stair, step, cord, rug, kerb, curb
  trust (fund)/n:
    feel: none
    cues: fund, estate, beneficiary, hospital, charity
  turkey (meat)/n:
    feel: none
    cues: sandwich, roast, gravy, dinner, thanksgiving, stuffing
  virus (software)/n:
    feel: -0.5 fear 0.4 anger 0.3
    cues: computer, laptop, pc, software, malware, download, email, windows
  war (rivalry)/n:
    feel: -0.1
    cues: price, bidding, console
  warm (of temperature)/a:
    feel: none
    cues: water, air, temperature, oven, milk, surface, climate, front
  whip (whisk)/v:
    feel: none
    cues: cream, egg, butter, potato
  wicked (excellent)/a:
    feel: 0.55 joy 0.5
    cues: solo, riff, party, beat, track, humour, humor
  wild (not farmed)/a:
    feel: none
    cues: salmon, rice, mushroom, flower, berry, boar, bird, garlic
  worm (software)/n:
    feel: -0.45 fear 0.35
    cues: computer, malware, network, server
