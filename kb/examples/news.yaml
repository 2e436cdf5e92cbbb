# Sentences in which each situation of news holds.
source: model-written
examples:
  armed conflict: |
    Warships have blockaded the port and mined the strait.
    The war enters its fourth winter.
    Snipers control the only road out.
  hear that war has begun: |
    Tanks cross border at dawn
    We woke to the news that we were at war.
    they've invaded, it's actually happening
    The president announced that hostilities had commenced.
    Army launches full-scale assault on neighbour
    She heard on the wireless that the fighting had started.
    Troops poured over the frontier overnight.
  hear of bombardment: |
    Missiles pound capital for third night
    Shells fell on the market district all morning.
    they're bombing my home town
    Drones hit power stations across the country
    Whole streets were levelled by the raids.
    Jets struck the port again before dawn.
    He watched rockets rain on the city on the evening news.
  hear of heavy fighting: |
    Battles rage street by street
    The truce broke down within hours and the guns resumed.
    Rebels and army clash near airport
    The town has changed hands three times this week.
    fighting's getting worse in the north
    Besieged city faces fresh onslaught
    Both sides threw thousands more into the battle for the bridge.
  hear of civilians killed: |
    Strike on wedding party kills forty
    Families queuing for bread were hit by a shell.
    they bombed a hospital full of patients
    Most of the dead were women and old men.
    Soldiers fired on a bus of fleeing villagers.
    Farmers die in crossfire
    She read that the shelter had been hit with hundreds inside.
  hear of soldiers killed: |
    Six troops die in ambush
    The coffins were flown home this morning.
    another young marine not coming back
    A whole platoon was lost at the river.
    Pilot killed on final mission of tour
    The ministry has named the two privates who fell on Sunday.
    Of the thirty lads who left our village for the front, four returned.
  hear of war crimes: |
    Hundreds of bound bodies found in pit
    Prisoners were lined up and shot after surrendering.
    they gassed their own people
    Militia wiped out entire villages because of their ethnicity.
    Boys of ten were forced to carry rifles and kill.
    Investigators say starvation was used as a weapon.
    Troops massacred everyone sheltering in the school.
  hear of a terror attack: |
    Bomber strikes crowded market
    A van was driven into pedestrians on the bridge.
    explosions on the metro, they're saying terrorism
    Extremists claim blast at concert hall
    A device went off among the worshippers.
    Militants stormed the hotel with grenades.
    I remember watching the attacks unfold on television.
  hear of a mass shooting: |
    Gunman kills twelve at supermarket
    another school, another shooter
    A man with a rifle fired into the crowd at the parade.
    Nightclub rampage leaves dozens shot
    He went from classroom to classroom shooting.
    A former employee gunned down seven co-workers.
    She turned on the TV to yet another massacre at a mall.
  shelter from an attack: |
    The sirens went and we ran for the cellar.
    we're barricaded in the classroom with the lights off
    They slept in the metro while the ground thudded above.
    She held her children in the corridor, away from the glass.
    Third night in the bunker.
    I remember counting the explosions from under the stairs.
    He silenced his phone and hid in the stockroom as the gunman passed.
  public threat: |
    Officials warn the dam could fail at any time.
    A toxic cloud is drifting towards the city.
    Authorities say the grid may not last the winter.
  hear of a bomb scare: |
    Station evacuated over unattended bag
    Someone phoned in a threat and the school was cleared.
    bomb squad on our street, told to stay back from windows
    Terror threat level raised to critical
    Builders have dug up a live wartime shell.
    Police found wires and a timer under a parked car.
    They rushed us out of the terminal because of a suspect device.
  hear of war looming: |
    Hundred thousand troops gather on border
    Embassies are telling their citizens to leave now.
    feels like we're days from a war
    General warns of crushing response
    The ultimatum expires at midnight.
    Warships face off in disputed waters
    Everyone in the village said the fighting would come by spring.
  hear of a nuclear threat: |
    Leader puts atomic forces on high alert
    Radiation levels are climbing around the damaged reactor.
    they're handing out iodine tablets
    Regime tests warhead able to reach any city
    The cooling system at the plant has failed.
    He hinted that he would use the bomb.
    We grew up expecting the mushroom cloud any day.
  be called up to fight: |
    My papers came; I report on Monday.
    Her son ships out to the front next week.
    husband's deploying again, nine months
    All men under fifty are being mobilised.
    When my brother was conscripted.
    He read the draft notice twice and sat down.
    They're sending our unit into the combat zone.
  hear of people fleeing: |
    A million have crossed the border with what they could carry.
    Families trudge through snow to escape shelling
    whole towns emptied, kids sleeping on roadsides
    The camp built for ten thousand now holds ninety.
    Refugees crowd onto last train out
    They left their homes with nothing and can't go back.
    Old women were pushed out of the city in wheelbarrows.
  hear of a coup: |
    Army seizes state television and detains president
    Generals have dissolved parliament.
    tanks outside the palace, internet's down
    Junta suspends constitution
    A colonel came on the air to say he was now in charge.
    We woke to soldiers on every corner and no government.
    Mutinous troops try to overthrow elected leader
  hear of an assassination: |
    Prime minister shot dead at rally
    The opposition leader has been poisoned.
    someone just tried to kill the president
    Judge slain by car bomb
    A sniper's bullet struck the candidate mid-speech.
    I remember where I was when they said he'd been assassinated.
    The mayor was stabbed on stage and has died.
  hear of rioting: |
    Cars torched in third night of unrest
    Mobs smashed shopfronts and hurled petrol bombs.
    city centre's on fire, stay home
    Crowd storms parliament building
    Bricks flew and police charged with batons.
    The march descended into running battles.
    She could hear the rioters getting nearer her street.
  hear of a cyber attack: |
    Hackers cripple hospital systems
    The records of forty million customers were stolen.
    ransomware has taken down the whole council
    Pipeline shut after computer intrusion
    Our details are among those leaked, the letter says.
    Foreign spies were inside the network for a year.
    Malware knocks out banks nationwide
  hear of peace made: |
    Guns fall silent after eleven years
    The two sides signed the treaty this morning.
    ceasefire!! it's really over
    Rebels hand in their weapons
    Church bells rang when the armistice was announced.
    Old enemies shook hands and opened the border.
    For the first night in years we slept without shelling.
  hear of talks beginning: |
    Rivals to meet face to face for first time
    Negotiators say an agreement is within reach.
    they're finally sitting down together, maybe this time
    Union and bosses return to the table
    Envoys arrived today to try for a truce.
    Both capitals have signalled they are ready to talk.
    Mediators report progress overnight
  hear of talks failing: |
    Summit ends without agreement
    The delegation walked out after an hour.
    no deal, back to square one
    Union and bosses quit the table
    Months of diplomacy have come to nothing.
    Deadlock as deadline passes
    The envoys flew home empty-handed.
  see troops come home: |
    The ship docked and the sailors ran into their families' arms.
    daddy's back from deployment!
    Last regiment returns to cheering crowds
    She spotted her son in uniform at arrivals.
    Captured soldiers step off plane to embraces
    The whole town lined the road for the returning unit.
    He dropped his kitbag in the hall after fourteen months away.
  public tragedy: |
    An entire village has been wiped from the map.
    The town has lost a generation in one afternoon.
    such awful scenes coming out of the disaster zone
  hear of many deaths: |
    Toll passes two thousand
    At least ninety people perished when the ferry sank.
    so many dead, they've run out of coffins
    Factory fire claims 112 lives
    Bodies are still being pulled from the mud.
    Hundreds killed as quake hits mountain towns
    The number of victims rose again overnight.
    Stampede at festival leaves 60 dead
  hear of many injured: |
    Dozens hurt as stand gives way
    Eighty people were taken to hospital, nine critical.
    ambulances everywhere, so many wounded
    Scores treated for burns after blast
    The casualties lay in rows on the pavement.
    Pile-up sends forty to emergency rooms
    Surgeons worked all night on the maimed.
  hear of children dying: |
    Nineteen pupils among the dead
    The youngest victim was four months old.
    those tiny coffins
    Infants dying for lack of clean water
    A whole class was lost when the school fell.
    Three siblings perish in house fire
    She read that a toddler's body had washed ashore.
  hear of famine: |
    Millions on the edge of starvation
    Mothers are boiling leaves to feed their children.
    those skeletal babies on the news
    Food runs out in besieged region
    People are dropping dead on the walk to the feeding station.
    The aid agency has had to halve rations again.
    He saw pictures of villagers with nothing left to eat.
  hear of homelessness: |
    Record numbers living in cars and tents
    A man died of cold in a shop doorway last night.
    so many people bedding down under the bridge now
    One child in three grows up poor
    Families are queuing round the block at the food bank.
    She passed an old woman sleeping on cardboard.
    Shelters turn away hundreds each night
  hear a famous person has died: |
    Beloved actor dead at 67
    rip to the voice of my childhood
    The singer passed away at home, her family said.
    We've lost one of the greats today.
    Fans leave flowers after author's death
    I can't believe he's gone, I had all his records.
    The radio broke off to say the old champion had died.
  join in public mourning: |
    Thousands stood with candles in the square.
    The whole stadium fell silent for the victims.
    thinking of everyone we lost ten years ago today
    Flags lowered as country grieves
    We laid flowers at the school gates.
    A bell tolled once for each name.
    She queued all night to file past the coffin.
  hear of deaths of despair: |
    Overdoses kill record number
    Our town has buried six young men to pills this year.
    third student suicide this term
    More farmers are taking their own lives.
    Drink deaths at all-time high
    Every family on that street has lost someone to heroin.
    Veterans dying by their own hand outnumber combat losses
  hear of a landmark lost: |
    Medieval cathedral gutted by fire
    They've knocked down the old picture house.
    the bookshop's closing after 90 years
    Historic pier collapses into sea
    Two centuries of the museum's collection are ash.
    He watched the wrecking ball hit the ballroom where they met.
    Last orders for ever at the town's oldest pub
  hear of an outbreak: |
    Mystery virus spreads to twelve countries
    Infections have doubled in a week.
    it's reached our town now, three cases at the school
    Cholera sweeps through camps
    Doctors say the new strain resists every drug.
    Health chiefs declare global emergency
    The fever was moving from village to village.
  hear of hospitals overrun: |
    Patients lie in corridors as wards overflow
    Ambulances are queuing for eleven hours outside.
    no beds left in the whole county
    Doctors forced to choose who gets oxygen
    A woman died on a trolley before anyone saw her.
    Intensive care is at twice its capacity.
    They are treating people in the car park.
  hear of a health hazard: |
    Common sweetener tied to tumours
    The tap water has had lead in it for years.
    they've recalled the formula i've been feeding my baby
    Asbestos found in hundreds of schools
    Residents told not to eat home-grown vegetables
    Researchers found plastic in every blood sample.
    The pills she takes have been linked to strokes.
  be put under lockdown: |
    We're not allowed out again for six weeks.
    back to staying home, everything shut
    City of ten million confined indoors
    She hasn't been permitted past her gate since March.
    Curfew from six, soldiers on the streets.
    They've extended the restrictions through the holidays.
    He marked day eighty of quarantine on the wall.
  see restrictions lifted: |
    We can hug our families again from Monday.
    pubs are open!!
    Border reopens after two years
    The children ran back through the school gates.
    No more curfew as of tonight.
    She stepped outside without a permit for the first time in months.
    Last pandemic rules scrapped
  economic bad news: |
    Country defaults on its debt
    Exports have dried up and confidence is at rock bottom.
    Credit rating cut to junk
  hear of a market crash: |
    Shares suffer worst day in decades
    Trillions were wiped out before lunch.
    everything's red, markets in freefall
    Currency loses third of its value overnight
    Trading was halted as the index nosedived.
    House prices in tailspin
    Brokers stared as the sell-off gathered pace.
  hear of a recession: |
    Output falls for third straight quarter
    Economists warn of the deepest slump in a generation.
    here comes another downturn
    Growth grinds to a halt
    Half the shops on the high street are boarded up.
    Bank predicts two years of contraction
    The country is sliding into depression.
  hear of mass layoffs: |
    Carmaker to shed 9,000 workers
    The steelworks is shutting and taking the town with it.
    another round of tech redundancies, thousands gone
    Jobless total hits ten-year high
    The entire night shift was let go by text.
    Mine closure puts 800 out of work
    Staff arrived to find the gates chained.
  hear of soaring prices: |
    Food bills rise at fastest rate in forty years
    Energy is going up another fifty percent.
    eggs cost HOW much now
    Rents hit new record as wages stall
    Bread has doubled since spring.
    Mortgage pain as bank hikes again
    Their pay buys less every single month.
  hear of shortages: |
    Pumps run dry across the country
    There's no flour or oil in any shop.
    five pharmacies and none has insulin
    Power to be rationed this winter
    People queued from dawn for a loaf.
    Supermarkets stripped bare
    Parents can't find baby milk anywhere.
  hear of a firm collapsing: |
    Airline goes bust, stranding thousands
    The bank failed over the weekend.
    can't believe that chain's gone under
    Builder files for bankruptcy owing millions
    The receivers have been called in at the mill.
    Losses triple at troubled retailer
    After 120 years the company has ceased trading.
  economic good news: |
    Exports at all-time high
    Business is booming all over the region.
    Petrol falls to cheapest in five years
  hear of markets rising: |
    Shares enjoy best day in decades
    The index closed at a record.
    everything's green today
    Profits double at chipmaker
    Investors piled in after bumper results.
    Currency bounces back
    Earnings came in far above expectations.
  hear of jobs created: |
    Carmaker to hire 9,000 workers
    The steelworks is reopening with six hundred posts.
    new factory means work for our town at last
    Jobless total hits ten-year low
    Pay is finally outpacing prices.
    Lowest earners to get raise
    Employers are taking on apprentices again.
  hear of a recovery: |
    Output rises for third straight quarter
    The worst is behind us, economists say.
    shops are reopening on our high street, things are picking up
    Inflation drops back to target
    Country climbs out of recession
    Order books are filling again.
    Millions have been lifted out of poverty.
  public wrongdoing: |
    Charity boss faked results to win grants
    The firm rigged its safety tests.
    Officials spied on grieving families.
  hear of corruption: |
    Minister took cash for contracts
    The mayor funnelled millions to his brother-in-law.
    relief money went on their yachts
    Judges sold verdicts, inquiry finds
    Suitcases of banknotes were found at the governor's villa.
    Every permit in this city has a price and they all take a cut.
    She handed public jobs to her donors.
  hear a leader lie: |
    He said he'd never met her, and there are photographs.
    The minister knew the figures were false when she gave them.
    lying to our faces on live tv again
    President's claim contradicted by own records
    They invented the evidence to sell us a war.
    Not one word of that speech was true.
    Senator fabricated military service
  hear of a cover-up: |
    Bosses knew for decades and buried the report
    The files were shredded the night before the inquiry.
    they paid the victims to keep quiet
    Police altered statements to hide failings
    The institution just moved him and told no one.
    The nurse who spoke up was gagged and sacked.
    Officials concealed the true death count.
  hear of a sex scandal: |
    Married minister caught with aide
    Twelve women accuse the producer of harassment.
    the family values guy was paying escorts, of course
    Senator sent lewd messages to staff
    The bishop's secret mistress has gone to the papers.
    Star presenter suspended over explicit photos
    He traded promotions for sexual favours.
  see leaders flout their rules: |
    They partied while we couldn't visit our dying parents.
    The minister who banned travel flew off on holiday.
    rules are for little people apparently
    Police chief has own speeding ticket quashed
    She lectures us on carbon from a private jet.
    Governor dines out during own lockdown
    He pardoned himself and his friends.
  hear of tax dodging: |
    Tech giant paid nothing on billions in profit
    The tycoon hid his fortune offshore.
    i pay more tax than that billionaire
    Leak exposes shell companies of the rich
    She claims to live abroad to avoid the bill.
    They route every sale through an island mailbox.
    Stars used sham scheme to cheat revenue
  hear of bosses enriching themselves: |
    Chief pockets ten million as staff are sacked
    The board doubled its own pay after the bailout.
    ran it into the ground and left with a fortune
    Executives dumped shares before bad news
    Lawmakers vote themselves another raise
    They raided the pension fund to pay dividends.
    He got a bonus the year the pipes poisoned us.
  hear of workers exploited: |
    Garment staff paid pennies for sixteen-hour days
    Drivers have to urinate in bottles to meet targets.
    they fired everyone who mentioned a union
    Pickers housed in containers and docked for water
    The stadium was built by men who were never paid.
    The owners locked the doors so no one could take a break.
    Cleaners cheated of wages for years
  hear hateful speech: |
    The candidate called migrants vermin.
    Host in on-air tirade against minorities
    he really said women shouldn't vote
    The crowd chanted slurs and she egged them on.
    Leaflets say disabled people are a burden to be got rid of.
    The preacher urged his followers to drive them out.
    Councillor's bigoted posts revealed
  see the press prey on people: |
    Photographers camped outside the dead girl's house.
    The paper listened to a grieving mother's voicemail.
    shoving a mic at someone whose kid just died
    Tabloid printed star's medical records
    They hounded her until she broke down.
    Reporters posed as doctors to reach his bedside.
    The channel ran lies about him for ratings.
  bad government: |
    This administration has bungled everything it touched.
    The new law was rammed through at night with no debate.
    Ministers' blunder leaves thousands without papers
  hear of a rigged election: |
    Ballot boxes arrived already full.
    He claims 99 percent with his rivals in jail.
    they closed every polling place in our district on purpose
    Observers report widespread tampering
    Thousands of dead people somehow voted.
    The count stopped, and when it resumed she was ahead.
    Sacks of opposition votes found burnt
  see rights taken away: |
    Girls barred from secondary school
    The court has ended a protection we had for fifty years.
    my daughter has fewer rights than i did
    New law allows detention without trial
    They've made our marriage illegal.
    Minority stripped of citizenship
    Workers lose right to strike
  see dissent crushed: |
    Reporter jailed for twenty years over article
    Students were dragged away for holding blank signs.
    you can be arrested for a like now
    Last independent paper shut down
    Troops cleared the square with live rounds.
    Critics of the regime keep disappearing.
    She got seven years for a poem.
  see families torn apart by the state: |
    Toddlers were taken from their mothers at the border.
    Father of three deported after thirty years
    they took her mom at the school gate
    The visa rules keep him from his wife and baby.
    Officials have lost track of hundreds of separated children.
    Agents led the parents away while the kids screamed.
    Grandmother to be removed to country she left at two
  see services cut: |
    Council axes buses, libraries and youth clubs
    Our maternity unit is being shut to save money.
    they've slashed disability support again
    Schools told to lose a tenth of their budget
    Her day centre closes in March for lack of funds.
    Winter payment scrapped for pensioners
    The nearest fire station will now be forty minutes away.
  see public money wasted: |
    Two billion spent on system that never worked
    The council paid half a million for a logo.
    our taxes bought an airport with no flights
    Railway triples in cost and is still unbuilt
    Warehouses of unusable equipment are being burned.
    Officials billed the public for gold taps.
    They resurfaced the road and dug it up a week later.
  see taxes raised: |
    Council tax to jump ten percent
    They're taking even more out of my pay from April.
    another levy on fuel, great
    Pension age pushed to seventy
    Our property bill has gone up by a third.
    Budget hits families with new duties
    Now they want to tax the shed as well.
  see leaders do nothing: |
    They were warned for years and sat on their hands.
    thoughts and prayers and no action, as usual
    Parliament goes on holiday as crisis deepens
    The mayor was golfing while the town flooded.
    Another review, another report, and nothing changes.
    Reform bill gathers dust for fifth year
    We begged the ministry for help and got silence.
  see a pledge dropped: |
    They promised forty hospitals and built none.
    Party ditches flagship vow weeks after election
    so much for no new taxes
    She campaigned against the runway and has just approved it.
    Climate target quietly abandoned
    He swore he'd scrap the fees, then tripled them.
    The manifesto commitment is now only an aspiration.
  hear of a public outcry: |
    Advert pulled after flood of complaints
    The remarks have provoked a storm.
    everyone's calling for a boycott
    Minister faces mounting demands to quit
    A million people signed the petition against it in a day.
    Parents up in arms over uniform rule
    The decision was condemned on all sides.
  see people protest: |
    Tens of thousands marched on parliament.
    Nurses walk out over pay
    we're outside city hall and we're not leaving
    Farmers blockade motorways with tractors
    Students chained themselves to the gates.
    The crowd chanted for the law to be scrapped.
    She held her placard in the rain for the ninth day.
  see leaders trade blows: |
    Premier calls rival a clown in heated debate
    Each capital blamed the other and recalled its ambassador.
    two grown senators screaming at each other
    Trade row deepens with tit-for-tat tariffs
    The governor hit back, branding the mayor a fraud.
    Coalition partners tear into each other
    The session ended in shouting and name-calling.
  see one's side win a vote: |
    We took the seat by three hundred votes!
    she won!!! all that door knocking paid off
    The hall erupted as our majority was declared.
    The yes side carried it, and we danced till dawn.
    My candidate is going to be mayor.
    After fourteen years our lot are back in.
    He watched the map turn his party's colour.
  see one's side lose a vote: |
    We lost the seat by three hundred votes.
    she lost. all that door knocking for nothing
    The hall emptied as the result sank in.
    The other side carried it, and we went home in silence.
    My candidate has conceded.
    Five more years of that lot.
    He watched his party wiped off the map.
  await an election result: |
    Polls have shut and the counting has begun.
    refreshing the results page every ten seconds
    Race on a knife edge with three districts to declare
    We're staying up until they call it.
    The candidates stood in a row as the officer approached the microphone.
    It's gone to a recount.
    Exit poll in five minutes.
  see a reform won: |
    Parliament votes to end child marriage
    After thirty years of campaigning, the law has changed.
    we can finally get married!
    Court upholds equal pay in historic judgment
    Death penalty abolished
    Tenants win protection from eviction
    She lived to see women get the vote.
  see a tyrant fall: |
    Strongman flees as crowds enter palace
    They pulled his statue down with ropes.
    forty years of dictatorship, over
    The secret police have melted away and the prisons are open.
    Junta hands power to civilians
    We voted freely for the first time in our lives.
    The wall came down and people poured through.
  see a barrier broken: |
    First woman takes command of the fleet
    Nobody from our community had ever held that office until today.
    someone who looks like me is on the supreme court
    Blind climber is first to scale peak
    She is the first deaf student to qualify as a surgeon here.
    Cleaner's son becomes youngest ever judge
    After 300 years the academy has a female head.
  see a leader deliver: |
    She said she'd build the homes and she built them.
    Mayor meets clean water pledge a year early
    a politician who actually did what he promised
    He took the same pay cut as everyone else.
    The governor stayed in the flood zone until the last family was housed.
    Every commitment in the first hundred days has been met.
    They vowed free school meals, and today the children ate.
  see allies stand together: |
    Neighbours vow to defend each other
    Thirty nations lined up behind the stricken country.
    we stand with you, whatever it takes
    Leaders renew historic alliance
    An attack on one is an attack on all, they declared.
    Dockers abroad refused to unload in support of the strikers.
    Rival parties close ranks behind threatened colleague
  see power held to account: |
    Reporters' investigation forces minister to repay money
    The committee made the chief answer every question.
    finally a judge who tells the government no
    Watchdog fines polluter record sum
    A junior clerk's evidence brought the whole racket down.
    Former president must stand trial like anyone else
    The inquiry named those responsible and spared nobody.
  see a leader back down: |
    Government withdraws bill after protests
    The company gave the strikers what they asked.
    he folded after two days
    Garrison lays down arms and surrenders
    Under pressure from her own party, she dropped the plan.
    Board yields to shareholders
    The king accepted the terms and signed.
  public generosity: |
    A baker has been feeding the whole street for free.
    Barber gives haircuts to the homeless every Sunday
    Someone paid off every lunch debt at the school.
  hear of a large gift: |
    Retired janitor leaves millions to library
    She gave her entire prize to the children's hospital.
    some stranger paid for the whole new wing
    Founder signs company over to charity
    He gave a kidney to a man he'd never met.
    Athlete funds college for a thousand pupils
    An unsigned cheque saved the hospice.
  see a community rally: |
    The whole village turned out with mops and shovels.
    Town raises cost of boy's operation in a day
    so many donations they had to ask people to stop
    Neighbours brought in the sick farmer's harvest.
    Hundreds offered spare rooms to the stranded.
    The queue to give blood went round the block.
    Local builders put her roof back for nothing.
  hear of aid arriving: |
    First convoy reaches besieged town
    Helicopters dropped food and blankets this morning.
    the water trucks are finally here
    Field hospital opens in quake zone
    Rescue teams from twenty countries have landed.
    Grain ship docks in famine-hit port
    Tents and medicine got through at last.
  hear of a hero honoured: |
    Bus driver gets medal for saving pupils
    The nurse was given the freedom of the city.
    so right that she got the peace prize
    Veteran, 99, finally decorated
    They named the bridge after the man who held back the flood.
    The chamber rose to applaud the young rescuer.
    Sniffer dog awarded for gallantry
  hear of a long-awaited reunion: |
    Twins parted at birth meet at sixty
    Lost dog finds family after seven years
    he found his mum after four decades, the video omg
    Wartime sweethearts embraced again at ninety.
    Families divided by the border held each other for the first time since childhood.
    Stolen baby, now 30, returns home
    The two old comrades had each thought the other dead.
  hear of a medical advance: |
    New drug halts dementia in trial
    Gene therapy has let deaf children hear.
    a malaria vaccine that works, this is huge
    Paralysed man walks with implant
    Every patient in the study is now in remission.
    Country declared free of polio
    A simple blood test can now catch it years earlier.
  hear of a feat in space: |
    Rover touches down on distant planet
    The booster flew back and landed upright.
    these new telescope pictures are unreal
    Probe brings home piece of asteroid
    We watched men walk on the moon on a neighbour's set.
    Mission control erupted as the signal came through.
    After nine years the craft has reached the edge of the solar system.
  see a nation celebrate: |
    Millions fill the streets with flags and song
    Car horns sounded all night across the capital.
    whole country is one big party
    Fireworks mark fifty years of independence
    Strangers were kissing in the square.
    Every road had trestle tables and bunting.
    Bells ring out for royal birth
  startling news: |
    Rival giants announce merger out of the blue
    Capital to be moved, government says without warning
    wait, they've called a snap election?
  hear of a discovery: |
    Lost city found beneath jungle
    Astronomers have detected water on a far-off world.
    turns out trees signal to each other underground
    Fossil rewrites story of human origins
    A frog unknown to science was living behind the lab.
    Divers locate wreck missing for 300 years
    The scan showed a hidden chamber in the pyramid.
  hear of treasure found: |
    Detectorist digs up 2,000 gold coins
    The painting in her kitchen was an old master.
    guy bought a bowl for $35 and it's worth half a million
    Builders find fortune under floorboards
    His doorstop proved to be a meteorite.
    Unknown symphony turns up in attic
    A child picked a diamond out of the mud.
  hear of a sudden resignation: |
    Prime minister quits without warning
    The chief executive walked out this morning, effective immediately.
    wait she's stepping down??
    Coach stuns club by leaving mid-season
    Nobody in the cabinet knew until he said it on air.
    Bank governor in surprise exit
    She stood up, announced she was going, and left the room agape.
  hear of a shock result: |
    Outsider wins against every forecast
    Not one poll saw this coming.
    how on earth did that seat flip
    Comedian elected president
    The safest constituency in the land has changed hands.
    Pundits were left speechless by the referendum.
    Court confounds expectations with ruling
  hear of a revelation: |
    Secret tapes show what leader really said
    Newly opened files prove the author was a spy.
    so it was her behind the account all along
    Memoir discloses hidden second family
    The emails reveal a plan nobody knew existed.
    Insider lifts lid on palace
    It has emerged that the two rivals were in league.
  hear of a mystery: |
    Nobody can explain the hum heard across town.
    Ship found drifting with table laid and no crew
    what were those lights over the bay
    Metal pillar appears in desert overnight
    Experts have no idea why the sheep walk in circles.
    Repeating signal from deep space stumps astronomers
    The manuscript has defeated every codebreaker.
  hear of a celebrity split: |
    Golden couple to divorce after twenty years
    not them, they seemed so solid
    The two stars have separated, their publicists confirmed.
    Singer calls off engagement
    Screen sweethearts go separate ways
    She has unfollowed him and the ring is gone, the magazines say.
    Famous double act parts company
  await an announcement: |
    Statement due from the palace at six
    The lectern is out and reporters are gathering.
    big reveal tomorrow, what could it be
    Markets hold breath ahead of rate call
    The winner will be named within the hour.
    Everyone is watching the chimney for smoke.
    Speculation mounts before keynote
  hear of plans for the future: |
    City sets out vision for car-free centre
    Work will start next year on a new tidal barrage.
    they're going to build a rail link to our town
    Agency aims for crewed landing within decade
    She has declared she will stand for governor.
    Region bids to stage the games
    The blueprint promises ten thousand homes by the river.
  be worn down by the news: |
    Every headline is worse than the last.
    doomscrolled till 2am again
    I've had to stop listening to the bulletins.
    War, fire, plague, and it's only Tuesday.
    She folded the paper, unable to take any more.
    It just never lets up, one catastrophe after another.
    He no longer believes anything will get better out there.
  see one's home town shine: |
    Our little town has been named the best place to live.
    a girl from my street just won the world final
    That's our flag going up, and our anthem.
    The way this city pulled together makes me stand taller.
    He told everyone that the vaccine was made in his home town.
    My old school was on the national news for its results.
    Our tiny country got there first.
  be ashamed of one's country: |
    This was done in our name.
    I hide my passport when I travel now.
    the whole world is laughing at us
    She could not look her foreign friends in the eye after the vote.
    We turned those people away, and I can't hold my head up.
    When I learned what my country had done in its colonies.
    Our fans wrecked their city and I want to apologise to everyone.
  distrust all politicians: |
    They're all the same, whoever you vote for.
    funny how the potholes get fixed right before an election
    He'd heard every promise before and believed none.
    The inquiry will find nobody to blame, they never do.
    New faces, same trough.
    Why bother voting when the donors decide?
    She assumed the apology had been written by lawyers.
  fear for family in a crisis zone: |
    My parents live where the quake hit and the lines are down.
    sister's in that city and my messages aren't delivering
    She scanned the footage for her brother's street.
    We haven't heard from Grandma since the shelling began.
    His daughter works in the building on the news.
    Please just pick up, I saw what's happening there.
    When the attack was reported and my son was on that line.
  be stirred by a speech: |
    Her words made me believe we can fix this.
    listened to that address and signed up to volunteer
    The crowd stood taller with every sentence.
    For the first time a leader seemed to be speaking for us.
    Those young campaigners make the future look possible.
    He left the rally ready to change the world.
    I still get a lump in my throat at that speech.
  see others prosper unfairly: |
    The capital gets a new line while we can't get a bus.
    must be nice to be born into a fortune
    Their generation bought houses for a year's wages.
    She read about the heiress's third yacht on her way to a double shift.
    Over the border they get a year's leave and we get nothing.
    Why does that town get all the grants?
    He makes in an hour what I earn in a year.
