# Accidents: crashes, falls, fire, water, near misses, small mishaps and rescue.
source: model-written
situations:
  # On the road
  road accident: {is: mishap, feel: -0.7 fear 0.75 sadness 0.35 surprise 0.3}
  be in a car crash: {is: road accident, was: drive into something, say: car|road|traffic accident; car crash|wreck; crash my <vehicle>; i have|in accident; get into accident; head on collision; crash into tree|wall|pole|barrier; <vehicle> hit tree|wall|pole; airbag go off; airbags deploy}
  be hit by another driver: {is: road accident, feel: -0.65 fear 0.6 anger 0.5 surprise 0.3, say: rear end me; <vehicle> crash|slam|smash into me; <someone> hit my car; get t-boned|sideswiped; back into my car}
  be run over: {is: road accident, say: <vehicle> hit me; hit by <vehicle>; get run over; <vehicle> knock me down}
  lose control of a vehicle: {is: road accident, feel: -0.65 fear 0.9 surprise 0.3, say: lose control of <vehicle>; <vehicle> skid|spin|hydroplane; hit black ice; skid on ice; veer|slide off road}
  overturn in a vehicle: {is: road accident, say: <vehicle> overturn|flip; <vehicle> roll over; end up in ditch; <vehicle> plunge}
  have the brakes fail: {is: road accident, feel: -0.7 fear 0.9, say: brakes fail; brakes not work; brakes give out; steering lock up; accelerator stick}
  burst a tyre at speed: {is: road accident, say: tyre|tire burst|explode; tyre|tire blow out; blowout on highway|motorway|freeway; wheel come off}
  come off a bike: {is: road accident, say: fall|come off my bike|bicycle|motorbike|motorcycle|scooter; knock me off bike; go over handlebars; motorcycle|bike accident|crash}
  wreck a car: {is: road accident, feel: -0.65 sadness 0.6 fear 0.4 anger 0.2, say: total|wreck my car|truck; write off my car; car be write off}
  dent a car: {is: own mistake, say: i scratch|dent|scrape car; i reverse|back into; fender bender}
  knock someone down: {is: road accident, feel: -0.8 fear 0.75 sadness 0.5 guilt 0.7, say: i hit pedestrian|cyclist; i run over <someone>; i cause accident|crash}
  suffer a hit and run: {is: mistreatment, feel: -0.75 anger 0.8 disgust 0.35 fear 0.3, say: hit and run; driver flee scene; drive off without stopping; not leave note}
  be hit by a drunk driver: {is: moral offence, feel: -0.8 anger 0.75 disgust 0.5 sadness 0.5, say: drunk|drink driver|driving; drive while drunk|texting; text while driving}
  be driven recklessly: {is: peril, say: drive like maniac; drive too fast; drive recklessly; overtake on blind bend|corner; fall asleep at wheel}
  drive in dangerous conditions: {is: peril, feel: -0.4 fear 0.7, say: icy|slippery road; can not see road; drive through blizzard|storm|fog; zero visibility; narrow mountain road}
  stall in a dangerous place: {is: peril, say: stall on tracks|highway|motorway; stuck on train|railway tracks; break down in fast lane}
  witness a crash: {is: road accident, say: see|witness accident|crash; drive past wreck|accident; first on the scene; pile up on motorway|highway}
  hear a loved one has crashed: {is: nasty shock, feel: -0.75 fear 0.8 sadness 0.55 surprise 0.4, say: <loved one> have|in accident; <loved one> in crash; <vehicle> hit my <loved one>; <loved one> meet with accident}
  lose someone in an accident: {is: bereavement, say: die in accident|crash; kill in accident|crash|collision; fatal accident|crash|collision; <loved one> drown; die at scene}

  # Near misses
  narrow escape: {is: close call}
  nearly crash: {is: narrow escape, say: almost|nearly crash|collide; almost|nearly have accident; swerve to avoid; slam on brakes; brake just in time; near miss}
  nearly be run over: {is: narrow escape, say: <vehicle> almost|nearly hit me; almost|nearly get hit; almost|nearly run me over; miss me by inches; narrowly miss me}
  meet a vehicle head on: {is: narrow escape, say: <vehicle> come straight at me; wrong side of road; pull out in front of me; into oncoming traffic; <vehicle> come out of nowhere}
  see a child dart into the road: {is: narrow escape, say: child run into road|street|traffic; <pet> run into road|street|traffic; <animal> jump in front of car}
  nearly lose one's life: {is: narrow escape, feel: -0.5 fear 0.9 surprise 0.3, say: almost|nearly get killed; life flash before my eyes; brush with death; narrowly escape; think i be going to die}
  nearly fall from a height: {is: narrow escape, say: almost|nearly fall; lose my footing|grip; ladder wobble|slip; dangle from edge|cliff|rope}
  nearly start a fire: {is: narrow escape, say: leave stove|oven|iron|gas|hob on; almost|nearly burn house down; leave candle burning}

  # Air, rail and water
  danger in transit: {is: peril, feel: -0.65 fear 0.9}
  have an emergency in the air: {is: danger in transit, say: emergency landing; engine fail|failure mid; oxygen masks drop; brace for impact; smoke in cabin; abort landing|takeoff}
  hear of an air crash: {is: calamity, say: plane|helicopter|jet|airliner crash; plane|helicopter go down; plane disappear from radar; no survivors}
  hear of a train crash: {is: calamity, say: train derail|crash|collide; train derailment|collision; bus|coach crash}
  be on a sinking boat: {is: danger in transit, say: boat|ship|ferry|canoe|kayak capsize|sink; boat take on water; fall overboard; abandon ship; lost|adrift at sea}
  nearly drown: {is: peril, feel: -0.7 fear 0.95, say: almost|nearly drown; can not reach surface; can not touch bottom; pull|drag me under; cramp while swimming}
  be caught in a current: {is: peril, feel: -0.65 fear 0.9, say: rip current|tide; current pull|carry|drag me; sweep out to sea; cut off by tide; wave knock me over}
  fall into water: {is: mishap, say: fall into river|lake|canal|well|sea; fall through ice; ice crack under|beneath; child fall into pool}
  hear of a drowning: {is: calamity, feel: -0.75 sadness 0.75 fear 0.45, say: child|swimmer|tourist drown; drown in river|lake|pool; pull body from river|lake|water}

  # Fire, gas and current
  fire emergency: {is: calamity, feel: -0.7 fear 0.9 sadness 0.3 surprise 0.25}
  have the house catch fire: {is: fire emergency, say: <building> catch fire; <building> on fire; house|apartment fire; fire break out; engulf in flames; go up in flames}
  lose a home to fire: {is: loss, feel: -0.85 sadness 0.85 fear 0.45, say: house|home burn down; burn to the ground; lose everything in fire; fire destroy|gut <building>}
  have a kitchen fire: {is: fire emergency, say: pan|oil|oven|stove|microwave catch fire; grease|kitchen fire; set kitchen on fire}
  have a machine catch fire: {is: fire emergency, say: <vehicle> catch fire; burst into flames; battery explode; smoke pour from engine|bonnet|hood; sparks from socket|outlet}
  notice signs of fire: {is: fire emergency, feel: -0.45 fear 0.7 surprise 0.35, say: smell smoke; smell something burning; fire|smoke alarm go off; room fill with smoke}
  have a gas leak: {is: peril, say: gas leak; smell gas; carbon monoxide; breathe in fumes; carbon monoxide alarm, was: smell gas at home}
  be near an explosion: {is: calamity, feel: -0.7 fear 0.85 surprise 0.5, say: hear explosion; gas|factory explosion; blast shake|rock; boiler|cylinder|tank explode}
  get an electric shock: {is: mishap, say: get electric shock; get electrocuted; touch live wire; downed power line}

  # Falls and blows
  accidental injury: {is: mishap, feel: -0.55 fear 0.55 sadness 0.35 surprise 0.2}
  fall down the stairs: {is: accidental injury, say: fall|tumble down stairs|steps; slip on stairs; miss step and fall}
  fall from a height: {is: accidental injury, say: fall off|from ladder|roof|balcony|cliff|scaffolding; fall out of tree|window; rope snap}
  slip and fall: {is: accidental injury, say: slip and fall; trip and fall; slip on ice|floor; slip in shower|bath; take a tumble}
  be thrown from a horse: {is: accidental injury, say: fall off horse; horse throw|kick me; horse bolt|buck}
  have an old relative fall: {is: accidental injury, feel: -0.6 fear 0.65 sadness 0.55, say: grandparent|parent have fall; grandparent fall; find grandparent|parent on floor}
  have a child get hurt: {is: accidental injury, feel: -0.65 fear 0.8 sadness 0.4, say: baby|child fall off bed|swing|sofa|couch; drop the baby; child hit head; child get hurt}
  have a child swallow something: {is: peril, feel: -0.7 fear 0.9, say: child|baby|toddler choke; swallow battery|coin|magnet|bleach; child|toddler get into pills; call poison control}
  choke on a mouthful: {is: bodily alarm, feel: -0.55 fear 0.85, say: choke on <food>; start choking; bone stuck in my throat; go down wrong pipe}
  bang one's head: {is: accidental injury, say: hit|bang|bump my head; knock me unconscious; crack my head|skull; split my head|lip open; hit|bang|crack my head; get|have concussion; head injury, was: hit the head}
  take a small knock: {is: bodily pain, feel: -0.35 anger 0.4 fear 0.15, say: stub my toe; step on lego|plug; hit my funny bone; shut|slam|trap finger in door; hit thumb with hammer}
  be struck by a falling thing: {is: accidental injury, say: tree|branch|shelf|rock fall on; ceiling fall|cave in; drop <something> on my foot|toe; hit by falling tree|rock|debris}
  be hurt at work: {is: accidental injury, say: accident at work; workplace|industrial accident; injure on the job; hand caught in machine; crush my hand|finger|foot|leg}
  have a weapon go off: {is: mishap, feel: -0.7 fear 0.85 surprise 0.5, say: gun go off; accidentally shoot; firework explode|backfire}
  be left maimed: {is: loss, feel: -0.8 sadness 0.8 fear 0.4, say: leave <someone> paralysed|paralyzed; lose leg|arm|eye in accident|crash; never walk again; life changing injuries}
  call the emergency services: {is: peril, feel: -0.55 fear 0.75, say: call|dial 911|999|112; call ambulance; airlift to hospital; scream for help}

  # Trapped and lost
  being trapped: {is: being helpless, feel: -0.55 fear 0.8}
  be stuck in a lift: {is: being trapped, say: stuck|trapped in lift|elevator; lift|elevator get stuck; lift|elevator drop|jolt; lift|elevator stop between floors}
  be shut in: {is: being trapped, say: locked in bathroom|basement|cellar|toilet; trapped inside; lock child|baby in car; no way out}
  be trapped in wreckage: {is: being trapped, feel: -0.8 fear 0.9 sadness 0.35, say: trapped in car|wreckage|mine|cave; trapped|buried|pinned under; bury alive; cut from wreckage}
  be stuck on a ride: {is: being trapped, say: stuck on ride|rollercoaster|chairlift; stuck upside down; cable car stop; parachute not open}
  be lost in the wild: {is: being helpless, feel: -0.5 fear 0.8, say: lost in woods|forest|mountains|desert|jungle; lose the trail; stranded on mountain; stranded in middle of nowhere}
  have a child wander off: {is: peril, feel: -0.65 fear 0.9 anxiety 0.6, say: lose sight of my child; can not find my child; child|toddler wander off; lose my child in crowd|mall|store}
  be caught in a crush: {is: being trapped, say: crowd crush|surge; caught in stampede; crushed against barrier; get trampled}
  have a structure collapse: {is: calamity, say: <building> collapse; bridge|roof|balcony|mine|tunnel collapse; floor give way; sinkhole open|swallow}

  # Small mishaps
  everyday mishap: {is: hassle, feel: -0.4 anger 0.4 sadness 0.3}
  spill a drink: {is: everyday mishap, say: spill coffee|tea|wine|juice|drink; spill <something> on my laptop|shirt|dress|keyboard; knock over my drink|coffee|glass}
  drop a phone: {is: everyday mishap, say: drop my phone|laptop|camera; <breaking verb> my screen; phone fall in toilet|water}
  break something dear: {is: everyday mishap, feel: -0.45 sadness 0.55 remorse 0.3, say: break my favourite|favorite <something>; accidentally <breaking verb>; break my glasses; smash vase|plate}
  flood the house by accident: {is: everyday mishap, say: leave tap|faucet running; bath|bathtub|sink overflow; i flood kitchen|bathroom}
  throw something out by accident: {is: everyday mishap, say: accidentally throw away|out; accidentally delete; put <valuables> through wash}
  fall over in public: {is: loss of face, say: trip|fall in front of everyone; fall flat on my face; walk into glass door; walk into lamppost|pole}
  split one's clothes: {is: loss of face, say: split|rip my pants|trousers; my fly be open|down; skirt blow up; wardrobe malfunction}
  be startled by a crash: {is: nasty shock, feel: -0.3 surprise 0.75 fear 0.6, say: hear loud bang|crash|thud; hear glass shatter|break; screech of brakes|tyres|tires}

  # Coming through
  coming through safely: {is: trouble over}
  escape unhurt: {is: coming through safely, feel: 0.5 joy 0.6 surprise 0.3 fear 0.2, say: escape unhurt|unharmed|unscathed|injury; without a scratch; nobody be hurt|injured; no one be hurt|injured; no injuries|casualties; everyone get out safely}
  survive against the odds: {is: coming through safely, feel: 0.6 joy 0.6 surprise 0.6 awe 0.3, say: miraculously survive; survive crash|fall|accident|fire; lucky to be alive; pull alive from rubble|wreckage}
  land safely after a scare: {is: coming through safely, say: land safely; back on solid ground; make it to shore; reach safety}
  have a fire put out: {is: coming through safely, feel: 0.35 joy 0.4 trust 0.3, say: firefighters put out|contain; extinguish fire|blaze; fire|blaze under control; just false alarm}
  be rescued from danger: {is: being helped, feel: 0.7 trust 0.7 joy 0.6 fear 0.15, say: rescue me; save my life; pull me to safety; pull me out of water|river|car; come to my rescue}
  be helped at the roadside: {is: being helped, say: stop to help me; stay with me until ambulance; help me up; change my tyre|tire for me; give me first aid}
  be saved by safety gear: {is: being safe, say: helmet|seatbelt|airbag save me; seat belt save; smoke alarm|detector save; harness|rope hold}
  see a brave rescue: {is: admirable deed, feel: 0.7 trust 0.75 joy 0.35 awe 0.5, say: risk one's life to save; run into burning <building>; jump|dive in to save; rescue|save drowning <someone>; firefighter|lifeguard rescue|save; perform cpr}
  wait for word of survivors: {is: awaiting news, feel: -0.45 fear 0.65 anticipation 0.5 anxiety 0.6, say: search for survivors; still unaccounted for; rescuers race|search; fight for one's life}

  # Known by their examples alone
  hurt someone by accident: {is: own mistake, feel: -0.5 sadness 0.45 fear 0.3 guilt 0.7 remorse 0.5}
  damage someone else's property: {is: own mistake, feel: -0.45 sadness 0.35 fear 0.3 guilt 0.65}
  blame oneself for an accident: {is: own mistake, feel: -0.7 sadness 0.7 guilt 0.85 remorse 0.7}
  dropped thing survives: {is: trouble over, feel: 0.45 joy 0.5 surprise 0.4}
  hear a loved one is unhurt: {is: coming through safely, feel: 0.7 joy 0.75 trust 0.2}
  relive an accident: {is: peril, feel: -0.55 fear 0.7 sadness 0.35 anxiety 0.55}
  spot a safety hazard: {is: peril, feel: -0.5 fear 0.55 anger 0.35 disapproval 0.3}
