# The everyday classes of people, events and things that phrasings name in angle brackets.
source: model-written
classes:
  # People and pets
  pet: dog, cat, puppy, pup, kitten, kitty, doggy, doggie, doggo, pooch, pupper, hamster, gerbil, guinea pig, rabbit (pet), bunny, goldfish, budgie, parakeet, parrot (pet), canary, cockatiel, ferret, chinchilla, tortoise (pet), turtle (pet), pony, horse (pet), fur baby
  loved one: family member, romantic partner, friend, family (relatives), soulmate, sweetheart, godparent, godchild, next of kin, significant other
  family member: parent, child, sibling, grandparent, grandchild, spouse, relative, cousin, baby, kid, toddler, newborn, twin, stepparent, stepchild, stepsibling, in-law, parent-in-law, sibling-in-law, child-in-law, great-grandparent, foster parent, godparent, godchild, family (relatives), kin
  romantic partner: partner, spouse, lover, sweetheart, soulmate, significant other, other half, better half, life partner, betrothed, bae, first love
  friend: best friend, buddy, pal, mate, bestie, bff, chum, companion, confidant, playmate, schoolmate, classmate, roommate, roomie, flatmate, housemate, pen pal, homie, family friend
  superior: boss, manager, supervisor, employer, teacher, professor, lecturer, tutor, instructor, coach, principal, headteacher, head teacher, dean, line manager, team leader, ceo, management (bosses), examiner, commander, sergeant, mentor, adviser, advisor
  colleague: coworker, co-worker, workmate, teammate, team member, business partner, associate (colleague), collaborator, officemate, lab partner, intern, peer (colleague), classmate
  staff: waiter, server, waitstaff, receptionist, agent (representative), driver, cashier, clerk, bartender, barista, host (restaurant), concierge, porter, housekeeper, attendant, flight attendant, cabin crew, crew, steward, conductor (guard), courier, salesperson, seller, vendor, assistant (staff), shop assistant, representative (agent), rep, employee, personnel (staff), technician, mechanic, plumber, electrician, installer, contractor, operator (telephone), teller, manager, chef, tour guide, hairdresser, stylist, barber, valet, bouncer, front desk, customer service, customer support, support team, help desk, helpdesk
  stranger: passer-by, passerby, bystander, onlooker, pedestrian, random person, unknown person, outsider, intruder, trespasser, prowler, hitchhiker, motorist, passenger

  # Study, work and competition
  exam: test, examination, inspection, quiz, midterm, finals, final exam, mock exam, entrance exam, oral exam, bar exam, driving test, theory test, road test, assessment (exam), viva, resit, retake, gcse, a-level, a level, sats, lsat, mcat, gre, ielts, toefl
  schoolwork: homework, assignment, essay, coursework, thesis, dissertation, term paper, research paper, lab report, book report, school project, group project, worksheet, problem set, revision, presentation, studies
  school: college, university, uni, high school, primary school, secondary school, middle school, elementary school, grad school, graduate school, law school, medical school, med school, boarding school, kindergarten, preschool, academy, sixth form, polytechnic, conservatoire
  job: career, employment, internship, apprenticeship, traineeship, placement, position (job), occupation, profession, livelihood, vacancy, day job, summer job, dream job
  contest: match, game (match), race, election, competition, tournament, championship, final, semifinal, semi-final, quarterfinal, playoff, play-off, derby, league (contest), marathon, debate (contest), bout, referendum, pageant, regatta, shootout, qualifier (match), world cup, super bowl, grand prix, olympics, spelling bee, hackathon, talent show
  prize: award, medal, trophy, gold medal, silver medal, bronze medal, first place, first prize, jackpot, scholarship, bursary, fellowship, reward, accolade, rosette (prize), oscar, grammy, emmy, bafta, nobel prize, prize money
  team: squad, club (team), lineup, line-up, home team, national team, football team, soccer team, basketball team, baseball team, hockey team, cricket team, rugby team, varsity

  # Leisure
  celebration: party, birthday, birthday party, wedding, anniversary, graduation, prom, festival, feast, banquet, gala, reunion, baby shower, housewarming, engagement party, wedding reception, christening, carnival, parade, fiesta, jubilee, homecoming, get-together, christmas, xmas, thanksgiving, new year, halloween
  holiday: vacation, vacay, trip, getaway, honeymoon, cruise, road trip, day trip, city break, spring break, summer break, winter break, half term, day off, time off, week off, annual leave, long weekend, bank holiday, staycation, safari, excursion, outing, sabbatical
  performance: concert, gig, film, show, song, album, play, musical, opera, ballet, recital, episode, series, sitcom, documentary, comedy, soundtrack, tune, track (song), solo (music), duet, remix, mixtape, video, podcast, stand-up, pantomime, premiere, matinee, encore, acting, singing
  story: book (story), novel, plot, storyline, film, movie, tale, narrative, novella, memoir, biography, chapter, script, screenplay, subplot, saga, trilogy, sequel, prequel, thriller, drama, episode, comic, manga, anime, ending

  # The body
  serious illness: cancer, tumour, tumor, leukaemia, leukemia, lymphoma, melanoma, heart attack, heart disease, heart failure, cardiac arrest, stroke (illness), aneurysm, dementia, alzheimer, parkinson, multiple sclerosis, kidney failure, liver failure, organ failure, cirrhosis, pneumonia, sepsis, meningitis, tuberculosis, malaria, cholera, typhoid, ebola, hiv, hepatitis, diabetes, epilepsy, emphysema, cystic fibrosis, coma, blood clot, embolism, haemorrhage, hemorrhage, appendicitis, covid, coronavirus, terminal illness
  minor illness: cold, head cold, flu, influenza, cough, sore throat, runny nose, sniffles, fever, headache, migraine, earache, toothache, stomachache, stomach ache, tummy ache, stomach bug, upset stomach, indigestion, heartburn, diarrhoea, diarrhea, constipation, nausea, hangover, hay fever, allergy, rash, cold sore, ear infection, sinus infection, chest infection, sinusitis, tonsillitis, bronchitis, strep throat, conjunctivitis, chickenpox, food poisoning, cramp
  body part: head, face, forehead, eye, ear, nose, mouth, lip, tongue, tooth, jaw, chin, cheek, throat, neck, shoulder, arm, elbow, wrist, hand, finger, thumb, knuckle, fingernail, chest, rib, back, spine, stomach, belly, tummy, hip, groin, leg, thigh, hamstring, knee, shin, ankle, foot, heel, toe, toenail, skin, scalp, skull, bone, collarbone, muscle, tendon, ligament, lung, kidney, liver
  injury: wound, bruise, burn, fracture, sprain, concussion, gash, graze, laceration, blister, scald, sunburn, whiplash, dislocation, broken bone, black eye, nosebleed, paper cut, pulled muscle, torn ligament, slipped disc, frostbite, stab wound, gunshot wound, dog bite, bee sting
  medicine: medication, meds, pill, antibiotic, painkiller, aspirin, ibuprofen, paracetamol, tylenol, antihistamine, antidepressant, antacid, steroid (medicine), insulin, inhaler, vaccine, injection, ointment, cough syrup, eye drops, lozenge, laxative, sedative, sleeping pill, anaesthetic, anesthetic, morphine, penicillin, prescription, remedy, chemotherapy, chemo

  # What repels or threatens
  vermin: rat, mice, cockroach, roach, bedbug, bed bug, flea, louse, lice, maggot, termite, silverfish, weevil, mite, ant, housefly, fruit fly, bluebottle, earwig, centipede, slug, leech, tapeworm, rodent, larva
  dangerous animal: snake, viper, cobra, rattlesnake, python, adder, shark, crocodile, alligator, bear, grizzly, wolf, coyote, lion, tiger, leopard, panther, cougar, mountain lion, hyena, boar, bull, hippo, rhino, scorpion, tarantula, black widow, wasp, hornet, jellyfish, stingray, piranha, stray dog, guard dog, wild animal
  filth: dirt, grime, muck, mould, mold, mildew, scum, slime, sludge, gunk, crud, soot, dust, cobweb, stain, sewage, garbage, rubbish, trash, litter, excrement, faeces, feces, poo, poop, turd, dung, manure, droppings, vomit, limescale, cigarette butt, pubic hair
  bodily fluid: blood, urine, pee, piss, vomit, puke, spit, saliva, drool, slobber, phlegm, mucus, snot, booger, pus, sweat, bile, semen, earwax, diarrhoea (stool), diarrhea (stool)
  disaster: earthquake, quake, flood, flooding, tsunami, hurricane, tornado, typhoon, cyclone, wildfire, bushfire, forest fire, house fire, blaze, landslide, mudslide, avalanche, eruption, drought, famine, epidemic, pandemic, explosion, plane crash, train crash, derailment, shipwreck, oil spill, stampede, catastrophe
  crime: murder, homicide, manslaughter, assault, rape, robbery, burglary, theft, mugging, shoplifting, pickpocketing, carjacking, break-in, kidnapping, abduction, hijacking, arson, vandalism, fraud, scam, forgery, embezzlement, bribery, blackmail, extortion, trafficking, smuggling, stalking, stabbing, terrorism, looting, hit-and-run, drunk driving, identity theft, felony
  bad weather: rain, storm, thunderstorm, rainstorm, snowstorm, ice storm, sandstorm, blizzard, downpour, drizzle, sleet, hail, hailstorm, fog, smog, gale, squall, thunder, lightning, black ice, slush, heatwave, heat wave, cold snap, monsoon

  # Money and belongings
  valuables: wallet, purse, handbag, phone, key, jewellery, jewelry, ring, necklace, bracelet, earring, watch, passport, credit card, debit card, bank card, id card, licence, license, cash, laptop, camera, ipad, airpods, bike, bicycle, heirloom, belongings, possessions
  money: cash, savings, life savings, funds, dollar, euro, pound (money), buck, quid, cent, penny, rupee, salary, wage, paycheck, paycheque, income, earnings, pension, allowance, pocket money, deposit, inheritance, banknote
  bill: fee, rent, fine, invoice, charge, surcharge, tax, toll, fare, tuition, mortgage, loan, debt, overdraft, repayment, instalment, installment, penalty, premium, deductible, copay, dues, parking ticket, speeding ticket, council tax
  clothing: clothes, shirt, t-shirt, tee, blouse, sweater, jumper, cardigan, hoodie, sweatshirt, jacket, coat, raincoat, blazer, suit, dress, gown, skirt, trousers, pants, jeans, shorts, leggings, tights, sock, underwear, bra, pyjamas, pajamas, swimsuit, bikini, shoe, boot, sneaker, sandal, slipper, hat, scarf, glove, belt, outfit, uniform, costume, garment
  furniture: sofa, couch, settee, armchair, recliner, chair, stool, bench, table, desk, bed, mattress, bunk bed, cot, crib, futon, headboard, wardrobe, dresser, chest of drawers, cupboard, cabinet, sideboard, shelf, bookcase, bookshelf, nightstand

  # Travel and shopping
  transport: bus, train, flight (service), plane, airplane, aeroplane, tram, subway, metro, ferry, taxi, cab, uber, lyft, shuttle, minibus, streetcar, monorail, connecting flight, public transport, transit
  luggage: baggage, suitcase, bag (luggage), backpack, rucksack, carry-on, hand luggage, holdall, duffel, duffel bag, briefcase, checked bag, garment bag
  parcel: order (goods), package, delivery (parcel), shipment, packet, consignment, mail (post), item, goods, purchase (goods), online order, care package
  room: bedroom, bathroom, restroom, washroom, toilet, kitchen, living room, dining room, lounge, hotel room, suite, cabin, dorm, lobby, hallway, corridor, basement, attic, classroom, waiting room, changing room, locker room, ensuite
  lodging: hotel, motel, hostel, inn, resort, guesthouse, guest house, bed and breakfast, bnb, airbnb, apartment, villa, cottage, chalet, lodge, cabin, campsite, accommodation, dormitory, condo, holiday home
  product: gadget, appliance, software, clothing, furniture, item, merchandise, goods, purchase (goods), toy, tool (product), equipment (product), kit, accessory (extra), cookware, cosmetic, makeup, shampoo, lotion, perfume, detergent, stroller, pushchair, suitcase, backpack, umbrella
  gadget: device (gadget), phone, smartphone, cellphone, cell phone, mobile, handset, iphone, ipad, ipod, tablet, kindle, e-reader, laptop, macbook, chromebook, computer, pc, monitor, keyboard, printer, scanner, router, modem, camera, webcam, camcorder, headphones, headphone, earphones, earbuds, earbud, airpods, headset, bluetooth speaker, soundbar, stereo, television, tv, projector, console, xbox, playstation, controller, remote, smartwatch, fitness tracker, fitbit, charger, power bank, hard drive, gps, satnav, drone, mp3 player, dvd player, microphone
  appliance: fridge, refrigerator, freezer, oven, stove, cooker, hob, microwave, toaster, kettle, blender, mixer, juicer, food processor, coffee maker, coffee machine, air fryer, dishwasher, washing machine, washer, dryer, tumble dryer, vacuum, vacuum cleaner, hoover, heater, boiler, furnace, water heater, air conditioner, air conditioning, aircon, ac, dehumidifier, humidifier, air purifier, hairdryer, hair dryer, shaver, sewing machine, lawnmower
  software: app, application (software), site (web), website, page (web), webpage, web page, game (video), video game, program (software), browser, plugin, add-on, operating system, os, firmware, update, platform (software), portal (web), interface, antivirus, vpn, launcher, emulator, widget, chatbot, search engine
  data: file, photo, picture, pic, video, document (file), folder, spreadsheet, database, backup, work (files), draft, manuscript, notes, contacts, message (text), email, recording (file), footage, playlist, bookmark, settings, save file, saved game, progress (saved), chat history

  # Food and drink
  meal: hot food, dish, breakfast, brunch, lunch, dinner, supper, snack, appetizer, appetiser, starter, entree, main course, side dish, dessert, buffet, takeaway, takeout, sandwich, salad, sushi, sashimi, bread, bagel, croissant, pastry, cake, cheesecake, cookie, biscuit, brownie, muffin, doughnut, donut, pudding, ice cream, cheese, fruit (food), vegetable, meat, seafood, oyster (meat), sauce, tapas
  hot food: soup, stew, broth, chowder, curry, chili, casserole, pizza, pasta, spaghetti, lasagne, lasagna, risotto, noodles, ramen, pho, rice, steak, burger, hamburger, cheeseburger, fries, chips, potato, mash, roast, chicken, beef, pork, lamb (meat), fish (food), bacon, sausage, meatball, egg, omelette, omelet, toast, pancake, waffle, porridge, pie, gravy, dumpling, taco, burrito, nachos, kebab, stir-fry, entree, main course
  cold drink: beer, lager, cider, soda, coke, cola, pepsi, lemonade, soft drink, juice, smoothie, milkshake, iced tea, iced coffee, cocktail, margarita, mojito, martini, sangria, champagne, prosecco, white wine, tonic, pint (beer)
  hot drink: coffee, tea, latte, cappuccino, espresso, americano, mocha, macchiato, flat white, chai, cocoa, hot chocolate, cuppa

  # Animals and plants
  livestock: cattle, sheep, goat, pig, hog, swine, domestic fowl, lamb, piglet, donkey, mule
  plant: plant life

  # Time
  time span: minute, min, mins, hour, hr, hrs, day, night, week, fortnight, month, year, decade, ages, eternity, half an hour, morning, afternoon, evening, weekend, business day, working day
