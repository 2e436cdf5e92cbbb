# Crime: theft, violence, threats, the police and the courts.
source: model-written
classes:
  lawbreaker: thief, burglar, robber, mugger, attacker, killer (murderer), murderer, rapist, abuser, kidnapper, gunman, shooter, suspect, culprit, fugitive, stalker, criminal, offender
  law officer: police (officers), cop, police officer, trooper, sheriff, detective
situations:
  # Theft and damage
  being robbed: {is: mistreatment, feel: -0.7 anger 0.75 sadness 0.35 fear 0.3}
  have valuables stolen: {is: being robbed, say: steal my <valuables>; steal my <money>; steal my bag|laptop|stuff|things|belongings; steal from me; <stealing verb> my <valuables>}
  have a vehicle stolen: {is: being robbed, say: steal my <vehicle>; steal my bike; my car|bike be gone; cut my bike lock}
  have a pocket picked: {is: being robbed, say: pick my pocket; pickpocket me; get pickpocketed; snatch my bag|purse|phone|handbag|chain}
  be burgled at home: {is: being robbed, feel: -0.75 fear 0.65 anger 0.65 sadness 0.3, say: break into my house|home|flat|apartment|room; burgle|burglarize|rob my house|home|flat|apartment; ransack house|home|room|flat; get burgled; have break in}
  have a car broken into: {is: being robbed, say: break into my car|van|truck; smash my car window; steal my catalytic converter}
  have a keepsake stolen: {is: being robbed, feel: -0.8 sadness 0.7 anger 0.7, say: steal heirloom; steal wedding|engagement ring; steal my <pet>}
  be robbed by someone close: {is: being betrayed, say: <loved one> steal from me; roommate|flatmate steal; catch <someone> stealing; take <money> from my wallet|purse}
  have one's identity stolen: {is: being robbed, feel: -0.7 anger 0.65 fear 0.6, say: steal my identity; identity theft; forge my signature; open account in my name; impersonate me}
  have property vandalised: {is: mistreatment, say: key my car; slash my tyres|tires; vandalise|vandalize my <something>; egg my house|car; throw brick|rock through window}
  see a memorial defaced: {is: moral offence, say: desecrate|vandalise|vandalize grave|memorial|cemetery; deface memorial|monument; steal from charity; rob grave}
  see a theft: {is: moral offence, feel: -0.5 disgust 0.5 anger 0.5 surprise 0.2, say: see <someone> steal|shoplift; loot shops|stores; steal from poor|elderly}

  # Violence
  violent crime: {is: being attacked}
  be mugged in the street: {is: violent crime, say: mug|rob me; get mugged|robbed|jumped; demand my <valuables>; try to rob|mug me}
  be held at weapon point: {is: violent crime, feel: -0.85 fear 0.95 anger 0.2, say: at gunpoint|knifepoint; point <weapon> at me; pull gun|knife on me; knife to my throat; gun to my head; threaten me with <weapon>}
  be beaten up: {is: violent crime, feel: -0.8 fear 0.7 anger 0.6 sadness 0.3, say: <someone> beat me up; get beaten up; attack|assault me; <someone> <hitting verb> me; knock me to ground}
  be slapped or shoved: {is: mistreatment, feel: -0.7 anger 0.8 fear 0.3, say: <someone> <hitting verb> me; pull my hair; <someone> hit me in face; push me against wall}
  be stabbed or shot: {is: violent crime, feel: -0.85 fear 0.9 anger 0.3, say: get stabbed; <someone> stab me with; shoot at me; gunshot|stab wound; bullet hit|graze me}
  be seized by someone: {is: violent crime, say: grab me from behind; grab me by throat|neck|hair; strangle|choke me; pin me down; drag me into car|alley|van}
  have one's life attempted: {is: violent crime, feel: -0.9 fear 0.95 anger 0.35, say: try to kill|murder|strangle me; try to run me over; leave me for dead; come at me with <weapon>}
  be carjacked on the road: {is: violent crime, say: carjack me; get carjacked; force me out of car; try to open my car door}
  be held captive: {is: violent crime, feel: -0.85 fear 0.9 sadness 0.3, say: kidnap|abduct me; hold me hostage|captive; bound and gagged; keep me against my will}
  be sexually assaulted: {is: violent crime, feel: -0.95 fear 0.75 disgust 0.7 anger 0.65 sadness 0.6, say: rape|molest me; sexually assault|abuse me; force oneself|himself on me; try to rape me}
  be groped by someone: {is: violent crime, feel: -0.8 disgust 0.8 anger 0.7 fear 0.5, say: grope me; touch me inappropriately; stranger touch me; put hand up my skirt; grab my butt|ass|breast|bum}
  have a drink spiked: {is: violent crime, say: spike my drink; slip something in|into my drink; get roofied; <someone> drug me}
  be abused at home: {is: violent crime, feel: -0.9 fear 0.8 sadness 0.55 anger 0.55, say: <romantic partner> hit|abuse me; parent hit|abuse me; use to beat me; abusive <romantic partner>; domestic violence|abuse}
  see a loved one attacked: {is: violent crime, feel: -0.8 fear 0.7 anger 0.7 sadness 0.4, say: attack|assault|mug|stab my <loved one>; beat up my <loved one>; parent hit|beat my parent|sibling}
  be set on by a group: {is: violent crime, say: gang|mob surround|attack|chase me; <someone> corner me; throw stones|rocks|bottles at me; ambush me}
  be caught in a hold-up: {is: violent crime, say: armed|bank robbery; masked person burst|enter; robbers storm|enter; hold up store|bank with <weapon>}
  be caught in gunfire: {is: violent crime, feel: -0.8 fear 0.95 surprise 0.3, say: hear gunshots|gunfire; shots ring out; shots fired outside|near; active shooter; caught in crossfire; stray bullet}
  witness a brawl: {is: peril, feel: -0.55 fear 0.6 disgust 0.35, say: fight|brawl break out; see <someone> get beaten|stabbed|shot; witness murder|assault|robbery|shooting}

  # Menace
  criminal menace: {is: being menaced}
  be followed by a stranger: {is: criminal menace, say: follow me home; stranger follow me; person follow me down|along|into; car follow me; footsteps behind me; i be being followed}
  be chased by someone: {is: criminal menace, say: <someone> chase me; stranger run after me; run for my life}
  be stalked by someone: {is: criminal menace, say: stalk me; have stalker; know where i live; wait outside my house|work; put tracker on my car; restraining order}
  be threatened with harm: {is: criminal menace, feel: -0.75 fear 0.85 anger 0.4, say: threaten me; threaten to kill|hurt|beat|shoot; death threat; threatening message|letter|call|note; threaten my family}
  be blackmailed by someone: {is: criminal menace, feel: -0.75 fear 0.75 anger 0.55, say: blackmail|extort me; threaten to leak|expose|post; demand ransom; protection money}
  have an intruder at home: {is: criminal menace, feel: -0.75 fear 0.95 surprise 0.3, was: find signs of entry, say: intruder|burglar|stranger in my house|home|room; someone be in the house; try to break in; someone try door|handle; climb in through window; find door open|unlocked|ajar; force lock|door; burglar alarm go off; kick in door}
  have a prowler outside: {is: criminal menace, say: someone outside my window; peer|peep through my window; lurk outside|around; someone in my garden|yard|backyard at night; bang|pound on my door}
  get sinister calls: {is: criminal menace, say: anonymous|obscene call; heavy breathing on phone; silent phone calls}
  walk alone after dark: {is: criminal menace, feel: -0.35 fear 0.65, say: walk home alone; walk alone at night; dark|deserted alley|street; walk alone in dark; alone in parking garage|lot}
  be accosted by a stranger: {is: criminal menace, say: accost me; stranger grab|approach me at night; <someone> block my way|path; tell me to get in car; drunk approach me}
  live amid crime: {is: criminal menace, feel: -0.5 fear 0.65, say: rough|dangerous|sketchy neighbourhood|neighborhood|area; bad part of town; crime rise|soar; crime wave; gang violence}
  have a criminal at large: {is: criminal menace, say: <lawbreaker> at large; <lawbreaker> on the loose|run; escape from prison|jail; armed and dangerous; serial killer}
  be spied on: {is: criminal menace, feel: -0.7 fear 0.65 disgust 0.6 anger 0.55, say: find hidden camera; spy on me; secretly film|record me; tap|bug my phone}
  be driven off the route: {is: criminal menace, say: driver lock doors; driver refuse to stop; not let me out of car}
  face road rage: {is: criminal menace, feel: -0.65 fear 0.65 anger 0.55, say: road rage; run me off road; driver get out and <shouting verb>}
  meet a flasher: {is: gross behaviour, feel: -0.75 disgust 0.85 fear 0.5 anger 0.45, say: expose himself to; stranger flash me; indecent exposure; masturbate in public}
  have a person go missing: {is: peril, feel: -0.7 fear 0.8 sadness 0.5 anxiety 0.6, say: child|teenager go missing; report <someone> missing; missing person|child; amber alert; vanish|disappear without trace}
  escape an attacker: {is: close call, say: escape|flee <lawbreaker>; fight off <lawbreaker>; almost get mugged|robbed|kidnapped; scare off <lawbreaker>}

  # Crimes heard of
  heinous crime: {is: moral offence, feel: -0.85 disgust 0.8 anger 0.7 sadness 0.4 outrage 0.6}
  hear of child abuse: {is: heinous crime, say: abuse|molest|rape child; child abuse|molester|pornography; beat|starve one's child; groom child|minor}
  hear of a rape: {is: heinous crime, say: rape <someone>; gang rape; sexual assault|abuse; sex offender|predator}
  hear of a murder: {is: heinous crime, feel: -0.8 fear 0.55 sadness 0.55 anger 0.45 disgust 0.4, say: murder <someone>; stab|beat to death; shoot <someone> dead; gun down; fatally shoot|stab; in cold blood}
  hear of a killing within a family: {is: heinous crime, say: kill one's own child|parent|baby; parent kill child|baby; spouse kill spouse; murder suicide}
  hear of abuse of the frail: {is: heinous crime, say: elder abuse; attack|rob|beat pensioner; abuse|neglect patients|residents; attack|rob elderly person}
  hear of cruelty to animals: {is: heinous crime, say: animal cruelty|abuse; torture|abuse|poison|starve <pet>; <someone> kick|beat|hit|whip|hurt <pet>; dog fighting}
  hear of torture: {is: heinous crime, say: torture prisoner|detainee|victim; burn <someone> alive; acid attack; mutilate|dismember body|victim}
  hear of trafficking: {is: heinous crime, say: human|sex trafficking; forced labour|labor|marriage|prostitution; sell into slavery; child labour|labor}
  hear of a hate crime: {is: heinous crime, say: hate crime; racially motivated; racist attack; lynch mob}
  hear of an abduction: {is: peril, feel: -0.75 fear 0.75 anger 0.4 sadness 0.4, say: kidnap|abduct <someone>; take hostages; hijack plane|bus|ship}
  hear of arson: {is: heinous crime, feel: -0.7 anger 0.6 fear 0.55 disgust 0.35, say: arson attack; set fire to <building>; deliberately start fire; firebomb <building>}
  hear of drug dealing: {is: moral offence, say: sell drugs to child; deal drugs; drug dealer|cartel|gang}
  come upon a body: {is: gory sight, feel: -0.75 fear 0.7 disgust 0.5 sadness 0.45 surprise 0.4, say: find dead body; find|discover corpse; human remains; pool of blood; find <someone> dead}

  # Police and courts
  trouble with the law: {is: peril, feel: -0.55 fear 0.65 sadness 0.25 shame 0.3}
  be stopped by the police: {is: trouble with the law, feel: -0.35 fear 0.55 anger 0.25, say: <law officer> pull me over; get pulled over; <law officer> stop|search me; blue lights in mirror}
  be placed under arrest: {is: trouble with the law, say: arrest|handcuff|detain me; get arrested; take me to police station; spend night in jail|cell}
  have the police at the door: {is: trouble with the law, feel: -0.5 fear 0.7 surprise 0.4, say: <law officer> knock on my door; <law officer> at my door; <law officer> raid my house|home; <law officer> question|interrogate me}
  face a court case: {is: ordeal ahead, feel: -0.45 fear 0.65 anxiety 0.55, say: my court date; have to go to court; have to testify; sue me; get summons|subpoena; face charges|prison|jail}
  be sent to prison: {is: trouble with the law, feel: -0.7 sadness 0.65 fear 0.55, say: sentence me; send me to prison|jail; i go to prison|jail; find me guilty; deny me parole|bail}
  lose a driving licence: {is: setback, say: lose my licence|license; suspend|revoke my licence|license; get dui; ban me from driving}
  await a verdict: {is: awaiting news, say: await verdict|sentencing; wait for verdict; jury deliberate; verdict expected|due}
  failure of justice: {is: unfair treatment, feel: -0.7 anger 0.8 disgust 0.5 outrage 0.7}
  see a culprit go free: {is: failure of justice, say: get away with murder|crime; <lawbreaker> get away; <lawbreaker> walk|go free; get off scot free; get off on technicality; go unpunished; never face justice}
  see a light sentence given: {is: failure of justice, say: slap on the wrist; lenient|light sentence; no jail|prison time; only get probation; <lawbreaker> avoid jail|prison}
  see the innocent convicted: {is: failure of justice, say: wrongly|wrongfully convict|jail|imprison|arrest; miscarriage of justice; frame me for; plant evidence; crime <someone> not commit}
  be failed by the police: {is: failure of justice, say: <law officer> do nothing; <law officer> not come|help|care; <law officer> refuse to investigate; never catch <lawbreaker>}
  see police brutality: {is: failure of justice, say: police brutality; <law officer> beat|kill|shoot <someone>; excessive force; shoot unarmed; die in custody}
  see a victim blamed: {is: failure of justice, say: blame victim; victim blaming; silence victim|witness}
  be asked for a bribe: {is: moral offence, say: demand bribe; ask me for bribe; have to pay bribe; corrupt <law officer>}
  justice done: {is: trouble over, feel: 0.5 joy 0.5 trust 0.45}
  see a culprit caught: {is: justice done, say: catch|arrest|capture <lawbreaker>; <lawbreaker> in custody; bust ring|gang; solve murder|crime}
  see a culprit convicted: {is: justice done, say: convict|jail|sentence <lawbreaker>; <lawbreaker> behind bars; justice be served|done; bring to justice; finally get justice}
  be cleared of a charge: {is: justice done, feel: 0.7 joy 0.8 trust 0.2, say: clear my name; acquit|exonerate me; drop charges against me; prove my innocence; let me off with warning}
  win a court case: {is: justice done, feel: 0.7 joy 0.8, say: win my case|lawsuit|appeal; rule in my favour|favor; judge side with me}
  lose a court case: {is: setback, feel: -0.6 sadness 0.55 anger 0.5, say: lose my case|lawsuit|appeal; rule against me; throw out my case}
  regain one's freedom: {is: trouble over, feel: 0.7 joy 0.8, say: release me from prison|jail; <loved one> get out of prison|jail; free|release|rescue hostage; grant me parole}
  get stolen goods back: {is: trouble over, say: recover stolen <something>; get stolen <something> back; <law officer> find my <valuables>}
  have a missing person found: {is: trouble over, feel: 0.75 joy 0.8 surprise 0.25, say: find safe and well; find <someone> alive; find missing child|person safe; return home safely}
  be protected from crime: {is: being safe, say: <law officer> protect|help|escort me; <law officer> arrive quickly; safe neighbourhood|neighborhood; leave door unlocked here; crime fall|drop}
  see a crime foiled: {is: admirable deed, say: foil robbery|plot|attack; tackle|disarm <lawbreaker>; chase down <lawbreaker>; bystander intervene}
  learn a neighbour is a criminal: {is: nasty shock, say: turn out to be <lawbreaker>; neighbour|neighbor get arrested; lead double life}

  # Known by their examples alone
  steal something oneself: {is: own wrongdoing, say: i steal <money>; i steal from; i shoplift; i take <money> without asking, was: take what is not one's own}
  be caught stealing: {is: "loss of face, own wrongdoing", feel: -0.6 fear 0.45 sadness 0.35 shame 0.8 guilt 0.55}
  fail to step in: {is: own wrongdoing, feel: -0.5 sadness 0.45 guilt 0.75 shame 0.5}
  feel unsafe after a crime: {is: peril, feel: -0.6 fear 0.75 sadness 0.3 anxiety 0.6}
  be believed as a victim: {is: being helped, feel: 0.55 trust 0.75 joy 0.3}
  get a traffic fine: {is: hassle, feel: -0.45 anger 0.55 sadness 0.2}
  be let off a penalty: {is: trouble over, feel: 0.5 joy 0.6 surprise 0.3}
