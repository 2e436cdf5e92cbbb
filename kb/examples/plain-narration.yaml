# Sentences in which nothing is felt or judged.
source: model-written
plain:
  the body doing ordinary things: |
    The heart has four chambers.
    She put her hands in her coat pockets.
    He bent his knees to lift the box.
    I shook the crumbs off the cloth.
    Her hair was tied back with a band.
    He turned his head to the left.
    She raised her arm to reach the shelf.
    My watch counts heartbeats and steps.
    He shaved along his jaw.
    I cut my nails on Sundays.
    She closed her eyes to rinse her hair.
    He breathed on his glasses and wiped them.
    The bag hung from her shoulder.
    I sleep on my stomach.
    He licked the envelope.
    She crossed one leg over the other.
    Tears keep the surface of the eye moist.
    He had brown eyes and a short beard.
    I held the pen between my teeth while I folded the map.
    She rubbed sun cream into the back of her neck.
    Breathe in for four and out for four.
    He wiped his mouth and folded the napkin.
    The water came up to our knees.
    She tucked the phone under her chin.
    I swallowed the last of the tea.
    He blinked.
    Keep your spine straight and your feet apart.
    She brushed some powder on her cheeks.
    His voice is a little lower than his brother's.
    I pushed the door shut with my foot.
    The freezer drawer sticks out about a hand's width.
    He rolled his sleeves to the elbow.
    She pointed with her thumb.
    Sweat is mostly water and salt.
    I put in my earplugs and lay down.
    He stretched, then laced his shoes.
    Her skin is darker in summer.
    Make a loose fist and rotate the wrist.
    She threw the towel over the rail.
    We jumped down from the step and walked on.
  faces, voices and breath: |
    She opened her mouth for the thermometer.
    He lifted his eyes from the page to the clock.
    I wash my face with cold water.
    The singer takes a breath after the second bar.
    She plucks her eyebrows once a month.
    He pushed his glasses up his nose.
    I put some balm on my lips.
    She spoke up so the back row could hear.
    His face was turned towards the road.
    He spat out the toothpaste and rinsed the brush.
    The passport photo needs a closed mouth and open eyes.
    She looked at the floor plan.
    He chewed and reached for the salt.
    I can hold my breath for about forty seconds.
    She wore small studs in her ears.
    He rested his head against the seat.
    The scarf covered her throat.
    I blew on the soup.
    Her eyes moved along the line of print.
    He cleared his throat and read the next item.
    The mask goes over the nose and mouth.
    She wet a finger and turned the page.
    His forehead was level with the top shelf.
    I recorded my voice for the answering machine.
    She looked down to do up the zip.
    He has his father's chin.
    The tongue is a group of muscles.
    She tilted her head back for the eye drops.
    I looked over my shoulder and reversed into the space.
    He hummed the note for the others to tune to.
    She dried her face and hung up the towel.
    Adults blink about fifteen times a minute.
    He moved his lips as he counted.
    I parted my hair on the other side.
    She shaded her eyes and read the sign.
    He carried the child's coat over one arm.
    The hat came down to his ears.
    I glanced at the mirror and indicated.
    She took a sip and set the glass down.
    He ran a comb through his hair.
  thinking and remembering: |
    I think it's on the second shelf.
    She remembered the code and typed it in.
    He knows the road.
    I made a note of the number.
    As far as I recall, the shop shuts at five.
    She thought the tin held about a litre.
    He worked out the area on a scrap of paper.
    I understand the form goes to the front desk.
    The memory card holds two thousand photos.
    She noticed the clock said ten.
    Bear in mind that the hall has two entrances.
    He decided on the blue folder.
    I suppose it's about four miles.
    The crossword is on page thirty.
    She learned the dates in order.
    We found the stapler in the drawer where it's kept.
    I believe they open on Mondays.
    He considered the two sizes and took the medium.
    Most dreaming happens during one stage of sleep.
    She recognised the logo as the council's.
    I have a rough idea of the measurements.
    The floor plan shows three rooms.
    He checked his email and closed the laptop.
    Remind me which bin goes out.
    I read the message and filed it.
    The news is on at six.
    She put the photos in date order.
    My first school was on the main road.
    The answer to question four is twelve.
    He guessed it weighed a kilo.
    I usually plan meals by the week.
    The word means a small stream.
    She counted the days in the billing period.
    We lived there from March to October.
    I know her by sight.
    The puzzle has five hundred pieces.
    He took it to be the side entrance, which it was.
    I changed the calendar to May.
    She followed the diagram.
    The idea is to sort them by size.
  nights, sounds and being by oneself: |
    I turned out the light at eleven.
    The fridge hums when the motor runs.
    She heard the post come through the door.
    His footsteps crossed the kitchen to the kettle.
    It gets dark at about seven now.
    The automatic doors open as you approach.
    I live on my own in a one-bedroom flat.
    He waited for the kettle.
    She went down to the cellar for a jar.
    The shadow of the fence lay across the path.
    Someone knocked and I let the meter reader in.
    The house is empty during the day.
    I had lunch at my desk.
    The library is quiet in the mornings.
    He locked the door and put the key in his pocket.
    The landing light is on a timer.
    She travelled by herself and the others came by car.
    I waited at the crossing.
    The attic is where we keep the suitcases.
    Nobody was in the meeting room, so we used it.
    The phone rang and he picked it up.
    We walked back through the woods to the car park.
    The third stair creaks.
    I set the alarm for half six.
    She left a note about the milk.
    He could hear the radio next door.
    The figure in the second column is the total.
    I woke at seven and got up.
    The torch is in the top drawer.
    She watched the road for a gap and crossed.
    The night bus runs hourly.
    He tapped the screen twice.
    I booked a single room.
    There were voices in the corridor as the class changed over.
    The curtains move when the window is open.
    She switched off the oven and the iron.
    The waiting area is to the left.
    I slept in the back bedroom.
    The street lamps come on at dusk.
    He was the only one on the early shift, as usual.
  appointments and pharmacies: |
    My check-up is on the ninth.
    The surgery opens at eight.
    She collected her prescription on the way home.
    The hospital is on the number four route.
    Take one tablet with water.
    He works in the pharmacy on Saturdays.
    The dentist is above the bank.
    I had my eyes tested in March.
    Visiting hours are two to four.
    The nurse asked for my date of birth.
    Plasters are in the second aisle.
    Which floor is radiology on?
    She is a doctor at the health centre.
    I filled in the new patient form.
    The clinic has moved to the annexe.
    He takes a vitamin at breakfast.
    Appointments last ten minutes.
    The ambulance station is behind the depot.
    Please bring a list of your medicines.
    I changed my address with the practice.
    The ward has twenty-four beds.
    Flu jabs are given in the autumn.
    The first aid kit is under the sink.
    She weighed herself and wrote it down.
    The physio's room is at the end.
    Store below twenty-five degrees.
    He parked in the hospital's north car park.
    The receptionist handed me a clipboard.
    Blood tests are done before noon.
    My sister is studying nursing.
    The thermometer takes one small battery.
    I see the hygienist twice a year.
    The lift goes to outpatients.
    Repeat prescriptions can be ordered online.
    The optician measured the frames.
    Wheelchairs are kept by the entrance.
    He renewed his health insurance card.
    The leaflet is folded inside the box.
    Do I sign in here or at the screen?
    The midwife's clinic is on Wednesdays.
  medicine as a subject: |
    The femur is the longest bone in the body.
    A scan produces a series of cross-sections.
    The lecture covered the stages of wound healing.
    Antibiotics act on bacteria.
    The liver lies under the right ribs.
    Chapter six is about the immune system.
    An adult has thirty-two teeth.
    Insulin is made in the pancreas.
    The oncology department is in the east wing.
    Fever is defined by a temperature threshold.
    Needles are sized by gauge.
    The theatre list is printed each morning.
    There are four main blood groups.
    The study enrolled two hundred adults.
    A cast is made of plaster or fibreglass.
    The form asks about allergies.
    Stitches may be absorbable or not.
    The registry records diagnoses by code.
    She teaches anatomy to first-years.
    The kidneys filter the blood.
    A pregnancy is counted in weeks.
    Doses are calculated by weight.
    The journal comes out monthly.
    Anaesthetists train for several years.
    The virus has a protein coat.
    Pain is recorded on a scale of nought to ten.
    The lab processes samples in batches.
    Crutches adjust at the handle and the foot.
    The course includes a module on mental health.
    He orders gloves and dressings for the unit.
    Ligaments join bone to bone.
    The machine is serviced every quarter.
    Pollen counts are published daily.
    The donor card fits in a wallet.
    Ultrasound uses sound waves.
    The table lists treatments alphabetically.
    A therapy session is fifty minutes.
    The skin has three layers.
    Surgeons scrub to the elbow.
    The diagram shows the lungs from the front.
  cemeteries, records and the word dead: |
    The funeral home is opposite the library.
    Turn left at the cemetery.
    The register lists births, marriages and deaths.
    The churchyard gate is on the north side.
    The poet was born in 1802 and died in 1871.
    The crematorium is signposted from the ring road.
    He works for a firm of stonemasons.
    The bus stops by the war memorial.
    The museum has a stone coffin in room three.
    The form has a box for next of kin.
    Our road is a dead end.
    Burial mounds are marked on the map.
    The obituaries come after the letters page.
    She swept the ashes out of the stove.
    I cut the dead heads off the roses.
    Life insurance is on the second page of the statement.
    The tomb dates from the twelfth century.
    Wills are kept at the probate office.
    The council mows the graveyard monthly.
    The florist does weddings and funerals.
    Annual plants die back in autumn.
    The tea urn is in the hall cupboard.
    He passed the salt.
    The king was succeeded by his nephew.
    The hospice shop takes books on Tuesdays.
    Mortality tables are used to price pensions.
    The body of the letter goes here.
    She lit a candle and set it on the table.
    The vet's is next to the garage.
    The cable is buried half a metre down.
    My grandmother's maiden name is on the certificate.
    The late train leaves at eleven.
    A hearse is a long-wheelbase vehicle.
    The path runs between the chapel and the graves to the lane.
    The coroner's office is on the first floor.
    We killed the engine and got out.
    The archive holds parish burial records.
    He said goodbye and hung up.
    The inscription is in capitals.
    The dog's bed is by the radiator.
  clinical notes on observations: |
    BP 122/78, pulse 70, regular.
    Afebrile.
    Patient seen in clinic for routine review.
    Alert and oriented.
    Chest clear to auscultation.
    Abdomen soft, non-tender.
    Weight 74 kg, height 176 cm.
    No known drug allergies.
    Heart sounds normal.
    Pupils equal and reactive.
    Respiratory rate 14.
    Sats 98% on room air.
    Denies chest pain or shortness of breath.
    Non-smoker.
    Gait steady.
    Skin warm and dry.
    Reflexes symmetrical.
    No peripheral oedema.
    Bowel sounds present.
    Range of motion within normal limits.
    Observations recorded at 0600.
    Patient is a 46-year-old right-handed woman.
    Lives with partner in a two-storey house.
    Alcohol four units weekly.
    Family history noncontributory.
    Review of systems negative.
    Tympanic membranes intact.
    Neck supple.
    Visual acuity 6/6 bilaterally.
    Urine dipstick unremarkable.
    ECG shows sinus rhythm.
    Capillary refill under two seconds.
    Speech normal in rate and volume.
    Appendectomy in childhood.
    Immunisations up to date.
    Attended with her daughter.
    No change since last visit.
    Fasting glucose 5.1.
    Cranial nerves grossly intact.
    Fluid intake 1.5 litres.
  clinical notes on plans and nursing entries: |
    Continue current medication.
    Follow up in six months.
    Bloods taken and sent.
    Dressing changed per protocol.
    Consent obtained.
    Cannula sited in left forearm.
    Patient slept through the night.
    Ate breakfast and washed independently.
    Medication given as charted.
    Letter copied to GP.
    Repeat lipids in one year.
    Vaccine given in the left deltoid.
    Leaflet provided.
    Height and weight plotted on chart.
    Identity band checked.
    Handover given to the day team.
    Call bell within reach.
    Two views of the right knee were obtained.
    Comparison is made with the prior study.
    The area was prepped and draped in the usual fashion.
    Specimen labelled at the bedside.
    Diet as tolerated.
    Prescription renewed for 56 days.
    Telephone consultation, ten minutes.
    Exercises demonstrated, three sets of ten.
    Scale and polish completed.
    Next screening due in three years.
    Medication list reconciled.
    Bed linen changed.
    Mobilised to the day room.
    Transport booked for 10:30.
    Dose unchanged.
    Notes scanned to the record.
    Patient verbalised understanding of instructions.
    Seen on the morning round.
    Hearing aid batteries replaced.
    Return as needed.
    Contact details confirmed.
    Sample to be taken before breakfast.
    Dictated and signed electronically.
  speech tags and plain dialogue: |
    "It's on the table," she said.
    "Tuesday," he replied.
    "Which one?" she asked.
    "About a mile," said the driver.
    He said he would be in the yard.
    "Tea or coffee?"
    "I'll get my coat," she said, standing.
    "The second door," he told them.
    She asked what time it was.
    "Yes," he said.
    "We came by the coast road," she added.
    "Put it there," said his aunt.
    He repeated the address.
    "Is this seat taken?" the man asked.
    "Half past," she answered, looking at her watch.
    "And the other box?" he went on.
    She read the list aloud.
    "They're in the hall," he called from the kitchen.
    "Two, I think," she said after a moment.
    He gave his name at the desk.
    "Mind if I open the window?"
    "That's the river," the guide explained.
    She mentioned that the shop shut at noon.
    "Good morning," said the clerk.
    "It's a left here," he said, folding the map.
    They talked about the timetable.
    "I'm going up," she said.
    "No sugar," he said, and sat down.
    She spelled it out for him.
    "Whose is the grey one?" someone asked.
    "Next," said the woman behind the glass.
    He began to describe the layout of the farm.
    "Mine's the small case," she told the porter.
    "After lunch, then."
    He answered that he had come from the station.
    "There's bread in the bin," her mother remarked.
    "Page nine," the teacher continued.
    She said something about the bins and went out.
    "Hello, it's me," he said into the phone.
    "I see," she said, and wrote it down.
  movements in novels: |
    He crossed the room and opened the window.
    She went upstairs.
    They walked as far as the bridge.
    He sat down on the bench.
    She got out of the car and shut the door.
    The man turned the corner.
    He followed her into the hall.
    She stood and pushed in her chair.
    They climbed the steps to the front door.
    He came back with two cups.
    She stepped aside to let the trolley by.
    The boy ran to the gate and back.
    He leaned against the counter.
    She knelt to tie her lace.
    They set off after breakfast.
    He took the path along the canal.
    She paused at the door to pick up her bag.
    The woman got off at the next stop.
    He rode into the village at about noon.
    She moved to the other end of the sofa.
    They went in single file where the track narrowed.
    He ducked under the beam.
    She walked round to the passenger side.
    The porter led the way.
    He rose at the end of the chapter.
    She came down in her stockinged feet.
    They drove north for an hour.
    He waded across and put his boots back on.
    She left by the side door.
    The children filed into the classroom.
    He turned back for his hat.
    She lay on the rug with a book.
    They reached the inn before dark.
    He went out to the shed.
    She slowed at the junction.
    A cyclist passed them.
    He stopped at the kiosk and then carried on towards the square.
    She took the lift to the fourth floor and turned right along the corridor.
    They stood on the platform.
    He entered.
  gestures and handling things: |
    She poured the tea.
    He folded the newspaper in half.
    She took off her gloves and laid them on the table.
    He struck a match.
    She turned the envelope over.
    He hung his jacket on the chair.
    She wound the clock.
    He handed her the keys.
    She smoothed the cloth.
    He unscrewed the lid.
    She drew a line under the figures.
    He gestured towards a chair.
    She buttoned her cardigan.
    He felt in his pocket for a coin.
    She slid the drawer shut.
    He picked up the receiver and dialled.
    She threaded the needle.
    He stirred his coffee.
    She held the cloth up to the light.
    He tapped the papers into a pile.
    She put the book back on the shelf.
    He cut the string with a penknife.
    She adjusted the mirror.
    He wiped his boots on the mat.
    She tore a page from the pad.
    He set the tray down.
    She pinned up her hair.
    He counted out the change.
    She plugged in the lamp.
    He shifted the bag to his other hand.
    She peeled an orange.
    He signed at the bottom.
    She lifted the latch.
    He put another log on.
    She capped her pen.
    He held up three fingers to the barman.
    She shook out the umbrella.
    He rinsed the glass and stood it on the rack.
    She opened the ledger at the marked page and ran a ruler down the column.
    He took off his watch.
  rooms: |
    The room had one window.
    A table stood against the wall.
    There were two chairs and a lamp.
    The kitchen was at the back of the house.
    Coats hung in the passage.
    The walls were painted cream.
    A clock sat on the mantelpiece.
    The bed faced the door.
    Books filled the lower shelves.
    The floor was bare boards.
    A calendar hung beside the stove.
    The office overlooked the yard.
    There was a basin in the corner.
    The curtains were half drawn.
    A rug lay in front of the hearth.
    The stairs went up on the left.
    Her desk was under the skylight.
    The cupboard held plates and a jug.
    A map of the county covered one wall.
    The bathroom was across the landing.
    Light came in through the blinds.
    The ceiling sloped on one side.
    A bowl of keys stood by the phone.
    The hall ran the length of the flat.
    The sofa was green.
    Six chairs were set round the table.
    The radiator was below the sill.
    A door led through to the pantry.
    There was a mirror over the sink.
    The spare room contained a bed and an ironing board.
    The piano had been moved to the alcove.
    Boots were lined up on newspaper.
    The fire had been laid.
    Two pictures of ships hung above the sideboard.
    The shop had a counter and a bell.
    A fan turned overhead.
    His study was the smallest of the three rooms on that floor.
    The tiles were black and white.
    A suitcase lay on top of the wardrobe.
    The window was open a few inches.
  weather and time of day: |
    It rained in the night.
    The morning was overcast.
    A light wind came from the west.
    The sun went behind a cloud.
    By noon the mist had lifted.
    It was about twelve degrees.
    Snow lay on the higher fields.
    The evening was mild.
    There had been a frost.
    The shower lasted ten minutes.
    It was getting light.
    The tide was out.
    Clouds moved over the hill.
    The moon was in its first quarter.
    It was a Thursday in October.
    The pavements were still wet.
    Dry, with some cloud later.
    The church clock struck four.
    The days were getting longer.
    A breeze moved the washing.
    The sun set at ten past eight.
    Drizzle on and off today.
    The air smelled of cut hay.
    It was nearly midnight.
    Leaves had begun to fall.
    The wind dropped towards evening.
    There was dew on the grass.
    The afternoon wore on into evening.
    Rain ran down the gutter into the barrel.
    It was warm enough to go without a coat.
    The sky was a flat white.
    Spring came in the usual way.
    The barometer was steady.
    Some thunder over the hills, no rain here.
    The puddles had dried by three.
    It was the second week of term.
    Shadows lengthened across the field.
    The next day was much the same.
    An hour passed.
    The temperature fell a little after sundown and the windows misted over.
  streets and landscapes: |
    The road ran beside the river.
    There was a postbox on the corner.
    The village had one shop and a school.
    Sheep grazed on the slope.
    A van was parked outside the bakery.
    The lane ended at a gate.
    The station lay to the south of the town.
    Poplars lined the avenue.
    A barge went under the bridge.
    The houses were built of brick.
    Beyond the wall was an orchard.
    The market was setting up.
    A tractor stood in the yard.
    The square had a fountain and four benches.
    Traffic moved along the high street.
    The hill was covered in bracken.
    A man was sweeping the steps.
    The track forked at the barn.
    Gulls sat on the harbour wall.
    The factory had two chimneys.
    A bus pulled in and three people got off.
    The fields had been ploughed.
    Their house was the last in the row.
    The stream passed under the road.
    Shutters were going up along the parade.
    The plain stretched east.
    A woman was walking a dog on the far side.
    The signpost said three miles.
    Pylons crossed the valley.
    The ferry was tied up at the slip.
    There were allotments behind the railway.
    The lights changed.
    A hedge divided the two gardens.
    The town hall faces the park.
    Cows stood near the trough.
    The street was cobbled at one end.
    A ladder leaned against the gable.
    The path climbed through pines and came out on a forestry road.
    Bicycles were chained to the railings.
    The lake was on their right.
  people described: |
    He was a man of about fifty.
    She wore a grey coat and flat shoes.
    The clerk had a pencil behind his ear.
    Her brother was the taller of the two.
    He worked at the sawmill.
    She had lived in the town since she was nine.
    They had two sons and a daughter.
    The landlady came from the next valley.
    He carried a canvas bag.
    She was left-handed.
    His uncle kept bees.
    The girl had a plait down her back.
    He went by his middle name.
    She taught the infants.
    The driver wore a cap.
    They were cousins on their mother's side.
    He had been a surveyor.
    She was in her second year.
    The lodger had the top room.
    His hair was going grey at the sides.
    She spoke with a northern accent.
    The twins were in different classes.
    He took the same train each day.
    Her father ran the hardware shop.
    She had a watch on a leather strap.
    The foreman was a broad man in overalls.
    He read with his glasses off.
    She was the third of five.
    They rented the farm from the estate.
    The visitor had a folder under her arm.
    He drank his tea black.
    She drove a small white van.
    The neighbours were a couple in their sixties.
    He was clean-shaven.
    She did the accounts on Fridays.
    The boy had on a striped jersey.
    He was known at the post office.
    Her job was to open the mail and sort it into trays by department.
    They were about the same age.
    She kept her own name.
  morning and evening routines: |
    I get up at seven.
    She showers before breakfast.
    He makes the sandwiches the night before.
    I put the kettle on and feed the cat.
    We leave the house at ten past eight.
    She irons a shirt each morning.
    He listens to the radio while he shaves.
    I have porridge on weekdays.
    The children brush their teeth and get their bags.
    She walks the dog round the block.
    I take the bins out on Mondays.
    He winds down the blinds at nine.
    We eat at about half six.
    I load the dishwasher after dinner.
    She reads for twenty minutes in bed.
    He charges his phone in the kitchen.
    I water the plants every other day.
    She changes out of her work clothes.
    We do the shopping on Thursdays.
    He checks the back door last thing.
    I make the bed and open the window.
    She takes her coffee to the desk.
    He cycles in when it's dry.
    I put a wash on before I leave.
    We take turns to cook.
    She lays out the bowls.
    He gets home around six.
    I empty my pockets onto the dresser.
    She turns the heating down at night.
    On Sundays I change the sheets.
    He buys a paper at the station.
    I pack my lunch.
    She drops the boys at school and goes on to work.
    We watch the forecast.
    He hoovers on Saturdays.
    I take my lenses out.
    She fills the flask.
    He wipes down the counters.
    Most evenings I do the washing-up and then sort out what I need for the next day.
    Bed by eleven.
  diary entries: |
    Up at eight.
    Went into town for stamps.
    Wrote two letters.
    Rain first thing, then dry.
    Mother rang about Sunday.
    Cut the grass.
    Had soup for lunch.
    Took the books back to the library.
    Worked until five.
    Man came to read the meter.
    Planted a row of beans.
    Walked to the post and back.
    Did the ironing.
    Choir at seven.
    Bought bread, eggs and string.
    Finished chapter three.
    Haircut.
    Caught the 4.15 home.
    Put the clocks back.
    Paid the window cleaner.
    Sorted the airing cupboard.
    Eggs for supper.
    Stayed in.
    Moved the desk nearer the window.
    Committee met in the small hall.
    Filled the car.
    Started the second sleeve.
    Coal delivered.
    Swam twenty lengths.
    Defrosted the freezer.
    Lesson moved to Wednesday.
    Called at the bank.
    Picked the last of the runner beans.
    Read in the afternoon.
    Changed a light bulb in the hall.
    Market day.
    Took the boots to be heeled.
    Nothing much to record.
    Spent the morning on the accounts and the afternoon in the garage.
    Back to work tomorrow, usual hours.
  blog narration: |
    This week I painted the hallway.
    I used two coats.
    Here is the shelf before I sanded it.
    We moved the compost bin to the other corner.
    The next step was to measure the alcove.
    I'll list the materials below.
    The pattern calls for four balls of wool.
    I started with the back panel.
    We took the earlier bus and walked from the terminus.
    The photo above shows the north side.
    I keep my notebooks in a crate.
    This post is the third in the series.
    I switched to a smaller needle for the cuffs.
    We stopped for petrol and carried on.
    The seedlings are on the windowsill.
    I've updated the links.
    First I took everything out of the cupboard.
    The recipe makes twelve.
    I write in the mornings.
    We spent two nights there.
    The fabric is a cotton blend.
    I labelled each box.
    Last month I read three novels.
    The route is about nine kilometres.
    I left it to dry overnight.
    My desk is a door on two trestles.
    We ate in the van.
    I took these on my phone.
    The blog has a new header.
    After that I drilled the holes.
    I've been using a paper planner.
    The total came to thirty pounds.
    We turned round at the cairn.
    I sorted the buttons by colour.
    Comments are at the bottom of the page.
    The second batch went in at noon.
    I repotted the fern.
    We have lived here four years.
    For anyone following along, I am now on row sixty of the chart.
    More on the shed in another post.
  mundane posts: |
    on the bus
    having toast
    just got in
    anyone know what time the tip shuts
    doing laundry
    at the shops, back in a bit
    new profile pic
    its raining here
    making pasta
    working from home today
    tea then emails
    walking to the station
    changed my handle btw
    watching the news
    got a haircut
    in the library till 4
    bins tonight
    what day is it recycling
    putting the shopping away
    heading out
    phone on 40 percent
    lunch is a sandwich
    just woke up
    moved my desk
    parked on level 2
    reading on the train
    off to bed
    does this come in blue
    cleaning the oven
    back at my desk
    the clocks change this weekend
    bought milk
    wearing the grey jumper today
    posting this from the laptop
    kettle's on
    two lectures today
    at my mums
    charging my headphones
    switched to oat milk this week
    sat in the car outside the school, they come out at quarter past
  everyday messages: |
    I'm outside.
    Be there in ten.
    Key's under the pot.
    Can you get bread?
    I've left it on your desk.
    On my way.
    We're at the table by the window.
    What's the postcode?
    Dinner's in the fridge.
    Ring me when you're free.
    I'll take the car.
    It's the green door.
    Just leaving now.
    Did you feed the cat?
    Meeting is in room two.
    I'm upstairs.
    The washing's on the line.
    Which size do you need?
    Got it.
    I'm on the 5.40.
    Your charger is here.
    See you at the usual place.
    I've put the heating on.
    Are you in on Thursday?
    He's gone to the shop.
    The code is on the card.
    I'll send the list.
    We need bin bags.
    She's in the garden.
    Text me the address.
    Back around six.
    It's in the boot.
    I'm in the queue.
    Do you want rice or noodles?
    The spare is in the drawer.
    I've moved it to three.
    Just parking.
    They're on the top shelf.
    If you get in before me, put the oven on at 180.
    OK.
  meals and housework in stories: |
    She sliced the loaf.
    He put the potatoes on to boil.
    They ate at the kitchen table.
    She pegged out the sheets.
    He swept the yard.
    Supper was cold meat and bread.
    She filled the kettle at the tap.
    He dried and she put away.
    The maid carried in the coal.
    She rolled out the pastry.
    He cracked two eggs into the pan.
    They cleared the plates.
    She darned a sock.
    He blacked his boots.
    The pot stood at the back of the stove.
    She shelled peas into a bowl.
    He drew water from the pump.
    They had coffee afterwards.
    She folded the towels in three.
    He split kindling.
    She dusted the sill.
    He passed the dish along.
    The cook weighed the flour.
    She shook the mat outside.
    He oiled the hinge.
    They laid the table for five.
    She covered the jug with a cloth.
    He buttered his toast.
    She wrung out the mop.
    He fed the hens.
    The bread was left to rise.
    She sewed on a button.
    He stacked the chairs.
    They washed up together without talking much.
    She ladled out the stew.
    He emptied the bucket.
    She put the lid back on the tin.
    He sharpened the knife and began on the onions.
    When the water boiled she warmed the pot and measured in three spoons.
    Breakfast was at eight.
  work and errands in stories: |
    He opened the shop at nine.
    She typed the letter and made a copy.
    The clerk stamped the form.
    He loaded the crates onto the cart.
    She went through the post.
    They mended the fence along the top field.
    He entered the sum in the book.
    She bought a ticket at the window.
    The bell rang for the second shift.
    He weighed the parcel.
    She wrote the date on the board.
    They unloaded the van.
    He measured the plank and marked it.
    She answered the telephone.
    The barber shook out the cape.
    He saddled the mare.
    She filed the invoices.
    The conductor came down the carriage.
    He posted the letter on his way.
    She wrapped the cheese in paper.
    They broke for lunch at one.
    He swept up the shavings.
    She switched on the computer.
    The postman left two envelopes.
    He coiled the rope.
    She took the minutes.
    The waiter brought the bill.
    He checked the oil.
    She returned the key to its hook.
    They stacked the hay in the barn.
    He put on his apron.
    She called at the chemist's for soap.
    The guard blew his whistle.
    He locked the till.
    She priced the tins.
    They rowed out to the pots.
    He sharpened a pencil.
    She clocked out.
    The surveyor set up his tripod at the edge of the field and took a reading.
    He caught the tram home.
  transitions and passing time: |
    The next morning they went on.
    Later she went out.
    That was in the spring.
    Meanwhile the kettle had boiled.
    A week went by.
    After lunch he returned to the office.
    By then it was six.
    The following year they moved to the coast.
    She stayed until Friday.
    Then he turned the page.
    On the third day they came to a town.
    Afterwards they walked to the car.
    It was the same on Tuesday.
    Some time later the bus came.
    In those days the road was unpaved.
    He was there for the summer.
    The meeting ended at four.
    Presently a woman came to the counter.
    They spoke again in June.
    The journey took two hours.
    Towards evening they stopped.
    She began with the top drawer.
    At ten the lamps were put out.
    Term started in September.
    Before that he had lived inland.
    The rest of the day was spent indoors.
    Now and then a car went past.
    They changed trains once.
    It was her turn next.
    The conversation moved to other things.
    He finished the row and started another.
    Once a month she went to the city.
    The film began.
    For a while they sat.
    At the top of the hour the programme changed.
    She arrived on the Monday.
    So the arrangement stood.
    In the end they took the second road, which was about the same length.
    That evening he wrote up his notes.
    Chapter two.
  animals, gardens and objects at rest: |
    The cat lay on the wall.
    A blackbird was on the lawn.
    The dog drank from its bowl.
    The horse shifted its weight.
    A fly walked up the pane.
    The hens were in the run.
    Smoke rose from the chimney.
    The clock ticked.
    A newspaper lay on the seat.
    The gate stood open.
    The apple tree is by the shed.
    A spade was stuck in the bed.
    The boat sat on its trailer.
    Ducks swam near the bank.
    The radio was on low.
    A cup had been left on the step.
    The hose is coiled by the tap.
    Ivy grew up the north wall.
    The engine idled.
    A coat lay over the banister.
    The rabbit sat in its hutch.
    Pigeons walked about the square.
    The tap was running.
    A basket stood by the door.
    The beans have reached the top of the canes.
    The flag hung from its pole.
    His bicycle was in the passage.
    The goldfish circled the tank.
    There were six pegs on the line.
    The candle had burned halfway.
    A moth settled on the shade.
    The wheelbarrow was upside down.
    The letters were in a shoebox.
    Bees went in and out.
    The washing machine started its spin.
    The pony cropped the verge.
    Her knitting was on the arm of the chair.
    The screen showed the time.
    A row of jars, each with a paper label, stood along the back of the bench.
    The door swung to.
  reading, writing and looking: |
    She opened the book.
    He read the notice twice and copied down the times.
    The letter was dated the fifth.
    She looked out at the street.
    He studied the timetable.
    The label gave the weight.
    She underlined a word.
    He looked up the number.
    The sign said Office.
    She scrolled to the end.
    He watched the men unload.
    The card had an address on the back.
    She glanced through the menu.
    He wrote his name in the register.
    The photograph showed a house and a field.
    She compared the two samples.
    He could see the bridge from there.
    The list ran to two pages.
    She marked her place with a ticket.
    He unfolded the map on the bonnet.
    The headline was about the budget.
    She checked the time.
    He drew a plan of the room.
    The note said back at two.
    She looked in the drawer for a pen.
    He turned to the index.
    The screen asked for a postcode.
    She addressed the envelope.
    He noted the mileage.
    The poster gave the dates of the fair.
    She watched the kettle.
    He saw her cross the yard.
    The diary had a page for each day.
    She ticked off the items.
    He held the slide to the window.
    The plaque names the architect.
    She typed a line and pressed enter.
    He skimmed the first paragraph.
    From the upper deck she could see into the gardens along the route.
    He shut the notebook.
  shaking, dropping, burning and other literal verbs: |
    Shake the bottle before use.
    The stew freezes in tubs.
    The stove burns wood.
    She dropped the letter in the box.
    He pounded the spices in a mortar.
    Let the water boil for a minute.
    The sugar melts at this stage.
    She tightened the lid.
    The drum spins for six minutes.
    He rolled the barrel to the wall.
    The road widens after the bridge.
    Grip the racket at the base.
    The bus stops here.
    I tossed the salad.
    She tied a knot in the thread.
    Butterflies feed on the buddleia.
    He paced out the length of the lawn.
    The sink is under the window.
    Chill the dough for an hour.
    Rice swells as it cooks.
    The screen lights up when you lift it.
    She tore the sheet along the dotted line.
    Break the chocolate into squares.
    He cut the card to size.
    The lane falls towards the river.
    Stir until there are no lumps.
    I scanned the receipt.
    She operates the crane.
    Spread the butter to the edges.
    The tide returns at four.
    He scattered seed along the drill.
    They lowered the blind.
    She carried the tray through.
    The ladder collapses for storage.
    I tapped my card on the reader.
    He curled the ribbon with the scissors.
    The paint turns paler as it dries.
    She flushed the radiator.
    The nails are in the jam jar.
    Hold the button for three seconds.
  family, pets and health with nothing at stake: |
    My mother lives near the hospital.
    Dad takes his tablets with breakfast.
    Her grandfather was a joiner.
    My brother drives for the blood service.
    The baby was weighed on Tuesday.
    His wife works nights on the ward.
    The dog has his booster in May.
    Our cat sleeps in the porch.
    My aunt's appointment is at ten.
    Grandma keeps her glasses on a cord.
    Their son is a dental technician.
    I gave the rabbit fresh hay.
    My sister is two years older.
    The vet scanned the microchip.
    Her husband has gone to the chemist.
    Mum rang at the usual time.
    The children had their heights measured at school.
    My friend is on a first aid course.
    His father's chair is the one by the window.
    We walk the dog at seven.
    I drove Gran to the optician.
    My cousin wears contact lenses.
    The fish are fed once a day.
    She has her mother's surname.
    Grandad's watch is a wind-up one.
    My daughter has a dental check next week.
    He cleaned out the hamster's cage.
    Our neighbour is a retired nurse.
    The twins have the same blood group.
    I left Dad's coat on the hook.
    Her uncle goes swimming on Fridays.
    The cat's basket is in the car.
    My parents use the surgery on the high street.
    He put his son's name on the form.
    Nan's birthday is in April.
    The puppy weighs six kilos.
    My partner sleeps on the left.
    She packed her father's reading glasses.
    I phoned my brother about the ladder.
    The family tree goes back four generations.
  exercise, sleep and upkeep of the body: |
    I walk about six thousand steps a day.
    She stretches before she runs.
    Lie on your back with your knees bent.
    He drinks a glass of water on waking.
    My resting pulse is sixty-four.
    The class lasts forty-five minutes.
    I usually sleep seven hours.
    She flosses at night.
    Lower your shoulders and lift your chin.
    He takes a size nine shoe.
    I have a shower after the gym.
    The scales are in the bathroom.
    She uses a firm pillow.
    Repeat on the other leg.
    He trims his beard weekly.
    I eat three meals a day.
    The app logs sleep and distance.
    She files her nails.
    Place both palms on the mat.
    He naps after lunch.
    I wear glasses for driving.
    She measured her waist for the pattern.
    Turn your head slowly from side to side.
    He swims on alternate days.
    I replace my toothbrush every three months.
    She put cream on her elbows.
    Exhale as you stand.
    He warms up on the rowing machine.
    I wash my hair twice a week.
    She keeps a water bottle on her desk.
    The cuff goes round the upper arm.
    He does ten minutes of exercises.
    I don't take sugar.
    She goes to bed at ten.
    Keep your heels on the floor.
    He changed the blade in his razor.
    My hair is shoulder length.
    She washed her hands and dried them.
    The mattress gets turned in spring.
    I take the stairs to the second floor.
