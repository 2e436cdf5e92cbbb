# Death: losing people and pets, dying, funerals, grief, remembrance and facing one's own end.
source: model-written
situations:
  # Losing someone close
  death of someone close: {is: bereavement}
  lose a loved one: {is: death of someone close, was: someone passes away, say: <loved one> die; <loved one> pass away; death|loss|passing of <loved one>; <loved one> death; death in family; <loved one> be dead; <someone> pass away; no longer with us; breathe one's last; depart this life; pass away peacefully}
  lose a parent: {is: death of someone close, say: parent die; parent pass away; lose my parent; death of parent; bury my parent; my late parent}
  lose a grandparent: {is: death of someone close, say: grandparent die; grandparent pass away; lose my grandparent; death of grandparent; my late grandparent}
  lose a spouse: {is: death of someone close, feel: -0.9 sadness 1 fear 0.2, say: spouse|partner die; spouse|partner pass away; lose my spouse; my late spouse; become widow; be widowed}
  lose a child: {is: death of someone close, feel: -0.95 sadness 1 despair 0.6, say: my child die; child pass away; lose my child; bury one's child; death of child; outlive one's child}
  lose a sibling: {is: death of someone close, say: sibling|twin die; sibling pass away; lose my sibling|twin; death of sibling}
  lose a relative: {is: death of someone close, say: relative|cousin die; relative|cousin pass away; lose my relative|cousin; lose close relative}
  lose a friend to death: {is: death of someone close, say: <friend> die; <friend> pass away; death of <friend>; lose dear|close friend}
  lose someone I knew: {is: bereavement, feel: -0.65 sadness 0.8 surprise 0.2, say: classmate|neighbour|neighbor|teacher|mentor die; <colleague> die; <colleague> pass away; death of classmate|neighbour|neighbor|teacher}
  lose someone to illness: {is: death of someone close, say: die of|from <serious illness>; lose <someone> to <serious illness>; lose battle with <serious illness>; succumb to illness|injuries|cancer; cancer take <loved one>}
  be orphaned: {is: death of someone close, feel: -0.85 sadness 0.9 fear 0.35, say: lose both parents; be orphaned; become orphan; leave behind young children}
  lose one after another: {is: death of someone close, say: another funeral; another death in family; outlive all my friends; lose so many people}
  have a miscarriage: {is: death of someone close, feel: -0.85 sadness 0.95, say: have|suffer miscarriage; lose my|unborn baby; lose pregnancy; i miscarry; pregnancy loss; baby have no heartbeat}
  baby dies: {is: death of someone close, feel: -0.95 sadness 1 despair 0.5, say: baby|newborn|infant die; stillborn baby; born sleeping; cot|crib death; tiny coffin|casket}

  # Sudden and violent death
  sudden death: {is: bereavement, feel: -0.85 sadness 0.85 surprise 0.5 fear 0.3, appraisal: bad unexpected}
  die without warning: {is: sudden death, say: die suddenly|unexpectedly; pass away suddenly|unexpectedly; sudden|unexpected death; <someone> dropped dead; never woke up}
  die in an accident: {is: sudden death, say: die in accident|crash|fire; be killed in accident|crash; fatal accident|crash; die instantly; dead at scene}
  die young: {is: sudden death, say: die young; gone|taken too soon; life cut short; too young to die; untimely death}
  someone drowns: {is: sudden death, say: <loved one> drown; drown in river|lake|pool|sea; lost at sea; swept out to sea}
  lose someone to suicide: {is: sudden death, feel: -0.9 sadness 0.95 surprise 0.3 guilt 0.2, say: commit suicide; take one's own life; die by suicide; kill|hang himself|herself; suicide note}
  lose someone to drugs: {is: sudden death, say: die of|from overdose; fatal overdose; drink himself|herself to death}
  loved one is murdered: {is: sudden death, feel: -0.95 sadness 0.85 anger 0.7 fear 0.4, say: <loved one> be murdered|killed; <loved one> be shot dead; murder of <loved one>; stabbed|beaten to death; murder my <loved one>; gun down my <loved one>, was: lose someone to murder}
  be killed by a drunk driver: {is: sudden death, feel: -0.9 sadness 0.8 anger 0.75 outrage 0.5, say: drunk driver kill <someone>; killed in hit and run; speeding driver kill <someone>}
  fall in war: {is: bereavement, say: killed in action|combat; die in war|battle; fallen soldier|comrade; flag draped coffin|casket; never come back from war}
  die on the operating table: {is: sudden death, say: die on operating table; die during|in surgery|childbirth; doctor can not save <someone>; dead on arrival at hospital}
  death was preventable: {is: mistreatment, feel: -0.8 anger 0.8 sadness 0.7 outrage 0.5, say: preventable|needless|senseless death; die of neglect; leave <someone> to die; wrongful death}
  get news of a death: {is: sudden death, say: news of one's death; hear|learn of one's death; tell me <someone> have died; find out <someone> died; pronounce dead}
  have to break the news: {is: bereavement, feel: -0.65 sadness 0.75 fear 0.4, say: notify next of kin; break news of death; explain death to child}
  be presumed dead: {is: bereavement, feel: -0.75 sadness 0.75 fear 0.55, say: presumed|feared dead; body never found; no survivors; call off search}
  many people die: {is: calamity, feel: -0.8 sadness 0.8 fear 0.5, say: death toll rise|climb; hundreds|thousands|dozens die; claim lives; loss of life; innocent people die; mass grave}
  an idol dies: {is: bereavement, feel: -0.6 sadness 0.8 surprise 0.25, say: favourite|favorite singer|actor|author die; my hero|idol die; lose legend; world lose great}
  a character dies: {is: loss, feel: -0.3 sadness 0.65, say: favourite|favorite character die; kill off favourite|favorite character; death scene; kill off character; character die; write <someone> out of show, was: character is killed off}

  # Dying
  someone is dying: {is: bereavement, feel: -0.8 sadness 0.85 fear 0.45}
  be given months to live: {is: someone is dying, feel: -0.85 sadness 0.85 fear 0.7 despair 0.5, say: <time span> to live; terminal cancer|illness|diagnosis; terminally ill; not have long left; nothing more doctors can do}
  loved one is slipping away: {is: someone is dying, say: <loved one> be dying; dying <loved one>; <loved one> slip|fade away; not make it through night; <someone> be near end}
  enter a hospice: {is: someone is dying, say: in|into hospice; palliative|hospice care; end of life care; last rites}
  sit at a deathbed: {is: someone is dying, say: on|at deathbed; keep vigil at bedside; final hours|moments with <loved one>; call family to bedside}
  watch someone die: {is: someone is dying, say: watch|see <someone> die; die in my arms; take last|final breath; die in front of me; monitor flatline}
  say a last goodbye: {is: someone is dying, feel: -0.7 sadness 0.9 love 0.3, say: last|final goodbye|farewell; last time i saw <someone> alive; last words to me; dying wish|words}
  switch off life support: {is: someone is dying, say: turn|switch off life support; take <someone> off life support; declared brain dead; do not resuscitate}
  die alone: {is: someone is dying, say: die alone; nobody at one's bedside; lie dead for days|weeks; nobody come to funeral}
  die in pain: {is: someone is dying, say: die in pain|agony; slow painful death; suffer until end}
  die peacefully: {is: bereavement, feel: -0.35 sadness 0.65 trust 0.2, say: die peacefully; die in one's sleep; die surrounded by family; no longer suffering; finally at rest}

  # Funerals
  funeral rites: {is: bereavement, feel: -0.65 sadness 0.85}
  attend a funeral: {is: funeral rites, say: attend funeral; go to funeral; at funeral; <loved one> funeral; memorial service; pay last respects}
  arrange a funeral: {is: funeral rites, say: arrange|plan funeral; funeral arrangements; choose|pick coffin|casket|headstone; write obituary; death certificate}
  see the coffin lowered: {is: funeral rites, say: lower coffin|casket; lay <someone> to rest; stand at graveside; throw earth|dirt on coffin|casket; close coffin|casket}
  carry the coffin: {is: funeral rites, say: carry coffin|casket; be pallbearer; follow hearse; funeral procession}
  view the body: {is: funeral rites, feel: -0.7 sadness 0.85 fear 0.3, say: open casket|coffin; lie in coffin|casket; identify body; chapel of rest; kiss cold forehead}
  give a eulogy: {is: funeral rites, feel: -0.45 sadness 0.8 love 0.4 sentimentality 0.4, say: give|write|read|deliver eulogy; speak at funeral; sing at funeral}
  scatter the ashes: {is: funeral rites, say: scatter|spread ashes; collect one's ashes; urn on mantel|mantelpiece; be cremated}
  miss the funeral: {is: funeral rites, feel: -0.7 sadness 0.85 remorse 0.4, say: miss funeral; can not attend funeral; watch funeral online}
  celebrate a life: {is: funeral rites, feel: 0.1 sadness 0.5 joy 0.35 love 0.4 sentimentality 0.6, say: celebration of life; celebrate one's life; life well lived; fitting send off}
  offer condolences: {is: bereavement, feel: -0.4 sadness 0.7 trust 0.25, say: sorry for your loss; deepest|sincere condolences|sympathy; rest in peace; thoughts be with family; will be missed}
  be supported in grief: {is: being helped, feel: 0.3 trust 0.65 sadness 0.45 love 0.3, say: sympathy cards; help me grieve; comfort me at funeral; grief counselling|counseling|group}
  behave badly at a funeral: {is: moral offence, say: selfie at funeral; picket|disrupt funeral; speak ill of dead; mock dead; profit from death}
  grave is desecrated: {is: moral offence, say: vandalise|vandalize|desecrate grave|cemetery|memorial; steal from grave|dead; smash headstone|gravestone; rob grave}

  # Grief
  living with grief: {is: bereavement, feel: -0.7 sadness 0.9}
  mourn someone: {is: living with grief, say: mourn <someone>; grieve for <someone>; in mourning; wave of grief; mourn loss|death}
  can not believe they are gone: {is: living with grief, feel: -0.7 sadness 0.85 surprise 0.35 unbelief 0.5, say: can not believe <someone> be gone; expect <someone> to walk through door; can not accept one's death}
  never see them again: {is: living with grief, say: never see <someone> again; never hear one's voice|laugh again; gone forever; never hold|hug <someone> again}
  empty chair at the table: {is: living with grief, say: empty chair|place at table; first christmas|birthday|thanksgiving without; set extra plate; house feel empty without}
  wish they were here: {is: living with grief, feel: -0.55 sadness 0.85 love 0.4 sentimentality 0.4, say: wish <someone> be still here|alive; give anything to see|hear|hug; one more day|hug with; miss <someone> every day}
  reach for the phone: {is: living with grief, say: listen to old voicemail; can not delete one's number; still have one's voicemail; forget <someone> be gone|dead}
  clear out their things: {is: living with grief, say: go through one's belongings; clear out parent|grandparent house; pack up one's clothes; still smell like <someone>}
  anniversary of a death: {is: living with grief, say: anniversary of death|passing; year since <someone> died|passed; would have turned <number>; heavenly birthday; would have been one's birthday}
  visit a grave: {is: living with grief, feel: -0.5 sadness 0.75 love 0.3, say: visit grave|cemetery; flowers on grave; kneel|stand at|by grave; name on headstone|gravestone}
  they will miss the milestones: {is: living with grief, say: never meet one's grandchild; not live to see; never see me graduate|marry; never get to grow up}
  hole left behind: {is: living with grief, say: hole in my heart|life; part|piece of me died; leave void; life without <loved one>}
  see others grieve: {is: suffering of others, say: grieving family|parent|widow; weep over coffin|body|grave; mourners <weeping verb>; bereaved family|parent}
  regret after a death: {is: bereavement, feel: -0.75 sadness 0.9 remorse 0.7 guilt 0.5}
  never say goodbye: {is: regret after a death, say: not get to say goodbye; not have chance to say goodbye; not be there when <someone> died; too late to say goodbye}
  leave things unsaid: {is: regret after a death, say: things left unsaid; never told <someone> i loved; never get to apologise|apologize; should have visited|called more}
  blame myself for a death: {is: regret after a death, say: could have saved <someone>; survivor guilt; should have been me; blame myself for death; should have seen signs}
  rage at a death: {is: bereavement, feel: -0.75 anger 0.65 sadness 0.8 outrage 0.4, say: why <someone> have to die; not deserve to die; why god take <someone>}

  # Remembrance
  honouring the dead: {is: bereavement, feel: -0.15 sadness 0.6 trust 0.25 love 0.4 sentimentality 0.6}
  keep a memory alive: {is: honouring the dead, say: in loving memory; keep memory alive; honour|honor one's memory; gone but not forgotten; forever in our hearts}
  hold a vigil: {is: honouring the dead, feel: -0.4 sadness 0.7 trust 0.2, say: candlelight vigil; light candle for <someone>; minute|moment of silence; lay wreath; flag at half mast|staff}
  treasure a keepsake: {is: honouring the dead, say: all i have left of; wear grandparent ring|watch|necklace; to remember <someone> by; lock of one's hair}
  feel them watching over me: {is: honouring the dead, feel: 0.25 trust 0.5 sadness 0.45 love 0.5, say: watch over me from heaven|above; smile down on me; with me in spirit; gain one's angel wings}
  hope to meet again: {is: honouring the dead, feel: 0.1 sadness 0.55 anticipation 0.35 hope 0.5, say: until we meet again; see you in heaven; reunited in heaven; see you on other side}
  live on in others: {is: honouring the dead, feel: 0.35 trust 0.45 sadness 0.4 joy 0.25 pride 0.3, say: legacy|memory|spirit live on; carry on one's legacy; organs save lives}
  die for others: {is: admirable deed, feel: 0.2 trust 0.65 sadness 0.6 awe 0.4, say: give one's life for|to; die saving|protecting <someone>; ultimate sacrifice; die hero}
  come to terms with a death: {is: trouble over, feel: 0.25 sadness 0.35 trust 0.3 joy 0.25 hope 0.4, say: come to terms with loss|death; find closure; learn to live without; grief ease|soften}
  turn out to be alive: {is: pleasant surprise, feel: 0.8 joy 0.85 surprise 0.7, say: be found alive; alive and well; pull alive from rubble; turn out to be alive}

  # Animals
  lose a pet: {is: bereavement, say: <pet> die; <pet> pass away; put <pet> down|asleep; put <pet> to sleep; lose my <pet>; death|loss of <pet>; euthanise|euthanize <pet>; cross rainbow bridge}
  pet is run over: {is: lose a pet, feel: -0.8 sadness 0.9 surprise 0.3 anger 0.25, say: <pet> be run over; car hit|kill <pet>; <pet> be killed}
  pet is poisoned: {is: lose a pet, feel: -0.85 sadness 0.8 anger 0.75 outrage 0.5, say: poison my <pet>; shoot my <pet>; <someone> kill my <pet>}
  find a pet dead: {is: lose a pet, feel: -0.75 sadness 0.85 surprise 0.35, say: find <pet> dead; <pet> be dead; fish float belly up; dead in cage|hutch|tank}
  bury a pet: {is: lose a pet, say: bury <pet>; <pet> ashes|grave; say goodbye to my <pet>}
  miss a dead pet: {is: lose a pet, say: empty dog|cat bed; miss my <pet>; still have one's collar; paw prints on my heart}
  pet is dying: {is: someone is dying, say: <pet> be dying; <pet> have cancer|tumour|tumor; <pet> stop eating; last trip to vet; vet can not save}
  run over an animal: {is: own wrongdoing, feel: -0.6 sadness 0.7 guilt 0.6 remorse 0.6 fear 0.2, say: i run over <animal>; i accidentally kill <animal>; i hit dog|cat|deer with car; hit deer|kangaroo|moose; accidentally hit <animal>, was: hit an animal on the road}
  see an animal die: {is: suffering of others, say: watch <animal> die; dying bird|kitten|puppy|animal; beached whale; dead baby bird}
  watch a slaughter: {is: gory sight, feel: -0.6 disgust 0.7 sadness 0.45 fear 0.25, say: see|watch <animal> slaughtered; slit <animal> throat; wring chicken neck; visit slaughterhouse|abattoir}

  # The dead body
  meeting with death: {is: gory sight, feel: -0.7 fear 0.7 disgust 0.5 sadness 0.4}
  find a body: {is: meeting with death, feel: -0.75 fear 0.75 surprise 0.55 sadness 0.45 disgust 0.3, say: find|discover dead body; find|discover corpse; find <someone> dead; body wash ashore; human remains}
  see a corpse: {is: meeting with death, say: see dead body; see corpse; lifeless body; body bag; body covered with sheet}
  body decays: {is: meeting with death, feel: -0.75 disgust 0.9 fear 0.35, say: decomposing|rotting|bloated body|corpse; smell|stench of death; rotting flesh}
  see a mangled body: {is: meeting with death, feel: -0.8 disgust 0.75 fear 0.65 sadness 0.4, say: mangled|mutilated|charred body|corpse; severed head|limb; lie in pool of blood}
  attend a dissection: {is: meeting with death, feel: -0.4 disgust 0.7 fear 0.35, say: dissect cadaver|corpse|frog|rat; watch|attend autopsy; inside morgue|mortuary; smell of formaldehyde|formalin}

  # One's own end
  facing death: {is: peril, feel: -0.65 fear 0.9}
  think the end has come: {is: facing death, say: thought i be going to die; think my time have come; life flash before my eyes; stare death in face; pray for my life}
  nearly die: {is: close call, feel: -0.45 fear 0.85 surprise 0.35, say: i nearly|almost die; near death experience; brush with death; cheat death; could have been killed}
  dwell on mortality: {is: facing death, feel: -0.45 fear 0.6 sadness 0.45 anxiety 0.4, say: my own mortality|death; think about death|dying; not want to die; not ready to die; what happen after we die}
  fear losing someone: {is: facing death, feel: -0.6 fear 0.8 sadness 0.5 anxiety 0.5, say: thought of losing <someone>; almost|nearly lose <loved one>; <someone> might not survive; prepare for worst}
  put my affairs in order: {is: facing death, feel: -0.3 sadness 0.5 fear 0.35 anticipation 0.25, say: put|get affairs in order; plan my own funeral; write goodbye letters}
  be at peace with dying: {is: giving way, feel: 0.15 trust 0.45 sadness 0.35 submission 0.5, say: make peace with death|dying; accept death; ready to meet my maker}

  # Around a death
  death comes at the worst time: {is: death of someone close, feel: -0.9 sadness 0.95, say: die on my birthday; die on christmas|thanksgiving; die before wedding|graduation; die while i be away|abroad}
  learn of a death too late: {is: bereavement, feel: -0.75 sadness 0.8 anger 0.45 surprise 0.45, say: nobody tell me <someone> died; find out about death on facebook; come across one's obituary}
  be left to die waiting: {is: death was preventable, say: die waiting for ambulance|treatment|transplant; ambulance arrive|come too late; help come too late}
  grief is brushed aside: {is: being insulted, feel: -0.6 anger 0.65 sadness 0.6, say: tell me to get over death|loss; say it be just dog|cat; deny me bereavement leave}
  cry at a funeral: {is: funeral rites, feel: -0.7 sadness 0.95, say: <weeping verb> at funeral; break down at funeral|graveside; not dry eye at funeral}
  dream of the dead: {is: living with grief, feel: -0.35 sadness 0.7 love 0.35 sentimentality 0.5, say: dream about my late <loved one>; dream <someone> be still alive; wake up and remember <someone> be gone}
  animals die in numbers: {is: suffering of others, feel: -0.65 sadness 0.7 disgust 0.35 anger 0.25, say: animals starve to death; dead fish wash up; cull herd; shelter euthanise|euthanize animals}
  witness a killing: {is: meeting with death, feel: -0.85 fear 0.85 sadness 0.5 disgust 0.45 surprise 0.4, say: witness murder|killing|execution; see <someone> get killed|shot|stabbed; see <someone> jump to death}

  # Further everyday cases
  remember the dead with a smile: {is: honouring the dead, feel: 0.4 joy 0.5 sadness 0.35 love 0.5 sentimentality 0.8}
  find a message from the dead: {is: honouring the dead, feel: 0 sadness 0.65 surprise 0.5 love 0.6 sentimentality 0.7}
  funeral is handled with care: {is: good service, feel: 0.6 trust 0.75 sadness 0.3 joy 0.2}
  funeral is mishandled: {is: poor service, feel: -0.75 anger 0.75 sadness 0.55 outrage 0.4}
  firms keep writing to the dead: {is: poor service, feel: -0.6 anger 0.7 sadness 0.5}
  reach the bedside in time: {is: someone is dying, feel: 0.1 sadness 0.65 joy 0.25 love 0.55}
  pet pulls through: {is: trouble over, feel: 0.75 joy 0.8 love 0.3}
