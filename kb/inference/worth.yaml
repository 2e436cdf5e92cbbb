# What things are worth to whoever has them, where their own feeling does not say.
source: model-written
classes:
  moving menace: >-
    disaster, vermin, dangerous animal, fire, flame, blaze, wildfire, smoke, fume, flood, floodwater, lava, storm, hurricane, tornado, avalanche, landslide, swarm, locust, wasp,
    hornet, mosquito, pest, predator, shark, wolf, fox, missile, bomb, bullet, epidemic, plague, virus, disease, infection, oil slick, slick, spill, sewage, mould, mold, weed, war, fighting
  acting body: firm, company, business, bank, council, government, agency, shop, club, team, army, gang, airline, committee, board, union, school, newspaper, corporation
  farm pest: aphid, slug, snail, locust, caterpillar, weevil, blight, mildew, weed, knotweed, bindweed, ragwort, mite, grub, rot, canker
facts:
  Measures thing: >-
    rate, level, number, amount, count, total, volume, quantity, degree, extent, size, share, proportion, percentage, frequency, incidence, prevalence, chance, odds,
    likelihood, probability, prospect, possibility, supply, flow, stream, stock, reserve, sign, trace, evidence, symptom, bout, spell, wave, case, episode, attack, feeling,
    sense, figure, statistic, reading, index, pile, mountain, heap, dose, load, cell, habit, period, day, year, campaign, programme, program, scheme, payment, concentration
  HasWorth good: >-
    wanted income, wanted saving, wanted score, wanted standard, wanted spirit, wanted prospect, wanted growth, prize, income, salary, wage, pay, paycheck, paycheque,
    earnings, pension, bonus, raise, pay rise, promotion, profit, revenue, turnover, sales, dividend, royalty, grant, funding, subsidy, scholarship, bursary,
    donation, inheritance, windfall, fortune, wealth, savings, nest egg, refund, rebate, compensation, reimbursement, discount, allowance, benefits, equity, net worth,
    hope, happiness, joy, peace, calm, comfort, confidence, courage, strength, energy, stamina, health, fitness, wellbeing, well-being, immunity, mobility, independence,
    freedom, liberty, safety, security, stability, prosperity, luck, success, progress, opportunity, recognition, respect, reputation, credibility, popularity, trust,
    goodwill, support, loyalty, affection, love, friendship, romance, harmony, magic, charm, spark, enthusiasm, passion, motivation, morale, patience, dignity,
    literacy, life expectancy, productivity, efficiency, attendance, turnout, enrolment, enrollment, readership, yield, harvest, biodiversity, wildlife, employment,
    job offer, rescue, recovery, ceasefire, truce, remission, pain relief, day off, time off, free time, holiday, upgrade, perk, dream, ambition, credit rating, survival
  HasWorth bad: >-
    serious illness, minor illness, injury, vermin, filth, disaster, crime, farm pest, unwanted rate, unwanted risk, unwanted flaw, disease, illness, sickness, infection,
    virus, germ, bacteria, pathogen, parasite, epidemic, pandemic, plague, tumour, tumor, cancer, cyst, lump, lesion, ulcer, abscess, clot, blockage, polyp, gallstone,
    kidney stone, wart, verruca, acne, pimple, rash, eczema, psoriasis, dandruff, itch, itching, swelling, inflammation, bleeding, fever, nausea, vomiting, diarrhoea,
    diarrhea, constipation, cramp, spasm, seizure, tremor, dizziness, vertigo, tinnitus, insomnia, fatigue, pain, ache, soreness, stiffness, allergy, asthma, wheezing,
    cough, coughing, symptom, side effect, complication, relapse, cavity, plaque, decay, wrinkle, scar, cellulite, obesity, addiction, craving, hangover, nightmare,
    stress, anxiety, depression, panic, worry, fear, doubt, loneliness, grief, guilt, tension, smoking, drinking problem, gambling, drug use, snoring, nagging, bickering,
    debt, arrears, overdraft, deficit, loss, fine, penalty, surcharge, late fee, parking ticket, speeding ticket, lawsuit, eviction, foreclosure, bankruptcy, recession,
    layoff, redundancy, unemployment, inflation, poverty, hunger, famine, drought, homelessness, shortage, blackout, power cut, outage, downtime, strike action, curfew,
    lockdown, quarantine, sanction, embargo, blockade, siege, war, fighting, shelling, bombing, gunfire, violence, conflict, riot, unrest, feud, terrorism, persecution,
    corruption, fraud, scam, bullying, harassment, abuse, discrimination, racism, censorship, vandalism, graffiti, littering, poaching, deforestation, truancy, absenteeism,
    complaint, error, mistake, fault, defect, bug, glitch, crash, freeze, lag, malware, spyware, ransomware, spam, junk mail, pop-up, popup, nuisance call, robocall, breach,
    delay, backlog, congestion, traffic jam, gridlock, roadworks, pothole, accident, collision, casualty, fatality, death, breakdown, failure, cancellation, churn,
    leak, damp, mould, mold, mildew, rust, corrosion, limescale, condensation, draught, woodworm, dry rot, subsidence, crack, stain, grease, odour, odor, stench, stink,
    noise, racket, din, rattle, squeak, hum, buzzing, barking, drilling, static, interference, glare, clutter, mess, litter, sewage, pollution, smog, fume, smoke,
    radiation, toxin, poison, venom, asbestos, arsenic, mercury, carcinogen, pollutant, contaminant, contamination, allergen, microplastic, carbon monoxide,
    salmonella, listeria, mosquito, wasp, hornet, midge, tick, pest, infestation, floodwater, flood water, flooding, wildfire, blaze, flame, lava, heatwave, frostbite,
    trouble, problem, hassle, burden, ordeal, crisis, chaos, confusion, suffering, misery, hardship, damage, waste, red tape, bureaucracy, rumour, rumor, scandal, curse,
    smoke/v, snore/v, gamble/v, nag/v, bicker/v, bleed/v, cough/v, itch/v, ache/v, hurt/v, vomit/v, limp/v, wheeze/v, leak/v, drip/v, rattle/v, squeak/v, bark/v, crash/v,
    freeze/v, lag/v, stutter/v, flicker/v, overheat/v, stink/v, cry/v, scream/v, argue/v, fight/v, lie/v, steal/v, cheat/v, bully/v, swear/v, binge/v, vape/v, spread/v
  HasWorth useful: >-
    money, job, wanted duration, wanted specification, wanted supply, wanted clearance, wanted signal, wanted bond, wanted facility, livelihood, career,
    business, contract, customer, client, subscriber, follower, audience, visitor, booking, budget, balance, bank balance, capital, asset, share price, house
    value, portfolio, payment, insurance, licence, license, permit, visa, citizenship, custody, access, privacy, sleep, appetite, memory, eyesight, sight,
    vision, hearing, voice, breath, breathing, pulse, heartbeat, circulation, muscle, bone density, oxygen, air, fresh air, water supply, drinking water,
    running water, hot water, electricity, power, power supply, heating, warmth, daylight, sunlight, sunshine, view, shade, internet, wifi, wi-fi, broadband,
    signal, reception, coverage, connection, speed, storage, fuel, ration, crop, soil, topsoil, forest, woodland, reef, habitat, milk supply, bus
    service, train service, bus route, library, playground, clinic, treatment, vaccine, aid, assistance, care, childcare, flavour, flavor, taste, grip,
    traction, visibility, advantage, marriage, relationship, weekend, lunch break, overtime pay, exercise, education, college, university, lesson, exercise/v, sleep/v, breathe/v,
    eat/v, walk/v, work/v, heal/v, study/v, smile/v,
  HasWorth belonging: >-
    valuables, data, luggage, home, house, roof, shelter, passport, hair, tooth, battery, food, grain, seedling, plant, flower, tree, vegetable, fruit, orchard,
    vineyard, garden, lawn, pasture, honey, medicine, medication, thesis, manuscript, backup, password, account, save file, recording, record, tip, deposit,
    address, whereabouts, identity, secret, ammunition, weapon
  HasWorth costly: >-
    unwanted cost, unwanted duration, unwanted reading, unwanted overhead, unwanted load, bill, price, cost, fee, fare, rent, tax, duty, levy, tariff, toll, premium, excess,
    deductible, interest rate, mortgage, repayment, instalment, installment, loan, tuition, expense, expenditure, spending, outgoings, overhead, council tax, charges,
    commute, wait, queue, waiting list, waiting time, workload, homework, chore, paperwork, overtime, traffic, emission, carbon footprint, consumption, blood pressure,
    blood sugar, cholesterol, body fat, waistline, calorie, prison sentence, jail term, advert, ad, restriction, class size, sea level, screen time
  HasWorth dangerous: dangerous animal, moving menace
  HasWorth none: autism, satan, soul, shit, crap, hell, puddle, aids, copyright, talking to, dog, cat, bee, mouse, time, thing, way, lot, order, item, part, place, people, message, email, picture, stock, share, interest, drink, ticket, card
  Prevents disease: vaccine, vaccination, jab, immunisation, immunization, antibody, immune system, white blood cell, hygiene, sanitation, cancer screening, medicine
  Prevents infection: antibiotic, penicillin, antiseptic, disinfectant, sanitiser, sanitizer, antiviral, face mask, sterilisation
  Prevents pain: painkiller, analgesic, anaesthetic, anesthetic, morphine, ibuprofen, paracetamol, aspirin, epidural, physiotherapy
  Prevents cancer: chemotherapy, chemo, radiotherapy, immunotherapy
  Prevents asthma: inhaler
  Prevents allergy: antihistamine, epipen
  Prevents diabetes: insulin
  Prevents depression: antidepressant, therapy, counselling, counseling
  Prevents decay: fluoride, toothpaste, floss, preservative
  Prevents flooding: levee, dyke, dike, dam, sea wall, seawall, floodgate, flood barrier, flood defence, sandbag, embankment, storm drain, sump pump, breakwater
  Prevents wildfire: firebreak
  Prevents blaze: sprinkler system, extinguisher, fire extinguisher, fire door, smoke alarm, smoke detector
  Prevents malware: antivirus, firewall, security patch
  Prevents spam: spam filter
  Prevents burglary: burglar alarm, deadbolt, security camera, security guard, patrol
  Prevents injury: helmet, seatbelt, seat belt, airbag, guardrail, handrail, safety net, harness, life jacket, goggles
  Prevents accident: brake, speed bump, crossing guard, streetlight, street light, gritter, lighthouse
  Prevents pollution: catalytic converter, scrubber, water filter, air filter, purifier
  Prevents mould: dehumidifier, ventilation, extractor fan, fungicide
  Prevents rust: galvanising, primer, sealant
  Prevents poverty: welfare, food bank
  Harms pest: ladybird, ladybug, lacewing, hedgehog, pesticide, insecticide, mousetrap, rat trap, exterminator, barn owl, weedkiller, herbicide
  Harms crop: hail, frost, locust, aphid, blight, slug, weevil, cutworm
  Harms health: tobacco, cigarette, nicotine, heroin, cocaine, meth, junk food, trans fat, lead paint, soot, secondhand smoke
  Harms forest: logging, bark beetle, acid rain
  Harms livestock: wolf, coyote, fox, foot-and-mouth
  Harms home: termite, woodworm, sinkhole
  Feeds crop: irrigation, fertiliser, fertilizer, compost, manure, pollinator, pollination
  Feeds warmth: boiler, furnace, radiator, heater, insulation, firewood
  Feeds electricity: generator, power line, power station, power grid, solar panel
  Feeds drinking water: reservoir, aquifer, water main, borehole
  Feeds breathing: ventilator, lung, airway
  Feeds circulation: artery, pacemaker, stent
