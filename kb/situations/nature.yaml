# Nature: weather, disasters, wild creatures, landscapes, gardens and harm to the environment.
source: model-written
situations:
  # Disasters
  natural disaster: {is: calamity}
  feel an earthquake: {is: natural disaster, feel: -0.65 fear 0.9 surprise 0.4, say: earthquake|quake hit|strike|shake|rock; feel earthquake|tremor|aftershock; ground shake; <building> start shaking|swaying}
  be in a hurricane: {is: natural disaster, say: hurricane|typhoon|cyclone hit|strike|batter|slam; make landfall; storm surge; ride out hurricane|storm}
  be in a tornado: {is: natural disaster, feel: -0.7 fear 0.9 sadness 0.3, say: tornado|twister hit|strike; tornado touch down; tornado rip|tear through; funnel cloud; tornado siren}
  be in a flood: {is: natural disaster, say: flash flood; river burst banks; floodwater|floodwaters rise; flood hit|sweep|submerge; town|village|street flood; dam|levee break|burst}
  be near a wildfire: {is: natural disaster, say: wildfire|bushfire spread|rage|approach|threaten; forest fire; flames approach|spread; fire jump road|highway}
  be hit by a tsunami: {is: natural disaster, say: tsunami hit|strike|sweep; tsunami warning; giant wave hit|sweep}
  be near an eruption: {is: natural disaster, feel: -0.5 fear 0.7 surprise 0.4 awe 0.3, say: volcano erupt; volcanic eruption; lava flow|destroy; ash cloud}
  be caught in a landslide: {is: natural disaster, say: landslide|mudslide|avalanche bury|kill|hit; caught in avalanche|landslide|mudslide; trigger avalanche}
  live through a drought: {is: hard times, say: severe drought; well|river|reservoir dry up; water shortage; no rain for months}
  lose a harvest: {is: loss, say: crop|harvest fail; lose crop|harvest|livestock; <ruining verb> crop|harvest}
  lose a home to a disaster: {is: loss, feel: -0.85 sadness 0.85 fear 0.45, say: <disaster> destroy home|house; lose home|house|everything in|to <disaster>; wash away home|house|village; reduce to rubble}
  have storm damage: {is: misfortune, feel: -0.55 sadness 0.5 fear 0.4, say: storm damage; wind rip|tear|blow roof; hail dent|smash|damage; storm knock down; storm knock out power}
  flee a disaster: {is: natural disaster, feel: -0.6 fear 0.8 sadness 0.35, say: have to evacuate; evacuation order; force to evacuate; flee flood|fire|wildfire|storm; move to higher ground}
  brace for a storm: {is: ordeal ahead, feel: -0.35 fear 0.65 anticipation 0.45 anxiety 0.5, say: hurricane|tornado|storm|flood warning; brace for <disaster>; hurricane|storm head our way; board up windows; in path of hurricane|storm}
  be spared by a storm: {is: trouble over, say: storm|hurricane|tornado miss us; storm pass; floodwater|water recede; lift evacuation; house still standing}

  # Weather
  frightening weather: {is: peril, feel: -0.45 fear 0.7}
  be out in a thunderstorm: {is: frightening weather, say: caught in thunderstorm|storm; thunder shake house|windows; violent storm|thunderstorm; clap|crack of thunder}
  have lightning strike close: {is: close call, say: lightning strike|hit; struck by lightning; lightning right next to}
  be caught in a blizzard: {is: frightening weather, say: caught|stuck|stranded in blizzard|snowstorm|snow; whiteout conditions; ice storm}
  hear a gale blow: {is: frightening weather, feel: -0.3 fear 0.5, say: wind howl; gale force wind; wind rattle windows; sky turn black|green}
  be on rough seas: {is: frightening weather, say: rough sea; storm at sea; waves crash over boat|deck; waves toss boat}
  stand above a sheer drop: {is: peril, feel: -0.25 fear 0.7, say: sheer drop; edge of cliff; narrow ledge; look down from ledge|cliff}
  disagreeable weather: {is: hassle, feel: -0.35 anger 0.3 sadness 0.3}
  get soaked in the rain: {is: disagreeable weather, say: get soaked|drenched; caught in rain|downpour; soaked to skin|bone; forget my umbrella; <vehicle> splash me}
  have plans rained off: {is: letdown, say: rain <ruining verb>; rained off|out; cancel because of <bad weather>; cancel due to weather|rain|snow; rain whole <holiday>}
  endure endless rain: {is: disagreeable weather, feel: -0.35 sadness 0.45 anger 0.15, say: rain again; rain all day|week|weekend; not stop raining; not see sun; grey|gray and wet|cold}
  swelter in the heat: {is: disagreeable weather, feel: -0.4 anger 0.35 disgust 0.25, say: too hot to sleep|move|function; sweltering|unbearable heat; hot and humid|sticky; sweat buckets; heat be killing me}
  freeze in the cold: {is: disagreeable weather, say: freezing cold; freeze my butt|ass off; chilled to bone; can not feel my fingers|toes; bitterly cold}
  be snowed in: {is: disagreeable weather, say: snowed in; have to shovel snow|driveway; scrape ice off car|windscreen|windshield; dig my car out}
  see the dark months come: {is: misfortune, feel: -0.3 sadness 0.45, say: summer be over; get dark so early; winter drag; dark when i leave work}
  meet freak weather: {is: unexpected event, say: freak storm|weather|wave; snow in may|june|july; hail size of golf balls; four seasons in one day}
  pleasant weather: {is: simple pleasure}
  have a sunny day: {is: pleasant weather, say: sun be shining; sun come out; not cloud in sky; clear blue sky; sunny and warm}
  bask in the sun: {is: pleasant weather, say: soak up sun; bask in sun|sunshine; sun on my face|skin; lie in the sun}
  feel spring arrive: {is: pleasant weather, feel: 0.55 joy 0.6 anticipation 0.35 optimism 0.5, say: first day of spring; spring be here; spring have sprung; first warm day; days get longer}
  wake to fresh snow: {is: pleasant weather, feel: 0.5 joy 0.6 surprise 0.3, say: first snow; wake up to snow; white christmas; blanket of snow; winter wonderland}
  play in the snow: {is: pleasant weather, say: build snowman; snowball fight; go sledding|sledging; make snow angel}
  listen to rain from indoors: {is: pleasant weather, say: sound of rain; listen to rain; smell of rain; rain on tin roof}
  have the heat break: {is: trouble over, say: finally rain; rain finally stop; finally cool down; drought end|break; much needed rain}
  enjoy autumn days: {is: pleasant weather, say: crisp autumn|fall air|morning|day; leaves change colour|color; crunchy leaves; sweater weather}
  have good weather forecast: {is: treat ahead, say: summer be coming; spring around the corner; sunny weekend ahead; forecast say sun|sunshine}

  # Sights
  natural wonder: {is: marvellous sight}
  watch the sun rise or set: {is: natural wonder, feel: 0.6 joy 0.6 awe 0.5, say: watch sunset|sunrise; watch sun set|rise; sky turn pink|orange|gold; sunset|sunrise over sea|ocean|lake|mountains}
  see a rainbow: {is: natural wonder, say: see rainbow; double rainbow; rainbow appear}
  see the aurora: {is: natural wonder, say: see northern lights; see aurora; aurora dance|light}
  gaze at the stars: {is: natural wonder, say: sky full of stars; see milky way; go stargazing; sleep|lie under the stars}
  see a rare event in the sky: {is: natural wonder, say: shooting star; meteor shower; see|watch eclipse|comet; total eclipse}
  take in a grand view: {is: natural wonder, say: view from top|summit; view take my breath away; see grand canyon; above the clouds; snow capped mountains|peaks}
  see the sea for the first time: {is: natural wonder, say: see ocean|sea for first time; see snow for first time; first glimpse of sea|ocean|mountains}
  stand by a waterfall: {is: natural wonder, say: stand under waterfall; come upon waterfall; see glacier|geyser; giant redwoods|sequoias}
  see whales or dolphins: {is: natural wonder, say: see|spot whale|dolphin|orca; swim with dolphins|turtles; whale breach}
  spot a wild creature: {is: natural wonder, feel: 0.5 joy 0.55 surprise 0.45 awe 0.3, say: see|spot deer|owl|eagle|otter|kingfisher|hedgehog; see <animal> in the wild; spot rare bird; butterfly|bird land on me}
  see young animals: {is: simple pleasure, feel: 0.6 joy 0.7 delight 0.5, say: see ducklings|lambs|fawn|cubs; eggs|chicks|turtles hatch; baby birds|goats|ducks}
  see lights in the dark: {is: natural wonder, say: watch|see fireflies; bioluminescent water|waves|plankton; moonlight on water|lake|sea}
  time outdoors: {is: simple pleasure}
  walk in the country: {is: time outdoors, say: walk in countryside|park|sunshine; stroll through woods|forest|park; go for hike; get some fresh air}
  spend time by the water: {is: time outdoors, say: walk along|on beach; sound of waves; toes in sand; swim in sea|lake|ocean; sit by lake|river}
  hear birds sing: {is: time outdoors, say: birds sing|chirp; wake to birdsong; dawn chorus}
  sit round a campfire: {is: time outdoors, say: around|round campfire|bonfire; roast|toast marshmallows; camp by lake|river}
  see flowers come out: {is: time outdoors, say: flowers|roses|tulips|daffodils bloom; in full bloom; cherry blossom; field of wildflowers|sunflowers|lavender}
  harvest what one grew: {is: achieving something, feel: 0.6 joy 0.65 pride 0.5, say: my first tomato|harvest; pick from my garden; seeds sprout; bumper crop|harvest; grow my own <food>}
  sow for the season ahead: {is: making plans, feel: 0.3 anticipation 0.6 joy 0.3 hope 0.4, say: plant|sow seeds|bulbs; plan my garden; wait for seeds to sprout}
  reach a summit: {is: achieving something, feel: 0.75 joy 0.8 pride 0.6 awe 0.4, say: reach summit; make it to summit; reach top of mountain; finish the trail}
  land a big fish: {is: achieving something, say: catch big|huge|first fish; land big|huge trout|salmon|bass; reel in big}
  lose a plant: {is: loss, feel: -0.35 sadness 0.45, say: my plant|orchid|tree die; frost kill; i kill my plant; my flowers wilt; my plant|houseplant|orchid die; kill my plant|houseplant; slugs eat my; frost kill my, was: plants die}
  have a garden raided: {is: hassle, say: slugs|deer|rabbits|squirrels eat my; dig up my garden|lawn; weeds take over}

  # Creatures that frighten
  animal threat: {is: peril, feel: -0.55 fear 0.85}
  come upon a snake: {is: animal threat, feel: -0.5 fear 0.85 surprise 0.35 disgust 0.2, say: see|find snake|cobra|rattlesnake; step on snake; snake in my house|room|bed|garden|path; snake hiss|slither}
  suffer a venomous bite: {is: animal threat, feel: -0.7 fear 0.9, say: snake|spider bite me; bitten by snake|spider; scorpion|jellyfish sting; snake bite}
  meet a large predator: {is: animal threat, say: face to face with <dangerous animal>; encounter <dangerous animal>; bear outside tent; wolves howl; run into bear|wolf|lion}
  be charged by an animal: {is: animal threat, say: <animal> charge at me; <dangerous animal> attack|chase|maul; bull|cow|goose|boar|elephant chase me; mauled by <animal>}
  be threatened by a dog: {is: animal threat, say: dog growl|snarl|lunge at me; dog chase me; pack of stray|wild dogs; dog bare teeth}
  be bitten by a dog: {is: animal threat, feel: -0.65 fear 0.75 anger 0.35, say: dog bite|attack me; bitten by dog; dog maul|attack child}
  share the water with a predator: {is: animal threat, say: shark attack|sighting; shark circle; see fin in water; something brush my leg; crocodile|alligator in water}
  be swarmed by stinging insects: {is: animal threat, say: swarm of bees|wasps|hornets; bee|wasp|hornet sting me; stung by bee|wasp|hornet; wasp|hornet nest; wasp in car|room}
  find a spider near one: {is: animal threat, feel: -0.45 fear 0.7 disgust 0.5, say: spider in my bed|room|shower|hair|car|bath; huge|giant|big spider; spider crawl on me; walk into spider web}
  have a creature fly at one: {is: animal threat, feel: -0.35 fear 0.6 surprise 0.5, say: bat fly into|around room; bird|seagull|magpie swoop; moth fly in|at my face}
  hear something in the undergrowth: {is: eerie event, say: rustle|rustling in bushes; eyes glow in dark; something move in woods|bushes; something outside tent}

  # Creatures and things that revolt
  foul thing in nature: {is: revolting thing}
  come upon a dead animal: {is: foul thing in nature, feel: -0.55 disgust 0.75 sadness 0.35, say: dead rat|mouse|animal|pigeon|cat|dog; rotting carcass; see roadkill; squashed frog|animal|hedgehog; dead animal on road; dead rat|mouse; squashed <animal>, was: come upon a carcass}
  see maggots swarm: {is: foul thing in nature, feel: -0.7 disgust 0.95, say: crawl with maggots|worms; full of maggots|worms; covered in maggots|flies; see|find maggots}
  tread on a creature: {is: foul thing in nature, say: step|tread on slug|snail|worm|frog|cockroach; squash|squish bug|cockroach|slug; slug in my shoe}
  step in dung: {is: foul thing in nature, feel: -0.55 disgust 0.85 anger 0.3, say: step|tread in poo|poop|shit|dung|manure; step|tread in dog poo|poop|shit|mess; step in cow pat}
  be hit by bird droppings: {is: foul thing in nature, say: bird|pigeon|seagull poop|poo|shit on; covered in bird droppings|poop; bird poop in my hair}
  find a parasite on one: {is: foul thing in nature, feel: -0.6 disgust 0.8 fear 0.45, say: find tick|leech; leech|tick on my <body part>; pull tick out|off}
  swallow an insect: {is: foul thing in nature, say: swallow fly|bug|spider; bug|fly fly into my mouth; <insect> crawl in|into my ear}
  meet foul water: {is: foul thing in nature, say: stagnant water|pond; sewage in river|sea|water; pond scum; river|lake stink; dead fish float}
  see an animal butchered: {is: gory sight, feel: -0.6 disgust 0.75 sadness 0.4, say: see|watch <animal> slaughtered; <animal> guts|entrails; skin <animal> alive; cat eat|disembowel mouse|bird|rat}
  be plagued by biting insects: {is: hassle, say: eaten alive by mosquitoes|midges; mosquito bites; mosquito buzz; mosquitoes|midges everywhere}
  brush against a stinging plant: {is: bodily pain, feel: -0.35 anger 0.25 fear 0.2, say: get poison ivy|oak; stung by nettles; fall into nettles|cactus|brambles}

  # Harm to nature
  harm to nature: {is: moral offence, feel: -0.65 anger 0.6 disgust 0.55 sadness 0.45}
  see litter in the wild: {is: harm to nature, say: litter|trash|rubbish on beach|trail; beach covered in plastic|trash|rubbish; plastic in ocean|sea; fly tipping}
  hear of pollution dumped: {is: harm to nature, say: oil spill; dump waste|sewage|chemicals; pollute river|water|ocean|air; toxic waste}
  see trees felled: {is: harm to nature, feel: -0.55 sadness 0.6 anger 0.5, say: cut down forest|trees; destroy rainforest|habitat|forest; illegal logging; bulldoze woods|forest|meadow}
  hear of poaching: {is: harm to nature, say: poachers kill; trophy hunting|hunter; kill for ivory|fur|sport|fun; slaughter whales|dolphins|seals}
  breathe dirty air: {is: revolting thing, feel: -0.55 disgust 0.55 fear 0.35, say: thick|choking smog; air pollution; hazardous air quality; choke on fumes|smoke}
  hear of a species dying out: {is: loss, say: go|become extinct; brink|verge of extinction; critically endangered; coral bleach|die; bees be dying}
  see the climate change: {is: peril, feel: -0.55 fear 0.65 sadness 0.4 pessimism 0.4, say: climate crisis|emergency|catastrophe; glaciers melt; ice caps melt; sea levels rise; hottest year on record}
  see a wild animal suffer: {is: suffering of others, say: injured bird|deer|animal; beached|stranded whale; <animal> caught in trap|net|snare; bird fly into window; starving polar bear}
  see nature recover: {is: trouble over, feel: 0.6 joy 0.6 optimism 0.6 hope 0.5, say: back from brink; no longer endangered; release <animal> into wild; restore habitat|wetland|forest}
  see people care for nature: {is: admirable deed, say: volunteers clean beach|river; volunteers plant trees; rescue stranded|injured|trapped <animal>; nurse <animal> back to health}

  # Known by their examples alone
  find peace in nature: {is: time outdoors, feel: 0.6 joy 0.55 trust 0.3}
  remember a childhood landscape: {is: simple pleasure, feel: 0.35 joy 0.45 sadness 0.3 sentimentality 0.75}
  miss a natural spectacle: {is: letdown}
  win an animal's trust: {is: simple pleasure, feel: 0.65 joy 0.65 trust 0.55}
  dying plant revives: {is: pleasant surprise, feel: 0.5 joy 0.6 surprise 0.4 hope 0.4}
  watch for wildlife: {is: something ahead, feel: 0.3 anticipation 0.75 hope 0.4 curiosity 0.35}
