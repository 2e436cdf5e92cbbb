# Sentences in which each situation of nature holds.
source: model-written
examples:
  natural disaster: |
    A wall of dust swallowed the town and buried the roads.
    Locusts have stripped the whole province.
    The island has been devastated and thousands are cut off.
  feel an earthquake: |
    The floor rolled and books flew off the shelves.
    whole building just swayed, was that a quake
    We crouched under the table while the walls cracked.
    Magnitude 7 tremor rocks capital
    When the shaking woke me and the lamp was swinging.
    She couldn't stay on her feet as the street heaved.
    Another aftershock sent us running outside.
  be in a hurricane: |
    We sat in the bathtub while the eye wall tore at the house.
    Typhoon slams coast with 150 mph winds
    palm trees are flat and the sea is in the street
    The cyclone screamed over them all night.
    When the hurricane came ashore at our town.
    He held the door shut as the shutters ripped away.
    The back half of the storm is hitting us now.
  be in a tornado: |
    It sounded like a freight train and then the roof lifted.
    twister on the ground, we're in the basement
    She watched the funnel cross the field towards the farm.
    Tornado flattens trailer park
    The sirens went and we dragged a mattress over the kids.
    When a whirlwind picked up our barn.
    Cars were spinning through the air a block from him.
  be in a flood: |
    The water reached the fifth stair by midnight.
    River bursts banks, submerging hundreds of homes
    our street is a river and it's still rising
    They waited on the roof as cars floated past.
    When the levee gave way behind our house.
    She waded out chest deep with the cat on her head.
    A brown torrent came through the campsite.
  be near a wildfire: |
    The ridge behind our house is burning.
    sky is orange and embers are landing in the yard
    Flames jumped the highway and raced towards town.
    Bushfire bears down on coastal villages
    He hosed the roof as the fire front came through the pines.
    We drove out with trees ablaze on both sides.
    When the wind turned the forest fire our way.
  be hit by a tsunami: |
    The sea drew back, and then it came over the wall.
    Giant wave wipes out fishing villages
    We ran uphill with the ocean pouring through the streets behind us.
    tsunami sirens going, everyone heading inland
    Boats were carried over the rooftops.
    She clung to a palm as the second wave hit.
    When the tidal wave smashed into our hotel.
  be near an eruption: |
    The mountain blew and day turned to night.
    Lava swallows homes on island
    ash is falling on our town like snow
    Glowing rocks crashed down around the climbers.
    We could hear the crater roaring from our beds.
    When the volcano above our village woke.
    She watched the molten flow creep towards the school.
  be caught in a landslide: |
    The hillside let go and came down on the road.
    Mudslide buries village
    The slope cracked above him and the snow swept him away.
    boulders came down right across our bus
    I was tumbled by the avalanche and couldn't tell which way was up.
    A wall of mud pushed in the back of their house.
    When the cliff slid onto the path we were on.
  live through a drought: |
    It hasn't rained since February and the well is dry.
    Reservoirs at record low as taps run dry
    we queue for the water truck every morning
    The cattle stood ribbed and silent by the cracked dam.
    Third year without a wet season.
    He crumbled the dust that used to be his pasture.
    We're down to one bucket a day each.
  lose a harvest: |
    Hail took the whole crop in ten minutes.
    The wheat is rotting in the field.
    one frost and no apples this year
    Blight wipes out potato farmers
    She ploughed a year's work back into the ground.
    We lost sixty ewes in the snow.
    There won't be a grape worth picking.
  lose a home to a disaster: |
    The river took our house and everything in it.
    Only the slab was left after the tornado.
    the quake flattened my childhood home
    She stood in the mud where her kitchen had been.
    We came back after the hurricane to nothing.
    Their cottage went over the cliff in the storm.
    He has lived in a tent since the landslide destroyed his place.
  have storm damage: |
    Half our tiles are in the neighbour's garden.
    fence down, greenhouse smashed, thanks wind
    The oak came through the garage roof.
    Hail cracked every skylight and dented the car.
    The gale brought the lines down and ruined all our food.
    She woke to find the shed in pieces.
    When the storm peeled the porch off.
  flee a disaster: |
    We had ten minutes to grab what we could and go.
    Thousands ordered out as waters rise
    evacuating now, dog and documents in the car
    Police banged on the door and told them to leave before the fire came.
    She joined the line of cars crawling inland.
    When we had to abandon the village for the hills.
    We're sleeping in a school gym until it's safe to go back.
  brace for a storm: |
    We've boarded the windows and filled the bath.
    Coast prepares as category four nears
    it's headed straight for us, lands tomorrow night
    He stacked sandbags and watched the river gauge.
    There's a red warning and the shops are out of batteries.
    They lashed down the boats under a yellowing sky.
    All we can do is wait for it to hit.
  be spared by a storm: |
    It turned north at the last minute and missed us.
    The water stopped an inch below our step.
    house is fine, just a few branches down
    Town escapes worst of cyclone
    She drove back and found the roof still on.
    The wind changed and the fire went round our farm.
    We've been told it's safe to go home.
  frightening weather: |
    Hailstones were smashing down around us with nowhere to shelter.
    A black wall of cloud was rushing at the beach.
    The sandstorm blotted out the road.
  be out in a thunderstorm: |
    We were on the open ridge when the thunder began.
    that thunder just shook the whole house
    Lightning forked all round their little tent.
    She counted one second between the flash and the crash.
    When a violent storm caught me in the middle of a field.
    The sky split open and the children dived under the covers.
    He ran for the trees as bolt after bolt lit the moor.
  have lightning strike close: |
    A bolt hit the tree ten feet from me.
    lightning just hit our chimney
    Her hair stood on end and the fence beside her exploded.
    There was a white flash and every socket in the house blew.
    When lightning struck the boat next to ours.
    It hit so near that I tasted metal.
    He was knocked flat by a strike on the next green.
  be caught in a blizzard: |
    The snow was so thick we couldn't see our own hands.
    stuck in the car in a whiteout, fuel running low
    Drivers trapped overnight as drifts bury highway
    He staggered on with ice sealing his eyes.
    When the snowstorm closed in on us above the hut.
    Their tracks filled in as fast as they made them.
    We dug a hole and huddled while it raged.
  hear a gale blow: |
    The wind is screaming down the chimney.
    sounds like the roof's about to come off
    Every gust made the windows bow.
    She lay awake listening to the trees groan and crack.
    The whole caravan rocked all night.
    Bins are flying down our street.
    Something keeps slamming out there in the storm.
  be on rough seas: |
    Waves were breaking over the wheelhouse.
    The ferry rolled so far that the plates flew.
    six metre swell and this boat is tiny
    He lashed himself to the rail as the bow plunged.
    When a squall hit us far from land.
    Each trough swallowed their little yacht.
    We were flung from our bunks all night.
  stand above a sheer drop: |
    The path was a foot wide with nothing below.
    I looked down and my legs turned to water.
    glass floor, 300 metres up, nope
    Pebbles skittered from her boots into the void.
    He inched along the ledge with his face to the rock.
    When I had to cross a swaying rope bridge over the gorge.
    One step to the left and it's a thousand feet down.
  disagreeable weather: |
    Sleet in my face the whole way to work.
    this wind has wrecked my hair and my umbrella
    Slush and muck everywhere you step.
  get soaked in the rain: |
    The heavens opened and I had no coat.
    wet through to my underwear
    A bus sent a whole puddle over her.
    He squelched into the office dripping.
    We got drenched walking back from the shops.
    My socks have been sodden since eight this morning.
    Of course it pours the one day I leave the umbrella.
  have plans rained off: |
    So much for the picnic, it's chucking it down.
    The fete was called off because of the weather.
    beach day cancelled, thanks rain
    We spent our whole seaside week indoors watching it pour.
    Their garden wedding had to move into a corridor.
    Fog scrubbed the balloon ride she'd saved for.
    The barbecue was a washout.
  endure endless rain: |
    Day twelve of drizzle.
    will it ever stop raining
    We haven't had a dry day since October.
    She opened the curtains on the same grey wet street.
    Another weekend of solid cloud and downpours.
    I've forgotten what the sun looks like.
    It rained when he woke and it rained when he went to bed, week upon week.
  swelter in the heat: |
    It's 38 degrees and I'm stuck to the chair.
    too hot to sleep again
    The flat is an oven and the fan just moves it around.
    Sweat ran down his back before he reached the corner.
    I am melting.
    The humidity is like breathing soup.
    She lay on the tiles, too baked to move.
  freeze in the cold: |
    I can't feel my toes.
    so cold my face hurts
    We stood shivering on the platform in minus ten.
    The wind cut straight through his coat.
    Three jumpers on and my teeth are still chattering.
    Her fingers were too numb to turn the key.
    It's perishing out here.
  be snowed in: |
    We haven't been able to get out of the lane for four days.
    shovelled the drive and the plow filled it back in
    The drift is up to the door handle.
    He spent forty minutes chipping ice off the car.
    No buses, no post and we're out of milk, thanks to the snow.
    She dug for an hour just to find her wheels.
    Another foot fell overnight and my back can't take it.
  see the dark months come: |
    Dark at four o'clock already.
    and just like that summer's gone
    I leave in the dark and come home in the dark.
    She put the garden chairs away with five months of grey ahead.
    January feels about ninety days long.
    The swallows have left and the nights are closing in.
    The clocks went back and took my energy with them.
  meet freak weather: |
    It's snowing. In June.
    Hailstones the size of eggs fell out of a blue sky.
    t shirt weather in january what is going on
    The temperature dropped twenty degrees in an hour.
    Desert town wakes to first frost in a century
    He had never seen rain fall on only one side of the street.
    We had sun, sleet and thunder before lunch.
  pleasant weather: |
    A soft warm breeze all evening.
    Just the right temperature for sitting out.
    Mild, still and golden, the whole week.
  have a sunny day: |
    Not a cloud anywhere today.
    sun's out and the windows are open
    We had blue skies from morning to night.
    Light poured into her kitchen and the day was already warm.
    What a day to be outside!
    Wall-to-wall sunshine for our whole stay.
    The clouds parted and the whole bay sparkled.
  bask in the sun: |
    I lay on the grass and let the warmth soak in.
    lunch break on a bench, face to the sun
    She stretched out on the hot rock and closed her eyes.
    We dozed on loungers all afternoon.
    He sat on the step warming his old bones.
    Nothing to do but top up my tan.
    Ten minutes of rays on my back and I'm a new person.
  feel spring arrive: |
    First day without a coat this year!
    it's six pm and still light
    The snowdrops are up and the air smells of earth.
    She heard the ice dripping and knew winter was done.
    Buds on every hedge at last.
    The swallows are back.
    We had our first tea in the garden since autumn.
  wake to fresh snow: |
    I opened the curtains and everything was white.
    IT SNOWED
    The garden lay hushed and sparkling, without a footprint.
    Big soft flakes are drifting past the streetlamp.
    The children pressed their noses to the glass at the first flurries.
    He woke to that special brightness on the ceiling and ran to look at the snow.
    We got snow on Christmas morning.
  play in the snow: |
    We sledged until it got dark.
    built a snowman taller than dad
    The whole street came out for a snowball fight.
    She flopped back and swept out an angel.
    The kids and I dug an igloo.
    I remember flying down the hill on a tea tray.
    They tumbled about in the drifts, shrieking and pink.
  listen to rain from indoors: |
    Rain on the roof, blanket, book.
    nothing beats falling asleep to a downpour
    She curled up in the window seat while it pattered on the glass.
    We lay snug in the tent listening to the drops.
    Let it pour, I've got tea and nowhere to be.
    He left the door open for the smell of wet earth.
    The stove ticked and the shower drummed softly outside.
  have the heat break: |
    Rain at last, after nine dry weeks.
    finally cool enough to sleep
    The storm cleared the air and we could breathe again.
    Farmers cheer as drought ends
    She stood in the yard and let the first drops hit her face.
    A fresh breeze came in and the swelter was over.
    The tanks are filling for the first time in a year.
  enjoy autumn days: |
    Kicking through leaves on a bright cold morning.
    jumper weather is here and i am thriving
    The maples have gone scarlet and gold all down our road.
    He breathed in woodsmoke and ripe apples.
    We filled our pockets with conkers.
    That first crisp October air gets me every time.
    She walked home through low amber light and falling leaves.
  have good weather forecast: |
    They're saying 25 and sunny all weekend.
    nothing but little suns on my weather app
    Warm spell on the way for the holiday
    Get the barbecue out, Saturday's going to be a scorcher.
    She checked again: still dry and bright for the wedding.
    Only three more weeks until summer.
    Fresh powder is due the day we reach the slopes.
  natural wonder: |
    The cave opened into a hall of glittering crystal.
    Ten thousand starlings wheeled as one above us.
    The reef was every colour I had ever seen.
  watch the sun rise or set: |
    The whole sky went pink and gold over the bay.
    got up at five for this sunrise, worth it
    We sat in silence as the sun slid into the sea.
    Dawn set the peaks alight one by one.
    She pulled over just to look at the evening sky.
    The clouds were on fire tonight.
    He watched the first light spill across the desert.
  see a rainbow: |
    A full arc right over our house!
    double rainbow on the way home
    The shower passed and seven colours spanned the valley.
    Look, you can see both ends!
    She pointed at the bright bow above the harbour.
    A rainbow came out just as we left the church.
    Bands of colour hung in the spray and he stopped to stare.
  see the aurora: |
    Green curtains rippled across the whole sky.
    northern lights from my own back garden!!
    We lay in the snow as the lights danced overhead.
    On the last night the aurora finally showed.
    Violet and emerald streamers rose above the fjord.
    She forgot the cold when the polar sky began to move.
    I'd waited all my life to see those lights.
  gaze at the stars: |
    I had never seen so many stars.
    the milky way right over our tent
    We lay on the car roof picking out constellations.
    The night sky was so deep that he felt tiny.
    She saw the rings of Saturn with her own eye.
    Far from any town, the heavens blazed.
    Stars right down to the horizon on every side.
  see a rare event in the sky: |
    Day turned to night and the corona flared out.
    just saw a huge shooting star
    We counted sixty meteors in an hour.
    The comet hung over the hill with its long tail.
    The moon went copper red while the street watched.
    A green fireball streaked across in front of her.
    I remember the birds going quiet at totality.
  take in a grand view: |
    We came over the ridge and the whole valley lay below.
    you can see three countries from up here
    The canyon went on further than she could take in.
    Peak after peak rose out of a sea of cloud.
    No photo does that panorama justice.
    He stood at the lookout, unable to speak.
    Cliffs, islands and blue water as far as the eye could reach.
  see the sea for the first time: |
    I was twenty before I saw the ocean, and I just stood there.
    She had never imagined so much water.
    first time ever seeing snow!!
    My son's mouth fell open at his first sight of the waves.
    The train rounded a bend and there it was, the sea he had only read about.
    Grandma, at eighty, finally put her feet in the surf.
    Coming from the plains, we'd never laid eyes on a mountain until that day.
  stand by a waterfall: |
    The falls thundered down and soaked us in mist.
    hiked to a hidden cascade, unreal
    A wall of blue ice towered over the boat.
    The geyser shot up higher than a house.
    She tipped her head back and couldn't see the top of the redwood.
    You feel the roar of the water in your chest.
    We walked behind the shining curtain of the falls.
  see whales or dolphins: |
    A humpback rose clean out of the water beside us.
    dolphins raced our boat all the way back
    A turtle glided past close enough to touch.
    She gasped as the great tail lifted and slid under.
    We saw a pod of orcas from the ferry.
    A manta ray wheeled right over my head.
    He heard the blow, and there was a whale with her calf.
  spot a wild creature: |
    An otter popped up right by the bank.
    there's a hedgehog in our garden!
    A flash of blue, my first kingfisher.
    The stag stepped out and looked straight at her.
    We watched elephants cross the track in front of us.
    A butterfly settled on his hand and stayed.
    An owl floated past me at dusk.
  see young animals: |
    A line of ducklings wobbled after their mother.
    the lambs are out and bouncing
    Fox cubs were tumbling on our lawn.
    The eggs in the nest box have hatched.
    She watched the foal find its legs.
    We saw tiny turtles scramble down to the sea.
    A spotted fawn was curled in the long grass.
  see lights in the dark: |
    The meadow was blinking with fireflies.
    the waves were glowing blue when we kicked them
    Every paddle stroke lit up with sparks.
    The moon laid a silver road across the lake.
    Glow-worms covered the cave roof like stars.
    She stood among a thousand drifting lightning bugs.
    We swam at midnight trailing green light.
  time outdoors: |
    A whole day outside with mud on our boots.
    We picked blackberries along the lane.
    Pottered in the garden till dusk.
  walk in the country: |
    A long ramble over the hills cleared my head.
    ten miles of woods and not another soul
    We wandered through the meadows with the dog running ahead.
    She took the slow path home among the beeches.
    Fresh air, green fields, just what I needed.
    He strolled along the lanes, whistling.
    Sunday tramp across the moor and a flask at the top.
  spend time by the water: |
    We paddled and skimmed stones all afternoon.
    toes in the sand, waves rolling in
    She floated on her back in the still lake.
    I could listen to the surf for hours.
    He dangled his feet off the jetty till sundown.
    An early dip in the river set me up for the day.
    We idled along the shore collecting shells.
  hear birds sing: |
    A blackbird is singing its heart out on our roof.
    woke up to birdsong instead of an alarm
    The whole wood rang with the dawn chorus.
    She stopped to listen to a lark high above.
    Coffee on the porch with the wrens going.
    We heard a nightingale by the river.
    The robin kept him company with its tune.
  sit round a campfire: |
    We toasted marshmallows and told stories till late.
    fire crackling, guitar out, stars above
    They drew closer to the embers and passed the flask.
    I remember the smell of smoke and everyone singing.
    She poked the logs and watched the sparks climb.
    Sausages on sticks by the lake.
    Nobody wanted to leave the glow and go to their tents.
  see flowers come out: |
    The roses have all opened at once.
    cherry trees are out all down my street
    The wood was a carpet of bluebells.
    My orchid has flowered again!
    She walked between rows of lavender humming with bees.
    Poppies as far as we could see.
    His tulips came up in a blaze of red.
  harvest what one grew: |
    Tonight's salad came entirely from our garden.
    first tomato off my own plant!
    She dug up a bucket of potatoes she'd planted herself.
    The tree I grew from a pip has fruited.
    We've more beans than we can give away.
    He carried in his enormous pumpkin for everyone to see.
    My seedlings are up, every one.
  sow for the season ahead: |
    Two hundred bulbs in, roll on spring.
    seed catalogue's here and i'm circling everything
    She pressed the peas into the soil and thought of June.
    I check the trays every morning for a speck of green.
    We've dug the bed for next year's strawberries.
    He planted a walnut for his grandchildren to climb.
    The chillies are sown, now we wait.
  reach a summit: |
    After nine hours we stood on the top.
    made it to the peak!!
    She touched the cairn and threw her arms up.
    Five hundred miles, and today I walked the last of the trail.
    He hauled himself over the final ledge and there was no more mountain.
    I never thought my knees would get me up there, but they did.
    We planted our flag at six thousand metres.
  land a big fish: |
    Twenty minutes of fight and a thirty-pound carp in the net.
    biggest bass of my life this morning
    She held up a salmon as long as her leg.
    My boy reeled in his very first trout.
    He finally hooked the old pike and got it to the bank.
    We boated a tuna that took two of us to lift.
    Last cast of the day and I pulled out a monster.
  lose a plant: |
    The frost got all my dahlias.
    killed another fern
    The lemon tree I'd had ten years has died.
    She came home to brown, shrivelled pots.
    Our old apple tree had to come down with rot.
    His seedlings keeled over one by one.
    The cutting from Mum's rose didn't make it.
    My fern is a pot of brown sticks.
    killed another succulent
    The slugs had every seedling overnight.
    We came back from holiday to shrivelled tomatoes.
    The rose her mother planted didn't survive the winter.
    Blight has taken all my potatoes.
    The lemon tree dropped its last leaf.
  have a garden raided: |
    Slugs have had every single lettuce.
    squirrels dug up all my bulbs again
    The deer ate her roses down to sticks.
    Moles have wrecked the lawn.
    Pigeons stripped his cabbages overnight.
    Bindweed has strangled the whole border.
    The birds got the cherries the day before we could.
  animal threat: |
    A monkey leapt on my back with its teeth bared.
    There was a scorpion in his boot.
    A rat ran at me from the corner.
  come upon a snake: |
    I nearly put my foot on a rattler.
    there is a SNAKE in my bathroom
    The stick on the path moved and reared up.
    She lifted the lid and a cobra spread its hood.
    When I found a viper coiled in my sleeping bag.
    Something long and scaly slid over his ankle.
    We froze as it hissed at us from the woodpile.
  suffer a venomous bite: |
    Two fang marks, and my leg was swelling fast.
    A scorpion got me and my arm's going numb.
    bitten by a snake, on the way to hospital
    The tentacles wrapped her thigh and she could hardly breathe.
    He felt the adder strike his hand.
    When a spider bite turned my foot black.
    They had to fly in antivenom for me.
  meet a large predator: |
    A bear stood up on the trail twenty yards ahead.
    mountain lion just watching us from the rocks
    Wolves were circling beyond the firelight.
    She turned and met the eyes of a leopard.
    When a lion walked between our tents.
    He backed away slowly from the grizzly and her cubs.
    A tiger stepped onto the path and we had no vehicle.
  be charged by an animal: |
    The bull lowered its head and came at me.
    got chased across a field by cows
    An elephant ran at our jeep, ears out.
    The boar burst from the brush and knocked him down.
    When a goose flew at me, hissing and beating its wings.
    She scrambled up a tree with the moose right behind.
    The bear was on him before he could turn.
  be threatened by a dog: |
    A huge dog came snarling at me with no owner in sight.
    pack of strays surrounded me on my run
    It strained at the chain, teeth bared, inches from her.
    The farm dogs chased my bike down the lane.
    When a guard dog backed me against the gate.
    He stood rigid as it growled and crept closer.
    Next door's mastiff lunges at my kids every morning.
  be bitten by a dog: |
    It sank its teeth into my calf.
    got bitten by a dog on my round today
    The terrier latched onto her hand and wouldn't let go.
    My son needed twelve stitches after their dog went for him.
    When a stray bit me and I had to have rabies shots.
    Postman mauled by guard dog
    He's just playing, she said, as it tore my arm open.
  share the water with a predator: |
    A fin cut the surface between me and the beach.
    something big just bumped my board
    The log near our canoe opened its eyes.
    Shark! Everybody out!
    She saw a long grey shape circling below her feet.
    When a crocodile slid off the bank where we were swimming.
    Something rough brushed his leg in the murky water.
  be swarmed by stinging insects: |
    I mowed over a nest and they poured out.
    wasp in the car on the motorway
    Bees were in her hair and down her shirt.
    He ran for the pond with hornets after him.
    When I was stung eleven times at a picnic.
    A buzzing cloud came straight at us.
    Fire ants swarmed up my legs.
  find a spider near one: |
    There's a spider the size of my hand above the bed.
    it was on the ceiling and now it's GONE, eight legs and all
    Something hairy with too many legs ran out of her towel.
    I walked face first into a web and felt its owner on my neck.
    He pulled down the sun visor and a huntsman dropped out.
    When a tarantula crawled over my pillow.
    Come and get this spider out of the bath, now!
  have a creature fly at one: |
    A bat was flapping round my bedroom.
    seagull just dive bombed my head
    A giant moth flew into her face.
    The magpie swooped and clipped his ear.
    A pheasant exploded from under my feet.
    When a pigeon got in and came straight at me.
    The cockroach took off and flew at us.
  hear something in the undergrowth: |
    A twig snapped just beyond the torchlight.
    something is sniffing round our tent
    The bushes shook, though there was no wind.
    Two eyes shone back at her from the trees.
    Whatever it was stopped moving when we did.
    He heard heavy breathing in the dark thicket.
    When something large crashed about in the woods behind me.
  foul thing in nature: |
    A slimy fungus oozed and stank by the path.
    The log was heaving with pale grubs.
    The beach was a mat of rotting, fly-blown weed.
  come upon a dead animal: |
    There was a bloated sheep in the stream.
    found a rotting rat behind the shed
    A badger lay burst open on the verge.
    The smell led her to a decomposing possum under the deck.
    When I saw a flattened cat with flies on it.
    He nearly sat on the remains of a gull.
    A stinking seal carcass had washed up by our towels.
    There was a dead sheep in the stream, swollen and buzzing.
    He nearly trod on a flattened rat.
    maggoty bird on my doorstep
    She found what was left of a mouse behind the fridge.
    A badger lay burst open on the verge.
    "That's the smell, something's died under the shed."
    We passed a seal rotting on the sand.
  see maggots swarm: |
    I lifted the bin lid and it was moving.
    maggots all over the kitchen floor
    The meat was alive with white larvae.
    Grubs wriggled out of the wound in the ewe's side.
    When I turned the bird over and it seethed with worms.
    She found hundreds of them squirming under the mat.
    They dripped, writhing, from the bag onto his shoe.
  tread on a creature: |
    I stood on a slug in bare feet.
    crunched a snail in my socks
    Something squelched in her boot, and it was a frog.
    The cockroach popped under his heel.
    It oozed up between my toes, half a worm.
    When I put my shoe on with a beetle inside.
    I knelt on a caterpillar and it burst.
  step in dung: |
    Dog mess, right in the tread of my new trainers.
    stepped in poo and walked it through the house
    She sank ankle deep in a cowpat.
    He smelt it before he looked at his sole.
    The pram wheels went straight through a pile of it.
    When I slipped in manure wearing sandals.
    I spent lunch scraping dog muck off with a stick.
  be hit by bird droppings: |
    A pigeon got me right on the head.
    seagull just pooped on my chips and my sleeve
    Something warm and white ran down her neck.
    His interview suit took a direct hit from a gull.
    The starlings have plastered my clean washing.
    When a bird went in my hair at the bus stop.
    Splat, all down my glasses, from the tree above.
  find a parasite on one: |
    There was a tick buried behind my knee.
    pulled off my sock and found three fat leeches
    The mole on her neck turned out to have legs.
    He picked the swollen thing out of his armpit.
    When the doctor drew a larva from under my skin.
    Leeches were hanging off us after the river.
    I combed my hair and lice fell out.
  swallow an insect: |
    A fly went straight down my throat.
    just inhaled a bug on my bike
    She felt the moth flutter on her tongue.
    There was a beetle in the can and he'd already gulped.
    Something crawled into my ear and is still moving.
    When I yawned and got a mouthful of gnats.
    I think I just ate an ant, several actually.
  meet foul water: |
    The lake was thick green slime and stank.
    swam into actual sewage at the beach
    Brown foam and toilet paper drifted past our canoe.
    Dead fish lay belly up along the reeking canal.
    She gagged at the smell of the black ditch.
    When I had to wade through a stagnant, scummy pool.
    An oily crust covered the pond where he used to swim.
  see an animal butchered: |
    They slit the goat's throat in front of us.
    cat left half a mouse and its insides on the rug
    The pig's entrails slopped into a bucket.
    She watched the hen run on without its head.
    When I visited the slaughterhouse and saw the blood.
    He peeled the skin off the rabbit while it still twitched.
    Crows were pulling the guts out of a lamb.
  be plagued by biting insects: |
    Thirty bites on one leg.
    one mosquito has kept me up all night
    The midges drove us back into the car.
    She slapped and scratched through the entire dinner.
    Horseflies followed him the whole way round the lake.
    We were eaten alive on the terrace.
    My ankles are one big itch from the sandflies.
  brush against a stinging plant: |
    I fell in the nettles in shorts.
    poison ivy all up both arms
    She backed into a cactus.
    The brambles tore his shins to ribbons.
    I grabbed a thistle with my bare hand.
    When the sap of that weed blistered my skin.
    We came out of the gorse full of prickles.
  harm to nature: |
    They drained the marsh for a golf course.
    Tourists are snapping off the coral for souvenirs.
    Quad bikes have churned the dunes to nothing.
  see litter in the wild: |
    The beach was more plastic than sand.
    who hikes to a waterfall and leaves their cans
    Someone has dumped a sofa and ten bin bags in the wood.
    Campers left their tents and rubbish all over the shore.
    She counted forty bottles on one mile of trail.
    Nappies and wrappers were floating round the reef.
    When I saw a family toss their trash into the river.
  hear of pollution dumped: |
    Factory pumped chemicals into river for years
    The water company released raw sewage three hundred times.
    oil all over the coast and nobody will pay
    Tanker slick spreads across marine reserve
    They buried toxic drums next to the village spring.
    The mine's runoff has turned the creek orange.
    When I learned the plant was venting poison at night.
  see trees felled: |
    They've cut down every lime on our avenue.
    Ancient woodland bulldozed for bypass
    the oak i climbed as a kid is a stump
    An area of rainforest the size of a city goes each week.
    She woke to chainsaws and a bare hillside.
    Three hundred years to grow and ten minutes to fell.
    He went back and the forest was a field of mud.
  hear of poaching: |
    Rhino killed for its horn inside reserve
    He paid to shoot a lion and posed with it.
    they hack off the fins and throw the sharks back alive
    Rangers found twelve elephants with their tusks cut out.
    Another eagle has been poisoned on the shooting estate.
    The bay ran red with slaughtered dolphins.
    Traffickers stuffed rare parrots into bottles.
  breathe dirty air: |
    The smog is so thick I can taste it.
    eyes stinging, throat raw, can't see across the street
    Schools shut as pollution hits hazardous level
    She wiped her face and the tissue came away black.
    We can't open the windows for the fumes.
    He coughed all the way along the exhaust-choked road.
    My kids have never seen a blue sky in this haze.
  hear of a species dying out: |
    The last male of its kind has died.
    River dolphin declared extinct
    only ten left in the wild
    Two thirds of the reef is now bleached and dead.
    There used to be clouds of butterflies here, and now there are none.
    Our grandchildren will never hear a curlew.
    Bee numbers collapse across the continent
  see the climate change: |
    The glacier I walked on as a child is gone.
    Planet records hottest year yet again
    every summer is worse and we're doing nothing
    The sea takes another metre of their island each year.
    Scientists warn tipping point is near
    What sort of world will be left for my kids with this warming?
    The lake doesn't freeze any more, and the fires come earlier.
  see a wild animal suffer: |
    A deer was dragging its broken leg along the road.
    The whale lay gasping on the sand for two days.
    little bird hit the window and is just lying there panting
    A seal had fishing line cut deep into its neck.
    She found a fox crying in a snare.
    The koala's paws were burnt raw.
    The calf kept nudging its dead mother.
  see nature recover: |
    Salmon are back in the river after a century.
    Once down to twenty birds, the species now numbers thousands.
    green shoots all over the burnt hillside
    Ozone layer on course to heal
    Otters have returned to the old mill stream.
    She opened the crate and the mended hawk flew.
    The reef we wrote off is full of fish again.
  see people care for nature: |
    Two hundred volunteers cleared the beach by noon.
    He has planted a tree a day for thirty years.
    locals kept the stranded dolphin wet till the tide came
    She gets up every two hours to feed orphaned hedgehogs.
    Farmer gives land back to wildlife
    Divers spent hours cutting the whale free.
    The children carry toads across the road each spring.
  find peace in nature: |
    Nothing but wind in the pines and my own breathing.
    an hour by the pond and my head's finally quiet
    The stillness of the valley settled on her.
    No signal, no traffic, just hills.
    He sat under the old tree and wanted for nothing.
    We watched the mist lift off the lake without a word.
    Out here my shoulders come down.
  remember a childhood landscape: |
    Cut hay always takes me back to my grandfather's farm.
    I remember long summers damming that creek.
    miss the hills i grew up in
    The smell of pine, and she was eight again at the cabin.
    We used to catch tadpoles here till the streetlights came on.
    He still dreams of the orchard behind his first home.
    Winters were real winters then, with skating on the millpond.
  miss a natural spectacle: |
    Climbed four hours and saw nothing but cloud.
    slept through the northern lights
    It clouded over two minutes before the eclipse.
    Three hours on the boat and not one whale.
    The famous falls were a trickle when she got there.
    We arrived a week after the blossom had dropped.
    He looked down just as the meteor went over.
  win an animal's trust: |
    The robin took a worm from my hand today.
    after six months the stray finally let me stroke her
    The wild pony walked up and rested its nose on his shoulder.
    The crows I feed have started leaving me buttons.
    She held still and the squirrel climbed onto her knee.
    Our rescue dog fell asleep on my lap for the first time.
    The doe brings her fawn right up to our porch now.
  dying plant revives: |
    The lemon tree I'd given up on has a new leaf.
    my dead fern is not dead!
    The frost missed my dahlias after all.
    She found green buds on the bare stick.
    One good soak and his hydrangea stood up again.
    The cutting from Mum's rose has taken.
    The stump we thought was finished is sprouting.
  watch for wildlife: |
    We've been in the hide since dawn and the badger could come any minute.
    fresh tracks, the leopard must be close
    She trained her binoculars on the nest and held her breath.
    The eggs are due to hatch any day.
    Everyone lined the rail, scanning for a spout.
    He set the trail camera and wondered what it would catch.
    Aurora alert tonight, flask and tripod ready.
