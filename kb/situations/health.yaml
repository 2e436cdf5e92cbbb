# Health: illness, injury, diagnosis, treatment, care, the troubled mind and getting better.
source: model-written
situations:
  # Everyday illness
  feeling unwell: {is: ill health, feel: -0.45 sadness 0.45 fear 0.15}
  catch a bug: {is: feeling unwell, say: catch|have <minor illness>; come down with <disease>; catch cold|flu|virus; test positive for covid; get sick again}
  be laid up in bed: {is: feeling unwell, say: sick|ill in bed; under weather; off sick; feel like death; sick as dog; fall ill}
  run a fever: {is: feeling unwell, feel: -0.45 fear 0.35 sadness 0.35, say: run fever|temperature; have fever; fever spike; burning up with fever; fever and chills}
  cough and sniffle: {is: feeling unwell, say: can not stop coughing|sneezing; sore throat; runny|stuffy|blocked nose; hacking cough; lose my voice}
  have an upset stomach: {is: feeling unwell, feel: -0.55 disgust 0.55 sadness 0.3, say: stomach|tummy bug; upset stomach; get food poisoning; have diarrhoea|diarrhea; throw up all night}
  allergies flare: {is: feeling unwell, feel: -0.4 anger 0.3 sadness 0.3, say: allergies act|flare up; hay fever be back; break out in hives|rash; eczema flare}
  be ill on the big day: {is: letdown, say: sick|ill on my birthday; sick|ill on holiday|vacation; too sick|ill to go|attend|travel; sick|ill for christmas}
  have a hangover: {is: feeling unwell, feel: -0.4 disgust 0.3 sadness 0.25 remorse 0.3, say: have|nurse hangover; wake up hungover; never drinking again}
  be quarantined: {is: feeling unwell, feel: -0.45 sadness 0.55 fear 0.3, say: stuck in quarantine|isolation; have to isolate|quarantine; no visitors allowed}
  illness drags on: {is: feeling unwell, feel: -0.55 sadness 0.55 anger 0.25 pessimism 0.4, say: still sick|ill; can not shake cold|cough|flu; sick|ill for weeks|months; not get any better}

  # Scares and tests
  health scare: {is: peril, feel: -0.55 fear 0.8 anxiety 0.6}
  find a lump: {is: health scare, say: find|feel|notice lump; suspicious mole|mass|lump; mole change shape|colour|color; shadow on lung|scan}
  see blood where none should be: {is: health scare, say: cough|spit up blood; blood in urine|stool; vomit blood; bleeding not stop}
  have strange symptoms: {is: health scare, say: unexplained symptoms|pain|bleeding; google my symptoms; something wrong with my heart|body; lose weight without trying}
  test comes back abnormal: {is: health scare, say: abnormal result|smear|scan|mammogram; doctor find something; need more|further tests; need biopsy; doctor want to see me}
  wait for medical results: {is: awaiting news, feel: -0.3 fear 0.65 anticipation 0.6 anxiety 0.7, say: wait for biopsy|scan|blood|mri results; await diagnosis; wait to hear from doctor; pace hospital corridor}
  be exposed to infection: {is: health scare, say: exposed to virus|covid|asbestos|radiation; outbreak spread; prick with used needle; might be contagious}
  doctors are baffled: {is: health scare, feel: -0.5 fear 0.65 surprise 0.3 sadness 0.3, say: doctor not know what be wrong; mystery illness; still no diagnosis; doctor be baffled|stumped}
  pregnancy goes wrong: {is: health scare, feel: -0.65 fear 0.85 sadness 0.35, say: high risk pregnancy; pregnancy complications; bleed during pregnancy; baby stop moving; premature labour|labor; emergency caesarean|cesarean}

  # Serious illness
  grave illness: {is: ill health, feel: -0.75 sadness 0.7 fear 0.7}
  be diagnosed: {is: grave illness, say: diagnose with <serious illness>; i have <serious illness>; <serious illness> diagnosis; tumour|tumor be malignant; biopsy come back positive}
  loved one is seriously ill: {is: grave illness, feel: -0.75 sadness 0.8 fear 0.6, say: <loved one> have <serious illness>; <loved one> be diagnosed; <loved one> be seriously|gravely|critically ill; <loved one> fall ill; <loved one> battle cancer}
  child is ill: {is: grave illness, feel: -0.6 fear 0.7 sadness 0.55, say: my child|baby be sick|ill; baby|child have high fever; baby in nicu|incubator; baby be born premature}
  illness returns: {is: grave illness, say: cancer|tumour|tumor return|recur; cancer come back; cancer be back; suffer relapse}
  illness spreads: {is: grave illness, say: cancer|infection spread; tumour|tumor grow; condition worsen|deteriorate; turn for worse; stage four cancer; health decline|fail}
  treatment fails: {is: grave illness, feel: -0.75 sadness 0.8 fear 0.55 despair 0.5, say: treatment|chemo not work; treatment|surgery|transplant fail; not respond to treatment; there be no cure; body reject transplant}
  go through chemotherapy: {is: grave illness, say: start|undergo chemo|chemotherapy|radiotherapy; round of chemo|radiation; lose hair to chemo; on dialysis}
  live with chronic illness: {is: ill health, feel: -0.55 sadness 0.6 fear 0.25 anger 0.2, say: chronic pain|illness|fatigue; constant pain; have flare up; in and out of hospital}
  lose a faculty: {is: grave illness, say: lose my sight|hearing|eyesight; never walk again; lose use of <body part>; amputate leg|arm|foot; eyesight fail}
  loved one loses their memory: {is: suffering of others, feel: -0.7 sadness 0.85 fear 0.25, say: parent|grandparent not recognise|recognize me; parent|grandparent forget my name; not remember who i am; <loved one> have dementia|alzheimer}
  watch someone waste away: {is: suffering of others, say: waste away; skin and bones; shadow of former self; watch <loved one> suffer; see <loved one> in pain}
  nurse a sick relative: {is: hard times, say: care for sick|ill|dying <family member>; full time carer|caregiver; caregiver burnout}
  body grows old: {is: ill health, feel: -0.35 sadness 0.5 fear 0.25, say: body give out; not as young as i used to be; lose my independence; can not manage stairs}

  # Emergencies
  medical emergency: {is: peril, feel: -0.7 fear 0.85 sadness 0.35 surprise 0.25}
  be rushed to hospital: {is: medical emergency, say: rush to hospital|er; call ambulance; take to emergency room; end up in hospital|er; airlift to hospital; dial|call 911|999}
  have a heart attack or stroke: {is: medical emergency, say: have|suffer heart attack; have|suffer stroke; cardiac arrest; clutch one's chest; brain bleed|aneurysm|haemorrhage|hemorrhage}
  someone collapses: {is: medical emergency, say: <someone> collapse; find <someone> unconscious|unresponsive; lose consciousness; not wake up from anaesthetic|anesthesia}
  have a seizure: {is: medical emergency, say: have seizure|convulsions; start convulsing; foam at mouth; epileptic fit}
  severe allergic reaction: {is: medical emergency, say: allergic reaction; anaphylactic shock; throat swell|close up; use epipen; asthma attack}
  choke on food: {is: medical emergency, say: choke on <food>; stuck in my throat; lips turn blue; start choking}
  be in intensive care: {is: medical emergency, feel: -0.7 fear 0.75 sadness 0.65, say: in intensive care; in icu; on ventilator; on life support; in coma; critical condition; fight for one's life}
  loved one is in hospital: {is: ill health, feel: -0.55 sadness 0.6 fear 0.6, say: <loved one> in hospital; <loved one> be hospitalised|hospitalized; admit <loved one> to hospital; hooked up to machines}
  take an overdose: {is: medical emergency, say: take overdose; overdose on <something>; pump stomach; alcohol poisoning}

  # Injuries
  getting hurt: {is: bodily pain}
  break a bone: {is: getting hurt, say: <breaking verb> my arm|leg|wrist|ankle|hip|nose|toe|finger; broken bone|rib|arm|leg; crack rib; leg|arm in cast|plaster; hear bone snap|crack}
  sprain a joint: {is: getting hurt, say: sprain|twist ankle|wrist|knee; pull muscle|hamstring; tear ligament|acl; dislocate shoulder|knee}
  put the back out: {is: getting hurt, say: throw|put my back out; slip disc; hurt my back; pinched|trapped nerve}
  cut oneself by accident: {is: getting hurt, say: cut|slice my finger|hand|thumb|foot; need stitches; deep cut|gash; step on nail|glass; cut|slice my finger|thumb|hand; knife slip; accidentally cut myself, was: get an accidental cut}
  get burned: {is: getting hurt, say: burn|scald my hand|finger|arm|tongue; third|second degree burns; bad sunburn; burn my hand|finger|arm; scald myself; spill boiling water; hair|sleeve catch fire; third|second degree burn, was: get burnt or scalded}
  take a bad fall: {is: getting hurt, feel: -0.55 fear 0.6 sadness 0.35 surprise 0.2, say: fall down stairs; fall off ladder|bike|horse; bad|nasty fall; slip on ice; grandparent have fall}
  stub a toe: {is: getting hurt, feel: -0.35 anger 0.45, say: stub my toe; step on lego; paper cut; shut|slam finger in door; hit funny bone}
  lose a tooth: {is: getting hurt, say: <breaking verb> tooth; knock out tooth; filling fall out}
  be sidelined by injury: {is: setback, say: out for season; career ending injury; on crutches; injury keep me out; sidelined by|with injury}
  be left scarred: {is: ill health, feel: -0.55 sadness 0.65 shame 0.25, say: leave permanent scar; permanent damage; face be disfigured; never fully recover}
  wound festers: {is: gory sight, feel: -0.6 disgust 0.8 fear 0.35, say: wound fester|ooze; wound get infected; ooze|leak pus; boil|abscess|cyst burst; open sores}
  see a horrible injury: {is: gory sight, say: bone stick out; gaping wound; blood gush|spurt; nail rip|tear off; skin hang off; blood everywhere; covered in blood; mangled body|leg|hand; severed finger|limb|head, was: see a bad wound}
  catch parasites: {is: revolting thing, say: have head lice; have tapeworm|scabies|ringworm; toenail fungus; tick embedded in skin}
  be coughed on: {is: gross behaviour, say: cough|sneeze on me; cough|sneeze in my face; not cover one's mouth; cough up phlegm; sneeze on|over <food>, was: have someone cough over one}
  clean up after the sick: {is: revolting thing, say: empty bedpan; clean up vomit|sick|puke; soiled sheets|bandages; change soiled dressing}

  # Treatment and care
  treatment ahead: {is: ordeal ahead, feel: -0.3 fear 0.65 anticipation 0.35 anxiety 0.55}
  face an operation: {is: treatment ahead, say: need surgery|operation; surgery|operation tomorrow; go under knife; wheel into theatre|surgery; before my operation|surgery; undergo surgery}
  loved one is in surgery: {is: treatment ahead, feel: -0.45 fear 0.75 anticipation 0.35 anxiety 0.7, say: <loved one> have surgery|operation; <loved one> in surgery; wait outside operating room|theatre; open heart surgery}
  face the dentist: {is: treatment ahead, say: root canal; dentist drill|chair; tooth pulled|extracted; wisdom teeth out|removed; have to go to dentist}
  face the needle: {is: treatment ahead, say: get injection; see needle|syringe; have blood drawn|taken; can not find vein; spinal tap; lumbar puncture}
  face a scan: {is: treatment ahead, say: have mri|colonoscopy|endoscopy|biopsy; inside mri machine; go in for tests}
  go into labour: {is: treatment ahead, feel: 0 anticipation 0.7 fear 0.5, say: go into labour|labor; my waters break; contractions start}
  wait for a transplant: {is: awaiting news, feel: -0.3 anticipation 0.6 fear 0.55 hope 0.3 anxiety 0.5, say: wait for donor|transplant; on transplant list; need transplant}
  suffer side effects: {is: feeling unwell, say: nasty|bad side effects; <medicine> make me sick|drowsy|dizzy; withdrawal symptoms}
  swallow foul medicine: {is: revolting thing, feel: -0.4 disgust 0.65, say: <medicine> taste foul|vile|awful; gag on pill; cod liver oil; colonoscopy prep}
  poor medical care: {is: poor service, feel: -0.65 anger 0.75 fear 0.25 sadness 0.25}
  doctor brushes me off: {is: poor medical care, say: doctor <ignoring verb> me; doctor not listen; doctor not believe me; all in my head; not take my pain|symptoms seriously}
  be misdiagnosed: {is: poor medical care, say: misdiagnose me; wrong diagnosis; doctor miss cancer|tumour|tumor|fracture; give wrong medication|dose|medicine}
  operation is botched: {is: poor medical care, feel: -0.75 anger 0.75 fear 0.45 sadness 0.4 outrage 0.4, say: botch surgery|operation; surgery|operation go wrong; medical negligence|malpractice; operate on wrong <body part>}
  wait too long for care: {is: poor medical care, say: cancel|postpone my operation|surgery; can not get doctor appointment; wait hours in er|emergency; leave on trolley}
  be refused treatment: {is: poor medical care, say: insurance <refusing verb> treatment|surgery; deny me treatment; hospital turn me away; insurance not cover treatment|medication|surgery}
  treatment costs too much: {is: hard times, say: can not afford treatment|medication|insulin|surgery; medical debt; medical|hospital bills pile up; lose health insurance}
  good medical care: {is: good service, feel: 0.65 trust 0.8 joy 0.35}
  doctor takes me seriously: {is: good medical care, say: doctor listen to me; doctor take me seriously; doctor|nurse explain everything; good bedside manner}
  be well nursed: {is: good medical care, say: nurse take care of me; nurse reassure|comfort me; nurse me back to health; bring me soup; nurse|doctor put me at ease}
  doctors save a life: {is: good medical care, feel: 0.8 trust 0.75 joy 0.7, say: doctor|surgeon|paramedic save life; paramedic revive <someone>; catch it early; catch cancer in time}
  trust the doctor: {is: relying on someone, say: follow doctor orders|advice; trust my doctor|surgeon|therapist; put my life in one's hands}
  donate to save a life: {is: admirable deed, say: donate kidney|marrow|blood; give me kidney; shave head in solidarity}

  # Troubled mind
  troubled mind: {is: ill health, feel: -0.65 sadness 0.75 fear 0.3 despair 0.3}
  can not face the day: {is: troubled mind, say: can not get out of bed; can not face day|world; no energy to do anything; lose interest in everything; stop taking care of myself}
  feel empty inside: {is: troubled mind, say: feel empty|hollow|numb inside; dead inside; go through motions; mentally in dark place; dark cloud hang over}
  have a breakdown: {is: troubled mind, say: nervous|mental breakdown; i be falling apart; can not cope; hit rock bottom; at breaking point}
  think of ending it: {is: troubled mind, feel: -0.9 sadness 0.9 despair 0.9 fear 0.3, say: suicidal thoughts; end it all; not want to live; no reason to live; better off without me; attempt suicide}
  harm oneself: {is: troubled mind, say: self harm; starve myself; eating disorder; binge and purge}
  have a panic attack: {is: bodily alarm, feel: -0.65 fear 0.9 anxiety 0.8, say: panic|anxiety attack; walls close in; think i be dying; feel like going to die}
  burn out: {is: troubled mind, feel: -0.55 sadness 0.55 anger 0.2 pessimism 0.3, say: i be burnt|burned out; running on empty|fumes; nothing left to give; mentally|emotionally drained|exhausted}
  be in the grip of addiction: {is: troubled mind, say: addicted to drugs|alcohol|painkillers|heroin|gambling; drinking problem; drink to forget; struggle with addiction}
  fall off the wagon: {is: own mistake, feel: -0.6 sadness 0.65 remorse 0.5 shame 0.5, say: fall off wagon; start drinking|smoking again; i relapse; break my sobriety}
  dislike the mirror: {is: troubled mind, feel: -0.55 sadness 0.55 disgust 0.5 shame 0.5, say: hate my body|reflection; can not look in mirror; gain weight back; clothes not fit anymore; my hair fall out}

  # Getting better
  getting better: {is: trouble over}
  recover from illness: {is: getting better, say: recover from <disease>; full recovery; on mend; back on my feet; feel human again; finally feel better}
  get the all clear: {is: getting better, feel: 0.8 joy 0.85 optimism 0.4, say: get|give all clear; tumour|tumor|lump be benign; scan come back clear|clean; clean bill of health; not cancer; biopsy come back negative}
  beat cancer: {is: getting better, feel: 0.85 joy 0.9 optimism 0.5 pride 0.3, say: beat cancer; cancer free; in remission; finish|last chemo}
  operation succeeds: {is: getting better, say: surgery|operation go well; successful surgery|operation|transplant; come through surgery|operation; survive operation|surgery; come|pull through operation|surgery, was: come through an operation}
  be out of danger: {is: getting better, say: out of danger; <someone> pull through; wake from coma; regain consciousness; off ventilator; out of intensive care}
  leave hospital: {is: getting better, say: discharge|release from hospital; home from hospital; get out of hospital}
  pain goes away: {is: getting better, say: pain be gone; pain go away; pain ease|subside; pain free; fever break; headache be gone}
  treatment works: {is: getting better, feel: 0.6 joy 0.6 trust 0.35 optimism 0.5 hope 0.4, say: treatment|medication|therapy work|help; respond to treatment; painkiller kick in; good prognosis}
  walk again: {is: getting better, say: able to walk|see|hear again; cast come off; off crutches; wound heal; regain sight|hearing|strength}
  donor is found: {is: getting better, feel: 0.8 joy 0.85 hope 0.6 surprise 0.3, say: find donor; donor match; get new kidney|liver|lungs}
  recover against the odds: {is: pleasant surprise, say: miraculous recovery; prove doctors wrong; survive against odds; walk away without scratch}
  get sober: {is: achieving something, say: get|stay sober; <time span> sober; quit smoking|drinking; kick habit; clean and sober}
  get fit: {is: achieving something, say: reach goal|target weight; best shape of my life; fit into old jeans; blood pressure be down|normal}
  feel like myself again: {is: getting better, say: feel like myself again; fog lift; get my life|energy|appetite back; in better headspace}
  seek help: {is: fresh start, feel: 0.3 anticipation 0.45 trust 0.35 hope 0.5, say: start therapy|counselling|counseling; check into rehab; finally get help; road to recovery; join clinical trial}

  # Around the ward and the clinic
  hospital is filthy: {is: unclean place, say: dirty|filthy hospital|ward|clinic; reuse needle|syringe; nurse|doctor not wash hands; bloodstained sheets}
  catch an infection in hospital: {is: poor medical care, feel: -0.7 fear 0.6 anger 0.55 disgust 0.35, say: catch infection in hospital; contract mrsa|sepsis; develop sepsis|bedsores}
  wake during an operation: {is: medical emergency, feel: -0.75 fear 0.95, say: wake up during surgery|operation; anaesthetic|anesthetic|anesthesia not work; without anaesthetic|anesthetic|anesthesia}
  wake up in hospital: {is: medical emergency, feel: -0.5 fear 0.65 surprise 0.55, say: wake up in hospital|ambulance; come to in ambulance; no memory of accident|crash}
  be stuck in hospital: {is: ill health, feel: -0.5 sadness 0.6 fear 0.3, say: stuck in hospital; spend <time span> in hospital; confined to bed; back in hospital}
  run out of medicine: {is: health scare, feel: -0.45 fear 0.65 anger 0.2 anxiety 0.5, say: run out of <medicine>; forget my inhaler|insulin; can not find inhaler|epipen}
  illness runs in the family: {is: health scare, feel: -0.4 fear 0.6 sadness 0.3 anxiety 0.5, say: <serious illness> run in family; family history of <serious illness>; at high risk of <serious illness>}
  be infected by someone careless: {is: inconsiderate behaviour, feel: -0.55 anger 0.65 disgust 0.45, say: come to work sick; give me one's cold|flu; give me std|sti|covid}
  be sold a false cure: {is: being cheated, say: fake cure|medicine|doctor; snake oil; prey on sick}
  finally get a diagnosis: {is: trouble over, feel: 0.35 joy 0.4 trust 0.3 hope 0.4, say: finally get diagnosis; finally know what be wrong; finally have name for}
  scare is a false alarm: {is: getting better, say: false alarm; nothing serious; no broken bones; blood tests come back normal|fine}
  be visited on the ward: {is: being helped, feel: 0.55 trust 0.6 joy 0.5 love 0.3, say: visit me in hospital; get well card; stay by my bedside; sit by my bed}

  # Further everyday cases
  prescription is held up: {is: poor medical care, feel: -0.55 anger 0.65 fear 0.25}
  ward staff are unkind: {is: poor medical care}
  be seen promptly at the clinic: {is: good medical care}
  procedure is painless: {is: good medical care, feel: 0.6 joy 0.5 trust 0.55 surprise 0.3}
  operation is coming at last: {is: fresh start, feel: 0.5 anticipation 0.7 joy 0.45 hope 0.6}
  pass an illness to someone: {is: own mistake, feel: -0.5 sadness 0.55 fear 0.25 guilt 0.7 remorse 0.5}
  let healthy habits slip: {is: own mistake, feel: -0.35 sadness 0.4 guilt 0.55 remorse 0.4}
  be embarrassed at the clinic: {is: loss of face}
