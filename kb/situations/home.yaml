# Life at home: repairs, utilities, pests, neighbours, landlords, chores, moving and comforts.
source: model-written
classes:
  tradesperson: plumber, electrician, builder, contractor, roofer, handyman, decorator, installer, repairman, locksmith
  white goods: fridge, refrigerator, freezer, oven, cooker, stove, dishwasher, washing machine, washer, dryer
situations:
  # Things break
  household breakdown: {is: hassle, feel: -0.5 anger 0.4 sadness 0.3}
  heating fails: {is: household breakdown, say: boiler|furnace|heating break; boiler|furnace|heating not work; boiler pack in; without heating; house be freezing}
  have no hot water: {is: household breakdown, say: not hot water; hot water run out; shower go|run cold; water heater break}
  air conditioning fails: {is: household breakdown, say: ac|aircon not work; ac|aircon break|die; air conditioning|conditioner not work; air conditioning|conditioner break}
  power goes out: {is: household breakdown, feel: -0.4 anger 0.35 fear 0.25 surprise 0.2, say: power go out; power cut|outage; without electricity; not electricity; fuse blow}
  water is off: {is: household breakdown, say: not running water; water be shut off; pipes freeze; without water for <time span>}
  pipe bursts: {is: household breakdown, feel: -0.6 fear 0.35 sadness 0.35 anger 0.3 surprise 0.3, say: pipe burst; flood basement|kitchen|bathroom; basement|kitchen flood; water all over floor}
  roof leaks: {is: household breakdown, say: roof|ceiling leak; water come through ceiling; water drip from ceiling; water damage}
  tap drips: {is: household breakdown, feel: -0.35 anger 0.35, say: tap|faucet drip|leak; leaky tap|faucet|pipe; toilet keep running; sink|toilet leak}
  toilet is blocked: {is: household breakdown, feel: -0.55 disgust 0.65 anger 0.35, say: block|clog toilet; toilet overflow; toilet not flush; sewage back up}
  drain is blocked: {is: household breakdown, feel: -0.45 disgust 0.35 anger 0.35, say: block|clog drain|sink; shower|sink|tub not drain; drain smell}
  kitchen machine dies: {is: household breakdown, say: <white goods> break|die; <white goods> break down; <white goods> stop working; <white goods> leak}
  lift is out of order: {is: household breakdown, say: lift|elevator be out of order; lift|elevator not work; broken lift|elevator}
  house is draughty: {is: household breakdown, say: draughty|drafty house|window|room; window not close|shut; see my breath indoors|inside}
  be locked out of the house: {is: hassle, feel: -0.45 anger 0.4 fear 0.25 sadness 0.2, say: lock myself out; locked out of house|flat|apartment; leave keys inside; key snap in lock; lock keys in car|house; drop keys down drain, was: lock oneself out}
  # Dangers
  danger at home: {is: peril}
  smoke alarm sounds: {is: danger at home, feel: -0.4 fear 0.6 surprise 0.4, say: smoke alarm|detector go off; pan|oven catch fire; kitchen fill with smoke}
  wiring sparks: {is: danger at home, say: socket|outlet spark; exposed wire|wiring; get electric shock; smell burning plastic}
  ceiling comes down: {is: danger at home, feel: -0.65 fear 0.65 surprise 0.4 sadness 0.3, say: ceiling collapse; ceiling cave in; crack in foundation; tree fall on house|roof}
  leave the stove on: {is: danger at home, feel: -0.35 fear 0.6 anxiety 0.5, say: leave stove|oven|iron|gas on; forget to lock door; leave door unlocked}
  # Dirt and pests
  squalor at home: {is: unclean place}
  mould on the walls: {is: squalor at home, say: mould|mold on wall|ceiling; black mould|mold; damp on wall; mould|mold in bathroom|shower}
  rodents in the house: {is: squalor at home, feel: -0.6 disgust 0.7 fear 0.45, say: mouse|rat in kitchen|house|apartment|flat|attic; mouse|rat droppings; rat|mouse infestation}
  insects in the house: {is: squalor at home, feel: -0.6 disgust 0.75 fear 0.3, say: cockroach|roach|ant in kitchen|apartment|flat|house; infested with <vermin>; have termites; flea infestation}
  bin overflows: {is: squalor at home, say: bin|trash|garbage|rubbish overflow; bin|trash|garbage stink; maggots in bin|trash}
  dishes pile up: {is: squalor at home, feel: -0.4 disgust 0.45 anger 0.35, say: dishes pile up; sink full of dishes; leave dishes in sink}
  pet soils the house: {is: squalor at home, feel: -0.45 disgust 0.65 anger 0.35, say: <pet> pee|poop|poo on carpet|bed|rug|floor|sofa|couch; <pet> throw up on; hairball on carpet|bed}
  something rots in the fridge: {is: squalor at home, say: fridge <stinking verb>; rot in fridge; something grow in fridge}
  rubbish is not collected: {is: poor service, say: not collect bin|rubbish|trash|garbage; not empty bins; miss bin collection}
  # Neighbours and housemates
  neighbour nuisance: {is: inconsiderate behaviour}
  neighbours play music: {is: neighbour nuisance, say: neighbour|neighbor blast music; neighbour|neighbor play loud music; neighbour|neighbor party all night; bass through wall}
  neighbours keep one awake: {is: neighbour nuisance, say: neighbour|neighbor keep me awake|up; neighbour|neighbor wake me; neighbour|neighbor stomp|drill|bang; stomping upstairs}
  dog barks for hours: {is: neighbour nuisance, say: dog bark all night|day; dog not stop barking; constant barking; dog bark nonstop}
  driveway is blocked: {is: neighbour nuisance, say: block my driveway; park in my spot|space; park across my drive|driveway; block my car in}
  rubbish is dumped outside: {is: neighbour nuisance, feel: -0.55 anger 0.6 disgust 0.55, say: dump rubbish|trash in my; dog poop|poo on my lawn; throw rubbish|trash over fence}
  alarm wails outside: {is: neighbour nuisance, say: car alarm go off; woken by drilling|construction; leaf blower at <number>}
  housemate takes things: {is: neighbour nuisance, say: roommate|housemate|flatmate eat my; roommate|housemate|flatmate use|take my stuff; someone eat my leftovers; use all hot water}
  housemate shirks: {is: neighbour nuisance, say: roommate|housemate|flatmate not clean|pay; not do one's dishes; leave toilet seat up; leave wet towel on}
  neighbour lends a hand: {is: being helped, say: neighbour|neighbor help me; neighbour|neighbor shovel|mow my; neighbour|neighbor water my plants; neighbour|neighbor check on me; neighbour|neighbor take in <parcel>}
  be welcomed to the street: {is: being helped, feel: 0.6 joy 0.55 trust 0.55, say: neighbour|neighbor bring cookies|cake|food; welcome me to neighbourhood|neighborhood; neighbour|neighbor invite me}
  # Landlords and builders
  landlord trouble: {is: unfair treatment}
  landlord makes no repairs: {is: landlord trouble, say: landlord not respond|<mending verb>; landlord refuse|ignore; ignore maintenance request; maintenance not come}
  landlord walks in: {is: landlord trouble, feel: -0.55 anger 0.65 fear 0.3 surprise 0.25, say: landlord enter without; landlord show up unannounced; enter my apartment|flat without notice}
  be told to move out: {is: hard times, say: landlord sell house|flat|building; not renew my lease; notice to vacate; <number> days to move out}
  tradesperson fails to come: {is: poor service, say: <tradesperson> not show|come; <tradesperson> not turn up; <tradesperson> cancel; still wait for <tradesperson>}
  building work is botched: {is: poor service, say: leave job half done|finished; <tradesperson> leave mess; <tradesperson> disappear; have to redo work; renovation go over budget}
  movers do damage: {is: poor service, say: movers break|damage|scratch|lose; movers not show; movers be late}
  tradesperson does the job: {is: good service, say: <tradesperson> fix; <tradesperson> come same day; clean up after themselves; finish job on time|schedule}
  landlord acts quickly: {is: good service, say: landlord fix|replace; get my deposit back; return my full deposit; landlord lower rent}
  # Chores and slips
  household slip: {is: hassle, feel: -0.35 anger 0.35 sadness 0.25}
  face a heap of chores: {is: tedious time, say: pile|mountain of laundry|ironing; laundry pile up; spend all day cleaning; housework not end}
  spoil the washing: {is: household slip, say: shrink in wash|dryer; turn my whites pink; tissue in wash; rain on my washing}
  spill on the furnishings: {is: household slip, say: spill <something> on carpet|sofa|couch|rug; stain not come out; stain on my carpet|sofa|couch}
  smash the crockery: {is: household slip, say: break my mug|vase|plate; smash mug|vase|plate; glass all over floor}
  pet wrecks the furniture: {is: household slip, say: <pet> chew|shred|destroy my; <pet> scratch sofa|couch; draw on walls}
  struggle with flat-pack: {is: household slip, say: screws be missing; holes not line up; take hours to assemble}
  run out of a staple: {is: household slip, feel: -0.25 anger 0.25 sadness 0.15, say: run out of toilet paper; run out of coffee|milk; nothing in fridge}
  mislay something indoors: {is: household slip, say: can not find my keys|glasses|charger; can not find remote; turn house upside down}
  # Moving
  new home ahead: {is: fresh start}
  get the keys to a home: {is: new home ahead, feel: 0.7 joy 0.75 anticipation 0.45 pride 0.3, say: get keys to house|flat|apartment|home; buy my first house|home|flat; close on house; become homeowner}
  move into a new home: {is: new home ahead, say: move into new house|flat|apartment|place|home; get my own place; sign lease; housewarming party}
  offer on a house is taken: {is: new home ahead, feel: 0.7 joy 0.7 anticipation 0.55, say: accept our offer; approve my mortgage; get apartment|flat we wanted}
  hunt for a home: {is: making plans, say: house|flat|apartment hunting; go to view house|flat|apartment; put offer on house}
  plan to do up a room: {is: making plans, feel: 0.3 anticipation 0.6 joy 0.25, say: plan to redecorate|renovate|remodel; pick paint colours|colors; plan my garden}
  house purchase collapses: {is: setback, say: sale|purchase fall through; buyer|seller pull out; outbid on house; gazump me}
  leave an old home: {is: parting, feel: -0.35 sadness 0.6 sentimentality 0.5, say: sell|leave my childhood home; last night in house|flat|apartment; sell family home}
  # Comforts
  home comfort: {is: simple pleasure}
  sleep in one's own bed: {is: home comfort, say: back in my own bed; sleep in my own bed; finally be home; home sweet home}
  slip into fresh sheets: {is: home comfort, say: fresh sheets|bedding; towel warm from dryer; smell of fresh laundry}
  curl up indoors: {is: home comfort, say: curl up on sofa|couch; curl up with book|blanket; sit by fire|fireplace; put my feet up}
  soak in the bath: {is: home comfort, say: bubble bath; soak in bath|tub; long hot bath|shower}
  get the house in order: {is: home comfort, feel: 0.5 joy 0.5 pride 0.3, say: finish cleaning|unpacking|decorating; all laundry be done; come home to clean house; finally declutter}
  garden comes up: {is: home comfort, say: my roses|flowers|orchid|tulips bloom; garden in bloom; my seeds sprout; pick my own tomatoes}
  mend it oneself: {is: achieving something, feel: 0.55 joy 0.55 pride 0.6, say: fix|build|install it myself; finish renovation; fix leak|sink myself}
  utilities come back: {is: trouble over, say: power be|come back on; heating be back on; have hot water again; restore electricity; boiler be fixed}
  pests are gone: {is: trouble over, say: get rid of <vermin>; <vermin> be gone; not more <vermin>}
  find something behind the wall: {is: finding out, feel: 0.1 surprise 0.65 curiosity 0.5, say: find <something> in attic|loft; find <something> under floorboards; discover hidden room}
  # Running the house
  energy bill soars: {is: hard times, feel: -0.55 anger 0.45 fear 0.4 surprise 0.3, say: energy|electric|electricity|gas|heating bill double|triple; energy|electric|gas bill go up; can not afford to heat}
  tap water runs brown: {is: squalor at home, feel: -0.6 disgust 0.7 fear 0.3, say: tap water be brown|cloudy; brown water from tap|faucet; water smell like rotten eggs}
  smoke drifts in from next door: {is: neighbour nuisance, feel: -0.5 anger 0.55 disgust 0.5, say: smoke from next door; neighbour|neighbor smoke on balcony; hallway smell of weed|smoke}
  neighbour crosses the boundary: {is: neighbour nuisance, say: neighbour|neighbor cut down my; build on my property|land; neighbour|neighbor trespass}
  smoke alarm chirps: {is: household slip, say: smoke alarm|detector chirp|beep; alarm keep beeping; can not find beeping}
  have the house to oneself: {is: home comfort, say: have house|flat|apartment to myself; peace and quiet at home; lazy sunday at home}
  # How a home feels
  place begins to feel like home: {is: home comfort, feel: 0.6 joy 0.6 trust 0.4}
  be far from home: {is: parting, feel: -0.4 sadness 0.65 sentimentality 0.55}
  visitors see the mess: {is: loss of face}
  covet another's house: {is: misfortune, feel: -0.25 sadness 0.3 anger 0.15 envy 0.75}
  live in cramped quarters: {is: hard times, feel: -0.45 sadness 0.4 anger 0.35}
  come home to a chore done: {is: pleasant surprise, feel: 0.6 joy 0.6 surprise 0.5 trust 0.35 love 0.3}
  regret buying a home: {is: own mistake, feel: -0.55 sadness 0.5 remorse 0.6}
