# Sentences in which nothing is felt or judged.
source: model-written
plain:
  roads and vehicles in ordinary use: |
    I drove to the station and parked round the back.
    The brakes are checked at every service.
    She changed lanes and took the next exit.
    We stopped at the lights and turned left.
    The spare tyre is under the boot floor.
    He cycles to work along the canal.
    A van pulled up and the driver got out.
    The car has six airbags.
    I crossed the road at the crossing.
    The lorry reversed into the loading bay.
    Helmets are on the second shelf.
    The bus overtook a tractor near the village.
    Her bike is the green one by the railings.
    We hit the motorway at about ten.
    The level crossing closes twice an hour.
    I ran into town for some stamps.
    The pilot said we would land in twenty minutes.
    Life jackets are stowed under the seats.
    The ferry crosses the estuary in half an hour.
    The train slowed and entered the tunnel.
    He rolled the window down.
    Crash barriers are made of galvanised steel.
    The tow bar comes as an option.
    getting the tyres rotated at 3
    The taxi dropped us at the corner.
    She put on her seat belt and adjusted the mirror.
    The plane descended through the cloud.
    A car came the other way and we both went on.
    The steering wheel is on the right in this model.
    They tied the boat up at the jetty.
    The lane is gritted from November.
    I took the bend in third gear.
    The horse is ridden on Tuesdays and Fridays.
    His insurance renews in May.
  stairs, stoves and safety routines: |
    I went down the stairs and out the front door.
    The ladder is in the garage.
    She lit the gas and put the pan on.
    The smoke alarm takes a nine-volt battery.
    Fire doors are marked in green.
    We took the lift to the fourth floor.
    He cut the bread into slices.
    The first aid kit is kept at reception.
    I dropped the keys in the bowl.
    She poured the coffee and sat down.
    The pool is two metres at the deep end.
    The fire station is next to the post office.
    Alarms are tested on Wednesdays at eleven.
    He locked the door and put the key in his pocket.
    The stove burns wood or coal.
    I ran a bath.
    The socket is behind the sofa.
    An ambulance crew usually has two members.
    The lifeguard's chair is painted white.
    She slipped the letter into her bag.
    The holiday falls on a Monday this year.
    The scaffolding comes down next week.
    We broke for lunch at one.
    The gas meter is read quarterly.
    He swallowed his tea and picked up the paper.
    The assembly point is in the north car park.
    I threw the wrapper in the bin.
    The bridge carries two lanes and a footpath.
    The toddler is in the garden with her father.
    Candles are in the left-hand drawer.
    The crowd moved through the gates.
    He knocked and went in.
    The extinguisher hangs beside the exit.
    I put the phone on the table.
  police, courts and locks in ordinary use: |
    The police station is on the high street.
    My cousin works as a court usher.
    A jury has twelve members.
    The judge entered at ten.
    She is studying criminal law.
    The officer gave us directions to the museum.
    Visiting hours at the prison are listed online.
    I keep my wallet in my inside pocket.
    The lock takes a four-digit code.
    He followed the signs to the car park.
    A man got off at the same stop and went into the bakery.
    The courthouse was built in 1911.
    Witnesses wait in room three.
    The knife goes to the right of the plate.
    She shot the pictures on film.
    The camera covers the loading area.
    I changed my password this morning.
    The parcel was left on the porch.
    A constable ranks below a sergeant.
    The licence is valid for ten years.
    They walked home after dinner.
    Someone is at the door with the groceries.
    The magistrates sit on weekdays.
    He took my coat and hung it up.
    The patrol changes shift at six.
    Lost property is held for ninety days.
    The solicitor's office is above the bank.
    I beat the eggs and added the flour.
    The sentence has two clauses.
    We were charged by the hour.
    The security guard signed us in.
    The old jail now houses the town archive.
    She grabbed a sandwich on the way.
    My neighbour is a retired detective.
    The trial version lasts thirty days.
  weather reports: |
    Cloudy, with a light westerly wind.
    Highs of fourteen, lows of seven.
    Showers will move east during the afternoon.
    It rained a little overnight.
    Sunrise is at 6:42.
    High tide is at ten past three.
    Snow lies on the upper slopes from December.
    The wind is from the north today.
    Humidity 64 percent, pressure steady.
    Average rainfall in April is 48 millimetres.
    The forecast is updated hourly.
    Mist in the valleys at first.
    It's about twelve degrees out.
    The wet season runs from May to October.
    Sea state slight, visibility ten miles.
    Thunder is the sound of rapidly expanding air.
    Storms are named in alphabetical order.
    A front will cross the region on Thursday.
    The river gauge reads 1.2 metres.
    I took an umbrella.
    Frost forms when surfaces cool below freezing.
    The weather station is on the roof.
    Dry in the south, some drizzle further north.
    The moon is in its first quarter.
    Temperatures are near the seasonal average.
    The clocks change on Sunday.
    Hail is measured by diameter.
    The sun sets behind the gasworks at this time of year.
  plants, animals and land: |
    Spiders have eight legs.
    The grass snake lays its eggs in summer.
    Brown bears eat roots, berries and fish.
    Sharks have skeletons of cartilage.
    Wasps build nests from chewed wood.
    The dog is in the kitchen.
    Cows are milked twice a day.
    I watered the tomatoes.
    Bats roost in the east tower.
    The path follows the river for two miles.
    Oaks lose their leaves in autumn.
    He mowed the lawn on Saturday.
    The seeds go in half an inch deep.
    Whales are mammals.
    The summit is marked by a concrete pillar.
    Slugs belong to the gastropods.
    Wheat is harvested in August here.
    The beach is shingle at the northern end.
    Wolves live in family groups.
    The lake drains to the south.
    She trimmed the hedge.
    Nettles grow in nitrogen-rich soil.
    The mosquito has four life stages.
    Fishing permits are sold at the lodge.
    The forest is mainly spruce.
    Manure is spread in early spring.
    The campsite has forty pitches.
    Gulls nest on the cliff.
    The volcano is made of basalt.
    Timber is cut on a forty-year rotation.
    There are two pigeons on the roof.
    The deer are counted each March.
    Scorpions are related to mites.
    The stream passes under the road.
  sport as routine: |
    Training is on Tuesdays at seven.
    A match lasts ninety minutes.
    The teams change ends at half time.
    She plays left back.
    The referee carries two cards and a whistle.
    I go to the gym before work.
    The pitch is behind the school.
    A marathon is 42.195 kilometres.
    He wears number eight.
    The league has twenty clubs.
    A win is worth three points and a draw one.
    The penalty spot is twelve yards from goal.
    Substitutes sit on the bench nearest the tunnel.
    The coach leaves the ground at five.
    Medals are made at the national mint.
    The season runs from August to May.
    We play in blue at home.
    The captain calls the toss.
    Lane four is for medium swimmers.
    The final is held at a neutral venue.
    My racket is in the car.
    The course has eighteen holes.
    Each side has five players on court.
    The losing semi-finalists meet on Saturday.
    She passed the ball to the wing.
    The race starts and finishes in the square.
    Bring shin pads and a water bottle.
    The trophy is 46 centimetres tall.
    He is watching the cricket.
    The score is shown at the top of the screen.
    A bout has three rounds.
    Kit is collected from the clubhouse.
    The goalkeeper may handle the ball inside the area.
    I swam on Monday and ran on Wednesday.
    White moves first.
    The stadium seats thirty thousand.
  films, books and shows as routine: |
    The film is two hours long.
    I'm on chapter six.
    The series has eight episodes.
    We sat in row F.
    The album was recorded in 1994.
    There is one interval of twenty minutes.
    She plays the sister.
    The book is told in the first person.
    Subtitles are available in four languages.
    The band has a drummer and two guitarists.
    I watched it on Tuesday.
    The story is set in a fishing town.
    Tickets are collected at the box office.
    The sequel follows the same family.
    He's reading in the other room.
    The game supports two players.
    The credits list the songs in order.
    It is based on a novel.
    The support act is on at eight.
    The paperback has 312 pages.
    They filmed the exteriors in March.
    Track four is an instrumental.
    The remote is on the armchair.
    The play has a cast of five.
    Progress is saved at the end of each level.
    The cinema has six screens.
    I returned the book to the library.
    The programme is repeated on Sundays.
    The ride lasts three minutes.
    The actor also wrote the script.
    The radio was on.
    The choir rehearses in the hall.
    The ending takes place ten years later.
    The audience enters from the left.
  neutral news sentences: |
    The committee will meet again on 14 March.
    The minister arrived in Brussels on Monday.
    The bill has its second reading next week.
    The central bank left rates unchanged.
    A spokesperson confirmed the date.
    The census is taken every ten years.
    The council published the agenda on its website.
    The index closed at 7,412.
    The company reports its results quarterly.
    The two leaders spoke by telephone.
    The report runs to ninety pages.
    Polling stations are open from seven until ten.
    The survey covered 2,000 households.
    The ambassador presented her credentials.
    Parliament returns in September.
    The firm is based in Leeds and employs 300 people.
    The figures are seasonally adjusted.
    He has held the post since 2019.
    The consultation is open to residents of the borough.
    The mayor chairs the transport board.
    The army has three regional commands.
    Trading volumes were in line with the monthly average.
    The statement was issued at noon.
    Delegates from forty countries are attending.
    The new boundaries apply from April.
    The agency is part of the interior ministry.
    She represents the northern district.
    The tax year ends on 5 April.
    The hearing was moved to a larger room.
    The department declined to give a figure.
    Oil was little changed in early trade.
    The senate has one hundred seats.
    The interview was recorded on Friday.
    The governor's term is four years.
    Officials said the format would stay the same.
    The data were collected between June and August.
    The board has nine members, three of them elected by staff.
    The paper appears in this month's issue of the journal.
    Further details are in the appendix.
    The president is travelling with two advisers.
  neutral headlines: |
    Council publishes bin collection dates
    Library moves to winter hours
    Rates held at four percent
    New stamps feature garden birds
    Ministers meet in Geneva
    Census forms go out this week
    Museum rotates textile display
    Bank names finance director
    Rail timetable changes on Sunday
    Five things to know about the budget
    How the voting system works
    Town hall clock to be serviced
    University renames geography department
    Markets flat at midday
    Committee elects vice chair
    Ferry operator updates logo
    County releases school calendar
    Retailer moves head office across town
    Explainer: what is a leap second
    Senate schedules hearing for Tuesday
    Airport renumbers gates
    Photos: the week in the regions
    Survey maps commuting habits
    Planning board reviews signage rules
    Dictionary adds 200 words
    Q&A with the county surveyor
    Weekend road works listed
    Coin design enters circulation
    Ambassador visits port
    League confirms kickoff times
    Publisher adopts new typeface
    Weather service changes map colours
    Transcript: Monday's briefing
    City counts its street trees
    Water board issues annual report
    Parish boundaries redrawn
    Software firm holds shareholder meeting
    Observatory replaces dome motor
    Where the candidates went to school
    Post office introduces new form
  encyclopaedia, places: |
    Lisbon lies on the north bank of the Tagus.
    The Danube flows through ten countries.
    Canberra is the capital of Australia.
    The village had a population of 412 at the last census.
    Peru borders Ecuador, Colombia, Brazil, Bolivia and Chile.
    The island is nine kilometres long and three wide.
    The county seat is Marion.
    Lake Baikal is in southern Siberia.
    The district is divided into twelve wards.
    Osaka stands at the mouth of the Yodo River.
    The plateau has an average elevation of 900 metres.
    The town received its charter in 1253.
    Ghana uses Greenwich Mean Time.
    The main crops are barley and potatoes.
    The Andes run along the western side of South America.
    It is twinned with a town in Bavaria.
    The province has a continental climate.
    Nairobi began as a railway depot.
    The strait is fourteen kilometres across at its narrowest.
    The name derives from an old word for a ford.
    Most residents work in the neighbouring city.
    The commune lies in the department of the Loire.
    Manitoba is one of the prairie provinces.
    The railway reached the valley in 1868.
    The bedrock is chiefly limestone.
    The archipelago consists of eighteen islands.
    Two official languages are in use.
    The settlement is an unincorporated community.
    The canal links the two rivers by way of nine locks.
    The region was formerly part of a larger duchy.
    Its postal code is 4051.
    The peninsula extends south-west into the gulf.
    Jaipur is in Rajasthan.
    The parish includes three hamlets.
    The border follows the watershed.
    The port handles containers and grain.
    The old town occupies the east bank.
    The desert covers about a fifth of the country.
    The highway ends at the coast.
    Tallinn faces Helsinki across the Gulf of Finland.
  encyclopaedia, science and technology: |
    Water boils at 100 degrees Celsius at sea level.
    Copper has the atomic number 29.
    A triangle's angles sum to 180 degrees.
    Mars has two moons.
    The femur articulates with the pelvis.
    Light travels more slowly in glass than in air.
    A byte consists of eight bits.
    The genus contains about forty species.
    Enzymes are proteins that catalyse reactions.
    The leaves are alternate and lanceolate.
    Granite is an igneous rock.
    The unit of resistance is the ohm.
    Sound is a pressure wave.
    The algorithm sorts the list in place.
    Bronze is an alloy of copper and tin.
    The moth has a wingspan of 30 millimetres.
    A prime number has exactly two divisors.
    The engine has four cylinders in line.
    Cells divide by mitosis.
    The satellite orbits once every ninety minutes.
    Nitrogen makes up most of the atmosphere.
    The protocol was standardised in 1983.
    Tides are caused by the moon and the sun.
    The compound is soluble in ethanol.
    A lever turns about a fulcrum.
    The species was first described in 1834.
    Radioactive decay follows an exponential law.
    The error term is assumed to be normally distributed.
    Stress is force per unit area.
    A negative charge attracts a positive one.
    The critical angle depends on the two media.
    Shock absorbers damp the motion of the springs.
    A depression is an area of low pressure.
    Noble gases have full outer shells.
    The fault runs from north to south.
    An excited electron occupies a higher orbital.
    The tension in the string is constant.
    A perfect square has an integer root.
    Elastic collisions conserve kinetic energy.
    The charm quark is heavier than the strange quark.
  encyclopaedia, people and history: |
    She was born in Lyon in 1902.
    He studied law at Leiden.
    The dynasty ruled for three centuries.
    The abbey was founded in the twelfth century.
    She was the second of four children.
    He served as a deputy from 1964 to 1972.
    The manuscript is written on vellum.
    The company was incorporated in 1921.
    They moved to Chicago the following year.
    The calendar was adopted in 1582.
    Her father was a surveyor.
    He taught mathematics at a secondary school.
    The coins bear the emperor's profile.
    The guild regulated the wool trade.
    The building has served as a school, a barracks and an office.
    She wrote under her initials.
    The script is read from right to left.
    He was succeeded by his nephew.
    The road dates from Roman times.
    The society publishes a quarterly bulletin.
    The first edition appeared in two volumes.
    She worked mainly in watercolour.
    The office was merged with the treasury in 1833.
    He is a former midfielder.
    The flag has three horizontal bands.
    The language has seven cases.
    The tower was added in 1480.
    Her papers are held by the university.
    The currency was decimalised in 1971.
    Pottery from the site dates to the Bronze Age.
    He lived from 1756 to 1821.
    The title passed through the female line.
    The mill was converted to steam in the 1850s.
    The assembly met twice a year.
    She later worked as a translator.
    The term entered English in the eighteenth century.
    The surname is common in the north.
    The line was electrified in stages.
    The estate comprised six farms.
    His early works are for piano.
  travel guide: |
    The museum is a ten-minute walk from the station.
    Buses leave from the main square every half hour.
    Most shops close between one and four.
    The currency is the krona.
    Tickets are sold at kiosks and on board.
    The cathedral stands at the top of the hill.
    Plugs have two round pins.
    The airport is 18 km east of the centre.
    Line 2 runs to the harbour.
    The market is held on Wednesdays and Saturdays.
    Allow two hours for the circuit.
    The tourist office is beside the town hall.
    Dinner is usually eaten after nine.
    Entry is through the south gate.
    Traffic drives on the left.
    The hostel has dormitories and double rooms.
    From the bridge, take the second street on the right.
    The castle is open from April to October.
    Lockers are on the lower concourse.
    The trail is marked with red and white stripes.
    Service is included in the bill.
    The funicular connects the upper and lower towns.
    Banks open on weekday mornings.
    The local dish is made from beans and pork.
    Ferries to the islands depart from pier three.
    Tours are given in English and Spanish.
    The west wing contains ceramics and coins.
    Shoes are removed at the entrance.
    There is a car park behind the church.
    The dialling code is 351.
    Taxis are metered.
    The quarter is laid out on a grid.
    Bicycles can be hired by the day.
    The journey takes about four hours by road.
    Accommodation is concentrated near the lake.
    Maps are available at the trailhead.
    The gallery is closed on Mondays.
    A day pass covers zones one and two.
    The village has a shop and a petrol station.
    Change at the junction for the coast line.
  essay sentences: |
    This essay is divided into three parts.
    The second chapter turns to the question of method.
    Several definitions have been proposed.
    The term is used here in its narrow sense.
    Table 2 summarises the sample.
    The author distinguishes between custom and law.
    These categories overlap to some extent.
    A similar pattern appears in the later letters.
    The poem consists of four stanzas.
    Two examples will illustrate the point.
    The discussion draws on parish records.
    I return to this distinction below.
    On one reading, the passage refers to the harvest.
    Participants were assigned to one of two groups.
    The model has three parameters.
    Usage varies from region to region.
    The narrator is not named.
    Both accounts date from the same decade.
    The following section describes the sources.
    All translations are my own.
    Cities may be classified by size or by function.
    The argument proceeds by analogy.
    Prices are given in 1990 dollars.
    The study is limited to printed material.
    In this context, a household means people sharing a kitchen.
    Each interview lasted about an hour.
    The same holds for the plural.
    Historians date the period differently.
    The first stage concerns production and the second exchange.
    See the note on page 41.
    Language changes over time.
    The diagram shows the sequence of steps.
    Responses were coded by theme.
    The novel alternates between two settings.
    A distinction is commonly drawn between form and content.
    Spelling has been modernised throughout.
    The remaining cases fall under the third heading.
    Schools differ in how they group pupils.
    The results are reported by age band.
    The conclusion restates the main points.
  listings and small notices: |
    Two-bedroom flat, second floor, unfurnished.
    Oak table, 180 by 90, collection only.
    2016 hatchback, petrol, 62,000 miles.
    Part-time receptionist, 20 hours a week.
    Room to let from 1 June.
    Lot 44: a pair of brass candlesticks.
    Piano lessons, grades one to five.
    Men's jacket, size L, navy.
    Garage available, monthly rent.
    Office unit, 85 square metres, ground floor.
    Paperback, 288 pages, first published 2004.
    Drama, 118 min, rated 12.
    Firewood sold by the cubic metre.
    Warehouse assistant, day shift, reference 2291.
    Child's bicycle, 20-inch wheels.
    Three-piece suite, grey fabric.
    Allotment plot 17, north side.
    Planning application: single-storey rear extension.
    Dental surgery, 14 Mill Road.
    Semi-detached, gas heating, band C.
    Set of four chairs.
    Vinyl LP, gatefold sleeve.
    Course code HIS204, fifteen credits.
    Model 300, white, 1.7 litres.
    Minutes of the March meeting are in the foyer.
    Keys cut, shoes heeled.
    Adults 8, concessions 5.
    Stall spaces measure three metres by two.
    Twin room, shared bathroom.
    Oil on canvas, 60 by 80 cm.
    Applications by email, quoting the job number.
    Quiz, back bar, teams of up to six.
    Scale 1:25,000, folded.
    Laptop, 14-inch, with charger.
    Viewing by appointment.
  schedules: |
    Doors 7, first act 7:45.
    6.00 News. 6.30 Regional news. 7.00 Gardening.
    Kickoff is at three.
    Monday to Friday, nine to five.
    The 10:15 calls at Reading and Swindon.
    Registration 8:30, opening remarks 9:00.
    Heats in the morning, finals from four.
    Matinees on Wednesday and Saturday.
    Term begins on 6 September.
    Round 12: Leeds v Burnley, Sunday 2pm.
    Lunch is from 12:30 to 1:30.
    Last admission 4:15.
    Screen 2: 1:10, 4:00, 6:50.
    Recycling is collected on alternate Thursdays.
    The mobile library stops here at eleven.
    Session B takes place in room 204.
    Yoga 6pm, circuits 7pm.
    Trains run every twelve minutes off peak.
    Week 3: supply and demand.
    Sunday service applies on public holidays.
    The shipping forecast follows at 00:48.
    Check-in opens two hours before departure.
    The pool is reserved for schools until noon.
    Day two: Florence to Siena.
    Qualifying is on Saturday and the race on Sunday.
    Evensong at 5:30.
    The clinic runs on the first Tuesday of the month.
    Episode 4 airs at nine.
    Boarding at gate 22.
    Office hours are Thursdays, two to four.
    The AGM is on the 19th.
    Sailings at 8, 12 and 4.
    Rehearsal moves to the small hall next week.
    Item five: any other business.
    The exhibition runs until 3 November.
  announcement tweets: |
    new blog post: notes on the 2020 boundary data
    We're open 10 to 4 this Saturday.
    Episode 58 is up, link in bio
    Reminder: the office is closed on Monday.
    live from 7pm on the usual channel
    Our March newsletter is now online.
    Version 2.3 is available to download.
    Slides from today's talk are on the website
    The north entrance is in use this week.
    now playing: side two
    Today's soup is leek and potato.
    Team news at 2pm #matchday
    We have moved to unit 6.
    Webinar Thursday 11am, registration below
    Polls are open until 10pm.
    thread on how the timetable is put together 1/8
    Stand B14, hall 2, all week.
    Scheduled maintenance Sunday 02:00 to 03:00 UTC.
    The agenda for tonight's meeting is here
    just posted a photo
    Route 9 now stops at the college.
    Our phone number has changed, see profile.
    Call for papers closes 30 June
    Half time: 0-0
    Video: how to read your meter
    This account is staffed on weekdays.
    The car park barrier now takes cards.
    Spring catalogue, pages 1 to 12
    I'll be on the panel at 3 in room C.
    Minutes and recordings are in the shared folder.
    Bookings for the hall go through the new form.
    updated the map with this month's data
    Today in 1932 the bridge opened to traffic.
    Part two goes up on Friday.
    Store hours for the week are pinned above.
  places with loaded names: |
    Death Valley is in eastern California.
    We changed buses at Cape Fear.
    Hope is a town in British Columbia.
    The road continues to Tombstone.
    Cape Disappointment lies at the mouth of the Columbia.
    The Dead Sea borders Jordan.
    She lives on Pleasant Street.
    Paradise is north-east of Chico.
    The train stops at Battle.
    Hell is a village near Trondheim.
    His office is in Hell's Kitchen.
    The ship rounded the Cape of Good Hope in May.
    Lower Slaughter is in Gloucestershire.
    Mount Terror is on Ross Island.
    The tram terminates at Happy Valley.
    Boring is about twenty miles from Portland.
    The Bay of Plenty is on the North Island.
    Turn left on Love Lane.
    Surprise is a suburb of Phoenix.
    The Skeleton Coast is part of Namibia.
    Great Slave Lake is in the Northwest Territories.
    They have a cabin near Devil's Lake.
    The Bridge of Sighs crosses a canal in Venice.
    Accident is a town in Maryland.
    Deception Island is in the South Shetlands.
    The ferry leaves from Friendship, Maine.
    Kill Devil Hills is on the Outer Banks.
    The Badlands are in South Dakota.
    Our flight to Nice is at noon.
    Gravesend is on the Thames.
    The depot is on Cemetery Road.
    Lake Disappointment is a salt lake.
    Broken Hill is in New South Wales.
    The bus for Mount Joy leaves at ten.
    The Forbidden City is in central Beijing.
    Desolation Sound is reached by boat.
    Savage is in Minnesota.
    We meet at the Hung Drawn and Quartered at six.
    The survey covered Shark Bay.
    Useless Loop is in Western Australia.
    Bliss, Idaho, is on Interstate 84.
    The Great Dismal Swamp spans two states.
    Get off at Victory Square.
    Point Danger marks the state border.
    Sweet Home is in Oregon.
  films and programmes with loaded titles: |
    Misery was released in 1990.
    Die Hard is on at nine.
    Kill Bill comes in two parts.
    Love Actually runs for 135 minutes.
    Scream is showing in screen four.
    It's a Wonderful Life was directed by Frank Capra.
    Breaking Bad is set in Albuquerque.
    Murder, She Wrote follows the news.
    The Walking Dead was filmed in Georgia.
    Happy Feet is an animated film.
    Psycho was shot in black and white.
    The Good, the Bad and the Ugly is on the top shelf.
    12 Angry Men takes place in one room.
    Apocalypse Now is on the syllabus.
    Fatal Attraction came out in 1987.
    Cheers ran for eleven seasons.
    Mad Men is about an advertising agency.
    Despicable Me starts at 2:15.
    A Nightmare on Elm Street is filed under N.
    Les Misérables has one interval.
    Wicked is at the Apollo Victoria.
    Dirty Dancing is set in 1963.
    The Hateful Eight was shot on 65 mm film.
    Glee aired on Fox.
    Horrible Histories is on after lunch.
    Life Is Beautiful is in Italian.
    Crash was released in 2004.
    Shameless has a British and an American version.
    The Hurt Locker is 131 minutes long.
    Pointless is on weekdays.
    She has a ticket stub from Funny Girl.
    The Great British Bake Off is filmed in a tent.
    Lost was made in Hawaii.
    Mean Girls is on the other channel.
    Joy is the third film in the list.
    Resident Evil is published by Capcom.
    Angry Birds was developed in Finland.
    Grand Theft Auto takes up 90 gigabytes.
    Doom was written in C.
    Mortal Kombat is in the arcade's back room.
    Four Weddings and a Funeral begins at eight.
    The Amazing Race moves to Wednesdays.
    Vertigo is set in San Francisco.
    Sorry! is for two to four players.
    Desperate Housewives has 180 episodes.
  bands and songs with loaded names: |
    The Killers are from Las Vegas.
    Joy Division formed in Salford.
    Rage Against the Machine had four members.
    Tears for Fears are a duo.
    The Grateful Dead were based in California.
    Garbage are on the second stage at six.
    Massive Attack come from Bristol.
    Panic! at the Disco is under P.
    Slayer's third album came out in 1986.
    Happy Mondays recorded for Factory.
    Ode to Joy is in D major.
    Track two is Killing Me Softly.
    Heartbreak Hotel was recorded in Nashville.
    Hurt is three and a half minutes long.
    What a Wonderful World dates from 1967.
    The Damned play Leeds on the 12th.
    Bad was released after Thriller.
    Poison are listed after the Pogues.
    Love Will Tear Us Apart is on side one.
    Death Cab for Cutie formed in Washington State.
    The Cure's guitarist uses a six-string bass.
    The next hymn is Amazing Grace.
    Good Vibrations was recorded in several studios.
    Suicidal Tendencies are third on the bill.
    He has a Nirvana T-shirt on.
    The Clash signed to CBS.
    Cry Me a River is in the blue songbook.
    Arcade Fire are based in Montreal.
    Bad Company toured in 1974.
    Highway to Hell has ten tracks.
    Perfect Day is in waltz time.
    My Bloody Valentine formed in Dublin.
    Disturbed go on at nine.
    Danse Macabre is scored for orchestra.
    Anthrax are a band from New York.
    The Pathétique has three movements.
    Lovely Day comes next on the playlist.
    Savage Garden released two albums.
    Fear Factory is spelt as two words.
    The Beautiful South were from Hull.
  books with loaded titles: |
    Crime and Punishment was first published in instalments.
    War and Peace is on the bottom shelf.
    Pride and Prejudice has sixty-one chapters.
    Great Expectations is the set text this term.
    Bleak House appeared in twenty parts.
    The Grapes of Wrath was published in 1939.
    Death of a Salesman has two acts.
    To Kill a Mockingbird is set in Alabama.
    The Joy of Cooking is next to the atlas.
    Heart of Darkness is a novella.
    One Hundred Years of Solitude was written in Spanish.
    The Idiot is due back on Friday.
    Paradise Lost is in blank verse.
    Fear and Loathing in Las Vegas is in aisle three.
    The Plague is set in Oran.
    Murder on the Orient Express comes in large print.
    Love in the Time of Cholera is on order.
    The Sound and the Fury has four sections.
    Hard Times is on the reading list.
    Brave New World dates from 1932.
    The Comedy of Errors is in volume one.
    Things Fall Apart is on page two of the catalogue.
    The Hunger Games is a trilogy.
    As I Lay Dying has fifteen narrators.
    Nausea was translated in 1949.
    The Lovely Bones is in paperback.
    Disgrace is shelved under Coetzee.
    In Cold Blood was serialised in a magazine.
    The Happy Prince is a short story.
    We're doing The Tempest in week five.
    A Series of Unfortunate Events has thirteen volumes.
    Slaughterhouse-Five is in the box by the door.
    The Great Gatsby is narrated by Nick.
    Horrid Henry is in the children's section.
    The Scream hangs in Oslo.
    The Age of Innocence is set in New York.
    Atonement is in three parts and a postscript.
    The Waste Land comes with notes.
    Fantastic Mr Fox has illustrations.
    Gone Girl is available as an audiobook.
  teams, firms and people with loaded names: |
    The Hurricanes play in Raleigh.
    The Chicago Fire train on Tuesdays.
    The Pirates are at home on Friday.
    The Avalanche are based in Denver.
    San Jose Earthquakes wear blue and black.
    The Raiders moved to Las Vegas in 2020.
    Melbourne Victory share a stadium.
    The Predators face the Devils at seven.
    Perth Glory fly east on Thursday.
    The Thunder's arena is downtown.
    Orlando Pride have named their squad.
    The Red Devils kick off at noon.
    Hearts are an Edinburgh club.
    The Miami Heat have three games this week.
    Melbourne Storm play rugby league.
    The Sharks practise at ten.
    Mr Savage teaches geography.
    Joy from accounts has the key.
    Dr Payne's room is on the left.
    Hope is taking the minutes.
    Ms Love will call you back.
    Professor Grief is in office 12.
    Ask for Mrs Merry at the desk.
    Sergeant Coffin signed the register.
    Faith and Grace are in the same class.
    The form goes to Mr Slaughter.
    Best Buy opens at ten.
    She drives a Triumph.
    The Happy Meal comes in a box.
    Monster is sold in 500 ml cans.
    He works for Discord.
    The shade is called Poison Ivy.
    A Bloody Mary contains tomato juice.
    Turkish delight is made with starch and sugar.
    Ivan the Terrible was born in 1530.
    Good Friday is in April this year.
    HMS Victory is in Portsmouth.
    Pride Park is beside the railway.
    Devil's food cake uses cocoa.
    Smart, Jolly and Partners are on the third floor.
  loaded words as topics, talks and courses: |
    The lecture on crime starts at four.
    Her thesis is about grief in medieval poetry.
    Week six covers war and diplomacy.
    The seminar on fear has moved to room 9.
    He teaches a module on the history of disease.
    The happiness survey has twelve questions.
    Tomorrow's class is on tragedy.
    The anger workshop is in the annexe.
    The conference on terrorism is held every other year.
    There's a podcast episode on jealousy.
    The fraud training takes forty minutes.
    We did earthquakes in geography today.
    The exam has one question on famine.
    She researches disgust in primates.
    The talk on love in opera is at noon.
    Unit 3 is called Conflict.
    The panel on poverty has four speakers.
    His essay compares two theories of punishment.
    The pain research group meets on Mondays.
    Slides for the disaster planning course are online.
    The reading on shame is twenty pages.
    The debate topic is luck.
    A course in bankruptcy law is offered in spring.
    The exhibition on plague occupies two rooms.
    Today's word is gratitude.
    The loneliness study uses a postal questionnaire.
    The tutorial on failure modes is optional.
    The sermon series is on hope.
    They are making a documentary about divorce.
    The session on bullying follows the coffee break.
    The psychology of surprise is in lecture eight.
    Handouts on stress are by the door.
    The cancer biology lab is on level two.
    Our book group's theme this month is revenge.
    The accident investigation course lasts a week.
  loaded words as topics, shelves, forms and jobs: |
    Horror is between history and humour.
    True crime is upstairs.
    Chapter nine deals with death and taxes.
    The index lists murder under homicide.
    Theft is covered in section four of the policy.
    The complaints form is two pages long.
    She works in the fraud department.
    The war memorial is opposite the bank.
    He is the paper's crime correspondent.
    Accident and Emergency is signposted from the ring road.
    The word sad has three letters.
    Delight can be a noun or a verb.
    How do you spell catastrophe?
    Terrible comes before terrific in the dictionary.
    The scale runs from very unhappy to very happy.
    Romance titles have a pink sticker.
    The profit and loss account is on sheet two.
    Flood maps are kept by the county.
    The risk register is a spreadsheet.
    Births, marriages and deaths are on page 30.
    The injury column is the third from the left.
    Fire and theft is one of three levels of cover.
    The poison cabinet is inventoried monthly.
    Sympathy cards are next to the wrapping paper.
    The emergency exit is at the rear.
    The disaster recovery folder is the blue one.
    Seven across is a synonym for fury.
    The victim support office shares our corridor.
    Success is defined in paragraph two.
    The awards database can be searched by year.
    The hazard symbols are explained on the back.
    Mortality tables are revised every five years.
    Tick the box marked damage or the one marked loss.
    The emoji is named face with tears of joy.
    Her title is Director of Customer Happiness.
    The cemetery office opens at nine.
    Assault and battery are separate legal terms.
    The file is called errors.txt.
    Mars was the Roman god of war.
    The comedy section has moved to the ground floor.
  captions and credits: |
    Photo: staff photographer.
    The town hall, seen from the east.
    From left: the treasurer, the chair and the secretary.
    Figure 3. Cross-section of the valley.
    Source: national statistics office.
    A tram on Market Street, about 1925.
    Additional reporting by the business desk.
    Map not to scale.
    Players warm up before Saturday's match.
    Continued on page 7.
    The minister speaks to reporters on Tuesday.
    Translated from the Portuguese.
    Detail of the north doorway.
    This article was updated at 14:10.
    A farmer walks through a barley field.
    Music by the composer, words traditional.
    File picture.
    Adult male, actual size.
    Commuters cross the bridge.
    All times are local.
    The author lives in Cork.
    Floor plan of the first storey.
    Reproduced from the 1898 edition.
    A voter collects a ballot paper.
    Aerial view of the harbour.
    The cast in rehearsal.
    Figures may not sum because of rounding.
    A police officer stands outside the court.
    Clouds over the ridge, looking west.
    Recorded in the studio in two sessions.
  how things are organised: |
    A bill must pass both chambers.
    Councillors are elected by ward.
    Appeals are heard by three judges.
    The coastguard is divided into districts.
    Each club registers a squad of twenty-five.
    Films are classified by age group.
    Hurricanes are graded from one to five.
    Earthquakes are recorded by seismographs.
    The chart is compiled from sales and streams.
    Newspapers are archived on microfilm.
    National parks are run by separate authorities.
    Ballots are sorted before they are counted.
    Ties are decided by goal difference.
    The orchestra is seated in four sections.
    Road numbers are assigned by zone.
    The budget is presented once a year.
    Firefighters work a rota of days and nights.
    Jurors are drawn from the electoral roll.
    Inflation is calculated from a basket of goods.
    Boxers are grouped by weight.
    Treaties are deposited with the secretariat.
    Books are numbered by subject.
    The presidency rotates every six months.
    Aircraft carry two flight recorders.
    Birds are ringed on the leg.
    A season ticket covers league fixtures only.
    The speaker votes only when the numbers are equal.
    Royalties are paid twice yearly.
    Lighthouses are identified by their flash patterns.
    Shares are traded between eight and half past four.
  questions of fact: |
    What is the capital of Mongolia?
    Who directed Jaws?
    How long is the Nile?
    When did the war end?
    Which channel is the match on?
    Is Misery a book or a film?
    How many players are on a rugby team?
    What time does the court open?
    Where is Death Valley?
    Which floor is the crime section on?
    What year was the bridge built?
    Does the museum open on Sundays?
    How is rainfall measured?
    Who wrote The Trial?
    What does the abbreviation stand for?
    Are the Killers American?
    How many seats does the assembly have?
    Is a spider an insect?
    What's the population of Leeds?
    Which page is the weather on?
    How high is the tower?
    Do the Hurricanes play on Friday or Saturday?
    What language is spoken there?
    When is the next election?
    Is the lecture on grief in this building?
  everyday mentions of news and pastimes: |
    I read the paper on the train.
    The news is on at ten.
    She gets the headlines by email.
    We voted at the school on the way to work.
    He does the crossword in pencil.
    My brother is a sports reporter.
    They subscribe to the local weekly.
    I looked up the tide times.
    She records the rainfall in a notebook.
    The match was on in the background.
    He keeps his records in alphabetical order.
    We walked past the stadium.
    I saw the poster at the bus stop.
    Her uncle was in the navy.
    They took the coast road.
    I have the book in two editions.
    The mayor lives on our side of town.
    He checked the score and went back to his emails.
    She wrote down the title.
    We talked about the election and then about lunch.
    The theatre is where the bank used to be.
    I renewed my library card.
    He turned to the business pages.
    They went up the hill and came down the other side.
    She switched over to the weather.
  product and building facts: |
    The hall measures thirty metres by twelve.
    The organ has three manuals.
    The roof is of slate.
    The locomotive weighs eighty tonnes.
    The camera was produced from 1972 to 1979.
    The station has four platforms.
    The dam is an earth embankment.
    The ship was launched at Belfast.
    The nave has five bays.
    The typeface comes in six weights.
    The tunnel is lined with brick.
    The aircraft seats 180 in a single class.
    The statue is cast in bronze.
    The campus has two libraries.
    The clock is wound weekly.
    The mast carries radio and television signals.
    The stand was rebuilt in 1996.
    The reservoir supplies three towns.
    The windows face south.
    The console uses cartridges.
    The fort is pentagonal in plan.
    The magazine is printed on A4 paper.
    The observatory stands at 2,400 metres.
    The lock chamber is 22 metres long.
    The cable runs along the seabed.
  longer reference sentences: |
    The river rises in the hills to the north of the town, flows south-east for about sixty kilometres and joins the main stream just above the estuary.
    The municipality was formed in 1974 from three smaller districts, each of which retains its own parish council.
    After leaving school she worked for a shipping firm in Hamburg, and in 1931 she moved to its Rotterdam office.
    The building has a rectangular plan, with a central courtyard and a staircase at each of the four corners.
    Members are elected for five years, and half of the seats are filled from regional lists.
    The species is found in grassland and open woodland across much of southern Europe and western Asia.
    The album was recorded over six weeks at a studio in Wales and mixed in London the following spring.
    Each team bats once, and the innings ends after fifty overs or when ten wickets have fallen.
    The museum's collection, which is arranged by period, includes furniture, textiles, maps and agricultural tools.
    Visitors arriving by train should leave by the east exit and follow the signs for the old town.
    The ministry said the figures, which cover the year to March, would be published in the usual format.
    The word was originally applied to a measure of grain and only later to the container that held it.
    Under the present system, cases are first listed in the district court and then allocated to a judge.
    The series is filmed on location in Yorkshire, with interior scenes shot at a studio outside Manchester.
    A second platform was added in 1904, when the line was doubled as far as the junction.
    The alphabet has thirty-three letters, ten of which represent vowels.
    The committee, which meets in public, consists of six councillors and two co-opted members.
    In the northern hemisphere the winds circulate anticlockwise around a centre of low pressure.
    The club was founded by railway workers and has played at its present ground since 1923.
    Samples were dried, weighed and stored at room temperature until they were analysed.
    The route crosses two cantons and can be walked in either direction in about five days.
    The newspaper appears six days a week and has offices in the capital and in four regional centres.
    Although the two dialects differ in vocabulary, they share a written standard.
    The instrument is held between the knees and played with a bow.
    Ticket machines accept coins and cards, and instructions are displayed in three languages.
    The film's dialogue is mostly in French, with some scenes in German and English.
    The bank's governor will speak at the conference on Thursday, according to the published programme.
    Most of the houses on the street were built between 1890 and 1910 and have two storeys.
    The chapter opens with a description of the town and then introduces the members of the household.
    The constituency takes in the eastern suburbs and a number of villages along the coast.
    Rain gauges are read at nine each morning, and the totals are sent to the regional office.
    The tournament has a group stage followed by three knockout rounds.
  loaded names in everyday sentences: |
    I left War and Peace on the kitchen table.
    We drove through Death Valley on the second day and stayed in Lone Pine.
    She's writing her essay on Bleak House.
    My sister has the Killers on in the car.
    Is this the stop for Mount Pleasant?
    watching criminal minds
    He lent me his copy of The Shining.
    The parcel is going to Hope Street.
    They're showing Jaws in the small hall on Friday.
    I have Pride and Prejudice in the same edition.
    We're meeting outside the Jolly Sailor.
    The Hurricanes game starts at 7:30.
    Our hotel is near Battle Creek.
    He's on level three of Doom.
    now reading: the fault in our stars
    The quiz had a round on Dire Straits.
    She used to live in Loveland.
    Put The Terminator back in its case.
    My uncle's boat is called Serenity.
    The class is reading Lord of the Flies aloud.
    I think Bad Romance came out in 2009.
    The train to Bury leaves from platform two.
    Happy Days was on before the news.
    The map shows a beach called Murder Hole.
    His ringtone is Bittersweet Symphony.
    They booked a table at Paradise Garden for six.
    The horse is named Sudden Fury.
    Which shelf is Catastrophe on?
    Our quiz team is called the Dreadfuls.
    The postcode for Cold Christmas is on the list.
    She plays Cruella in the second half.
    The Weeping Woman is in room five.
    The rose is a variety called Peace.
    The next stop is Shooters Hill.
    Killing Eve has four series.
  short labels and fragments: |
    World news.
    Sport, page 48.
    Fixtures and results.
    Weather by region.
    Crime and courts.
    Arts and books.
    Letters to the editor.
    Tide tables.
    Cast and crew.
    Early life.
    See also.
    Getting there.
    Opening hours.
    Flora and fauna.
    League table.
    Track listing.
    Road traffic statistics.
    Fire service headquarters.
    Plot summary.
    Notes and references.
    Climate data.
    Election timetable.
    Second edition.
    Home and away.
    Police training college.
    Box office hours.
    Volume two, number four.
    Men's singles, court three.
    Market data.
    Geology and soils.
    Public notices.
    Tonight's television.
  familiar verbs with nothing at stake: |
    The clock struck nine.
    She caught the 8:10.
    The pots are fired at 1,200 degrees.
    The road drops to the valley floor.
    The waves break on the outer bar.
    He drew the curtains.
    The film was shot in Malta.
    The path cuts across the field.
    The land falls away to the west.
    They launched the boat from the slipway.
    The program executes one line at a time.
    She scored the pastry with a knife.
    The ladder collapses for storage.
    The river is fed by two springs.
    The battery charges in an hour.
    The crew struck the set after the matinee.
    He took the minutes.
    The diagram is an exploded view.
    The camera captures thirty frames a second.
    Crush the garlic and add it to the pan.
    The lane runs into the main road.
    I burned the files to a disc.
    The choir is split into four parts.
    The service terminates here.
    The engine is cooled by water.
    She blew on her tea.
    The tower is flooded with light from below on weekdays.
    The posts are sunk two feet into the ground.
    He tied his laces and went out.
    The sound dies away after three seconds.
    The hands sweep round the dial.
    The troops are housed in barracks near the town.
    I hit the return key.
    The council sits in the old library.
  food, art and custom in reference works: |
    Miso is made from fermented soya beans.
    A sonnet has fourteen lines.
    The tango is danced in pairs.
    Fresco is painted on wet plaster.
    The cheese is aged for twelve months.
    A cello has four strings.
    The festival follows the lunar calendar.
    Tweed is a woollen cloth.
    The bread is baked in a clay oven.
    Etchings are printed from metal plates.
    The garment is fastened at the shoulder.
    An octave spans twelve semitones.
    Tea is served in small glasses.
    The houses are built on stilts.
    Family names come first in that region.
    The game is played with thirty-two cards.
    Olives are picked from October.
    The masks are carved from lime wood.
