# What people want more or less of: words of size, length, heat and change take their sign from the noun's class.
source: model-written
classes:
  # Time and speed
  wanted duration: battery life, battery, warranty, guarantee, lifespan, life span, shelf life, service life, life expectancy, talk time, standby time, grace period, return window, trial period, attention span
  unwanted duration: queue, wait, waiting time, wait time, waiting list, waitlist, delay, hold time, commute, layover, detour, tailback, load time, loading time, loading screen, boot time, startup time, charging time, charge time, delivery time, shipping time, lead time, processing time, response time, turnaround, recovery time, downtime, outage
  awaited service: service, delivery, shipping, shipment, dispatch, postage, response, reply, refund, repair, replacement, check-in, checkin, checkout, check-out, boarding, turnaround, processing (computing), payout, support (help), resolution (outcome)
  speedy technology: internet, wifi, wi-fi, broadband, connection (link), network (internet), computer, laptop, pc, phone, tablet, processor, cpu, browser, app, website, site (web), software, download, upload, loading, startup (boot), boot (startup), charging, charger, autofocus, printer, interface
  setup chore: setup (installing), set-up, installation, assembly (fitting), registration, signup, sign-up, configuration, pairing, cleanup, clean-up, booking process, application process, returns process, checkout process
  dull occasion: meeting (work), lecture, sermon, shift, workday, paperwork, questionnaire, advert, ad, commercial, ad break, cutscene
  wanted reach: cord (lead), cable, power cord, power lead, charging cable, hose, wifi range, wireless range, bluetooth range

  # Amounts
  unwanted cost: price, pricing, cost, fee, rent, fare, bill, tax, surcharge, tuition, toll, markup, expense, deductible, copay, mortgage, repayment, interest rate, room rate, service charge, delivery charge, cost of living
  priced service: flight, fare, ticket, rent, parking, petrol, gas, fuel, insurance, shipping, postage, subscription, admission (fee), groceries, drinks, beer, eats
  wanted income: salary, wage, pay, paycheck, income, earnings, pension, bonus, profit, revenue, savings, payout, dividend, allowance, stipend
  wanted saving: discount, saving, rebate, cashback, refund, pay rise, pay raise, reward, prize
  wanted score: grade, marks, gpa, rating, ranking, test score, exam score, credit score, approval rating, pass rate, success rate, survival rate
  wanted standard: quality, standard (level), reliability, accuracy, precision, efficiency, durability, productivity, craftsmanship, workmanship, hygiene, cleanliness, calibre, caliber, production value, replay value
  wanted specification: resolution (sharpness), frame rate, framerate, fps, refresh rate, bandwidth, bitrate, download speed, upload speed, internet speed, battery capacity, storage capacity, fuel economy, mpg, water pressure, thread count
  wanted spirit: morale, confidence, self-esteem, self esteem, spirits, motivation, mood, enthusiasm, stamina, satisfaction
  unwanted rate: crime, crime rate, unemployment, inflation, poverty, homelessness, pollution, emissions, violence, corruption, death toll, death rate, mortality, casualties, infection rate, failure rate, error rate, dropout rate
  unwanted reading: blood pressure, cholesterol, fever, stress, stress level, anxiety, pain, inflammation, swelling, viral load
  unwanted overhead: latency, ping, lag, noise level, power consumption, fuel consumption, energy consumption, memory usage, cpu usage, battery drain, maintenance, upkeep
  unwanted risk: risk, danger, threat, hazard
  wanted prospect: chance of success, chance of survival, chance of recovery, chance of winning, job prospects, prospects
  unwanted load: workload, debt, backlog, paperwork, burden, overdraft, deficit, traffic, congestion
  wanted supply: battery, ink, toner, fuel, funds, cash, supplies, storage, disk space
  wanted helping: portion (helping), serving, helping, portion size, serving size
  wanted choice: selection, choice, variety, assortment, menu, wine list, product range
  wanted space: room, bedroom, bathroom, kitchen, suite, apartment, cabin, shower, bed, closet, wardrobe, balcony, pool, seat, parking space
  wanted clearance: legroom, leg room, headroom, elbow room, storage, storage space, boot space, trunk space, cargo space, counter space, seating, parking
  reading matter: font, lettering, print (text), subtitles, captions, font size, text size
  unwanted flaw: flaw, defect, drawback, downside, snag, glitch, niggle, quibble, gripe, inconvenience, blemish, dent, scratch

  # Weight, build and touch
  carried thing: laptop, phone, tablet, camera, lens, tripod, headphones, headset, suitcase, luggage, backpack, stroller, pushchair, pram, vacuum, hoover, tent, racket (bat), handset
  slim gadget: laptop, phone, tablet, smartwatch, bezel, tv, macbook, ipad, iphone
  padded thing: towel, blanket, duvet, comforter, quilt, mattress, pillow, cushion, padding, carpet, rug, fleece, yoga mat, insulation, toilet paper
  building material: plastic, material (fabric), fabric, leather, metal, casing, construction (making), build (making), stitching, hinge, zipper, hardware
  soft furnishing: bed, pillow, cushion, sofa, couch, mattress, seat, chair, armchair
  skin fabric: towel, sheet, bedding, linen, blanket, duvet, fabric, cotton, wool, fleece, sweater, jumper, shirt, sock, robe, pyjamas, pajamas, toilet paper
  fitted wear: shoe, boot, sneaker, sandal, waistband, collar, sleeve, bra, helmet, trousers, pants
  fastened part: screw, bolt, hinge, handle (part), knob, wire, connector, socket, port (socket), wheel, strap, seam, stitching, tile, floorboard, railing, toilet seat, tooth
  moving part: button (switch), hinge, zipper, zip, drawer, lever, knob, trigger, joystick, trackpad, pedal, gearbox, clutch, steering
  touched surface: table, floor, carpet, counter, countertop, menu, seat, cutlery, tray, keyboard, remote
  cutting tool: knife, blade, razor, scissors, shears, chisel, axe, peeler, clippers
  dry belonging: bed, sheet, bedding, mattress, pillow, carpet, sock, shoe, clothes, sleeping bag, tent, parcel, package, cardboard, wall, ceiling, basement

  # Sound, sight and signal
  background machine: fridge, refrigerator, freezer, dishwasher, washing machine, washer, dryer, vacuum, blender, air conditioner, air conditioning, aircon, ac, heater, boiler, compressor, pump, motor, generator, printer, hard drive, cooling fan, extractor fan, plumbing
  restful place: room, bedroom, hotel, apartment, hostel, street, neighbourhood, neighborhood, area (district), cabin, campsite, carriage, restaurant, cafe, library, beach
  nearby party: neighbour, neighbor, roommate, flatmate, housemate, guest, passenger, diner, tenant
  wanted sound: ringer, ringtone, earpiece, speakerphone, call volume, speaker volume, audio, microphone, mic, doorbell
  viewed image: screen, display, image, picture, photo, picture quality, graphics, viewfinder, printout
  wanted light: screen, display, backlight, torch, flashlight, headlight, projector
  wanted signal: signal (reception), wifi, wi-fi, connection (link), internet, cell reception, coverage (reception), bluetooth
  wanted force: suction, water pressure, shower, magnet, adhesive, glue, grip (traction), airflow, motor, bass
  given explanation: instructions, directions, manual, explanation, documentation, signage, labelling, labeling, guidance, communication (contact)

  # Food
  served dish: food (served), meal, dinner, dish, plate (helping), hot drink
  moist food: chicken, turkey (meat), steak, meat, pork, beef, lamb (meat), brisket, ribs, fish (food), salmon (food), burger, patty, cake, cupcake, muffin, brownie, scone, sandwich, cornbread
  tender food: steak, meat, beef, pork, lamb (meat), chicken, brisket, ribs, veal, duck (meat), squid, calamari, octopus, scallop
  crisp food: fries, chips, crisps, crust, batter, bacon, toast, cracker, nachos, tempura, lettuce, crackling, spring roll, onion ring, hash brown, waffle
  soft bake: bread, bun, bagel, cake, muffin, doughnut, donut, pancake, naan, pita, tortilla, brownie, scone
  rich liquid: sauce, gravy, soup, stew, chowder, curry, milkshake, smoothie, custard, yogurt, yoghurt
  brewed drink: coffee, tea, espresso, latte, cappuccino, cocktail, margarita, drinks
  fizzy drink: beer, lager, soda, coke, cola, lemonade, champagne, prosecco, tonic, cider
  perishable food: milk, cream, bread, fish (food), seafood, meat, egg, lettuce, salad, produce, ingredient, vegetable, fruit (food), sushi

  # People, stories and routines
  personal manner: welcome, greeting, reception, smile, hospitality, manner (bearing), demeanour, demeanor, attitude (manner), personality, atmosphere, ambience, ambiance
  story element: plot, storyline, story, ending, twist, script, narrative, finale, film, movie, novel, thriller, villain, punchline
  written craft: plot, storyline, script, character, characterisation, characterization, dialogue, writing (prose), lyrics, premise, screenplay
  story pace: pace, pacing, plot, storyline, film, movie, novel, episode, gameplay
  comic material: joke, humour, humor, gag, punchline, comedy, banter
  relied-on thing: service, schedule, timetable, income, pay, delivery, connection (link), wifi, internet, signal (reception), battery, battery life, software, app, quality, handling (steering), steering, brakes, bus, train, supply (provision)
  offered argument: argument (case), evidence (proof), excuse, reasoning, logic (reasoning), alibi, analysis (reasoning)
  wanted bond: friendship, relationship, marriage, bond, family, community
  wanted growth: economy, sales, profit, revenue, business (trade), stocks, shares, investment, employment, exports

situations:
  # Kinds of more and less
  agreeable timing: {is: good quality, feel: 0.45 joy 0.3 trust 0.3}
  time wasted: {is: being delayed}
  ample amount: {is: good quality, feel: 0.45 joy 0.35 trust 0.25}
  meagre amount: {is: poor quality, feel: -0.45 sadness 0.25 anger 0.25 disgust 0.15 disapproval 0.3}
  change for the better: {is: good fortune, feel: 0.45 joy 0.45 optimism 0.35}
  change for the worse: {is: setback, feel: -0.45 sadness 0.35 fear 0.3 anger 0.2}
  physical comfort: {is: good quality, feel: 0.45 joy 0.4 trust 0.2}
  physical discomfort: {is: poor quality, feel: -0.45 anger 0.25 disgust 0.25 sadness 0.15}
  sound construction: {is: good quality, feel: 0.5 trust 0.5 joy 0.2}
  shoddy construction: {is: poor quality}
  food served right: {is: good quality, feel: 0.5 joy 0.45 trust 0.25}
  food served wrong: {is: poor quality, feel: -0.5 disgust 0.45 anger 0.2 sadness 0.15}
  gripping storytelling: {is: good quality, feel: 0.5 joy 0.35 trust 0.3 anticipation 0.2}
  limp storytelling: {is: poor quality, feel: -0.5 disgust 0.35 sadness 0.2 disapproval 0.3}

  # Long and short
  long wanted duration: {is: agreeable timing, say: long|lengthy|extended|generous <wanted duration>; long lasting <wanted duration>; endless battery life}
  short wanted duration: {is: meagre amount, say: short|brief|limited <wanted duration>; short lived <wanted duration>; low battery life}
  long unwanted duration: {is: time wasted, say: long|endless|lengthy|interminable <unwanted duration>; huge|massive|enormous <unwanted duration>; never ending <unwanted duration>; <unwanted duration> take forever|ages}
  short unwanted duration: {is: agreeable timing, say: short|minimal|quick|fast <unwanted duration>; zero|negligible <unwanted duration>; brief wait}
  long line of customers: {is: time wasted, say: long|endless|huge line; line out door; queue out door; queue|line around|round block}
  line moves quickly: {is: agreeable timing, say: line|queue move quickly|fast; fast moving line|queue; short line at checkout|counter|security}
  line moves slowly: {is: time wasted, say: line|queue move slowly; slow moving line|queue; slow queue; queue crawl}
  long dull occasion: {is: tedious time, say: long|endless|lengthy|interminable <dull occasion>; <dull occasion> drag on; never ending <dull occasion>}
  long working hours: {is: hassle, feel: -0.35 sadness 0.3 anger 0.25, say: work long hours; long working hours; endless overtime}
  long wanted reach: {is: ample amount, feel: 0.3 trust 0.2 joy 0.2, say: long <wanted reach>; generous <wanted reach>; wide wifi|wireless range}
  short wanted reach: {is: meagre amount, say: short <wanted reach>; limited <wanted reach>; <wanted reach> barely reach}
  short way to amenities: {is: good quality, feel: 0.35 joy 0.25 trust 0.2, say: short walk|stroll to|from beach|station|centre|center|town|shops; within walking distance; close to amenities|shops|attractions}
  long way from amenities: {is: hassle, feel: -0.3 anger 0.2 sadness 0.15, say: long walk|trek from station|centre|center|town|terminal; far from amenities|shops|attractions|everything; miles from anywhere|anything}
  lasts a long time: {is: sound construction, say: <product> last for years|ages; battery last days|forever|ages; battery last all day|week; battery last long}
  lasts a short time: {is: shoddy construction, say: only last <number> <time span>; barely last <time span>; battery drain|die quickly|fast}
  short temper shown: {is: inconsiderate behaviour, say: short|quick|hot temper; have short fuse; <staff> be short with me}
  long restful sleep: {is: simple pleasure, say: deep|sound sleep; long nap; long lie-in}
  short broken sleep: {is: hassle, feel: -0.4 sadness 0.3 anger 0.2, say: little sleep; broken|fitful sleep; short of|on sleep}
  short time allowed: {is: ordeal ahead, feel: -0.3 fear 0.35 anticipation 0.25 anxiety 0.4, say: tight|short deadline; tight layover|schedule; short of|on time}

  # Fast and slow
  fast awaited service: {is: good service, feel: 0.55 trust 0.45 joy 0.4, say: fast|quick|speedy|swift|rapid <awaited service>; prompt|immediate|instant|timely <awaited service>; same day <awaited service>}
  slow awaited service: {is: poor service, say: slow|sluggish|glacial <awaited service>; late|tardy|overdue delivery|shipment|refund; <awaited service> take forever|ages|weeks}
  technology runs fast: {is: agreeable timing, say: fast|quick|speedy|snappy|zippy <speedy technology>; <speedy technology> run fast; <software> load quickly|fast|instantly}
  technology runs slowly: {is: product fault, feel: -0.5 anger 0.45 sadness 0.15, say: slow|sluggish <speedy technology>; <speedy technology> run|load slowly; <speedy technology> crawl}
  technology speeds up: {is: change for the better, say: speed up <speedy technology>; <speedy technology> speed up; <speedy technology> get faster}
  technology slows down: {is: product fault, say: slow down <speedy technology>; <speedy technology> slow down; <speedy technology> get slower}
  quick setup chore: {is: agreeable timing, say: quick|fast|short <setup chore>; simple|straightforward <setup chore>; minimal <setup chore>}
  long setup chore: {is: hassle, say: long|lengthy|slow <setup chore>; complex|involved <setup chore>; <setup chore> take hours|forever|ages}
  quick staff member: {is: good service, say: quick|fast|speedy|prompt <staff>; <staff> respond|reply quickly|promptly; serve me quickly|promptly}
  slow staff member: {is: poor service, say: slow|sluggish <staff>; <staff> take forever|ages; <staff> slow to respond}
  quick return to health: {is: trouble over, say: quick|fast|rapid recovery; heal|recover quickly|fast; quick|fast|instant relief}
  slow return to health: {is: ill health, feel: -0.35 sadness 0.4 fear 0.2, say: slow|long recovery; heal slowly; slow to heal}
  fast progress made: {is: change for the better, say: fast|rapid|quick|steady progress; big|huge progress|improvement; learn quickly|fast}
  slow progress made: {is: setback, feel: -0.3 sadness 0.3 anger 0.2, say: slow progress; little progress|improvement; progress stall}
  fast story pace: {is: gripping storytelling, say: brisk|snappy <story pace>; fast paced <story>; <story> move quickly|briskly}
  slow story pace: {is: limp storytelling, say: slow|sluggish|glacial pacing|plot|storyline|film|movie|episode; plodding <story pace>; <story> drag; overlong <story>}
  wears out fast: {is: shoddy construction, say: <product> wear out quickly|fast; <product> break quickly|easily; colour|color fade quickly|fast; scratch|tear|chip|dent easily}
  charges in little time: {is: agreeable timing, say: <gadget> charge quickly|fast; battery charge quickly|fast; <appliance> heat quickly|fast; <gadget> boot quickly|fast}
  charges at a crawl: {is: hassle, say: <gadget> charge slowly; battery charge slowly; slow to charge|boot|load|heat|focus}
  early parcel arrival: {is: good service, say: <parcel> arrive|come early; <parcel> arrive|come|ship quickly|fast; <parcel> arrive ahead of schedule}
  late parcel arrival: {is: being delayed, say: <parcel> arrive|come late; late <parcel>; <parcel> ship late}
  steep learning curve: {is: hassle, feel: -0.25 anger 0.2 fear 0.1, say: steep learning curve; big|huge learning curve; long learning curve}
  gentle learning curve: {is: good quality, feel: 0.35 joy 0.2 trust 0.25, say: gentle|shallow learning curve; small|short|minimal learning curve; quick to learn}

  # Prices and pay
  high unwanted cost: {is: poor value, say: high|steep|hefty|stiff <unwanted cost>; huge|massive|enormous|astronomical <unwanted cost>; sky high <unwanted cost>; big|large|heavy bill|fee|tax}
  low unwanted cost: {is: good value, say: low|cheap|modest|minimal <unwanted cost>; rock bottom <unwanted cost>; competitive <unwanted cost>}
  extra unwanted cost: {is: poor value, say: extra|additional|added fee|cost|surcharge; hidden|unexpected|surprise <unwanted cost>; hidden|extra|unexpected charges}
  cheap priced service: {is: good value, say: cheap|inexpensive <priced service>; discounted <priced service>; low cost <priced service>}
  dear priced service: {is: poor value, say: costly|pricey|pricy <priced service>; <priced service> cost fortune; <priced service> get dearer|pricier}
  cheap building material: {is: shoddy construction, say: cheap <building material>; <product> feel|look cheap; cheaply made|built; cheap feeling|looking}
  cheap artistic effect: {is: limp storytelling, say: cheap <comic material>; cheap gimmick|trick|scare|effects; cheap imitation|knockoff|copy}
  high wanted income: {is: good fortune, feel: 0.5 joy 0.5 trust 0.15, say: high|big|large|huge|fat|hefty <wanted income>; generous|competitive|healthy <wanted income>; high paying <job>}
  low wanted income: {is: hard times, feel: -0.5 sadness 0.45 anger 0.3 fear 0.2, say: low|small|tiny|meagre|meager <wanted income>; paltry|measly <wanted income>; low paid|paying <job>}
  wanted income stands still: {is: hard times, feel: -0.4 sadness 0.3 anger 0.3, say: stagnant|flat <wanted income>; <wanted income> stagnate; freeze pay|wage|salary; pay|wage freeze}
  big wanted saving: {is: good value, say: big|huge|large|massive|hefty <wanted saving>; generous|substantial <wanted saving>; deep|steep|heavy discount}
  small wanted saving: {is: poor value, feel: -0.3 sadness 0.2 anger 0.25, say: tiny|measly|paltry <wanted saving>; negligible <wanted saving>; only partial refund}
  tight household budget: {is: hard times, feel: -0.35 sadness 0.3 fear 0.3, say: money be tight; tight finances; short of|on money|cash; budget shrink}

  # High and low, rise and fall
  high wanted score: {is: achieving something, feel: 0.55 joy 0.55 trust 0.2 pride 0.35, say: high|top <wanted score>; get high score; full marks}
  low wanted score: {is: setback, say: low <wanted score>; get low score; rock bottom <wanted score>}
  high wanted standard: {is: good quality, say: high|top <wanted standard>; highest <wanted standard>; premium <wanted standard>}
  low wanted standard: {is: poor quality, say: low <wanted standard>; lowest <wanted standard>; cheap quality|workmanship}
  high wanted specification: {is: good quality, feel: 0.4 trust 0.3 joy 0.25, say: high <wanted specification>; boost|increase|double <wanted specification>; <wanted specification> increase}
  low wanted specification: {is: poor quality, say: low <wanted specification>; limited <wanted specification>; <wanted specification> drop|dip|fall}
  high wanted spirit: {is: good fortune, feel: 0.55 joy 0.55 optimism 0.45, say: high <wanted spirit>; sky high <wanted spirit>; full of energy|confidence}
  low wanted spirit: {is: misfortune, feel: -0.5 sadness 0.6 pessimism 0.3, say: low <wanted spirit>; low on energy; <wanted spirit> at rock bottom}
  high unwanted rate: {is: hard times, feel: -0.55 fear 0.45 sadness 0.35 anger 0.25, say: high <unwanted rate>; widespread|rampant <unwanted rate>; heavy casualties|pollution}
  low unwanted rate: {is: being safe, feel: 0.4 trust 0.4 joy 0.25, say: low <unwanted rate>; minimal|zero <unwanted rate>; <unwanted rate> at record low}
  unwanted rate rises: {is: change for the worse, feel: -0.55 fear 0.5 sadness 0.3 anger 0.2}
  unwanted rate falls: {is: change for the better}
  high unwanted reading: {is: ill health, say: high|elevated <unwanted reading>; run high temperature; high blood sugar}
  low unwanted reading: {is: physical comfort, say: low stress|cholesterol|anxiety; minimal pain|swelling|stress; zero pain|stress}
  high unwanted overhead: {is: poor quality, say: high|heavy <unwanted overhead>; huge|massive|constant <unwanted overhead>; <unwanted overhead> spike|increase}
  low unwanted overhead: {is: good quality, feel: 0.4 trust 0.3 joy 0.25, say: low|minimal <unwanted overhead>; zero|negligible <unwanted overhead>; reduce|lower|cut <unwanted overhead>}
  high unwanted risk: {is: peril, feel: -0.45 fear 0.6, say: high|big|huge|great <unwanted risk>; increase|raise|double <unwanted risk>; <unwanted risk> rise|grow|increase}
  low unwanted risk: {is: being safe, feel: 0.3 trust 0.4 joy 0.15, say: low|minimal|negligible <unwanted risk>; reduce|lower|cut|minimise|minimize <unwanted risk>; <unwanted risk> fall|recede|decrease}
  high wanted prospect: {is: something ahead, feel: 0.45 anticipation 0.5 joy 0.3 optimism 0.55 hope 0.5, say: high|strong|bright <wanted prospect>; increase|boost <wanted prospect>; bright future|outlook}
  low wanted prospect: {is: hard times, feel: -0.5 sadness 0.45 fear 0.4 pessimism 0.55, say: low|slim|small|dim <wanted prospect>; slim chance|odds; dark|dim future|outlook; chances|hopes fade|dwindle}
  high opinion held: {is: proof of trust, say: high opinion|regard|esteem; think|speak highly of <someone>; highly rated|regarded}
  low opinion held: {is: poor quality, feel: -0.45 disgust 0.4 contempt 0.4, say: low opinion|regard; think little of <someone>; low rated}
  heavy unwanted load: {is: hassle, feel: -0.45 anger 0.3 sadness 0.25 fear 0.2, say: heavy|huge|big|massive|large <unwanted load>; high workload|debt; mountain of <unwanted load>}
  light unwanted load: {is: simple pleasure, feel: 0.3 joy 0.3, say: light workload|traffic; minimal <unwanted load>; manageable <unwanted load>}

  # Big and small
  big wanted helping: {is: ample amount, say: big|large|huge|massive|enormous <wanted helping>; generous|hearty|ample <wanted helping>; heaping <wanted helping>}
  small wanted helping: {is: poor value, say: small|tiny|little|minuscule <wanted helping>; skimpy|meagre|meager|measly <wanted helping>; <wanted helping> shrink; <wanted helping> get smaller}
  wide wanted choice: {is: ample amount, say: wide|broad|large|huge|vast <wanted choice>; extensive|varied <wanted choice>; big selection|variety; plenty of choice|options}
  narrow wanted choice: {is: meagre amount, say: limited|narrow|sparse <wanted choice>; small|tiny|thin selection; little choice|variety}
  big wanted space: {is: ample amount, feel: 0.35 joy 0.3 trust 0.15, say: large|huge|big <wanted space>; roomy <wanted space>; good sized <wanted space>}
  small wanted space: {is: physical discomfort, feel: -0.35 anger 0.2 sadness 0.2 disgust 0.15, say: small|tiny|minuscule <wanted space>; poky|pokey <wanted space>; narrow seat|bed|bathroom; <wanted space> size of closet|cupboard|shoebox}
  ample wanted clearance: {is: ample amount, say: ample|generous|extra <wanted clearance>; plenty|lots|loads of <wanted clearance>; plenty of space|room}
  scant wanted clearance: {is: meagre amount, say: limited|little|minimal|tight <wanted clearance>; zero <wanted clearance>; limited|tight space}
  small reading matter: {is: hassle, feel: -0.3 anger 0.25, say: tiny|microscopic|minuscule <reading matter>; small font|lettering|subtitles; faint <reading matter>}
  clear reading matter: {is: good quality, feel: 0.3 trust 0.2 joy 0.15, say: clear <reading matter>; crisp|sharp <reading matter>; crisp|sharp text}
  big unwanted flaw: {is: poor quality, feel: -0.6 anger 0.35 sadness 0.25 disapproval 0.35, say: big|huge|major|massive <unwanted flaw>; glaring <unwanted flaw>; deep scratch|dent}
  small unwanted flaw: {is: poor quality, feel: -0.15 disapproval 0.1, say: small|minor|slight|tiny <unwanted flaw>; little niggle|quibble|glitch; minor issue|complaint}
  big viewing screen: {is: ample amount, feel: 0.3 joy 0.25 trust 0.15, say: large|huge screen|display; big display; generous screen|display}
  small viewing screen: {is: meagre amount, feel: -0.3 anger 0.15 sadness 0.15, say: tiny screen|display|tv; tiny button|keyboard|keypad; cramped screen|keyboard}
  big storage capacity: {is: ample amount, say: large|huge|big capacity|storage; large|huge|big battery; huge|massive hard drive}
  small storage capacity: {is: meagre amount, say: small|tiny|limited capacity; small|tiny battery|storage; limited memory|ram}
  garment runs off size: {is: poor quality, feel: -0.3 sadness 0.2 anger 0.2, say: <clothing> run small|large|big; size|sizing run small|large|big; <clothing> come up small|short}
  garment changes size: {is: shoddy construction, say: <clothing> shrink; shrink in wash|dryer; <clothing> stretch out; <clothing> lose shape}
  big generous heart: {is: admirable deed, say: big|huge heart; warm|soft heart; big hearted}
  big swollen ego: {is: inconsiderate behaviour, feel: -0.45 disgust 0.45 anger 0.3 contempt 0.35, say: big|huge|massive|inflated ego; big headed; small|narrow minded}

  # Heavy and light, thick and thin
  light carried thing: {is: physical comfort, say: light|lightweight <carried thing>; compact <carried thing>; light to carry|hold; <carried thing> weigh nothing}
  heavy carried thing: {is: physical discomfort, feel: -0.35 anger 0.2 sadness 0.1, say: heavy|hefty|weighty <carried thing>; bulky <carried thing>; heavy to carry|hold; <carried thing> weigh ton}
  thin gadget body: {is: good quality, feel: 0.4 joy 0.3 trust 0.2, say: thin|slim <slim gadget>; thin and light; slim design|profile}
  thick gadget body: {is: poor quality, feel: -0.3 disgust 0.15 disapproval 0.2, say: thick|chunky <slim gadget>; fat|huge bezel; thick and heavy}
  thick padded thing: {is: physical comfort, say: thick <padded thing>; plush|plump <padded thing>; well padded}
  thin padded thing: {is: shoddy construction, say: thin <padded thing>; flat pillow|cushion; threadbare|worn <padded thing>}
  thick building material: {is: sound construction, feel: 0.35 trust 0.35 joy 0.15, say: thick material|fabric|leather; solid|strong|tough <building material>; heavy duty <building material>}
  thin building material: {is: shoddy construction, say: thin <building material>; weak|brittle <building material>; paper thin <building material>}
  thin room walls: {is: physical discomfort, feel: -0.45 anger 0.4, say: thin wall; paper thin wall; hear everything through wall}
  thick rich liquid: {is: food served right, say: thick <rich liquid>; rich|creamy <rich liquid>; smooth|velvety <rich liquid>}
  thin rich liquid: {is: food served wrong, say: thin|watery <rich liquid>; runny <rich liquid>; lumpy|gloopy <rich liquid>}
  thick head of hair: {is: good quality, feel: 0.3 joy 0.3, say: thicker|fuller hair; shiny|glossy hair; bouncy hair|curls}
  thin head of hair: {is: misfortune, feel: -0.35 sadness 0.35 fear 0.15, say: thinning hair; hair fall out; limp|lank hair; hairline recede}
  thin written craft: {is: limp storytelling, say: thin|weak <written craft>; flat|shallow|hollow <written craft>; wooden|stiff dialogue|acting|performance; one dimensional <written craft>}
  deep written craft: {is: gripping storytelling, say: deep|rich|layered <written craft>; strong|tight|sharp <written craft>; complex character; well rounded character}
  light airy bake: {is: food served right, say: light|airy pastry|batter|sponge|cake|crust; fluffy <soft bake>; flaky pastry|crust|croissant}
  heavy stodgy dish: {is: food served wrong, feel: -0.35 disgust 0.35, say: heavy|dense bread|pastry|batter|dough|gnocchi; stodgy|leaden <meal>; heavy on salt|grease|oil}
  heavy bad weather: {is: hassle, feel: -0.3 fear 0.25 sadness 0.2 anger 0.15, say: heavy <bad weather>; thick|dense fog|smog; strong|high winds}
  heavy loss taken: {is: loss, say: heavy|big|huge loss; heavy defeat; heavy blow|toll}

  # Hot and cold
  hot food served cold: {is: food served wrong, say: cold|lukewarm|tepid <hot food>; <hot food> arrive|come cold; stone cold <hot food>; <hot food> frozen in middle}
  hot food served hot: {is: food served right, feel: 0.35 joy 0.35 trust 0.2, say: piping|steaming hot <hot food>; <hot food> arrive|come hot; hot and fresh; sizzling <hot food>}
  cold served dish: {is: food served wrong, say: cold|lukewarm|tepid <served dish>; <served dish> arrive|come cold; <served dish> go cold}
  hot served dish: {is: food served right, feel: 0.35 joy 0.35 trust 0.2, say: hot meal|dinner|breakfast; <served dish> arrive|come hot; piping hot <served dish>}
  hot drink served cold: {is: food served wrong, feel: -0.35 disgust 0.3 anger 0.2, say: lukewarm|tepid <hot drink>; <hot drink> be cold; <hot drink> go|get|arrive cold}
  hot drink served hot: {is: simple pleasure, feel: 0.3 joy 0.3, say: piping hot <hot drink>; steaming <hot drink>; hot cup|mug of <hot drink>; keep <hot drink> hot}
  cold drink served warm: {is: food served wrong, say: warm|lukewarm|tepid <cold drink>; room temperature <cold drink>; <cold drink> go warm}
  cold drink served cold: {is: simple pleasure, feel: 0.4 joy 0.4, say: cold|chilled|frosty <cold drink>; ice cold <cold drink>; cold|cool drink}
  warm fresh bake: {is: food served right, say: warm <soft bake>; warm cookie|croissant|pie; warm|hot from oven}
  cold shower water: {is: physical discomfort, say: cold|lukewarm|tepid|freezing shower; water|shower run cold; no hot water; bath go cold}
  hot shower water: {is: physical comfort, say: hot|warm shower|bath; plenty of hot water; long soak|bath}
  cold living space: {is: physical discomfort, say: cold|freezing|chilly|icy <room>; cold|freezing house|apartment|office; draughty|drafty <room>; cold radiator}
  warm living space: {is: physical comfort, feel: 0.35 joy 0.35 trust 0.2, say: warm bed|house|home|blanket; toasty|snug <room>; keep me warm; warm and dry}
  hot living space: {is: physical discomfort, say: hot|boiling|sweltering|stifling <room>; stuffy|airless <room>; boiling|sweltering <transport>; <room> like oven|sauna}
  cold swimming pool: {is: physical discomfort, feel: -0.3 sadness 0.2 anger 0.15, say: cold|freezing|icy pool; cold|lukewarm jacuzzi|sauna; unheated pool}
  gadget runs hot: {is: product fault, say: <gadget> get|run|become hot; <gadget> heat up; battery get|run hot; <gadget> hot to touch}
  gadget runs cool: {is: sound construction, say: <gadget> stay|run cool; handle stay cool; cool and quiet}
  cooler runs warm: {is: fail its purpose, say: warm fridge|freezer|refrigerator|minibar; ac|aircon|conditioner blow warm|hot; freezer thaw}
  heater runs cold: {is: fail its purpose, say: heater|furnace|dryer blow cold; oven|heater|radiator stay cold; heater|radiator barely warm}
  warm personal manner: {is: good service, feel: 0.6 trust 0.5 joy 0.5, say: warm <personal manner>; warm <staff>; greet|welcome me warmly; warm person|people}
  cold personal manner: {is: being ignored, feel: -0.5 anger 0.35 sadness 0.35 disgust 0.2, say: cold|icy|frosty|chilly <personal manner>; cold|icy|frosty <staff>; cold|icy stare|tone|reply; cold and distant}
  lukewarm public response: {is: letdown, feel: -0.3 sadness 0.3 disapproval 0.2, say: lukewarm|tepid response|reception|review|applause; muted response|applause; low turnout|attendance}
  warm mild weather: {is: simple pleasure, feel: 0.35 joy 0.4, say: warm|mild weather; warm sunshine|breeze|evening; cool|gentle breeze}
  extreme outdoor temperature: {is: physical discomfort, feel: -0.35 anger 0.2 sadness 0.2, say: freezing|biting|bitter wind|weather; scorching|sweltering|blistering heat; hot and humid|sticky; cold and wet|damp}
  heated exchange of words: {is: quarrelling, say: heated argument|exchange|debate|row; tempers rise|flare; tension rise|mount|grow}

  # Loud and quiet
  loud background machine: {is: physical discomfort, feel: -0.45 anger 0.4, say: loud|noisy <background machine>; <background machine> rattle|whine|screech; loud fan noise; fan get loud}
  quiet background machine: {is: good quality, say: quiet|silent <background machine>; <background machine> run quietly|silently; whisper quiet; quiet engine|fan|operation}
  loud restful place: {is: physical discomfort, feel: -0.45 anger 0.45, say: loud|noisy <restful place>; loud traffic|construction; street|traffic noise}
  quiet restful place: {is: physical comfort, feel: 0.4 joy 0.35 trust 0.2, say: quiet <restful place>; calm <restful place>; nice and quiet}
  loud nearby party: {is: inconsiderate behaviour, say: loud|noisy|rowdy <nearby party>; <nearby party> play loud music; loud music|party next door; loud snoring|chewing}
  quiet nearby party: {is: physical comfort, feel: 0.3 joy 0.2 trust 0.25, say: quiet neighbour|neighbor; quiet roommate|flatmate|housemate; quiet tenant}
  loud wanted sound: {is: good quality, feel: 0.35 trust 0.25 joy 0.25, say: loud ringer|speakerphone|earpiece; clear|crisp <wanted sound>; clear|crisp|rich|full sound; deep|punchy bass}
  faint wanted sound: {is: poor quality, say: quiet|faint|weak|low <wanted sound>; muffled|tinny <wanted sound>; thin|tinny|muddy|hollow sound}
  loud crowd approval: {is: achieving something, feel: 0.55 joy 0.6 trust 0.3, say: loud|thunderous applause|cheers; big|huge applause|cheer; big|huge|high turnout}
  sudden loud noise: {is: nasty shock, feel: -0.3 fear 0.55 surprise 0.55, say: loud bang|crash|thud; sudden loud noise; loud|piercing scream|shriek}

  # Soft and hard, rough and smooth, tight and loose
  soft bed or seat: {is: physical comfort, say: soft <soft furnishing>; plush|cushy <soft furnishing>; supportive <soft furnishing>}
  hard bed or seat: {is: physical discomfort, say: hard <soft furnishing>; rock hard <soft furnishing>; lumpy|saggy|sagging <soft furnishing>; <soft furnishing> sag}
  soft skin fabric: {is: physical comfort, say: soft <skin fabric>; fluffy|silky|smooth <skin fabric>; crisp sheet|linen; soft to touch}
  rough skin fabric: {is: physical discomfort, say: rough|coarse|stiff <skin fabric>; scratchy|itchy <skin fabric>; <skin fabric> like sandpaper}
  soft skin or hair: {is: physical comfort, say: soft|smooth|silky skin|hair; clear|glowing skin|complexion; leave skin|hair soft}
  dry skin or hair: {is: physical discomfort, say: dry|rough|flaky skin|scalp|lips; dry|brittle|frizzy hair; dry out skin|hair; oily|greasy skin|hair}
  meat cooked tender: {is: food served right, say: tender|soft <tender food>; <tender food> melt in mouth; fall off bone}
  meat cooked tough: {is: food served wrong, say: tough|hard|chewy <tender food>; rubbery|leathery|stringy|gristly <tender food>; <tender food> like rubber|leather}
  bake turns out soft: {is: food served right, say: soft <soft bake>; pillowy <soft bake>; soft and chewy|fluffy}
  bake turns out hard: {is: food served wrong, say: hard|tough <soft bake>; rock hard <soft bake>; dry bread|bun|bagel}
  food stays crisp: {is: food served right, say: crisp|crispy|crunchy <crisp food>; crispy skin|edges; golden and crispy|crisp}
  crisp food goes limp: {is: food served wrong, say: limp|soggy <crisp food>; soft fries|crisps|cracker|crackling; wilted|mushy <crisp food>}
  mushy cooked staple: {is: food served wrong, say: mushy|gluey|gummy pasta|rice|noodles|vegetable; hard|crunchy rice|pasta|potato; raw in middle}
  tight fitted wear: {is: physical discomfort, feel: -0.35 anger 0.2 sadness 0.15, say: tight|narrow shoe|boot|waistband|collar|helmet; stiff <fitted wear>; <fitted wear> pinch|rub|chafe}
  loose fastened part: {is: shoddy construction, say: loose <fastened part>; wobbly <fastened part>; <fastened part> come|work loose}
  tight secure fastening: {is: sound construction, say: tight seal; snug|secure fit; firm grip|hold; lid fit|seal tightly}
  stiff moving part: {is: shoddy construction, say: stiff|sticky <moving part>; mushy|spongy button|keyboard|brakes|pedal; <moving part> stick|jam}
  smooth moving part: {is: sound construction, say: smooth <moving part>; <moving part> glide; <moving part> move|slide|work smoothly}
  smooth passage or process: {is: good quality, say: smooth flight|ride|journey|landing|crossing; smooth <setup chore>; smooth transaction|check-in|checkout|process}
  rough passage or process: {is: physical discomfort, feel: -0.4 fear 0.3 anger 0.2, say: rough|bumpy flight|ride|journey|landing|crossing; hard landing; choppy crossing|sea}
  smooth screen motion: {is: good quality, say: smooth|fluid scrolling|animation|gameplay|playback; <software> run smoothly; steady frame rate}
  jerky screen motion: {is: product fault, say: choppy|jerky|jumpy scrolling|animation|gameplay|playback|video; video|audio|game stutter; uneven frame rate}
  hard to operate: {is: hassle, say: hard to use|clean|open|assemble|install|navigate; hard to read|hear|reach; tough to clean|open|assemble}
  easy to operate: {is: good quality, say: easy to use|clean|open|assemble|install|navigate; simple to use|operate|install; quick to assemble|clean|install}
  sharp cutting tool: {is: good quality, feel: 0.3 trust 0.3, say: <cutting tool> stay sharp; sharp scissors|shears|peeler|chisel; nice and sharp; <cutting tool> cut cleanly}
  blunt cutting tool: {is: shoddy construction, say: blunt|dull <cutting tool>; <cutting tool> go blunt|dull; <cutting tool> lose edge}
  sharp bodily pain: {is: bodily pain, say: sharp|stabbing|shooting pain; dull ache|pain; tight chest; stiff neck|back|joints}

  # Wet and dry, fresh and old
  moist food dried out: {is: food served wrong, say: dry <moist food>; dried out <moist food>; <moist food> like cardboard|sawdust}
  food stays moist: {is: food served right, say: moist <moist food>; juicy|succulent <moist food>; tender and juicy}
  belonging gets wet: {is: physical discomfort, feel: -0.4 disgust 0.35 anger 0.25, say: wet|damp <dry belonging>; soggy|sodden|soaked <dry belonging>; damp <room>}
  belonging stays dry: {is: sound construction, say: <dry belonging> stay dry; keep me|feet dry; <clothing> dry quickly|fast}
  dry reading or teaching: {is: tedious time, say: dry lecture|textbook|prose|writing|read; dry subject|presentation; dense prose|textbook}
  dry sharp wit: {is: gripping storytelling, feel: 0.45 joy 0.45 trust 0.2, say: dry wit|humour|humor; sharp|quick wit; sharp <comic material>}
  sticky touched surface: {is: unclean place, say: sticky <touched surface>; greasy|slimy <touched surface>; sticky residue}
  oily served food: {is: food served wrong, say: oily|greasy <meal>; <meal> swim in oil|grease; <meal> drip with grease|oil}
  fresh perishable food: {is: food served right, say: fresh <perishable food>; ripe fruit|tomato|avocado|peach; <perishable food> stay fresh}
  old perishable food: {is: tainted food, feel: -0.5 disgust 0.6, say: old <perishable food>; sour milk; slimy <perishable food>; <perishable food> go off|bad}
  flat fizzy drink: {is: food served wrong, say: flat <fizzy drink>; <fizzy drink> go flat; <fizzy drink> lose fizz}
  flat comic material: {is: limp storytelling, say: <comic material> fall flat; flat|stale|tired <comic material>; same old <comic material>}
  old room fittings: {is: poor quality, say: tired|dated|worn decor|carpet|furniture|furnishings; tired|dated <room>; old and tired|worn}
  fresh room fittings: {is: good quality, say: modern|renovated|refurbished <room>; fresh towel|sheet|linen; newly renovated|refurbished <lodging>}

  # Strong and weak, bright and dim, clear and vague
  strong wanted signal: {is: good quality, say: strong <wanted signal>; solid|full signal; full bars}
  weak wanted signal: {is: product fault, say: weak <wanted signal>; patchy|spotty <wanted signal>; low signal; <wanted signal> drop|fade}
  strong wanted force: {is: good quality, say: strong|powerful <wanted force>; plenty of power|suction; high suction}
  weak wanted force: {is: poor quality, say: weak|feeble <wanted force>; low suction|airflow; shower trickle|dribble}
  weak brewed drink: {is: food served wrong, say: weak|watery <brewed drink>; watered down <brewed drink>; burnt|bitter coffee|espresso}
  strong food flavour: {is: food served right, say: rich|deep|bold flavour|flavor; full of flavour|flavor; rich|smooth coffee|espresso}
  weak food flavour: {is: food served wrong, say: little|zero flavour|flavor|taste; weak|flat flavour|flavor; light on flavour|flavor}
  strong bad smell: {is: revolting thing, feel: -0.45 disgust 0.55, say: strong odour|odor; strong chemical|plastic smell; strong smell of smoke|urine|damp|bleach}
  strong offered argument: {is: proof of trust, feel: 0.35 trust 0.5, say: strong|solid|sound argument|evidence|reasoning; watertight <offered argument>; make strong case}
  weak offered argument: {is: poor quality, say: weak|thin|flimsy <offered argument>; shaky|hollow <offered argument>; empty|hollow promise|words|apology}
  strong wanted bond: {is: keeping faith, feel: 0.6 trust 0.7 joy 0.4 love 0.4, say: strong|solid <wanted bond>; close|deep friendship|bond; <wanted bond> deepen|strengthen; close knit}
  weak wanted bond: {is: misfortune, feel: -0.5 sadness 0.5 fear 0.2, say: rocky|shaky|strained <wanted bond>; <wanted bond> cool|fade|weaken; grow distant}
  bright wanted light: {is: good quality, feel: 0.4 joy 0.3 trust 0.25, say: bright <wanted light>; vivid|vibrant screen|display; rich|vivid colour|color}
  dim wanted light: {is: poor quality, say: dim|faint <wanted light>; washed out screen|display|colour|color; dull screen|display}
  bright airy room: {is: physical comfort, say: bright|airy|sunny <room>; light and airy; plenty of natural light}
  dark gloomy room: {is: physical discomfort, say: dingy|windowless <room>; dark and dingy|damp|cramped; poorly|badly lit}
  sharp viewed image: {is: good quality, say: sharp|crisp <viewed image>; clear screen|display|image|photo; detailed image|graphics}
  fuzzy viewed image: {is: poor quality, say: fuzzy|grainy|blurry <viewed image>; pixelated|blocky <viewed image>; noisy image|photo}
  clear given explanation: {is: good quality, say: clear <given explanation>; simple|detailed|thorough <given explanation>; explain clearly}
  vague given explanation: {is: hassle, feel: -0.4 anger 0.35 surprise 0.15, say: vague|unclear <given explanation>; sparse|minimal|cryptic <given explanation>; contradictory <given explanation>}

  # Predictable and unpredictable
  predictable story element: {is: limp storytelling, say: predictable <story element>; obvious twist|ending|punchline; formulaic|generic <story element>; see twist|ending coming}
  unpredictable story element: {is: gripping storytelling, feel: 0.5 surprise 0.5 joy 0.35 anticipation 0.3, say: unpredictable <story element>; unexpected|surprising twist|ending; <story> keep me guessing}
  predictable relied-on thing: {is: good quality, feel: 0.45 trust 0.55, say: predictable|consistent <relied-on thing>; steady|stable <relied-on thing>; steady|stable|secure <job>}
  unpredictable relied-on thing: {is: hassle, feel: -0.45 anger 0.35 fear 0.2, say: unpredictable|erratic <relied-on thing>; inconsistent|uneven|irregular <relied-on thing>; unstable|intermittent <relied-on thing>}
  unpredictable personal conduct: {is: being menaced, feel: -0.4 fear 0.5 surprise 0.2, say: unpredictable|erratic behaviour|behavior|mood|temper; unpredictable|volatile <superior>; erratic driver|driving}
  frequent public transport: {is: good quality, feel: 0.35 trust 0.3 joy 0.2, say: frequent bus|train|tram|shuttle; <transport> run frequently|regularly; <transport> run on time}
  rare public transport: {is: hassle, say: infrequent <transport>; <transport> rarely run|come; limited bus|train service}
  frequent unwanted interruption: {is: hassle, say: frequent|constant|endless ads|adverts|popups|notifications; frequent|constant interruption|crash|outage; too many ads|adverts|popups}
  crowded public place: {is: physical discomfort, say: packed|crammed|crowded <transport>; crowded pool|beach|gym; packed like sardines}
