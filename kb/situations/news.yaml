# Public affairs as headlines tell them: war, terror, politics, the economy, health and discovery.
source: model-written
classes:
  office holder: politician, ceo, president, minister, senator, governor, mayor, mp, lawmaker, official (politician), government (ministers), leader (politician), councillor, congressman
situations:
  # War and terror
  armed conflict: {is: calamity, feel: -0.75 fear 0.7 sadness 0.55 anger 0.35}
  hear that war has begun: {is: armed conflict, say: war break out; declare war; troops|army|forces invade; launch invasion|offensive; tanks roll}
  hear of bombardment: {is: armed conflict, say: air strike|raid; missile|drone strike|attack; bomb|shell city|town|village; rockets hit|strike; bombs fall}
  hear of heavy fighting: {is: armed conflict, say: fighting intensify|rage|erupt; deadly clashes; violence erupt|escalate|flare; under siege; ceasefire collapse}
  hear of civilians killed: {is: armed conflict, feel: -0.85 sadness 0.75 anger 0.6 fear 0.45, say: kill civilians; civilian deaths|casualties; bomb hospital|school; kill innocent people}
  hear of soldiers killed: {is: armed conflict, feel: -0.7 sadness 0.8 fear 0.3, say: kill soldiers|troops|marines; killed in action; fallen soldier; flag draped coffin}
  hear of war crimes: {is: moral offence, feel: -0.9 disgust 0.8 anger 0.75 sadness 0.6 outrage 0.6, say: war crime; ethnic cleansing; mass grave; crimes against humanity; chemical attack; child soldiers}
  hear of a terror attack: {is: armed conflict, feel: -0.85 fear 0.85 sadness 0.55 anger 0.55, say: terror|terrorist attack; suicide bomber|bombing; car|roadside bomb; bomb explode|kill; blast kill|wound}
  hear of a mass shooting: {is: armed conflict, feel: -0.85 fear 0.75 sadness 0.75 anger 0.5, say: mass|school shooting; open fire on; gunman kill; shooting|stabbing spree|rampage}
  shelter from an attack: {is: armed conflict, feel: -0.75 fear 0.95, say: air raid siren; hide in bunker|shelter; bomb shelter; shelter in place; school on|in lockdown}
  public threat: {is: being menaced, feel: -0.55 fear 0.75 anticipation 0.25 anxiety 0.4}
  hear of a bomb scare: {is: public threat, say: bomb threat|scare; suspicious package; terror alert|plot|threat; unexploded bomb}
  hear of war looming: {is: public threat, say: brink of war; tensions rise|mount|escalate; troops mass; threaten war|retaliation|strike; vow revenge|retaliation}
  hear of a nuclear threat: {is: public threat, say: nuclear war|threat|strike|test; test|fire ballistic missile; radiation leak; nuclear meltdown}
  be called up to fight: {is: public threat, feel: -0.55 fear 0.7 sadness 0.5, say: send <someone> to war; <loved one> be deployed; drafted into army; send to front line}
  hear of people fleeing: {is: suffering of others, say: flee war|violence|fighting; flee their homes; displace thousands|millions; leave thousands homeless}
  hear of a coup: {is: public threat, feel: -0.55 fear 0.65 surprise 0.4 anger 0.3, say: military coup; coup attempt; seize power; martial law; state of emergency}
  hear of an assassination: {is: nasty shock, feel: -0.75 surprise 0.6 fear 0.6 sadness 0.5, say: assassinate <office holder>; assassination attempt; shoot president|senator|minister}
  hear of rioting: {is: public threat, feel: -0.6 fear 0.6 anger 0.5, say: riot break out; protest turn violent; clash with police; rioters burn|storm|torch; fire tear gas}
  hear of a cyber attack: {is: public threat, feel: -0.5 fear 0.55 anger 0.4, say: cyber|ransomware attack; data breach; hackers steal|leak|target}
  hear of peace made: {is: trouble over, feel: 0.7 joy 0.7 trust 0.35 hope 0.6 optimism 0.5, say: war end; war be over; peace deal|treaty|accord; agree ceasefire|truce; lay down arms}
  hear of talks beginning: {is: something ahead, feel: 0.3 anticipation 0.6 hope 0.5, say: peace talks; talks|negotiations resume|begin; close to deal; agree to talks}
  hear of talks failing: {is: setback, feel: -0.5 sadness 0.55 anger 0.2 pessimism 0.4, say: talks|negotiations collapse|stall|fail; talks break down; walk out of talks; no deal reached}
  see troops come home: {is: happy occasion, feel: 0.75 joy 0.8 love 0.4, say: troops|soldiers come|return home; home from deployment|war; prisoners of war freed}

  # Death and hardship
  public tragedy: {is: suffering of others, feel: -0.75 sadness 0.8 fear 0.35}
  hear of many deaths: {is: public tragedy, say: death toll; kill dozens|hundreds|thousands; leave <number> dead; at least <number> dead; <number> people die; claim <number> lives; feared dead}
  hear of many injured: {is: public tragedy, feel: -0.6 sadness 0.6 fear 0.5, say: injure|wound dozens|hundreds; <number> injured|wounded; mass casualties}
  hear of children dying: {is: public tragedy, feel: -0.85 sadness 0.9 anger 0.25, say: children among dead|victims; kill <number> children; children be dying; leave children orphaned}
  hear of famine: {is: public tragedy, say: starving children|people; die of hunger|starvation; face famine|starvation; humanitarian crisis; millions go hungry}
  hear of homelessness: {is: public tragedy, feel: -0.55 sadness 0.65 anger 0.2, say: sleep rough; sleep on the streets; homelessness|poverty rise; freeze to death; child poverty}
  hear a famous person has died: {is: bereavement, feel: -0.6 sadness 0.8 surprise 0.25, say: die at age <number>; die aged <number>; actor|singer|star|legend die; lose a legend; tributes pour in}
  join in public mourning: {is: bereavement, say: candlelight vigil; minute|moment of silence; flags at half mast|staff; nation mourn; remember the victims}
  hear of deaths of despair: {is: public tragedy, say: overdose deaths; suicide rate rise; opioid crisis|epidemic}
  hear of a landmark lost: {is: loss, say: demolish historic <building>; fire destroy cathedral|museum|library; close doors after <number> years; close for good}
  hear of an outbreak: {is: public threat, say: virus|disease|outbreak spread; cases <soaring verb>; new variant|strain; declare pandemic|epidemic; deadly virus|outbreak}
  hear of hospitals overrun: {is: public threat, feel: -0.65 fear 0.65 sadness 0.5, say: hospitals overwhelmed; run out of beds|oxygen|ventilators; die waiting for ambulance|treatment}
  hear of a health hazard: {is: public threat, feel: -0.5 fear 0.65 disgust 0.25, say: linked to cancer; raise|increase risk of <disease>; contaminated water; recall over salmonella|listeria|safety; lead poisoning}
  be put under lockdown: {is: hard times, feel: -0.5 sadness 0.5 fear 0.35 anger 0.3, say: another lockdown; back into lockdown; extend lockdown; impose curfew}
  see restrictions lifted: {is: trouble over, say: lift|ease restrictions|lockdown|curfew; lockdown end; borders|schools reopen}

  # The economy
  economic bad news: {is: hard times, feel: -0.55 fear 0.6 sadness 0.4 pessimism 0.45}
  hear of a market crash: {is: economic bad news, say: market|stocks|shares <plunging verb>; currency|pound|dollar <plunging verb>; bubble burst; wipe billions off}
  hear of a recession: {is: economic bad news, say: recession loom|hit; enter recession; economy shrink|collapse|slow; economic|financial crisis}
  hear of mass layoffs: {is: economic bad news, say: cut|axe|slash <number> jobs; job cuts|losses; mass layoffs; unemployment rise|soar; factory|plant close}
  hear of soaring prices: {is: economic bad news, feel: -0.55 fear 0.45 anger 0.5 sadness 0.25, say: prices|inflation <soaring verb>; cost of living crisis; housing crisis; interest rates rise}
  hear of shortages: {is: economic bad news, say: food|fuel|medicine shortage; empty shelves; panic buying; rolling blackouts}
  hear of a firm collapsing: {is: economic bad news, say: bank|airline|retailer collapse|fail; go into administration|liquidation; profit warning; sales|profits <plunging verb>}
  economic good news: {is: good fortune, feel: 0.5 joy 0.45 anticipation 0.25 optimism 0.6}
  hear of markets rising: {is: economic good news, say: market|stocks|shares rally|soar|rebound; profits|sales jump|<soaring verb>; beat forecasts|estimates}
  hear of jobs created: {is: economic good news, say: create <number> jobs; unemployment fall|drop; wages rise; raise minimum wage}
  hear of a recovery: {is: economic good news, say: economy grow|recover|boom|rebound; inflation ease|fall|cool; signs of recovery; poverty fall}

  # Misrule
  public wrongdoing: {is: moral offence}
  hear of corruption: {is: public wrongdoing, say: take|accept bribe|kickback; corruption scandal; embezzle funds|millions|money; misuse public funds|money; money laundering}
  hear a leader lie: {is: public wrongdoing, say: <office holder> lie; mislead public|parliament|voters; lie under oath; spread misinformation|disinformation|propaganda}
  hear of a cover-up: {is: public wrongdoing, say: cover up abuse|scandal|crime|truth; destroy evidence; hush money; sweep under carpet|rug; silence whistleblower}
  hear of a sex scandal: {is: public wrongdoing, feel: -0.6 disgust 0.7 anger 0.4 surprise 0.3, say: sex scandal; sexual misconduct; affair with intern|aide}
  see leaders flout their rules: {is: public wrongdoing, say: one rule for them; above the law; break own rules; abuse of power}
  hear of tax dodging: {is: public wrongdoing, say: dodge|evade tax; tax evasion|haven; pay no tax; tax breaks|cuts for rich|billionaires}
  hear of bosses enriching themselves: {is: public wrongdoing, say: bankers|executives get bonuses; give themselves raise|bonus; golden parachute; insider trading}
  hear of workers exploited: {is: public wrongdoing, say: exploit workers; sweatshop labour|labor|conditions; poverty|slave wages; union busting}
  hear hateful speech: {is: public wrongdoing, say: hate speech; racist|sexist|homophobic remark|comment|rant|tweet; incite hatred|violence}
  see the press prey on people: {is: public wrongdoing, say: paparazzi hound|chase; phone hacking; exploit tragedy; smear campaign}
  bad government: {is: unfair treatment, feel: -0.6 anger 0.75 disgust 0.35 outrage 0.45}
  hear of a rigged election: {is: bad government, say: rig|steal election; election|voter fraud; voter suppression; stuff ballot}
  see rights taken away: {is: bad government, say: take|strip away rights; violate human|civil rights; human rights abuse|violation; deny right to vote}
  see dissent crushed: {is: bad government, feel: -0.7 anger 0.7 fear 0.55, say: crack down on protesters|dissent; jail|arrest journalist|activist|dissident; censor press|media; ban protest|books; political prisoner}
  see families torn apart by the state: {is: bad government, feel: -0.75 sadness 0.7 anger 0.65, say: separate children from parents; children in cages; tear families apart; face deportation}
  see services cut: {is: bad government, say: cut|slash funding|benefits|pensions; budget|spending cuts; close library|hospital; austerity measures}
  see public money wasted: {is: bad government, say: waste taxpayer|public money; at taxpayers' expense; cost taxpayers millions|billions; billions over budget}
  see taxes raised: {is: bad government, feel: -0.45 anger 0.55, say: raise|hike taxes; tax hike|rise|increase; raise retirement|pension age}
  see leaders do nothing: {is: bad government, say: <office holder> do nothing; <office holder> ignore warning; fail to act; government shutdown; out of touch with voters}
  see a pledge dropped: {is: bad government, feel: -0.55 anger 0.65 disgust 0.35 cynicism 0.5, say: break campaign|election|manifesto promise|pledge; <office holder> backtrack|renege; government u turn}
  hear of a public outcry: {is: quarrelling, feel: -0.5 anger 0.7 outrage 0.4, say: spark outrage|backlash|fury|protest; face backlash; draw criticism|condemnation; call for resignation|boycott; under fire for}
  see people protest: {is: quarrelling, feel: -0.3 anger 0.6, say: take to the streets; march|protest|rally against; go on strike; demand justice|answers}
  see leaders trade blows: {is: quarrelling, say: war of words; trade insults|barbs|accusations; <office holder> slam|blast; expel diplomats; impose sanctions}

  # Votes and reform
  see one's side win a vote: {is: good fortune, feel: 0.7 joy 0.8 optimism 0.5, say: my candidate|party win; we win election|referendum|vote; landslide victory|win; elect me}
  see one's side lose a vote: {is: setback, feel: -0.6 sadness 0.65 anger 0.35 fear 0.25, say: my candidate|party lose; lose election|referendum|seat; concede defeat}
  await an election result: {is: awaiting news, say: election night|day; polls close|open; too close to call; count votes|ballots; wait for election results}
  see a reform won: {is: good fortune, feel: 0.6 joy 0.65 trust 0.25 optimism 0.5, say: win right to; landmark ruling|victory|law; finally pass bill|law; abolish slavery|apartheid; victory for rights|justice|democracy}
  see a tyrant fall: {is: trouble over, say: dictator|regime fall; topple|oust dictator|regime; first free election; gain|win independence}
  see a barrier broken: {is: achieving something, feel: 0.7 joy 0.65 pride 0.5 trust 0.3, say: make history; break glass ceiling; break barriers; youngest ever winner}
  see a leader deliver: {is: keeping faith, say: deliver on promise|pledge; honour|honor pledge|commitment; lead by example; restore trust|confidence}
  see allies stand together: {is: keeping faith, say: pledge support; stand in solidarity; reaffirm alliance|commitment; sign pact|partnership; stand with ally}
  see power held to account: {is: proof of trust, feel: 0.45 trust 0.55 joy 0.3, say: hold <office holder> accountable; expose corruption; speak truth to power}
  see a leader back down: {is: giving way, say: bow to pressure; cave to demands|pressure; give in to demands; troops|army|rebels surrender}

  # Good news
  public generosity: {is: admirable deed}
  hear of a large gift: {is: public generosity, say: donate millions|fortune|salary; anonymous donor; give away fortune; donate kidney|organ}
  see a community rally: {is: public generosity, say: community come together; rally around|round; volunteers help|feed|rebuild; open homes to; outpouring of support}
  hear of aid arriving: {is: public generosity, feel: 0.5 trust 0.5 joy 0.4 hope 0.5, say: aid arrive|reach; send|deliver aid; relief effort|supplies}
  hear of a hero honoured: {is: public generosity, say: hail as hero; award for bravery; win nobel prize; receive medal of honor|honour}
  hear of a long-awaited reunion: {is: happy occasion, feel: 0.75 joy 0.8 surprise 0.35, say: reunite after <number> years; reunite with family|owner; long lost sibling|twin reunite}
  hear of a medical advance: {is: good fortune, feel: 0.65 joy 0.55 surprise 0.3 hope 0.7 optimism 0.6, say: find|discover cure; medical breakthrough; approve vaccine|treatment; treatment|drug show promise; eradicate <disease>}
  hear of a feat in space: {is: marvellous sight, say: land on moon|mars; successful launch; reach orbit; first image of black hole; astronauts return safely}
  see a nation celebrate: {is: happy occasion, say: dance in the streets; crowds celebrate|cheer; royal wedding; celebrations erupt}

  # The new and the strange
  startling news: {is: unexpected event}
  hear of a discovery: {is: finding out, feel: 0.3 surprise 0.65 anticipation 0.3 curiosity 0.5, say: scientists|astronomers|researchers discover; discover new species|planet; archaeologists unearth|find|uncover; study reveal}
  hear of treasure found: {is: pleasant surprise, say: find|unearth treasure|hoard; discover lost painting|masterpiece; turn out to be worth}
  hear of a sudden resignation: {is: startling news, say: <office holder> resign|quit; abruptly resign|quit; shock resignation; unexpectedly step down}
  hear of a shock result: {is: startling news, say: shock|surprise result|victory|announcement; defy polls|predictions; polls be wrong; stunning reversal}
  hear of a revelation: {is: finding out, feel: -0.15 surprise 0.7, say: leaked documents|memo|tape reveal|show; bombshell report|claim|revelation; come to light; secret revealed}
  hear of a mystery: {is: puzzling event, say: baffle scientists|experts|police|doctors; remain mystery; mysterious object|signal|lights; ufo sighting}
  hear of a celebrity split: {is: startling news, feel: -0.25 surprise 0.55 sadness 0.4, say: announce split|divorce; band split|disband; call it quits after}
  await an announcement: {is: awaiting news, feel: 0.1 anticipation 0.7, say: expected to announce; set to unveil|announce|launch; announcement tomorrow|soon; decision expected|due; all eyes on}
  hear of plans for the future: {is: making plans, say: unveil|announce plan; break ground on; to host olympics; run for president|office|mayor}
  be worn down by the news: {is: hard times, feel: -0.5 sadness 0.55 fear 0.35 pessimism 0.6, say: nothing but bad news; can not watch news anymore; state of the world; what be world coming to}

  # Known by their examples alone
  see one's home town shine: {is: good fortune, feel: 0.65 joy 0.65 trust 0.3 pride 0.8}
  be ashamed of one's country: {is: loss of face, feel: -0.6 sadness 0.45 disgust 0.45 shame 0.8}
  distrust all politicians: {is: bad government, feel: -0.5 disgust 0.5 anger 0.35 cynicism 0.8}
  fear for family in a crisis zone: {is: awaiting news, feel: -0.6 fear 0.8 anticipation 0.35 anxiety 0.75}
  be stirred by a speech: {is: admirable deed, feel: 0.65 trust 0.55 joy 0.4 anticipation 0.35 hope 0.65}
  see others prosper unfairly: {is: unfair treatment, feel: -0.45 anger 0.5 sadness 0.3 envy 0.7}
