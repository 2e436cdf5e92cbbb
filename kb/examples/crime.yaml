# Sentences in which each situation of crime holds.
source: model-written
examples:
  being robbed: |
    They've had all the diesel out of the tank again.
    Someone stripped the lead off our roof.
    somebody took my lunch money from the desk
  have valuables stolen: |
    I left my laptop for two minutes and someone walked off with it.
    When my wallet was stolen from the changing room.
    someone nicked my phone at the gym
    Cash went missing from our hotel safe.
    She came back from her swim to find her bag taken.
    His locker had been forced and the watch was gone.
    Thieves made off with all my camera gear.
    Somebody's had my coat, with the keys in it.
  have a vehicle stolen: |
    I came out to a cut lock and no bike.
    They took our car off the drive overnight.
    my truck got stolen from the lot
    She stood staring at the empty space where she'd parked.
    The doorbell camera shows two men wheeling away his motorbike.
    When somebody rode off on my new bicycle.
    Joyriders have had my van.
  have a pocket picked: |
    Someone bumped me on the metro and my wallet was gone.
    a kid on a moped grabbed the phone out of my hand
    Her bag had been slit and the purse lifted.
    One distracted us with a map while the other emptied my backpack.
    He patted his jacket after the crowd passed and found it empty.
    When my handbag was snatched at the market.
    I never felt them take it from my back pocket.
  be burgled at home: |
    We came home to every drawer tipped out and the TV gone.
    got broken into last night, they took everything
    Burglars went through her bedroom while she was at work.
    They jemmied the patio door and cleared out the jewellery.
    When our flat was ransacked over the holidays.
    Strangers have been through my things and taken the laptops.
    His house was turned over twice in a year.
  have a car broken into: |
    Glass all over the seat and my bag gone.
    someone smashed my car window for three dollars in change
    They forced the van doors and took all his tools.
    She found the glovebox emptied and the stereo ripped out.
    The converter was sawn off while I was at work.
    Our rental was cleaned out at the trailhead.
    When thieves got into my boot and took the presents.
  have a keepsake stolen: |
    They took my late mother's ring.
    The thieves got Grandad's medals.
    the stolen phone had the last videos of my dad
    Someone took our dog from the garden.
    The locket was worth nothing to them and held her only picture of him.
    When the watch my father left me was stolen.
    His wife's ashes were in the box the burglars carried off.
  be robbed by someone close: |
    My own son has been taking money from my purse.
    caught my roommate wearing the necklace she helped me look for
    Her brother pawned her guitar behind her back.
    The carer we trusted emptied Mum's account.
    When I found out my best friend had stolen from me.
    He saw his nephew slip the notes out of the drawer.
    My boyfriend used my card while I slept.
  have one's identity stolen: |
    Someone has taken out three loans in my name.
    there's a fake profile using my face and messaging my family
    A stranger filed a tax return as her.
    Bailiffs came about a card I never applied for.
    His signature had been forged on the mortgage.
    When I learned somebody was using my passport details.
    Another person has been claiming benefits with my number.
  have property vandalised: |
    Someone ran a key down both sides of my car.
    all four tyres slashed this morning
    They sprayed obscenities over our shopfront.
    A brick came through her front window.
    Kids kicked his fence down for fun.
    When our allotment was trashed overnight.
    Our house got pelted with eggs again.
  see a memorial defaced: |
    Vandals toppled thirty headstones.
    Someone daubed paint over the war memorial.
    who steals flowers off a child's grave
    The plaque to the victims was smashed with a hammer.
    She found graffiti on her father's tomb.
    Thieves prise bronze names from cenotaph
    They urinated on the wreaths.
  see a theft: |
    I watched a man stuff steaks down his coat and walk out.
    just saw someone take the tip jar
    She saw the boy slide a hand into the old woman's bag.
    People were carrying televisions out through the broken window.
    When I noticed a colleague pocketing cash from the till.
    Two men were cutting a bike lock in broad daylight.
    He lifted the charity box right in front of us.
  violent crime: |
    A stranger threw a chair at me in the bar.
    She was set upon outside her own door.
    He bit and clawed me as I tried to get past.
  be mugged in the street: |
    Two men stopped me in the underpass and demanded my phone.
    got mugged on the way home
    They shoved her down and tore the bag off her shoulder.
    Hand over your wallet, he said, and I did.
    He was robbed at the cash machine by three youths.
    When I was jumped for my watch near the station.
    They made us empty our pockets in the alley.
  be held at weapon point: |
    He pressed a gun into my ribs.
    I felt the blade against my neck.
    had a knife pulled on me tonight
    She stared down the barrel and raised her hands.
    They made us kneel with rifles at our backs.
    When a man waved a machete in my face.
    The pistol was cocked and aimed at his chest.
  be beaten up: |
    They kicked me until I blacked out.
    He was punched to the ground outside the pub.
    got battered last night, two broken ribs
    She curled up while the blows kept coming.
    A stranger broke my jaw for looking at him.
    When an older boy beat me bloody after school.
    The man laid into us with a bat.
  be slapped or shoved: |
    She slapped me across the face.
    He shoved me into the lockers.
    a customer actually pushed me today
    The woman grabbed a fistful of her hair and yanked.
    When my classmate hit me for no reason.
    His boss jabbed him in the chest and knocked him back.
    I was barged off the step on purpose.
  be stabbed or shot: |
    I thought he'd punched me until I saw the knife and the blood.
    The bullet went through my shoulder.
    I've been shot, help me!
    She felt the blade go in under her ribs.
    He took two rounds in the leg outside the club.
    When a man slashed my arm with a razor.
    got stabbed on the night bus three years ago
  be seized by someone: |
    An arm locked round my throat from behind.
    He clamped a hand over her mouth and pulled her into the bushes.
    They pinned me to the floor and I couldn't move.
    some man grabbed my wrist and wouldn't let go
    He was hauled towards the van by his collar.
    When a stranger caught hold of me on the stairs.
    She had me by the neck against the wall.
  have one's life attempted: |
    He drove straight at me, meaning to kill me.
    She held a pillow over his face until he fought free.
    my ex tried to murder me
    They threw him in the river tied up and left him to die.
    Someone had cut my brake lines.
    The tests showed she'd been putting poison in my food.
    When he tried to push me under the train.
  be carjacked on the road: |
    They dragged me out at the lights and drove off in my car.
    A man jumped in the passenger side and told her to drive.
    got carjacked at the gas station
    Two vans boxed us in and they demanded the keys.
    He was pulled from his cab and left on the roadside.
    Someone was wrenching at my door handle while I sat in traffic.
    Get out of the car, now, the masked man yelled at us.
  be held captive: |
    They kept me chained in a back room for nine days.
    She woke in the boot of a car with her wrists tied.
    He locked the door, took my phone and said I wasn't leaving.
    We were held hostage until the money came.
    When I was abducted and blindfolded.
    His captors fed him once a day.
    I scratched the days on the cell wall where the kidnappers kept us.
  be sexually assaulted: |
    I said no and he didn't stop.
    She was raped by a man she had trusted.
    I was assaulted at a party in my first year at college.
    He forced himself on me in his flat.
    it took me ten years to call it rape
    He told the counsellor that he had been sexually attacked in prison.
    When my date held me down and violated me.
  be groped by someone: |
    A man put his hand on my thigh on the bus.
    someone grabbed my bum in the club
    Her boss's hands wandered every time he passed.
    A stranger rubbed himself against me on the train.
    The client squeezed his crotch and laughed.
    When the masseur touched me where he had no business to.
    I was felt up in the crowd at the gig.
  have a drink spiked: |
    I had one drink and then my legs stopped working; someone had put something in it.
    got spiked on saturday
    The hospital found sedatives in her blood that she never took.
    The barman saw him drop a pill in my glass.
    He woke with no memory and no wallet after a stranger bought him a beer.
    When somebody drugged my cocktail.
    There was powder fizzing at the bottom of her wine.
  be abused at home: |
    My husband hits me where it won't show.
    Dad used his belt on us most nights.
    She listened for his key to know how bad it would be.
    His wife threw the iron at him again.
    i wore long sleeves for years because of my ex
    When my stepmother beat me and locked me in.
    He says sorry every time, and then he does it again, harder.
  see a loved one attacked: |
    I watched them kick my brother on the ground.
    My mum was mugged outside her own house.
    someone beat up my son and he's in hospital
    She screamed as the man swung at her husband.
    When I saw my father hit my mother.
    His girlfriend came home with her face bloodied by a stranger.
    They knifed my best friend right beside me.
  be set on by a group: |
    Six of them closed in around me.
    A mob surrounded our car and started rocking it.
    gang of teenagers pelted me with bottles
    They were waiting for him behind the garages, a dozen strong.
    She was cornered by a pack of girls in the park.
    When rival fans ambushed us at the station.
    They came at me from all sides.
  be caught in a hold-up: |
    Men in balaclavas burst in and told us to lie down.
    I was on the till when he demanded the cash.
    our store got robbed while i was on shift
    She filled the bag with notes as the robber counted aloud.
    Nobody move, this is a robbery!
    When raiders stormed the bank where I was queuing.
    We crouched behind the counter while they smashed the cases.
  be caught in gunfire: |
    Bullets were hitting the wall above our heads.
    shots outside, we're on the floor
    She dived behind a car as the shooting started.
    A stray round came through our kitchen window.
    Someone began firing and everybody ran.
    When I was trapped between two gangs shooting at each other.
    He heard pop-pop-pop and the glass beside him burst.
  witness a brawl: |
    Two men were smashing chairs over each other next to our table.
    huge fight just kicked off on my train
    She saw them stamp on a man outside the kebab shop.
    Fists and glasses flew across the bar.
    When I saw a stranger being knifed in the street.
    We watched from the window as they beat him.
    The wedding ended with both families trading punches.
  criminal menace: |
    The same men have been eyeing up our shop all week.
    Someone left a dead crow nailed to my gate.
    He drew a finger across his throat as she passed.
  be followed by a stranger: |
    I crossed the road and so did he.
    The footsteps behind her sped up when she did.
    this car has been behind me for six turns
    A man got off at my stop and trailed me to my street.
    When someone followed me from the station at night.
    Every time he looked back the hooded figure was closer.
    Stay on the phone, there's a guy walking right behind me.
  be chased by someone: |
    I ran and he ran after me.
    She sprinted for the lights with the man gaining on her.
    got chased through the park by some maniac
    They came pounding down the alley after us.
    When a drunk pursued me with a stick.
    He vaulted the fence with his pursuer a yard behind.
    I could hear him panting at my back as I fled.
  be stalked by someone: |
    He turns up wherever I go.
    My ex parks outside my work every day.
    found a tracker under my car
    She got photos of herself asleep on the train from an unknown number.
    I've moved twice and she has found me both times.
    The notes describe what he wore that day.
    When a former customer began watching my house.
  be threatened with harm: |
    He said he'd break my legs if I talked.
    I know where your kids go to school, the message read.
    getting death threats over a post
    She swore she would burn our house down.
    When my neighbour said he would kill me.
    They promised him a beating after class.
    The letter said I'd be next.
  be blackmailed by someone: |
    Pay by Friday or the photos go to your family, it said.
    He says he'll tell my wife unless I keep paying.
    someone's demanding money not to post my pictures
    They come every month for cash so that nothing happens to the shop.
    She held the letters over him for years.
    When a colleague used my secret to make me do as he wanted.
    The hackers want a ransom or they'll publish our files.
  have an intruder at home: |
    I woke and a man was standing in my bedroom.
    There's someone downstairs.
    somebody is trying my back door right now
    She heard the window slide up in the next room.
    We got home and the door was hanging open, the lock splintered.
    When I met a burglar on my own landing.
    He lived alone, and there were wet footprints in the hall.
    Fresh crowbar marks on the frame, and a light on that I hadn't left on.
  have a prowler outside: |
    A face was pressed against the kitchen window.
    camera caught a man in our yard at 3am
    Someone keeps circling the house with a torch.
    She saw a figure standing under the tree, watching her room.
    When a stranger hammered on my door in the night.
    We found cigarette ends and boot prints under the bedroom window.
    He heard the side gate creak and steps on the gravel.
  get sinister calls: |
    The phone rings every night and someone just breathes.
    withheld number again, whispering my name
    A voice asked if she was alone in the house.
    He picked up to silence for the tenth time since midnight.
    When an unknown man kept ringing to say obscene things.
    The caller said, I can see you, and hung up.
    We get voicemails of nothing but low laughter.
  walk alone after dark: |
    I had to cross the unlit park by myself at midnight.
    walking home with my keys between my fingers
    Her heels echoed through the empty car park.
    The streetlights were out and there wasn't a soul about.
    When I missed the last bus and went through the back streets alone.
    He hurried through the black underpass, looking over his shoulder.
    It was 2am and just me on that lonely road.
  be accosted by a stranger: |
    A man stepped in front of me and wouldn't let me pass.
    A van slowed and the driver told me to get in.
    drunk guy at the bus stop got right in my face
    He kept asking where she lived and edging closer.
    When a stranger cornered me on the platform.
    A wild-eyed woman came up and started shouting at him.
    Some bloke wouldn't leave us alone all down the street.
  live amid crime: |
    We don't go out after dark round here.
    third stabbing on our street this month
    Everyone on the block has bars on the windows.
    Her children fall asleep to sirens and gunshots.
    Burglaries double in a year
    The hotel is in an area where even the staff told us not to walk.
    Gangs run the estate he grew up on.
  have a criminal at large: |
    Police say the gunman has not been caught.
    Convicted killer escapes from prison van
    helicopter overhead, they're telling us to lock our doors
    The man who attacked three women is still out there.
    Residents warned not to approach armed fugitive
    Somewhere in the town the strangler was walking free.
    They still haven't found him and he knows this area.
  be spied on: |
    There was a lens inside the smoke detector above the bed.
    My ex put software on my phone to read everything.
    caught a guy filming under the changing room door
    She found a microphone taped behind the shelf.
    The landlord had been watching us on a hidden feed.
    When I noticed the neighbour's binoculars trained on my bathroom.
    His calls had been listened to for months.
  be driven off the route: |
    The taxi turned off down a dirt road and the locks clicked.
    driver's going the wrong way and won't answer me
    She asked him to stop and he sped up.
    He switched off the app and headed out of town with me in the back.
    When the man who gave me a lift drove past my turning.
    This isn't the way, let me out!
    We realised the cab had no inside handles and the city was behind us.
  face road rage: |
    He got out at the lights and punched my window.
    A pickup tailgated us for miles, swerving and screaming.
    some psycho brake checked me then followed me off the exit
    The driver blocked her in and kicked the door.
    When a man tried to force me off the road for overtaking.
    She leaned on the horn and came at him with a wheel brace.
    I honked once and he chased me through town.
  meet a flasher: |
    A man opened his coat at me in the park.
    guy on the train had his trousers undone and was staring at me
    She realised what the man in the parked car was doing as he watched her.
    A stranger exposed himself to us at the bus stop.
    When a man dropped his shorts in front of me on the towpath.
    He stepped out of the bushes naked and leered at the joggers.
    Someone was touching himself in the library next to me.
  have a person go missing: |
    My sister hasn't been seen since Tuesday.
    He left for school and never arrived.
    please share, our dad has been gone three days without his phone
    Search widens for missing student
    Her car was found by the bridge with no trace of her.
    We've put posters on every lamp post and still nothing.
    When my friend vanished on her way home.
  escape an attacker: |
    I twisted free and ran into a shop.
    She kneed him and got the door locked just in time.
    guy tried to grab my bag but i screamed and he bolted
    He lost them in the back streets.
    When I got away from a man who tried to pull me into his car.
    We jumped on the bus as they reached the stop.
    I climbed out of the window while he was in the other room.
  heinous crime: |
    He poisoned the village well out of spite.
    Nurse tampered with drips for the thrill of it
    What they did to that family is beyond words.
  hear of child abuse: |
    Couple kept boy locked in a cupboard for years
    The toddler had forty separate injuries.
    a coach at our school was abusing kids
    She read that the children had been starved and beaten.
    When I heard a neighbour burned his daughter with cigarettes.
    Home staff mistreated orphans for decades
    The foster parents made them sleep in a cage.
  hear of a rape: |
    Woman raped on her way home from work
    A student was sexually assaulted on campus last night.
    He attacked eleven women before anyone listened.
    another woman assaulted in that park
    When I read about a nurse being raped by a gang.
    Doctor preyed on sedated patients
    The court heard how he forced himself on his tenant.
  hear of a murder: |
    Man stabbed to death outside takeaway
    A shopkeeper was shot dead for forty dollars.
    someone was killed two streets from here last night
    The victim had been strangled and dumped in a field.
    When I heard that a woman from our village had been murdered.
    Police open homicide inquiry after jogger slain
    They executed him on his own doorstep.
  hear of a killing within a family: |
    Father kills wife and three children
    She drowned her own baby in the bath.
    a man on our road murdered his mother
    He shot his whole family and then himself.
    Son poisoned parents for inheritance
    When I read that a woman had smothered her two boys.
    The bride was killed by her own brothers.
  hear of abuse of the frail: |
    Carers filmed slapping dementia patients
    A ninety-year-old was beaten for her pension.
    who punches a man in a wheelchair
    Residents were left tied to chairs all day.
    He tipped a blind man over and took his wallet.
    When I learned the staff had been tormenting disabled patients.
    She starved her bedridden aunt while spending her savings.
  hear of cruelty to animals: |
    Someone tied the puppies in a sack and threw them in the canal.
    I saw a man whipping a donkey that couldn't stand.
    they set a cat on fire and filmed it
    Forty starving horses found at farm
    He kicks that dog every time it barks.
    When boys were stoning a swan for fun.
    The neighbour has been putting down poison for our pets.
  hear of torture: |
    Prisoners were given electric shocks until they confessed.
    They pulled out his fingernails one by one.
    Gang held man for days and burned him with irons
    can't stop thinking about what they did to those detainees
    She was doused in acid for refusing him.
    When I read how the guards had mutilated their captives.
    The report describes mock executions and beatings on the soles of the feet.
  hear of trafficking: |
    The women were promised jobs and sold to brothels.
    Men kept as slaves on fishing boats
    They took their passports and made them work for nothing.
    people are literally being auctioned
    Children as young as six were bought to dig in the mines.
    Smugglers locked forty people in a container to be sold on.
    She was traded to settle a debt.
  hear of a hate crime: |
    He was beaten because of the colour of his skin.
    Couple attacked for holding hands
    someone firebombed a place of worship out of pure bigotry
    They tore off her headscarf and spat on her.
    Slurs were painted across the refugee family's door.
    The attacker picked his victims for their faith.
    When a classmate was assaulted for being gay.
  hear of an abduction: |
    Gunmen seize sixty pupils from school
    A girl was bundled into a van outside the shops.
    Aid workers taken hostage
    someone tried to snatch a kid at our park
    Pirates have boarded the ship and are holding the crew.
    The banker's son was taken and a ransom demanded.
    When I heard a woman had been kidnapped from our street.
  hear of arson: |
    Someone poured petrol through their letterbox and lit it.
    School blaze was started deliberately
    they torched the scout hut
    He set light to the barn with the animals in it.
    Investigators found accelerant in three rooms.
    A firebug has burnt nine cars this month.
    When vandals burned down our village hall.
  hear of drug dealing: |
    They sell pills right outside the school gates.
    Gang used twelve-year-olds to run heroin
    the flat upstairs is a crack den, buyers all night
    He got rich pushing fentanyl on his own town.
    Dealers have taken over the playground.
    When I found out a neighbour was supplying teenagers.
    The cartel floods the valley with meth.
  come upon a body: |
    My dog led me to a man lying dead in the ferns.
    She opened the door and found her lodger cold on the floor.
    there was a corpse floating by the lock
    The spade turned up a human skull.
    When I discovered my neighbour days after he had died.
    A grey hand stuck out from under the tarpaulin.
    We thought it was a mannequin until we got closer.
  trouble with the law: |
    Customs took me into a side room and emptied my case.
    He's been told he is under investigation.
    there's a warrant out for me apparently
  be stopped by the police: |
    Blue lights came on behind me.
    just got pulled over
    Two officers made him turn out his pockets on the pavement.
    She was waved into the checkpoint and told to step out.
    When a patrol stopped me and I had no licence on me.
    The trooper shone his torch in our faces and asked what we'd been drinking.
    I was frisked against a wall on my way to work.
  be placed under arrest: |
    They cuffed me in front of my kids.
    spent the night in a cell
    She was read her rights and put in the back of the car.
    They took his belt, his laces and his fingerprints.
    When I was hauled off to the station.
    I've been nicked, can you ring a solicitor?
    We were rounded up and booked.
  have the police at the door: |
    Two officers were on the step asking for me by name.
    They broke the door in at dawn with a warrant.
    cops just showed up at my house
    She opened up to a badge and a list of questions.
    Detectives went through every room of our flat.
    When a patrol car stopped outside and they walked up our path.
    Open up, police!
  face a court case: |
    My hearing is on Monday and I could get two years.
    got served papers today
    She has to give evidence with him sitting there.
    His trial starts next week.
    We're being sued by our former landlord.
    The summons says I must appear before the magistrate.
    When I had to stand in the dock for the first time.
  be sent to prison: |
    The judge gave me four years.
    The cell door closed behind him for the first of three thousand nights.
    i go inside on friday
    She was led down from the dock to begin her sentence.
    My parole was turned down again.
    When the jury said guilty and they took me away.
    I'll be locked up until my daughter is twelve.
  lose a driving licence: |
    I've been banned for twelve months.
    license suspended, no idea how i get to work
    Three more points and they took her off the road.
    He failed the breath test and had to hand over his licence.
    The court disqualified me from driving.
    When they revoked my permit for speeding.
    No more driving for me, the judge saw to that.
  await a verdict: |
    The jury has been out for three days.
    we find out the sentence tomorrow
    She paced the corridor while they deliberated.
    The foreman stood and unfolded the paper.
    Nation waits for ruling in murder trial
    All we can do now is sit until the judge comes back.
    His lawyer said the decision could come any minute.
  failure of justice: |
    The case collapsed because the court lost the file.
    Twenty years on, the families still have no inquest.
    There's no justice unless you can pay for it.
  see a culprit go free: |
    He walked out of court grinning.
    The charges were dropped over a paperwork error.
    everyone knows she did it and nothing will happen
    Killer acquitted after witness withdraws
    The man who attacked me was never even charged.
    They stole millions and not one went to trial.
    When the driver who killed my friend got off.
  see a light sentence given: |
    Six months, for taking a life.
    He got community service for breaking her jaw.
    a fine. that's it. a fine for all that abuse
    Attacker spared jail because of promising career
    She'll be out in a year after what she did.
    The judge let him off with a suspended term.
    People get longer for shoplifting.
  see the innocent convicted: |
    He served thirty years for something he didn't do.
    The police planted the drugs on her.
    they locked up the wrong man and they knew it
    I was found guilty though I was miles away.
    Clerks jailed over thefts that never happened
    Her confession was beaten out of her and the jury believed it.
    When my brother took the blame in court for another man's crime.
  be failed by the police: |
    I gave them the footage and they closed the case the same day.
    called the cops three times and nobody came
    The officer shrugged and handed her a reference number.
    She reported him for months and they did nothing.
    They told us it wasn't worth investigating.
    When the police laughed at my complaint.
    He showed them where his stolen bike was and they wouldn't go.
  see police brutality: |
    Officers kept hitting him after he was cuffed.
    Unarmed man shot in the back by police
    they pepper sprayed kids sitting on the ground
    A constable slammed her face into the bonnet.
    He went into the cell healthy and came out dead.
    When I saw riot police clubbing an old man.
    The video shows a deputy kneeling on his neck.
  see a victim blamed: |
    They asked what she had been wearing.
    The judge said he had brought the beating on himself.
    apparently it's my fault for walking home alone
    Her family told her she must have led him on.
    The papers dug into the dead boy's past instead of the killer's.
    When I reported it, I was the one called a troublemaker.
    People said we were asking to be robbed.
  be asked for a bribe: |
    The officer said fifty would make the ticket disappear.
    No stamp unless we slipped the clerk something.
    border guard wanted a little gift to give my passport back
    The inspector rubbed his fingers together and waited.
    She was told her file would move faster with an envelope.
    When the examiner hinted I could pass for cash.
    We had to pay off three checkpoints.
  justice done: |
    The inquest finally put the blame where it belonged.
    The victims are to be compensated at last.
    The court ordered him to give back every penny.
  see a culprit caught: |
    They've got the man who did it.
    Fugitive captured after ten years on the run
    police picked up the guy who robbed us
    DNA finally led detectives to her attacker.
    The gang was rounded up in dawn raids.
    When I heard the burglar had been arrested.
    He was caught red-handed with our things in his van.
  see a culprit convicted: |
    Guilty on all counts, and we hugged outside the court.
    Killer jailed for life
    my abuser got fifteen years today
    The jury believed her, and he was taken down.
    He'll never hurt anyone again where he's going.
    The fraudster who ruined them is finally behind bars.
    When the man who killed my aunt was sentenced at last.
  be cleared of a charge: |
    The jury said not guilty and my knees went.
    all charges dropped!!
    Her conviction was quashed after nine years.
    The footage proved I wasn't there.
    He left court without a stain on his name.
    The police wrote to say no further action will be taken against me.
    When the real thief confessed and I was let go.
  win a court case: |
    The judge found in our favour.
    we won the appeal
    The tribunal awarded her every penny.
    He took his landlord to court and beat him.
    After three years the ruling went my way.
    Villagers triumph in suit against mine
    They have to pay my costs as well as damages.
  lose a court case: |
    The judge found against us.
    we lost the appeal
    The tribunal awarded her nothing.
    His claim was thrown out in ten minutes.
    After three years the ruling went their way.
    Villagers fail in suit against mine
    I have to pay their costs as well as mine.
  regain one's freedom: |
    I walked out of the gates after six years.
    dad's coming home, he got parole
    Hostages released after 200 days
    She stood outside the prison and looked at the whole sky.
    They cut off my tag this morning.
    When my brother was let out.
    His first meal as a free man was chips by the sea.
  get stolen goods back: |
    The police rang to say they've found my bike.
    got my stolen laptop back with everything on it
    Her ring turned up at a pawnshop and is on her finger again.
    Our car was recovered without a scratch.
    Looted painting returned to family
    When the thief left my wallet on the step with everything inside.
    The dog that was taken from him is home.
  have a missing person found: |
    They've found her and she's okay.
    Missing boy turns up safe in neighbour's shed
    update: grandad is home, thanks for sharing
    After four days he walked into a police station unharmed.
    The search dogs led them to the girl, cold but alive.
    When my sister rang after a week of nothing.
    A guard came over holding our lost son's hand.
  be protected from crime: |
    Officers were here in three minutes and stayed until morning.
    You can walk anywhere in this town at midnight.
    security walked me to my car
    The order means he can't come near her now.
    Nobody locks their doors on the island.
    Burglary at lowest level in forty years
    With a guard on the gate we slept soundly.
  see a crime foiled: |
    A pensioner floored the robber with her handbag.
    Passengers wrestled the knife off him.
    bank teller spotted the scam and saved a man's life savings
    Police thwart bomb plot
    A jogger ran the thief down and got her purse back.
    The barmaid saw him tamper with the glass and swapped it.
    Neighbours blocked the van in until officers came.
  learn a neighbour is a criminal: |
    The quiet man next door has been charged with murder.
    turns out my old teacher was running a fraud ring
    She saw her lodger's face on the wanted list.
    We'd had him round for barbecues, and all along he was robbing banks.
    When I found out my colleague had served time for armed robbery.
    They dug up the garden of that nice couple at number nine.
    His friendly barber was the one the police had been hunting.
  steal something oneself: |
    I took money from my mother's purse.
    When I slipped a lipstick into my pocket and left the shop.
    He had been dipping into the till for months.
    i kept the wallet i found and spent the cash
    She stole her classmate's pen and watched him search for it.
    We pinched sweets while the old shopkeeper's back was turned.
    I sold something that wasn't mine.
    I took twenty from her purse while she made me tea.
    I slipped it into my pocket and walked out without paying.
    kept the wallet i found and it's eating me
    He had pocketed the collection money and could not sleep.
    When I stole sweets from the corner shop as a child.
    I've been helping myself from the petty cash.
    I pinched my classmate's pen and watched her search for it.
    I knew the change was too much and I kept it.
  be caught stealing: |
    The guard stopped me at the door and pulled the bottle from my coat.
    When my father caught me with my hand in his wallet.
    She was marched through the store with everyone staring.
    got caught shoplifting and they rang my parents
    His boss played him the tape of himself at the till.
    The teacher found the missing money in my bag.
    The inspector caught us riding without paying and the whole carriage turned to look.
  fail to step in: |
    I saw them hitting him and kept walking.
    We heard her screaming through the wall and never called anyone.
    a girl was being harassed on my bus and i just looked at my phone
    He knew who had done it and said nothing.
    When I drove past the injured man without stopping.
    She watched the theft and pretended not to notice.
    I could have spoken up as a witness and I didn't.
  feel unsafe after a crime: |
    Since the break-in I check the locks five times a night.
    She hasn't walked down that street since the attack.
    every noise wakes me since we were burgled
    He sleeps with a bat by the bed now.
    It doesn't feel like our home after they were in it.
    I cross the road whenever I see a jacket like his.
    The children won't go upstairs alone since the robbery.
  be believed as a victim: |
    The detective listened and said it wasn't my fault.
    For the first time someone took her report seriously.
    told my mum what he did and she believed me straight away
    The support worker sat beside him through the whole trial.
    The officer rang every week to tell us how the case stood.
    When the judge said she accepted every word of my account.
    The refuge took me in that night, no questions asked.
  get a traffic fine: |
    Two minutes over and there's a ticket on my windscreen.
    speed camera got me, there goes a hundred quid
    She came back to find the car clamped.
    They towed my car from outside my own house.
    He was fined for a bus lane he never saw.
    Another penalty notice came in the post.
    Eighty dollars for parking on the wrong side on a Tuesday.
  be let off a penalty: |
    Ten minutes over and no ticket on my windscreen.
    cop just told me to slow down and sent me on my way
    The warden tore it up when she explained.
    The council has cancelled my fine.
    He expected points and got a caution.
    The inspector waved us on though we had the wrong tickets.
    They've waived the penalty this once.
