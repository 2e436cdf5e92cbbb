# What things prevent, feed, harm and cause, from which they take their worth.
source: model-written
facts:
  Prevents sunburn: sunscreen, sun cream, sunblock, sun hat, parasol
  Prevents malaria: mosquito net, bed net, antimalarial, quinine
  Prevents mosquito: insect repellent, bug spray, citronella, deet
  Prevents heartburn: antacid, omeprazole
  Prevents constipation: laxative, dietary fibre, dietary fiber
  Prevents nausea: antiemetic, anti-sickness tablet
  Prevents seizure: anticonvulsant, epilepsy medication
  Prevents clot: blood thinner, anticoagulant, warfarin, heparin, compression stocking
  Prevents heart attack: statin, beta blocker
  Prevents inflammation: anti-inflammatory, corticosteroid, cortisone, naproxen
  Prevents swelling: ice pack, cold compress
  Prevents bleeding: tourniquet, bandage, suture, gauze
  Prevents cough: cough syrup, cough medicine, lozenge
  Prevents insomnia: sleeping pill, sleeping tablet, melatonin
  Prevents eczema: emollient, moisturiser, moisturizer
  Prevents overdose: naloxone, narcan
  Prevents venom: antivenom
  Prevents craving: nicotine patch, nicotine gum, methadone
  Prevents infection: amoxicillin, antifungal, handwashing, hand gel, condom, ppe
  Prevents flu: flu jab, flu shot
  Prevents plaque: mouthwash, dental floss
  Prevents injury: hard hat, shin pad, knee pad, mouthguard, body armour, body armor, stair gate, baby gate, crash barrier, grab rail, safety goggles
  Prevents body odour: deodorant, antiperspirant
  Prevents noise: earplug, ear defender, silencer, muffler, noise barrier
  Prevents draught: draught excluder, weatherstripping
  Prevents damp: damp course, damp-proofing, vapour barrier
  Prevents leak: gasket, caulk, roofing felt, stopcock
  Prevents limescale: descaler, water softener
  Prevents stain: stain remover, bib, apron, dust sheet
  Prevents grease: degreaser, washing-up liquid, dish soap
  Prevents dirt: detergent, soap, doormat, mudguard
  Prevents odour: air freshener, deodoriser
  Prevents glare: sun visor, anti-glare coating
  Prevents overheating: heat sink, heatsink, cooling fan, cooling system
  Prevents power surge: surge protector, circuit breaker, lightning rod
  Prevents black ice: road salt, de-icer, gritting
  Prevents skid: snow chain, winter tyre, traction control
  Prevents theft: padlock, bike lock, immobiliser, car alarm, cctv
  Prevents flooding: flood wall, floodwall, culvert, spillway, bilge pump
  Prevents erosion: groyne, windbreak, cover crop, retaining wall
  Prevents blaze: fire blanket, fire retardant, fire hydrant, fire hose
  Prevents weed: mulch, weeding, weed membrane
  Prevents crop damage: scarecrow, bird netting, deer fence, cloche
  Prevents flea: flea collar, flea treatment
  Prevents parasite: wormer, dewormer, sheep dip
  Prevents data loss: cloud backup, version control, disk mirroring
  Prevents hacking: two-factor authentication, password manager, intrusion detection
  Prevents pop-up: ad blocker, adblocker
  Prevents bug: unit test, code review, linter, regression test
  Prevents typo: spellchecker, spell checker, proofreading
  Prevents congestion: ring road, park and ride
  Prevents hunger: soup kitchen, food parcel, food aid, breakfast club
  Prevents homelessness: night shelter, rent control
  Prevents air raid: no-fly zone, missile defence
  Harms pest: slug pellet, rat poison, fly spray, flypaper, fumigation, pest control, hoverfly, praying mantis, ant bait
  Harms germ: bleach, chlorine, pasteurisation, pasteurization
  Harms crop: crop pest, corn borer, bollworm, stem rust, ergot, cabbage white, colorado beetle, gopher, vole
  Harms tree: ash dieback, dutch elm disease, honey fungus, ash borer, gypsy moth
  Harms lawn: chafer grub, leatherjacket
  Harms honeybee: neonicotinoid, asian hornet, wax moth, foulbrood
  Harms wildlife: snare, gin trap, ghost net, ddt, urban sprawl
  Harms reef: bottom trawling, dredging, dynamite fishing
  Harms ozone layer: cfc
  Harms forest: clear-cutting, illegal logging, slash-and-burn
  Harms health: >-
    binge drinking, passive smoking, tobacco smoke, coal dust, silica dust, benzene, formaldehyde, dioxin, cadmium, pfas, cyanide, methamphetamine, crack cocaine,
    inactivity, sleep deprivation, lead pipe
  Harms enamel: sugary drink, fizzy drink, acid erosion
  Harms skin: sunbed, tanning bed, caustic soda
  Harms home: deathwatch beetle, carpenter ant, ground movement
  Harms reputation: smear campaign, gossip, allegation, hatchet job
  Harms profit: undercutting, knockoff, fare dodging
  Harms privacy: tracking cookie, wiretap, snooping, eavesdropping, stalkerware, data harvesting
  Harms trust: deceit, dishonesty, betrayal, broken promise, cover-up
  Harms morale: infighting, blame culture, backstabbing
  Harms visibility: haze, whiteout, sea mist
  Feeds crop: drip irrigation, irrigation canal, plant food, potash, bone meal, crop rotation, grow light
  Feeds soil: humus, leaf mould, green manure, organic matter
  Feeds honeybee: clover, wildflower meadow
  Feeds warmth: wood burner, wood stove, fireplace, electric blanket, hot water bottle, storage heater, loft insulation, kindling, pilot light
  Feeds electricity: wind turbine, wind farm, solar farm, substation, power plant, pylon, inverter, power cable
  Feeds drinking water: water tower, water tank, water pump, standpipe, desalination plant, waterworks, water pipe
  Feeds hot water: immersion heater, hot water tank, combi boiler
  Feeds internet: fibre optic cable, undersea cable, access point, hotspot
  Feeds signal: phone mast, cell tower, antenna, satellite dish, signal booster
  Feeds income: side hustle, day job, paying customer, lodger, cash crop, bestseller, breadwinner
  Feeds funding: fundraiser, fundraising, crowdfunding, bake sale
  Feeds knowledge: research, encyclopedia, evening class
  Feeds fitness: workout, cardio, strength training, yoga, pilates
  Feeds bone density: calcium, vitamin d
  Feeds breathing: oxygen mask, cpap, windpipe, snorkel
  Feeds circulation: heart valve, blood vessel, bypass graft
  Feeds immunity: booster jab, booster shot, colostrum, bone marrow
  Feeds lighting: light bulb, lightbulb, lantern
  Causes pollution: smokestack, incinerator, coal plant, sewage outfall, flaring, tailings
  Causes global warming: fossil fuel, coal burning
  Causes hay fever: ragweed, grass pollen
  Causes food poisoning: campylobacter, botulinum, undercooked chicken, cross-contamination
  Causes disease: tsetse fly, sandfly, legionella, prion, open sewer, dirty water
  Causes rash: stinging nettle, nettle, poison oak, irritant
  Causes noise: jackhammer, pneumatic drill, leaf blower, pile driver, flight path
  Causes delay: leaves on the line, engineering works, go-slow, work-to-rule
  Causes accident: jaywalking, reckless driving, dangerous driving, blind spot, blind corner
  Causes flooding: cloudburst, dam failure, ice jam, king tide
  Causes debt: loan sharking, predatory lending, impulse buying
  Causes crash: buffer overflow, null pointer, unhandled exception
  Causes back pain: bad posture, poor posture, heavy lifting
